//! Mistakes in a page's Markdown that would otherwise be printed as they are.

use std::collections::BTreeSet;
use std::sync::Mutex;

use pulldown_cmark::{BrokenLink, LinkType, Options, Parser};

use crate::translate::markdown;

/// What is wrong, and at which byte of its page.
pub type Problem = (usize, String);

/// The bad formulas and undefined link labels in `text`.
pub fn problems(text: &str) -> Vec<Problem> {
    let mut problems = formulas(text);
    let undefined = |link: BrokenLink| {
        // A lone `[word]` is more often just brackets.
        if link.link_type != LinkType::Shortcut {
            problems.push((
                link.span.start,
                format!("the link label [{}] is not defined", link.reference),
            ));
        }
        None
    };
    Parser::new_with_broken_link_callback(text, Options::ENABLE_FOOTNOTES, Some(undefined))
        .for_each(drop);
    problems
}

/// Tries each formula.
fn formulas(text: &str) -> Vec<Problem> {
    // Remembered, so that an edit while serving tries only what is new.
    static GOOD: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

    let mut good = server::lock(&GOOD);
    let (spans, unclosed) = markdown::formulas(text);
    let mut problems = Vec::new();
    for span in spans {
        let formula = &text[span.clone()];
        if !good.contains(formula) {
            match render(formula) {
                Ok(()) => drop(good.insert(formula.to_owned())),
                Err(why) => problems.push((span.start, format!("bad formula: {why}"))),
            }
        }
    }
    let advice = "this `$` is never closed; write `\\$` for a dollar sign";
    problems.extend(unclosed.map(|start| (start, advice.into())));
    problems
}

fn render(formula: &str) -> Result<(), String> {
    let dollars = if formula.starts_with("$$") { 2 } else { 1 };
    let mut options = katex::Opts::default();
    options.set_display_mode(dollars == 2);
    let error = match katex::render_with_opts(&formula[dollars..formula.len() - dollars], &options)
    {
        Ok(_) => return Ok(()),
        Err(error) => error.to_string(),
    };
    let reason = error.rsplit("KaTeX parse error: ").next().unwrap_or(&error);
    Err(reason
        .split(" at position")
        .next()
        .unwrap_or(reason)
        .trim_end_matches(['"', ')'])
        .to_owned())
}
