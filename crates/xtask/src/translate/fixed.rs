//! The parts of a message that a translation must leave alone.

use std::collections::BTreeSet;

use pulldown_cmark::{BrokenLink, Event, LinkType, Parser, Tag};

use super::markdown::{formulas, mask};
use course::markdown::OPTIONS;

/// How `translation` differs from `english` in those parts, if it does. Their
/// order and number are free.
pub fn difference(english: &str, translation: &str) -> Option<String> {
    let (wanted, found) = (parts(english), parts(translation));
    let lacks = wanted
        .difference(&found)
        .map(|part| format!("lacks {part}"));
    let adds = found.difference(&wanted).map(|part| format!("adds {part}"));
    let differences: Vec<String> = lacks.chain(adds).collect();
    (!differences.is_empty()).then(|| format!("the translation {}", differences.join(", and ")))
}

fn parts(text: &str) -> BTreeSet<String> {
    let mut parts = BTreeSet::new();
    if !text.contains(['$', '{', '`', '[', '<']) {
        return parts;
    }
    parts.extend(
        formulas(text)
            .0
            .into_iter()
            .map(|span| text[span].to_owned()),
    );

    // The word in front makes all of it one paragraph.
    let text = format!("A {text}");
    let masked = mask(&text);
    let label = |link: BrokenLink| {
        let label = format!("[{}]", link.reference);
        (link.link_type != LinkType::Shortcut).then(|| (label.into(), "".into()))
    };
    let parser = Parser::new_with_broken_link_callback(&masked, OPTIONS, Some(label));
    for (event, span) in parser.into_offset_iter() {
        match event {
            Event::Code(_) | Event::InlineHtml(_) => drop(parts.insert(text[span].to_owned())),
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                parts.insert(format!("the link to {dest_url}"));
            }
            Event::Text(words) if words.contains('$') && !text[..span.start].ends_with('\\') => {
                parts.insert("a lone $".into());
            }
            _ => {}
        }
    }
    for (name, _) in masked
        .split('{')
        .skip(1)
        .filter_map(|rest| rest.split_once('}'))
    {
        if !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
            parts.insert(format!("{{{name}}}"));
        }
    }
    parts
}
