//! Leaving things out: the chapters that a course skips, and what is for
//! teachers only.

use std::path::Path;

use course::markdown::OPTIONS;
use mdbook_preprocessor::book::{BookItem, Chapter};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::{directive, project};

/// Whether a page has nothing but its title for pupils.
pub fn is_for_teachers(text: &str) -> bool {
    let text = directive::for_pupils(text);
    let lines = text.lines().map(str::trim);
    let mut rest = lines.filter(|line| !line.is_empty() && !line.starts_with("# "));
    rest.next() == Some("{{#teachers-only}}") && rest.all(|line| line == "{{#end}}")
}

/// Removes the chapters that are `unwanted`, and the parts that this empties.
/// Returns their files, from `src/`.
pub fn leave_out(items: &mut Vec<BookItem>, unwanted: &impl Fn(&Chapter) -> bool) -> Vec<String> {
    let mut gone = Vec::new();
    let mut kept = Vec::new();
    for mut item in items.drain(..) {
        if let BookItem::Chapter(chapter) = &mut item {
            gone.extend(leave_out(&mut chapter.sub_items, unwanted));
            if unwanted(chapter) {
                gone.extend(chapter.source_path.as_deref().map(project::slashed));
                kept.append(&mut chapter.sub_items);
                continue;
            }
        }
        kept.push(item);
    }
    let is_title = |item: &BookItem| matches!(item, BookItem::PartTitle(_));
    let mut kept = kept.into_iter().peekable();
    while let Some(item) = kept.next() {
        if !(is_title(&item) && kept.peek().is_none_or(is_title)) {
            items.push(item);
        }
    }
    gone
}

/// The Markdown of `page`, with its links to the pages that are `gone` as plain text.
pub fn unlink(page: &Path, text: &str, gone: &[String]) -> String {
    let stem = |file: &str| Path::new(file).with_extension("");
    let is_gone = |link: &str| {
        let path = link.split('#').next().unwrap_or_default();
        let target = project::follow(&project::slashed(page), path);
        target.is_some_and(|target| gone.iter().any(|file| stem(file) == stem(&target)))
    };
    let mut plain = String::new();
    let mut done = 0;
    // Where the words of the link being removed have reached.
    let mut words_end = None;
    for (event, span) in Parser::new_ext(text, OPTIONS).into_offset_iter() {
        match (event, words_end) {
            (Event::Start(Tag::Link { dest_url, .. }), _) if is_gone(&dest_url) => {
                plain += &text[done..span.start];
                done = span.start + 1;
                words_end = Some(done);
            }
            (Event::End(TagEnd::Link), Some(end)) => {
                plain += &text[done..end];
                // The span of `[words][]` stops short of its second pair.
                done = span.end
                    + if text[span.end..].starts_with("[]") {
                        2
                    } else {
                        0
                    };
                words_end = None;
            }
            (_, Some(_)) => words_end = Some(span.end),
            _ => {}
        }
    }
    plain + &text[done..]
}

#[test]
fn every_kind_of_link_to_a_page_that_is_gone_keeps_its_words() {
    let text = "[a *b*](../x.md#y) [c\nd][r] [r][] [r] [e](../x.html) [f](x.md) `[g](../x.md)`\n\n[r]: ../x.md";
    assert_eq!(
        unlink(Path::new("in/page.md"), text, &["x.md".into()]),
        "a *b* c\nd r r e [f](x.md) `[g](../x.md)`\n\n[r]: ../x.md"
    );
}
