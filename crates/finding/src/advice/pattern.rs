//! Finding a pattern in the code around the mark.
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

use std::ops::Range;

use super::place::Place;
use super::tokens::{self, in_word};

/// The most tokens that a letter stands for, which keeps any search short.
const REACH: usize = 40;
/// Likewise, the most places that a pattern is tried at.
const MOST_STARTS: usize = 2000;
const KEYWORDS: &str = "as break else fn for if in let match mut return while";

impl<'a> Place<'a> {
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
            for step in 0..starts.len().min(MOST_STARTS) {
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
}
