//! Cutting a table into rows and cells.

use std::io::Read;

use crate::spelling::{self, is_spelled_out};

/// What stands between cells.
#[derive(Clone, Copy)]
pub enum Between {
    Csv(u8),
    /// A typed table has no quoting.
    Typed(char),
    Spaces,
}

/// The comma comes after the semicolon, since a file that has semicolons may
/// have decimal commas too.
const USUAL: [Between; 7] = [
    Between::Csv(b'\t'),
    Between::Csv(b';'),
    Between::Csv(b'|'),
    Between::Csv(b','),
    Between::Typed('、'),
    Between::Typed('，'),
    Between::Spaces,
];

pub struct Row {
    /// Where it starts, counted from 1.
    pub line: u64,
    pub cells: Vec<String>,
    /// It opens a quotation that runs to the end of the text.
    pub unclosed: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The line after it: a cell may have several.
    pub fn next_line(&self) -> u64 {
        self.line + 1 + self.cells.concat().matches('\n').count() as u64
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    /// Whether it begins with the name of the game, which is no one's throw.
    pub fn is_title(&self) -> bool {
        let text = self.cells.join(" ");
        let words = spelling::label_words(&text).into_iter();
        let words = words.flat_map(|word| word.split(spelling::is_separator));
        let hands = words
            .take(3)
            .filter_map(|word| spelling::hand(word).ok().filter(|_| is_spelled_out(word)));
        janken::bitmask::mask(&Vec::from_iter(hands)) == 0b111
    }
}

impl Between {
    /// The separator that finds a hand in the most lines, and of those the one
    /// that cuts them and their heading most evenly. A row with a quoted line
    /// break has two.
    pub fn guess(sample: &str) -> Between {
        let fit = |between: &Between| {
            let rows = Vec::from_iter(between.rows(sample));
            let has_hand = |row: &&Row| {
                row.filled().any(|cell| spelling::cell(cell).is_ok()) && !row.is_title()
            };
            let width = rows.iter().find(has_hand).map(|row| row.cells.len());
            let heading = rows.iter().take_while(|row| !has_hand(row)).last();
            let table = rows.iter().filter(has_hand).chain(heading);
            let even = table.filter(|row| Some(row.cells.len()) == width);
            let lines = |row: &Row| match row.unclosed {
                true => 1,
                false => row.next_line() - row.line,
            };
            let with_hands: u64 = rows.iter().filter(has_hand).map(lines).sum();
            (with_hands, even.map(lines).sum::<u64>())
        };
        // Of equals, `max_by_key` takes the last.
        let best = USUAL.into_iter().rev().max_by_key(fit);
        best.unwrap_or(Between::Spaces)
    }

    /// The rows that are not empty, of a text whose lines end in LF.
    pub fn rows(self, text: &str) -> impl Iterator<Item = Row> {
        let rows: Box<dyn Iterator<Item = Row>> = match self {
            Between::Csv(delimiter) => Box::new(csv_rows(text, delimiter)),
            Between::Typed(mark) => {
                Box::new(typed_rows(text, move |line| line.split(mark).collect()))
            }
            Between::Spaces => Box::new(typed_rows(text, at_spaces)),
        };
        // Excel may name the separator, and a table pasted from a chat has fences.
        let is_note = |row: &Row| {
            ["sep=", "```"]
                .iter()
                .any(|mark| row.cell(0).starts_with(mark))
        };
        rows.filter(move |row| row.filled().next().is_some() && !is_note(row))
    }
}

fn csv_rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    // The reader closes an open quotation silently. This line gives that away,
    // by ending up inside it.
    const END: &str = "\n\0";

    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes().chain(END.as_bytes()));
    // Text in memory, in rows of any length, cannot fail to be read.
    reader.into_records().flatten().filter_map(move |record| {
        let start = record.position()?;
        let rest = text.get(start.byte() as usize..)?;
        let blank = rest.bytes().take_while(|&byte| byte == b'\n').count();
        (blank < rest.len()).then(|| Row {
            line: start.line() + blank as u64,
            cells: record.iter().map(|cell| cell.trim().into()).collect(),
            unclosed: record.as_slice().ends_with(END),
        })
    })
}

fn typed_rows(text: &str, split: impl Fn(&str) -> Vec<&str>) -> impl Iterator<Item = Row> {
    text.lines().zip(1..).map(move |(text, line)| Row {
        line,
        cells: split(text).iter().map(|cell| cell.trim().into()).collect(),
        unclosed: false,
    })
}

/// Cuts `Ann Lee: rock` in two: a name may have spaces, and so may a label.
fn at_spaces(line: &str) -> Vec<&str> {
    let line = line.trim();
    let gap = |c: char| c.is_whitespace() || c == ':' || c == '：';
    let words = Vec::from_iter(line.split(gap).filter(|word| !word.is_empty()));
    let first = words.iter().position(|word| is_spelled_out(word));
    let first = first.unwrap_or(words.len().saturating_sub(1));
    let Some(word) = words.get(first) else {
        return Vec::new();
    };
    let (name, rest) = line.split_at(word.as_ptr().addr() - line.as_ptr().addr());
    let mut cells = Vec::from_iter((first > 0).then(|| name.trim_end_matches(gap)));
    match spelling::cell(rest) {
        Ok(_) => cells.push(rest),
        Err(_) => cells.extend(&words[first..]),
    }
    cells
}
