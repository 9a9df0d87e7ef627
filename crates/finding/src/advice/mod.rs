//! A plain sentence for each slip that a beginner makes.

mod table;

use crate::Program;
use crate::stripped::Stripped;
pub use table::SLIPS;

/// One row of the table.
pub struct Slip {
    /// What its test calls it.
    pub name: &'static str,
    /// It fits when all of these are found.
    signs: &'static [Sign],
    pub advice: fn() -> String,
}

/// Something to look for. Any one of the texts between its ` | ` will do.
enum Sign {
    /// In what the compiler or the check said.
    Said(&'static str),
    /// In the line that it is about, outside comments and strings. A word there
    /// must stand whole, and `⏎` is the line's end.
    Line(&'static str),
    /// In all the code, likewise.
    Anywhere(&'static str),
    /// A character of that line.
    Character(fn(char) -> bool),
}

/// The advice for what was `said` about a `line` of the reader's code.
pub(crate) fn on(program: &Program, said: &str, line: Option<usize>) -> Option<String> {
    let stripped = Stripped::new(&program.code).code;
    let line = line.and_then(|line| stripped.split('\n').nth(line - 1));
    let line = format!(
        "{}⏎",
        line.unwrap_or_default().trim_matches([' ', '\t', '\r'])
    );

    let is_found = |sign: &Sign| match sign {
        Sign::Said(texts) => texts.split(" | ").any(|text| said.contains(text)),
        Sign::Line(texts) => texts.split(" | ").any(|text| has_whole(&line, text)),
        Sign::Anywhere(texts) => texts.split(" | ").any(|text| has_whole(&stripped, text)),
        Sign::Character(is_it) => line.chars().any(is_it),
    };
    let slip = SLIPS.iter().find(|slip| slip.signs.iter().all(is_found))?;
    Some((slip.advice)())
}

fn has_whole(line: &str, text: &str) -> bool {
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    line.match_indices(text).any(|(at, _)| {
        let runs_in = text.starts_with(in_word) && line[..at].ends_with(in_word);
        let runs_on = text.ends_with(in_word) && line[at + text.len()..].starts_with(in_word);
        !runs_in && !runs_on
    })
}
