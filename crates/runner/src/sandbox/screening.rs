//! Refusing, before it is compiled, code that could make the compiler read the
//! teacher's machine, or that could get at the check.
//!
//! The compiler goes on expanding macros after many a syntax error, so "that
//! would not compile anyway" never makes something safe.

use std::ops::Range;

use finding::Program;
use words::t;

use super::tokens::{Token, tokens};

const READERS: [&str; 4] = [
    "include_str",
    "include_bytes",
    "option_env",
    "debugger_visualizer",
];
const ESCAPES: [&str; 7] = [
    "unsafe",
    "extern",
    "asm",
    "global_asm",
    "naked_asm",
    "macro",
    "concat_idents",
];
/// A macro of the pupil's must not replace one that the check uses.
const MEDDLERS: [&str; 6] = [
    "macro_use",
    "macro_escape",
    "macro_export",
    "no_mangle",
    "export_name",
    "link_section",
];

/// The compiler takes each of these for `use`, in capitals too, and carries on.
const USES: [&str; 4] = ["use", "import", "using", "require"];

pub enum Screened {
    Clean,
    /// It has a stray character, or a bracket or quote with no partner. We cannot
    /// know how the compiler would mend it, so it may only be parsed.
    Broken,
    /// Which bytes of the code, and what to tell the pupil.
    Refused(Range<usize>, String),
}

pub fn screen(program: &Program) -> Screened {
    let tokens = tokens(&program.code);
    let scan = Scan::of(&tokens);
    if scan.has_unpaired || tokens.iter().any(Token::is_faulty) || !program.is_closed() {
        return Screened::Broken;
    }
    scan.refused.map_or(Screened::Clean, |(token, why)| {
        Screened::Refused(token.place(), why)
    })
}

/// What a pair of brackets holds.
#[derive(Clone, Copy, PartialEq)]
enum Inside {
    Module,
    /// A macro's arguments or rules.
    Macro,
    Other,
}

/// One pass over the tokens.
struct Scan<'a> {
    tokens: &'a [Token<'a>],
    /// A macro of the pupil's own can take tokens apart and put them together.
    defines_macros: bool,
    open: Vec<(&'a Token<'a>, Inside)>,
    /// How many brackets were open where the `use` that we are in began.
    in_use: Option<usize>,
    refused: Option<(&'a Token<'a>, String)>,
    has_unpaired: bool,
}

impl<'a> Scan<'a> {
    fn of(tokens: &'a [Token<'a>]) -> Scan<'a> {
        let mut scan = Scan {
            tokens,
            defines_macros: tokens.iter().any(|token| token.text == "macro_rules"),
            open: Vec::new(),
            in_use: None,
            refused: None,
            has_unpaired: false,
        };
        for (index, token) in tokens.iter().enumerate() {
            if token.is_word() && scan.refused.is_none() {
                scan.refused = scan.objection(index).map(|why| (token, why));
            }
            scan.pass(index);
        }
        scan.has_unpaired |= !scan.open.is_empty();
        scan
    }

    /// The text of the token `step` places from `index`.
    fn near(&self, index: usize, step: isize) -> &'a str {
        let token = index
            .checked_add_signed(step)
            .and_then(|at| self.tokens.get(at));
        token.map_or("", |token| token.text)
    }

    fn pass(&mut self, index: usize) {
        let token = &self.tokens[index];
        let before = [-1, -2, -3].map(|step| self.near(index, step));
        match token.text {
            word if USES.iter().any(|one| one.eq_ignore_ascii_case(word)) => {
                self.in_use.get_or_insert(self.open.len());
            }
            // Inside the braces of a `use`, the compiler takes it for a comma.
            ";" => self.in_use = self.in_use.filter(|&depth| depth < self.open.len()),
            "(" | "[" | "{" => {
                let inside = match before {
                    _ if before.contains(&"macro_rules") => Inside::Macro,
                    ["!", ..] => Inside::Macro,
                    [_, "mod", _] => Inside::Module,
                    _ => Inside::Other,
                };
                self.open.push((token, inside));
            }
            ")" | "]" | "}" => {
                let opener = self.open.pop().map(|(opener, _)| opener.text);
                self.has_unpaired |= !matches!(
                    (opener, token.text),
                    (Some("("), ")") | (Some("["), "]") | (Some("{"), "}")
                );
                self.in_use = self.in_use.filter(|&depth| depth <= self.open.len());
            }
            _ => {}
        }
    }

    fn objection(&self, index: usize) -> Option<String> {
        let word = self.tokens[index].text;
        let near = |step| self.near(index, step);
        let within = |wanted: fn(Inside) -> bool| {
            self.defines_macros && self.open.iter().any(|&(_, inside)| wanted(inside))
        };
        let is_unequal =
            || near(2) == "=" && self.tokens[index + 2].at == self.tokens[index + 1].at + 1;
        let is_called = near(1) == "!" && !is_unequal();
        let starts_a_path = near(1) == ":" && near(2) == ":";
        let is_renamed = self.in_use.is_some() && near(1) == "as";

        let reads = match word {
            // This only explains. The compiler never sees the word: see `stand_ins`.
            "include" => is_called || is_renamed && [":", "use"].contains(&near(-1)),
            "env" => is_called || is_renamed || starts_a_path && ["<", "("].contains(&near(3)),
            "path" => {
                near(-1) == "["
                    && ["#", "!"].contains(&near(-2))
                    && near(1) == "="
                    && near(2) != "="
            }
            _ => READERS.contains(&word),
        };
        let is_inline = || self.tokens.get(index + 1).is_some_and(Token::is_word) && near(2) == "{";
        let assembles = match word {
            "env" | "concat" | "attr" => within(|inside| inside == Inside::Macro),
            "mod" => within(|inside| inside != Inside::Module),
            _ => false,
        };
        let meddles = match word {
            "harness" => starts_a_path || self.in_use.is_some(),
            "check" => [near(-3), near(-2), near(-1)] == ["crate", ":", ":"],
            _ => MEDDLERS.contains(&word),
        };

        if reads {
            Some(t!(
                "`{word}` is not allowed in class, because it could read the teacher's computer",
                word = word
            ))
        } else if word == "mod" && !is_inline() {
            Some(t!(
                "in class an answer is one file, so `mod` needs a name and braces. For a remainder, write `%`"
            ))
        } else if assembles {
            Some(t!(
                "`{word}` is not allowed here in class, because your macro could use it to read the teacher's computer",
                word = word
            ))
        } else if meddles {
            Some(t!(
                "`{word}` is not allowed in class, because it could change the check",
                word = word
            ))
        } else {
            (ESCAPES.contains(&word)).then(|| {
                t!(
                    "`{word}` is not allowed in class, and no exercise needs it",
                    word = word
                )
            })
        }
    }
}

#[cfg(test)]
mod tests;
