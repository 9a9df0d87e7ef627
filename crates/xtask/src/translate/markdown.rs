//! A page's Markdown, which has formulas and directives in it too.

use std::ops::Range;

use course::markdown::{self, one_line};
use mdbook_katex::scan::{self, Delimiter, Scan};
use pulldown_cmark::{Event, Parser};

use crate::directive;

/// The English of each message in `text`.
pub fn messages(text: &str) -> Vec<String> {
    let found = markdown::messages(text, &mask(text)).into_iter();
    found.map(|(_, english)| english).collect()
}

/// `text` with each message translated, or else marked as English.
pub fn translate(text: &str, lookup: impl Fn(&str) -> Option<String>) -> String {
    markdown::translate(text, &mask(text), |english| {
        Some(match lookup(english) {
            Some(translation) => emphasise(&one_line(&translation)),
            None => format!("<span class=\"untranslated\" lang=\"en\">{english}</span>"),
        })
    })
}

/// The formulas in `text` as mdbook-katex finds them, dollars included, and where
/// one starts that never ends.
pub fn formulas(text: &str) -> (Vec<Range<usize>>, Option<usize>) {
    let (block, inline) = (Delimiter::same("$$".into()), Delimiter::same("$".into()));
    let (mut spans, mut open) = (Vec::new(), None);
    if text.contains('$') {
        let mut scan = Scan::new(text, &block, &inline);
        scan.run();
        for event in scan.events {
            match (event, open) {
                (scan::Event::Begin(at), _) => open = open.xor(Some(at)),
                (scan::Event::InlineEnd(end), Some(at)) => spans.push(at - 1..end + 1),
                (scan::Event::BlockEnd(end), Some(at)) => spans.push(at - 2..end + 2),
                _ => {}
            }
        }
    }
    (spans, open)
}

/// `text` with its formulas and directives blotted out byte for byte, since
/// they are not Markdown. Those that belong to no sentence become code spans.
pub fn mask(text: &str) -> String {
    let directives = directive::find(text).filter_map(|directive| {
        let start = directive.span.start;
        Some(start..start + text[start..].find("}}")? + 2)
    });
    let mut masked = text.as_bytes().to_vec();
    for span in formulas(text).0.into_iter().chain(directives) {
        let is_block = matches!(text.as_bytes()[span.start..], [b'{', ..] | [b'$', b'$', ..]);
        let edge = if is_block { b'`' } else { b'%' };
        masked[span.clone()].fill(b'0');
        (masked[span.start], masked[span.end - 1]) = (edge, edge);
    }
    String::from_utf8_lossy(&masked).into_owned()
}

/// Turns pairs of stars into tags. Markdown itself wants a space outside stars
/// that have punctuation inside, and so leaves `**「重要」**な` as it is.
fn emphasise(text: &str) -> String {
    if !text.contains('*') {
        return text.to_owned();
    }
    let masked = mask(text);
    let mut bytes = masked.clone().into_bytes();
    for (event, span) in Parser::new(&masked).into_offset_iter() {
        if let Event::Code(_) = event {
            bytes[span].fill(b'0');
        }
    }

    let mut tagged = String::new();
    let mut open = Vec::new();
    let mut start = 0;
    for run in bytes.chunk_by(|a, b| (*a == b'*') == (*b == b'*')) {
        let (before, after) = (&text[..start], &text[start + run.len()..]);
        let literal = before.ends_with('\\') || (before.ends_with(' ') && after.starts_with(' '));
        let mut stars = run.len();
        if run[0] != b'*' || literal {
            tagged += &text[start..start + run.len()];
            stars = 0;
        }
        start += run.len();
        while stars > 0 {
            let closes = open.last().is_some_and(|&last| stars == last || stars > 2);
            let width = if closes {
                open.pop().unwrap_or(1)
            } else {
                2 - stars % 2
            };
            open.extend((!closes).then_some(width));
            let name = if width == 2 { "strong" } else { "em" };
            tagged += &format!("<{}{name}>", if closes { "/" } else { "" });
            stars -= width;
        }
    }
    if open.is_empty() {
        tagged
    } else {
        text.to_owned()
    }
}
