//! A class list, which says who exists. `docs/lists.md` gives its forms.

mod headings;
mod layout;
mod roster;
mod rows;
mod table;
mod typed;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use headings::Kind;
use roster::Roster;
use table::Table;

/// In bytes.
pub const LARGEST: usize = 2_000_000;

/// One pupil of a list. What the list does not give is empty.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Listed {
    pub name: String,
    /// The school's.
    pub id: String,
    pub address: String,
    /// All of the list's columns but the name, each under its heading.
    pub columns: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default)]
pub struct List {
    pub pupils: Vec<Listed>,
    /// What the teacher should know about how it was read.
    pub notes: Vec<String>,
}

impl Listed {
    /// This, and whatever `other` knows of the same pupil that this does not.
    pub fn with(mut self, other: Listed) -> Listed {
        for (mine, theirs) in [(&mut self.id, other.id), (&mut self.address, other.address)] {
            if mine.is_empty() {
                *mine = theirs;
            }
        }
        let is_new = |column: &(String, String)| self.columns.iter().all(|it| it.0 != column.0);
        let more = Vec::from_iter(other.columns.into_iter().filter(is_new));
        self.columns.extend(more);
        self
    }

    /// What the list's columns of ids and user names say.
    pub fn logins(&self) -> impl Iterator<Item = &str> {
        let is_login =
            |heading| matches!(headings::kind(heading), Some((Kind::Id | Kind::Login, _)));
        (self.columns.iter())
            .filter_map(move |(heading, value)| is_login(heading).then_some(&**value))
    }
}

impl List {
    pub fn read(file: &Path) -> Result<List> {
        let read = || {
            let mut bytes = Vec::new();
            let mut enough = File::open(file)?.take(LARGEST as u64 + 1);
            enough.read_to_end(&mut bytes)?;
            List::from_bytes(&bytes)
        };
        read().with_context(|| t!("cannot read the class list {file}", file = file.display()))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<List> {
        check_size(bytes)?;
        // How .xlsx and .ods begin, and how .xls does.
        ensure!(
            !bytes.starts_with(b"PK\x03\x04") && !bytes.starts_with(b"\xd0\xcf\x11\xe0"),
            t!("This is a workbook or a document. Save it as CSV, or paste the names.")
        );
        List::parse(&janken_text::decode(bytes))
    }

    pub fn parse(text: &str) -> Result<List> {
        check_size(text.as_bytes())?;
        let text = text.trim_start_matches('\u{feff}');
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let is_other = |start| text.trim_start().starts_with(start);
        ensure!(
            !text.contains('\0') && !["%PDF", "{", "<"].into_iter().any(is_other),
            t!("This is not a list of names. Save the list as CSV, or paste the names.")
        );
        let mut roster = Roster::default();
        match Table::find(&text)? {
            Some(table) => table.read(&mut roster)?,
            None => typed::read(&text, &mut roster)?,
        }
        roster.finish()
    }
}

fn check_size(bytes: &[u8]) -> Result<()> {
    ensure!(
        bytes.len() <= LARGEST,
        t!(
            "This is too large for a class list, which may have {most} MB at most.",
            most = LARGEST / 1_000_000
        )
    );
    Ok(())
}

/// A name without what differs between two typings of it: case, width, spaces,
/// invisible characters, and the shape of an apostrophe or a hyphen.
pub fn fold(name: &str) -> String {
    let seen = name.chars().filter(|&c| !is_invisible(c)).nfkc();
    // Through capitals, since ß is SS and both σ and ς are Σ.
    let cased = (seen.flat_map(char::to_lowercase))
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase);
    let plain = cased.filter_map(|c| match c {
        '‘' | '’' | 'ʼ' => Some('\''),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        // Joiners, and the selectors of a character's variants.
        '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' => None,
        _ => (!c.is_whitespace()).then_some(c),
    });
    plain.nfc().collect()
}

/// The words of a name, folded, without accents and in the alphabet's order. Two
/// names that agree in these may be one pupil's, which is worth a hint and no more.
pub fn roughly(name: &str) -> Vec<String> {
    let plain = String::from_iter(
        name.nfkd()
            .filter(|c| !('\u{300}'..='\u{36f}').contains(c))
            .nfc(),
    );
    let words = plain
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty());
    let mut words = Vec::from_iter(words.map(fold));
    words.sort();
    words
}

/// What comes along when text is copied, and changes nothing that shows.
fn is_invisible(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
        || matches!(
            c,
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        )
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// On one line, with single spaces. A wide space stays wide.
fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        if !c.is_whitespace() {
            tidy.push(c);
        } else if tidy.ends_with(|last: char| !last.is_whitespace()) {
            tidy.push(if c == '\u{3000}' { c } else { ' ' });
        }
    }
    tidy.trim_end().to_owned()
}

/// Enough of `text` to know it by in a message.
fn excerpt(text: &str) -> String {
    let text = tidy(text);
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
