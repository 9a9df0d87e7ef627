//! mdbook-katex's work, remembered, so that a formula is typeset once however
//! many editions and rebuilds show it.

use std::collections::BTreeMap;
use std::sync::Mutex;

use anyhow::Result;
use mdbook_katex::cfg::get_config;
use mdbook_katex::preprocess::{KATEX_HEADER, Render, get_render_tasks};
use mdbook_preprocessor::PreprocessorContext;

/// `markdown` with its formulas as HTML.
pub fn typeset(context: &PreprocessorContext, markdown: &str) -> Result<String> {
    static DONE: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());

    let config = get_config(&context.config)?;
    let extra = config.build_extra_opts();
    let (inline, display) = config.build_opts(&context.root);
    let header = if config.no_css { "" } else { KATEX_HEADER };

    let mut done = server::lock(&DONE);
    let mut page = String::new();
    for task in get_render_tasks(markdown, header, &extra) {
        let (formula, options, is_block) = match task {
            Render::Text(text) => {
                page += text;
                continue;
            }
            Render::InlineTask(formula) => (formula, &inline, false),
            Render::DisplayTask(formula) => (formula, &display, true),
        };
        page += done
            .entry(format!("{formula} {options:?} {extra:?}"))
            .or_insert_with(|| {
                mdbook_katex::render(formula, options.clone(), extra.clone(), is_block)
            });
    }
    Ok(page)
}
