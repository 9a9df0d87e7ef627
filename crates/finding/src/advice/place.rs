//! The place that the compiler marks, and the patterns that look at it.
//!
//! A pattern is Rust, in which spaces do not count and these stand for more:
//!
//! | | |
//! | --- | --- |
//! | `N`, `M`, `T` | A word or a number |
//! | `S` | Text in quotes |
//! | `A`, `B` | One value with no operator, such as `self.cards[0].len()` |
//! | `X`, `Y`, `Z` | The fewest tokens that will do, with their brackets paired |
//! | `@`, `$` | Where the mark starts, and where it ends |
//! | `⏎` | The end of a line |
//!
//! A letter stands for the same text throughout a row, and fills the blank of
//! that name in its advice. After ` ==> ` comes what to write in place of the
//! match. Any one of the patterns between ` | ` will do, so a bar with spaces
//! round it is written `¦`.

use std::fmt::Display;
use std::ops::Range;

use super::tokens::{self, in_word};
use crate::stripped::Stripped;
use crate::{Mark, excerpt};

/// The most tokens that a letter stands for, which keeps any search short.
const REACH: usize = 40;
/// The longest code that a sentence can carry, in bytes.
const QUOTABLE: usize = 90;
const KEYWORDS: &str = "as break else fn for if in let match mut return while";

pub struct Place<'a> {
    code: &'a str,
    stripped: String,
    tokens: Vec<Range<usize>>,
    /// Counted in tokens.
    marked: Range<usize>,
    /// What is marked, which may be only part of a token.
    marked_text: &'a str,
    is_long: bool,
    said: String,
    names: Vec<(&'static str, String)>,
    /// Some of the reader's code, and what to write there.
    change: Option<(&'a str, &'static str)>,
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
        // Only the start of a mark over several lines is known.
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

    /// The marked line, without its comments and texts.
    pub fn line(&self) -> &str {
        let Some(token) = self.tokens.get(self.marked.start) else {
            return "";
        };
        let start = self.stripped[..token.start]
            .rfind('\n')
            .map_or(0, |at| at + 1);
        self.stripped[start..]
            .split('\n')
            .next()
            .unwrap_or_default()
    }

    /// The tokens before the mark, the nearest first, without what is in closed braces.
    fn outwards(&self) -> impl Iterator<Item = &str> {
        let mut depth = 0;
        let before = (0..self.marked.start).rev().map(|index| self.token(index));
        before.filter(move |&token| {
            let is_inside = depth > 0;
            depth = (depth + i32::from(token == "}") - i32::from(token == "{")).max(0);
            !is_inside
        })
    }

    /// The keyword whose braces the mark is directly in.
    pub fn block_keyword(&self) -> &str {
        let mut head = self.outwards().skip_while(|&token| token != "{").skip(1);
        let starts = "{ } ; => else enum fn for if impl loop match struct while";
        head.find(|&token| starts.split(' ').any(|it| it == token))
            .unwrap_or_default()
    }

    pub fn is_in_signature(&self) -> bool {
        self.outwards()
            .find(|&token| matches!(token, "fn" | "{" | ";"))
            == Some("fn")
    }

    /// Whether the function that the mark is in has no `->`.
    pub fn gives_nothing(&self) -> bool {
        self.outwards().find(|&token| matches!(token, "fn" | "->")) == Some("fn")
    }

    /// Whether a `_` arm stands above the mark in its `match`.
    pub fn is_below_wildcard(&self) -> bool {
        let arms = Vec::from_iter(self.outwards().take_while(|&token| token != "{"));
        arms.windows(2).any(|two| two == ["=>", "_"])
    }

    /// Whether `word` comes straight after a `}`, later in the marked function.
    pub fn is_followed_by(&self, word: &str) -> bool {
        let mut rest =
            (self.marked.start..self.tokens.len()).take_while(|&at| self.token(at) != "fn");
        rest.any(|at| self.token(at) == "}" && self.token(at + 1) == word)
    }

    /// Whether some text runs on past what looks like the end of a line of code.
    /// `N` is then that line's number.
    pub fn has_open_quote(&mut self) -> bool {
        let mut lines = self
            .stripped
            .split('\n')
            .zip(self.code.split('\n'))
            .zip(1..);
        let odd = lines.find(|((stripped, _), _)| stripped.matches('"').count() % 2 == 1);
        let never_ends = self.stripped.matches('"').count() % 2 == 1;
        odd.filter(|((_, line), _)| never_ends || line.trim_end().ends_with([';', ')', ',', '{']))
            .map(|(_, number): (_, usize)| number.to_string())
            .is_some_and(|number| self.bind("N", &number))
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

    /// Whether one of `patterns` touches the mark.
    pub fn at(&mut self, patterns: &'static str) -> bool {
        let Range { start, end } = self.marked;
        self.find(
            patterns,
            start.saturating_sub(REACH)..end.max(start + 1),
            start,
            false,
        )
    }

    /// Whether one of `patterns` starts before the mark. The nearest is taken.
    pub fn above(&mut self, patterns: &'static str) -> bool {
        self.find(patterns, 0..self.marked.start, 0, true)
    }

    /// The same, within the marked function. A `let` just before the mark does not count.
    pub fn function_has(&mut self, patterns: &'static str) -> bool {
        let start = (0..self.marked.start).rfind(|&at| self.token(at) == "fn");
        self.find(
            patterns,
            start.unwrap_or(0)..self.marked.start.saturating_sub(1),
            0,
            true,
        )
    }

    pub fn anywhere(&mut self, patterns: &'static str) -> bool {
        self.find(patterns, 0..self.tokens.len(), 0, false)
    }

    fn find(
        &mut self,
        patterns: &'static str,
        starts: Range<usize>,
        least_end: usize,
        backwards: bool,
    ) -> bool {
        for pattern in patterns.split(" | ") {
            let (pattern, new) = pattern.split_once(" ==> ").unwrap_or((pattern, ""));
            let parts = Vec::from_iter(tokens::cut(pattern).into_iter().map(|it| &pattern[it]));
            for step in 0..starts.len() {
                let start = if backwards {
                    starts.end - 1 - step
                } else {
                    starts.start + step
                };
                if let Some(end) = self.fit(&parts, start, least_end) {
                    if !new.is_empty() {
                        self.change = Some((self.text(start..end), new));
                    }
                    return true;
                }
            }
        }
        false
    }

    /// Where `parts` end, if they fit from token `at`.
    fn fit(&mut self, parts: &[&'static str], at: usize, least_end: usize) -> Option<usize> {
        let Some((&part, rest)) = parts.split_first() else {
            return (at >= least_end).then_some(at);
        };
        let (fits, length) = match part {
            "@" => (at == self.marked.start, 0),
            "$" => (at == self.marked.end && !self.is_long, 0),
            "⏎" => (self.starts_line(at), 0),
            "N" | "M" | "T" | "S" | "A" | "B" | "X" | "Y" | "Z" => {
                return self.ends(part, at).into_iter().find_map(|end| {
                    let known = self.names.len();
                    let agrees = self.bind(part, self.text(at..end));
                    let end = if agrees {
                        self.fit(rest, end, least_end)
                    } else {
                        None
                    };
                    self.keep(end.is_some(), known);
                    end
                });
            }
            _ => (self.token(at) == part, 1),
        };
        if fits {
            self.fit(rest, at + length, least_end)
        } else {
            None
        }
    }

    /// Where a `letter` that starts at token `start` may end, the likeliest first.
    fn ends(&self, letter: &str, start: usize) -> Vec<usize> {
        let is_name =
            |token: &str| token.starts_with(in_word) && !KEYWORDS.split(' ').any(|it| it == token);
        let (mut ends, mut depth) = (Vec::new(), 0);
        if matches!(letter, "N" | "M" | "T" | "S") {
            let token = self.token(start);
            let fits = if letter == "S" {
                token.starts_with('"')
            } else {
                is_name(token)
            };
            ends.extend(fits.then_some(start + 1));
            return ends;
        }
        let is_value = letter < "C";
        for at in start..self.tokens.len().min(start + REACH) {
            let token = self.token(at);
            let is_link = |token| matches!(token, "." | "::");
            let wants_name = at == start || is_link(self.token(at - 1));
            match token {
                ")" | "]" | "}" | ";" if depth == 0 => break,
                ")" | "]" | "}" => depth -= 1,
                "(" | "[" => depth += 1,
                "{" if depth > 0 || !is_value => depth += 1,
                _ if depth > 0 || !is_value => {}
                _ if wants_name && (is_name(token) || token.starts_with('"')) => {}
                _ if !wants_name && is_link(token) => continue,
                _ => break,
            }
            ends.extend((depth == 0).then_some(at + 1));
        }
        if is_value {
            ends.reverse();
        }
        ends
    }

    fn keep(&mut self, fits: bool, known: usize) -> bool {
        if !fits {
            self.names.truncate(known);
        }
        fits
    }

    fn starts_line(&self, at: usize) -> bool {
        match self.tokens.get(at.wrapping_sub(1)..at + 1) {
            Some([before, next]) => self.code[before.end..next.start].contains('\n'),
            _ => true,
        }
    }

    fn text(&self, tokens: Range<usize>) -> &'a str {
        match &self.tokens[tokens] {
            [first, .., last] => &self.code[first.start..last.end],
            [only] => &self.code[only.clone()],
            [] => "",
        }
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
        excerpt(&text, 1)
    }
}
