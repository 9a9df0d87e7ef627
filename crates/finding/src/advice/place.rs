//! The place that the compiler marks, what it said, and the names found there.

use std::fmt::Display;
use std::ops::Range;

use super::tokens;
use crate::Mark;
use crate::stripped::Stripped;

/// The longest code that a sentence can carry, in bytes.
const QUOTABLE: usize = 90;

pub struct Place<'a> {
    pub code: &'a str,
    pub stripped: String,
    pub tokens: Vec<Range<usize>>,
    /// Counted in tokens.
    pub marked: Range<usize>,
    /// What is marked, which may be only part of a token.
    marked_text: &'a str,
    /// Whether the mark runs over several lines, so that only its start is known.
    pub is_long: bool,
    said: String,
    pub names: Vec<(&'static str, String)>,
    /// Some of the reader's code, and what to write there.
    pub change: Option<(&'a str, &'static str)>,
}

impl<'a> Place<'a> {
    pub fn new(code: &'a str) -> Place<'a> {
        let stripped = Stripped::new(code).code;
        Place {
            code,
            tokens: tokens::cut(&stripped),
            stripped,
            marked: 0..0,
            marked_text: "",
            is_long: false,
            said: String::new(),
            names: Vec::new(),
            change: None,
        }
    }

    /// Turns to what was `said` about a `mark`.
    pub fn go_to(&mut self, said: &str, mark: Option<&Mark>) {
        let bytes = mark.map_or(usize::MAX..usize::MAX, |mark| {
            let above = self.code.split_inclusive('\n').take(mark.line - 1);
            let line: usize = above.map(str::len).sum();
            let byte = |column: usize| {
                let found = self.code[line..]
                    .char_indices()
                    .nth(column.saturating_sub(1));
                found.map_or(self.code.len(), |(at, _)| line + at)
            };
            byte(mark.column)..byte(mark.column + mark.length)
        });
        self.marked_text = self.code.get(bytes.clone()).unwrap_or_default();
        let start = self.tokens.partition_point(|it| it.end <= bytes.start);
        self.marked = start..self.tokens.partition_point(|it| it.start < bytes.end);
        self.is_long = said.contains("_^");
        (self.said, self.names, self.change) = (said.to_owned(), Vec::new(), None);
    }

    /// Runs a `search`, and forgets what it found if it fails.
    pub fn attempt(&mut self, search: &mut dyn FnMut(&mut Self) -> bool) -> bool {
        let (known, change) = (self.names.len(), self.change);
        let fits = search(self);
        if !fits {
            self.names.truncate(known);
            self.change = change;
        }
        fits
    }

    /// Each token, with a warning's mark on it if `is_wanted`.
    pub fn marks(&self, is_wanted: fn(&str) -> bool, most: usize) -> Vec<Mark> {
        let wanted = (self.tokens.iter()).filter(|&it| is_wanted(&self.stripped[it.clone()]));
        let mark = |token: &Range<usize>| {
            let before = &self.code[..token.start];
            Mark {
                line: before.split('\n').count(),
                column: before.chars().rev().take_while(|&c| c != '\n').count() + 1,
                length: token.len(),
                error: false,
                text: String::new(),
            }
        };
        wanted.take(most).map(mark).collect()
    }

    pub fn token(&self, index: usize) -> &str {
        (self.tokens.get(index)).map_or("", |token| &self.stripped[token.clone()])
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        (0..self.tokens.len()).map(|index| self.token(index))
    }

    /// If a `{name}` in some text is marked, offers `{name:?}` for it.
    pub fn add_debug(&mut self) -> bool {
        let name = self
            .marked_text
            .strip_prefix('{')
            .and_then(|it| it.strip_suffix('}'));
        if let Some(name) = name.filter(|name| !name.contains(':')) {
            self.bind("N", name);
            self.change = Some((self.marked_text, "{{N}:?}"));
        }
        true
    }

    /// What a letter stands for.
    pub fn name(&self, letter: &str) -> Option<&str> {
        Some(&self.names.iter().find(|it| it.0 == letter)?.1)
    }

    /// Whether `letter` is free to stand for `text`, as it then does.
    pub fn bind(&mut self, letter: &'static str, text: &str) -> bool {
        let agrees = self.name(letter).is_none_or(|old| old == text);
        self.names.push((letter, text.to_owned()));
        agrees
    }

    /// Whether one of `texts` was said. There `$N` is the rest of some quoted code.
    pub fn said(&mut self, texts: &'static str) -> bool {
        let said = std::mem::take(&mut self.said);
        let found = texts.split(" | ").any(|text| {
            let start = text.split('$').next().unwrap_or_default();
            said.match_indices(start).any(|(at, _)| {
                let (mut rest, known) = (&said[at + start.len()..], self.names.len());
                let fits = text.split('$').skip(1).all(|part| {
                    let (name, after) = rest.split_at(rest.find('`').unwrap_or(0));
                    let next = after.strip_prefix(&part[1..]);
                    rest = next.unwrap_or_default();
                    next.is_some() && self.bind(&part[..1], name)
                });
                self.keep(fits, known)
            })
        });
        self.said = said;
        found
    }

    /// Forgets all but the first `known` names, unless the search `fits`.
    pub fn keep(&mut self, fits: bool, known: usize) -> bool {
        if !fits {
            self.names.truncate(known);
        }
        fits
    }

    /// `advice` with the reader's names in it, and then the change to make.
    pub fn worded(&self, advice: &str) -> String {
        let is_quotable = |code: &str| code.len() <= QUOTABLE && !code.contains(['\n', '`']);
        let fill = |text: &str, in_full: bool| {
            let names = self.names.iter().map(|(letter, name)| {
                let name: &dyn Display = if in_full || is_quotable(name) {
                    name
                } else {
                    &"..."
                };
                (*letter, name)
            });
            words::fill(text, &Vec::from_iter(names))
        };
        let mut text = fill(advice, false);
        if let Some((old, new)) = self.change.filter(|it| is_quotable(it.0)) {
            text = t!(
                "{why} Change `{old}` to `{new}`.",
                why = text,
                old = old,
                new = fill(&new.replace('¦', "|"), true)
            );
        }
        // A terminal would obey these.
        text.replace(char::is_control, " ")
    }
}
