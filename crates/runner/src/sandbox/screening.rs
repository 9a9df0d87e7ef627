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

pub enum Screened {
    Clean,
    /// It cannot be right. The compiler may say why, but it must not be run.
    Broken,
    /// Which bytes of the code, and what to tell the pupil.
    Refused(Range<usize>, String),
}

pub fn screen(program: &Program) -> Screened {
    let tokens = tokens(&program.code);
    let scan = Scan::of(&tokens);
    let refuse = |token: &Token, why| Screened::Refused(token.at..token.at + token.text.len(), why);
    if let Some((token, why)) = scan.refused {
        return refuse(token, why);
    }
    let fault = tokens.iter().find(|token| token.is_faulty());
    match fault
        .or(scan.unpaired)
        .or(tokens.first().filter(|_| !program.is_closed()))
    {
        // We cannot know how the compiler would mend it, so comments count too.
        Some(token) if mentions_a_file(&program.code) => refuse(
            token,
            t!(
                "Rust cannot read this: look for a stray character, or a bracket or quote with no partner"
            ),
        ),
        Some(_) => Screened::Broken,
        None => Screened::Clean,
    }
}

/// Whether any reading of `code`, however odd, could name a file or a variable.
fn mentions_a_file(code: &str) -> bool {
    let in_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let loads_a_module = code.match_indices("mod").any(|(at, word)| {
        let after = &code[at + word.len()..];
        let body = after.trim_start().trim_start_matches(in_word).trim_start();
        !after.starts_with(in_word) && !body.starts_with('{')
    });
    let risky = |word: &str| {
        READERS.contains(&word) || ["include", "env", "macro", "macro_rules"].contains(&word)
    };
    loads_a_module
        || code
            .split(|c| !in_word(c))
            .any(|word| risky(word.trim_start_matches(char::is_numeric)))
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
    in_use: bool,
    refused: Option<(&'a Token<'a>, String)>,
    unpaired: Option<&'a Token<'a>>,
}

impl<'a> Scan<'a> {
    fn of(tokens: &'a [Token<'a>]) -> Scan<'a> {
        let mut scan = Scan {
            tokens,
            defines_macros: tokens.iter().any(|token| token.text == "macro_rules"),
            open: Vec::new(),
            in_use: false,
            refused: None,
            unpaired: None,
        };
        for (index, token) in tokens.iter().enumerate() {
            if token.is_word() {
                scan.refused = scan.objection(index).map(|why| (token, why));
            }
            if scan.refused.is_some() {
                break;
            }
            scan.pass(index);
        }
        scan.unpaired = scan.unpaired.or(scan.open.last().map(|&(token, _)| token));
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
            "use" => self.in_use = true,
            ";" => self.in_use = false,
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
                if !matches!(
                    (opener, token.text),
                    (Some("("), ")") | (Some("["), "]") | (Some("{"), "}")
                ) {
                    self.unpaired.get_or_insert(token);
                }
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

        let reads = match word {
            "include" => {
                is_called
                    || starts_a_path
                    || self.defines_macros
                    || ["as", "<", "("].contains(&near(1))
            }
            "env" => is_called || self.in_use && near(1) == "as",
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
            "harness" => starts_a_path || self.in_use,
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
