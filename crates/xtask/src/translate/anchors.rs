//! Giving translated headings their English ids, so that one link suits every
//! edition.

use anyhow::{Result, ensure};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use course::markdown::OPTIONS;

/// `markdown` with the ids that mdBook gave to the headings and defined terms
/// of `english`, the same page in HTML.
pub fn keep(markdown: &str, english: &str) -> Result<String> {
    let links = english.split("<a class=\"header\" href=\"#").skip(1);
    let mut ids = links.filter_map(|rest| rest.split('"').next());
    let letters = |text: &str| {
        text.to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };

    let mut page = String::new();
    let (mut done, mut end) = (0, 0);
    let (mut id, mut words) = (None, String::new());
    for (event, span) in Parser::new_ext(markdown, OPTIONS).into_offset_iter() {
        let addition = match event {
            Event::Start(Tag::Heading { id: Some(_), .. }) => {
                ids.next();
                None
            }
            Event::Start(Tag::Heading { .. } | Tag::DefinitionListTitle) => {
                (id, words) = (ids.next(), String::new());
                ensure!(id.is_some(), "a translation has added a heading");
                None
            }
            Event::End(TagEnd::Heading(_)) => id.take().map(|id| format!(" {{#{id}}}")),
            // A term can be given no id, so it gets a second one beside its own.
            Event::End(TagEnd::DefinitionListTitle) => id
                .take()
                .filter(|id| letters(id) != letters(&words))
                .map(|id| format!("<span id=\"{id}\"></span>")),
            Event::Text(text) | Event::Code(text) if id.is_some() => {
                words += &text;
                None
            }
            _ => None,
        };
        if let Some(addition) = addition {
            page += &markdown[done..end];
            page += &addition;
            done = end;
        }
        end = span.end;
    }
    Ok(page + &markdown[done..])
}
