//! A list's text as rows of cells.

use anyhow::{Result, ensure};

use super::roster::{MOST_PUPILS, too_many};
use super::text::tidy;

/// Leaves room for titles, totals and numbers with no name yet.
const MOST_ROWS: usize = 4 * MOST_PUPILS;

pub struct Row {
    /// Where it starts, counted from 1.
    pub line: usize,
    /// The last is not empty.
    cells: Vec<String>,
    /// A quote in it never closes, and so has taken in the rest of the list.
    pub is_open: bool,
}

impl Row {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// With its line ends, if it has any.
    pub fn raw(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn cell(&self, column: usize) -> String {
        let cell = self.raw(column).trim();
        // How a spreadsheet is told to keep zeros, and quotes that follow a space.
        let quoted = cell.strip_prefix("=\"").or(cell.strip_prefix('"'));
        let inner = quoted.and_then(|rest| rest.strip_suffix('"'));
        tidy(inner.filter(|it| !it.contains('"')).unwrap_or(cell))
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = String> {
        let cells = (0..self.width()).map(|column| self.cell(column));
        cells.filter(|cell| !cell.is_empty())
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.filled()).join(" ")
    }
}

/// The rows that hold anything. `text` has no NUL, and Unix line ends.
pub fn split(text: &str, separator: u8) -> Result<Vec<Row>> {
    // The reader lets a quote stay open, which shows when this mark is in its cell.
    let text = format!("{text}\n\0");
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.into_records() {
        let record = record?;
        let is_filled = |cell: &str| !tidy(cell).is_empty();
        let mut cells = Vec::from_iter(&record);
        let is_open = cells.last().is_some_and(|cell| cell.ends_with("\n\0"));
        let (Some(last), Some(start)) = (
            cells.iter().rposition(|cell| is_filled(cell)),
            record.position(),
        ) else {
            continue;
        };
        cells.truncate(last + 1);
        let rest = text.bytes().skip(start.byte() as usize);
        rows.push(Row {
            line: start.line() as usize + rest.take_while(|&byte| byte == b'\n').count(),
            cells: cells.into_iter().map(str::to_owned).collect(),
            is_open,
        });
        ensure!(rows.len() <= MOST_ROWS, too_many());
    }
    Ok(rows)
}
