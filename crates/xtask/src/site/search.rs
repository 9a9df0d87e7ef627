//! The search of every edition. mdBook's knows only English words, so in its
//! place goes the plain text of each section, and scripts of our own.

use std::path::Path;

use anyhow::Result;
use maud::html;
use serde::Serialize;
use serde_json::json;

use crate::folder::{Files, edit_pages, path_to_root, script_global, stamp};
use crate::project::read;

/// The file that is loaded when a search begins.
pub const INDEX: &str = "searchindex.js";
const BOX_SCRIPT: &str = include_str!("../../../../theme/bundles/search.js");
const INDEX_SCRIPT: &str = include_str!("../../../../theme/bundles/find.js");

/// Tags that do not part one word from the next.
const INLINE: [&str; 9] = ["a", "b", "code", "em", "i", "span", "strong", "sub", "sup"];
/// What is not searched: controls, a formula's second copy, and solutions.
const SKIPPED: [&str; 6] = ["button", "fieldset", "math", "script", "style", "svg"];
const SKIPPED_CLASSES: [&str; 2] = ["class=\"fig-notice", "class=\"folds"];

#[derive(Default, Serialize)]
struct Section {
    url: String,
    page: String,
    title: String,
    text: String,
    /// What its sentences set in bold, and as code.
    bold: Vec<String>,
    code: Vec<String>,
    /// The terms that the glossary says are explained here.
    defines: Vec<String>,
    /// For a term, where its definition links to.
    #[serde(skip)]
    links: Option<Vec<String>>,
}

/// Writes the index of `pages` into `site`.
pub fn index<'a>(
    root: &Path,
    site: &mut Files,
    pages: impl Iterator<Item = &'a String>,
) -> Result<()> {
    let pages = pages.filter_map(|name| sections(name, str::from_utf8(site.get(name)?).ok()?));
    let mut sections: Vec<Section> = pages.flatten().collect();
    follow_glossary(&mut sections);

    let synonyms = read(&root.join("theme/synonyms.txt")).unwrap_or_default();
    let groups = synonyms.lines().filter(|line| !line.starts_with('#'));
    let synonyms =
        Vec::from_iter(groups.map(|line| Vec::from_iter(line.split(',').map(str::trim))));
    let index = json!({ "synonyms": synonyms, "sections": sections });
    let script = script_global("index", index) + INDEX_SCRIPT;
    site.insert(INDEX.into(), script.into());
    Ok(())
}

/// Makes the search box of each page work.
pub fn connect(site: &mut Files, cached: bool) {
    site.insert("search.js".into(), BOX_SCRIPT.into());
    let [script, index] = ["search.js", INDEX].map(|name| stamp(site, name, cached));
    edit_pages(site, |name, page| {
        let (top, end) = page.rsplit_once("</body>")?;
        let tag = html! { script src={ (path_to_root(name)) (script) } data-index=(index) {} };
        top.contains("id=\"mdbook-searchbar\"")
            .then(|| [top, &tag.0, "</body>", end].concat())
    });
}

/// Gives each term, and the signs in its definition, to the sections that it links to.
fn follow_glossary(sections: &mut [Section]) {
    for index in 0..sections.len() {
        let Some(links) = sections[index].links.take() else {
            continue;
        };
        let Section {
            title, code, url, ..
        } = &sections[index];
        // A translated term has its English in brackets.
        let names = title
            .split(['(', ')', '（', '）', ',', '、'])
            .map(str::trim);
        let signs = code
            .iter()
            .filter(|code| !code.contains(char::is_alphanumeric));
        let names = names.filter(|name| !name.is_empty()).chain([&**title]);
        let terms: Vec<String> = names.map(String::from).chain(signs.cloned()).collect();
        for link in links.iter().chain([&url.clone()]) {
            let is_target = |url: &str| url == link || url.split('#').next() == Some(link);
            if let Some(target) = sections.iter_mut().find(|section| is_target(&section.url)) {
                target.defines.extend(terms.clone());
            }
        }
    }
}

fn sections(name: &str, html: &str) -> Option<Vec<Section>> {
    let main = html.split_once("<main>")?.1.rsplit_once("</main>")?.0;
    let mut sections = vec![Section {
        url: name.into(),
        ..Section::default()
    }];
    let (mut in_title, mut in_listing) = (false, false);
    // The element being skipped, and how many of its kind are open.
    let mut skipped = ("", 0);
    for (tag, text) in main.split('<').filter_map(|piece| piece.split_once('>')) {
        let opens = !tag.starts_with('/');
        let element = tag.trim_start_matches('/').split(' ').next()?;
        let attribute = |name: &str| tag.split_once(name)?.1.split('"').next();
        if skipped.1 > 0 && element == skipped.0 {
            skipped.1 += if opens { 1 } else { -1 };
        } else if skipped.1 == 0
            && opens
            && (SKIPPED.contains(&element)
                || SKIPPED_CLASSES.iter().any(|class| tag.contains(class)))
        {
            skipped = (element, 1);
        }
        if skipped.1 > 0 {
            continue;
        }
        if matches!(element, "h1" | "h2" | "h3" | "dt") {
            in_title = false;
            if let Some(id) = attribute(" id=\"") {
                let (url, links) = (format!("{name}#{id}"), (element == "dt").then(Vec::new));
                sections.push(Section {
                    url,
                    links,
                    ..Section::default()
                });
                in_title = true;
            }
        }
        let section = sections.last_mut()?;
        match (element, &mut section.links) {
            ("pre", _) => in_listing = opens,
            ("code", _) if opens && !in_listing => section.code.push(plain(text)),
            ("strong", _) if opens => section.bold.push(plain(text)),
            ("a", Some(links)) if !in_title => {
                links.extend(attribute(" href=\"").map(String::from))
            }
            _ => {}
        }
        let words = if in_title {
            &mut section.title
        } else {
            &mut section.text
        };
        if !INLINE.contains(&element) {
            words.push(' ');
        }
        words.push_str(text);
    }

    for section in &mut sections {
        (section.title, section.text) = (plain(&section.title), plain(&section.text));
    }
    sections.retain(|section| !section.title.is_empty() || !section.text.is_empty());
    let page = sections.first()?.title.clone();
    sections
        .iter_mut()
        .for_each(|section| section.page = page.clone());
    Some(sections)
}

fn plain(html: &str) -> String {
    let text = html.split_whitespace().collect::<Vec<_>>().join(" ");
    let entities = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&amp;", "&"),
    ];
    entities
        .iter()
        .fold(text, |text, (entity, c)| text.replace(entity, c))
}
