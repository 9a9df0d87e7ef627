//! Finding the messages in Markdown, and putting translations in their place.
//! Every other byte stays as it was.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, TagEnd};

/// The extensions that mdBook turns on, less its curly quotes.
pub const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_DEFINITION_LIST)
    .union(Options::ENABLE_GFM);

/// Each paragraph, heading, item and cell that has words: its bytes in `text`,
/// and its Markdown on one line.
///
/// `masked` is `text` itself, or a copy in which whatever is not Markdown is
/// blotted out byte for byte. A blot in backticks belongs to no sentence.
pub fn messages(text: &str, masked: &str) -> Vec<(Range<usize>, String)> {
    let is_inline = |tag: TagEnd| {
        use TagEnd::{Emphasis, Image, Link, Strikethrough, Strong};
        matches!(tag, Emphasis | Strong | Strikethrough | Link | Image)
    };
    let mut found = Vec::new();
    let (mut message, mut has_words, mut in_code) = (None::<Range<usize>>, false, false);
    for (event, span) in Parser::new_ext(masked, OPTIONS).into_offset_iter() {
        let is_part = match &event {
            Event::SoftBreak => continue,
            Event::Start(tag) => {
                in_code = tag.to_end() == TagEnd::CodeBlock;
                is_inline(tag.to_end())
            }
            Event::End(tag) => {
                in_code = false;
                is_inline(*tag)
            }
            Event::Text(words) => {
                has_words |= !in_code && words.contains(char::is_alphabetic);
                !in_code
            }
            Event::Code(_) => text[span.start..].starts_with('`'),
            Event::InlineHtml(_) | Event::FootnoteReference(_) | Event::HardBreak => true,
            _ => false,
        };
        if is_part {
            // An escaped character's span leaves out its backslash.
            let start = span.start - usize::from(text[..span.start].ends_with('\\'));
            message.get_or_insert(start..span.end).end = span.end;
        } else if let Some(span) = message.take().filter(|_| std::mem::take(&mut has_words)) {
            found.push((span.clone(), one_line(&text[span])));
        }
    }
    found
}

/// `text` with each of its [`messages`] replaced, if `lookup` has something for it.
pub fn translate(text: &str, masked: &str, lookup: impl Fn(&str) -> Option<String>) -> String {
    let mut page = text.to_owned();
    for (span, english) in messages(text, masked).into_iter().rev() {
        if let Some(translation) = lookup(&english) {
            page.replace_range(span, &translation);
        }
    }
    page
}

/// Joins wrapped lines, with no space beside Chinese or Japanese.
pub fn one_line(text: &str) -> String {
    let unspaced = |c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    let mut lines = text.trim().lines();
    let mut joined = lines.next().unwrap_or_default().to_owned();
    for line in lines.map(|line| line.trim_start_matches([' ', '\t', '>'])) {
        let hard_break = joined.ends_with('\\') || joined.ends_with("  ");
        joined.truncate(joined.trim_end_matches([' ', '\\']).len());
        if hard_break {
            joined += "<br>";
        } else if !joined.ends_with(unspaced) && !line.starts_with(unspaced) {
            joined += " ";
        }
        joined += line;
    }
    joined
}
