//! Finding a page's code blocks, and writing one back in its place.

use std::ops::Range;

use course::markdown::OPTIONS;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

/// A code block in a page.
pub struct Block<'a> {
    page: &'a str,
    /// Its language, then its attributes.
    pub tags: Vec<String>,
    pub code: String,
    /// Where it stands, fences included.
    pub span: Range<usize>,
}

pub fn find(page: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let mut open: Option<Block> = None;
    for (event, span) in Parser::new_ext(page, OPTIONS).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(kind)), _) => {
                let info = match &kind {
                    CodeBlockKind::Fenced(info) => info,
                    CodeBlockKind::Indented => "",
                };
                let tags = info.split(',').map(|tag| tag.trim().to_owned()).collect();
                open = Some(Block {
                    page,
                    tags,
                    code: String::new(),
                    span,
                });
            }
            (Event::Text(code), Some(block)) => block.code += &code.replace('\r', ""),
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

/// A block of Rust with its hidden lines shown. As in rustdoc, `# ` starts one.
pub fn unhidden(code: &str) -> String {
    let shown = |line: &str| match line.trim_start().strip_prefix('#') {
        Some(rest) if rest.is_empty() || rest.starts_with(' ') => rest.trim_start().to_owned(),
        _ => line.to_owned(),
    };
    code.lines().map(shown).collect::<Vec<_>>().join("\n")
}

impl Block<'_> {
    fn written(&self) -> &str {
        &self.page[self.span.clone()]
    }

    /// Whether it ends where its author meant it to. One that lacks its last
    /// fence swallows the prose after it, up to another block's.
    pub fn is_closed(&self) -> bool {
        let written = self.written();
        let fence = &written[..written.len() - written.trim_start_matches(['`', '~']).len()];
        let last = written.trim_end().rsplit_once('\n');
        last.is_some_and(|(_, line)| line.trim_start_matches([' ', '\t', '>']).starts_with(fence))
            && (self.tags[0] == "rust" || !self.code.contains(fence))
    }

    /// What starts a line of the list or aside that it is in.
    pub fn margin(&self) -> String {
        let before = self.page[..self.span.start]
            .rsplit('\n')
            .next()
            .unwrap_or_default();
        before.replace(|c| c != '>' && c != '\t', " ")
    }

    /// The text for its span that shows `code`, with the page's line ends, and
    /// inside the same list or aside.
    pub fn showing(&self, code: &str) -> String {
        let margin = self.margin();
        let end = if self.written().contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        let mut fence = "```".to_owned();
        while code.contains(&fence) {
            fence.push('`');
        }
        let mut block = format!("{fence}{}", self.tags.join(","));
        for line in code.lines().chain([&*fence]) {
            let margin = if line.is_empty() {
                margin.trim_end()
            } else {
                &margin
            };
            block += &format!("{end}{margin}{line}");
        }
        block
    }
}
