//! Reading rustc's messages, and keeping what is about the reader's own lines.
//! They are read as text, because that is all that the Rust Playground gives.

use crate::{Mark, Program, excerpt};

/// Notes that a beginner can do nothing with.
const NOISE: &[&str] = &[
    "other types implement",
    "is implemented for",
    "is not implemented for",
    "but trait",
    "implements trait",
    "required for",
    "#[warn(",
    "#[deny(",
    "lint level is defined",
    "originates in",
    "for more information",
];

const MOST_PARTS: usize = 8;

/// One error or warning.
pub struct Diagnostic<'a> {
    pub is_error: bool,
    /// All that rustc said.
    text: &'a str,
    /// The line and column of `main.rs` that it points at.
    pub place: Option<(usize, usize)>,
}

/// The diagnostics in what rustc, or Cargo, printed.
pub fn parse(output: &str) -> Vec<Diagnostic<'_>> {
    let is_start = |line: &str| line.starts_with("error") || line.starts_with("warning");
    let texts = split_before(output, is_start).into_iter();
    texts
        .filter(|text| is_start(text))
        .map(|text| text.split("\n\n").next().unwrap_or(text))
        .map(|text| Diagnostic {
            is_error: text.starts_with("error"),
            text,
            place: text.lines().find_map(place),
        })
        .collect()
}

fn split_before(text: &str, is_start: impl Fn(&str) -> bool) -> Vec<&str> {
    let (mut parts, mut start, mut at) = (Vec::new(), 0, 0);
    for line in text.split_inclusive('\n') {
        if at > 0 && is_start(line) {
            parts.push(&text[start..at]);
            start = at;
        }
        at += line.len();
    }
    parts.push(&text[start..]);
    parts
}

/// Reads ` --> src/main.rs:3:5`.
fn place(line: &str) -> Option<(usize, usize)> {
    let path = line.trim_start().strip_prefix("--> ")?;
    let numbers = path.trim_start_matches("src/").strip_prefix("main.rs:")?;
    let (line, column) = numbers.trim().split_once(':')?;
    Some((line.parse().ok()?, column.parse().ok()?))
}

/// The number in a line's margin, and how wide the margin is up to its end.
fn numbered(line: &str) -> Option<(usize, usize)> {
    let digits = line.split_whitespace().next()?;
    Some((digits.parse().ok()?, line.find(digits)? + digits.len()))
}

impl Diagnostic<'_> {
    /// The reader's line that it points at.
    pub fn line(&self, program: &Program) -> Option<usize> {
        program.own_line(self.place?.0)
    }

    /// The first line, and the words beside the `^^^`.
    pub fn summary(&self) -> String {
        let headline = self.text.lines().next().unwrap_or_default();
        let label = self.underline().and_then(|line| line.rsplit('^').next());
        let label = label.unwrap_or_default().split("help:").next();
        let label = label.unwrap_or_default().trim_matches(['-', ' ']);
        excerpt(&format!("{headline}\n{label}"), 2)
    }

    fn underline(&self) -> Option<&str> {
        let mut lines = self.text.lines();
        lines.find(|line| line.trim_start().starts_with('|') && line.contains('^'))
    }

    /// The message, and then each note that is not noise.
    fn parts(&self) -> Vec<&str> {
        let is_note = |line: &str| {
            let starts = ["note", "help"].iter().any(|word| line.starts_with(word));
            starts || line.trim_start().starts_with("= ")
        };
        let mut parts = split_before(self.text, is_note);
        parts.retain(|part| {
            let first = part.lines().next().unwrap_or_default();
            !is_note(first) || !NOISE.iter().any(|noise| first.contains(noise))
        });
        parts
    }

    /// What rustc said, without the code that it quotes.
    pub fn words(&self) -> String {
        let lines = self
            .parts()
            .into_iter()
            .flat_map(|part| part.split_inclusive('\n'));
        lines.filter(|line| numbered(line).is_none()).collect()
    }

    pub fn mark(&self, program: &Program) -> Option<Mark> {
        Some(Mark {
            line: self.line(program)?,
            column: self.place?.1,
            length: self.underline().unwrap_or("^").matches('^').count(),
            error: self.is_error,
            text: self.summary(),
        })
    }

    /// The text with the reader's line numbers, and with nothing about any other
    /// code.
    pub fn shown(&self, program: &Program) -> String {
        let is_wanted = |part: &&str| {
            let mut arrows = part
                .lines()
                .filter(|line| line.trim_start().starts_with("--> "));
            let is_own = |arrow| place(arrow).and_then(|at| program.own_line(at.0)).is_some();
            arrows.next().is_none_or(is_own)
        };
        let parts = self.parts();
        let notes = parts[1..].iter().copied().filter(is_wanted);

        // Each part is cut short by itself, so that a long one cannot push out the help.
        let mut shown = Vec::new();
        for part in [parts[0]].into_iter().chain(notes).take(MOST_PARTS) {
            let mut kept: Vec<String> = Vec::new();
            // Whether the source line that is being talked about is the reader's.
            let (mut is_own, mut is_main) = (true, true);
            for line in part.lines() {
                if let Some((number, column)) = place(line) {
                    let (indent, name) = (line.find('-').unwrap_or(0), program.file_name());
                    let own = program.own_line(number).unwrap_or(1);
                    kept.push(format!("{:indent$}--> {name}:{own}:{column}", ""));
                } else if line.trim_start().starts_with("::: ") {
                    (is_own, is_main) = (false, line.contains("main.rs:"));
                } else if let Some((number, width)) = numbered(line) {
                    let own = program.own_line(number).filter(|_| is_main);
                    is_own = own.is_some();
                    kept.extend(own.map(|own| format!("{own:>width$}{}", &line[width..])));
                    // A `use` line may be offered on the line of ours above the reader's.
                    if !is_own && part.starts_with("help: consider importing") {
                        let offer = line.split_once(" use ").and_then(|it| it.1.split_once(';'));
                        kept.extend(offer.map(|(path, _)| format!("{:>width$} + use {path};", 1)));
                    }
                } else if is_own {
                    kept.push(line.to_owned());
                }
            }
            while kept
                .last()
                .is_some_and(|line| matches!(line.trim(), "|" | "..."))
            {
                kept.pop();
            }
            shown.push(excerpt(&kept.join("\n"), 24));
        }
        // The reader has never heard of the modules that their code is put among.
        let ours = [
            "crate::check::",
            "crate::exercise::",
            "check::",
            "exercise::",
        ];
        let ours = ours
            .into_iter()
            .filter(|path| !program.code.contains(path.trim_start_matches("crate::")));
        ours.fold(shown.join("\n"), |text, path| text.replace(path, ""))
    }
}
