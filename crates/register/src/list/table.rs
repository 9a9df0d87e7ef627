//! A list in columns, as a platform exports it or a spreadsheet is pasted.

use std::cmp::Reverse;

use anyhow::{Result, ensure};

use super::headings::{self, Kind};
use super::layout::{Layout, is_code};
use super::roster::Roster;
use super::rows::{Row, split};
use super::typed;

const SEPARATORS: [u8; 3] = *b"\t,;";
/// How far down a heading is looked for.
const TOP: usize = 20;
// Each pupil gets a copy of the heading.
const MOST_COLUMNS: usize = 1000;
const LONGEST_HEADING: usize = 100_000;

pub struct Table {
    rows: Vec<Row>,
    /// Its place among the rows.
    heading: Option<usize>,
    separator: char,
}

/// How many of a row's cells are headings that we know, if one of them is a name's.
fn known(row: &Row) -> Option<usize> {
    let cells = row.filled().take(MOST_COLUMNS);
    let kinds = Vec::from_iter(cells.filter_map(|cell| Some(headings::kind(&cell)?.0)));
    let is_name = |kind: &Kind| matches!(kind, Kind::Name | Kind::Given | Kind::Family);
    let is_heading = kinds.iter().any(is_name) && !headings::is_nobody(&row.text());
    is_heading.then_some(kinds.len())
}

fn is_wide(row: &Row) -> bool {
    row.filled().nth(1).is_some()
}

/// Whether a row is a typed "Lee, Ann", or a word processor's bullet and a name.
fn is_one_name(row: &Row, separator: u8) -> bool {
    if separator == b'\t' {
        return row.width() == 2 && typed::unmarked(row.raw(0)).is_empty();
    }
    let is_words = |part: &str| !is_code(part.trim()) && !part.contains('@');
    let given = row.raw(1).split(' ').nth(1).unwrap_or_default();
    row.raw(1).starts_with(' ')
        && row.width() == 2
        && is_words(typed::unmarked(row.raw(0)))
        && is_words(given)
}

impl Table {
    /// `None` if the text has only one column.
    pub fn find(text: &str) -> Result<Option<Table>> {
        let mut best: Option<((usize, bool), Table)> = None;
        for separator in SEPARATORS {
            let rows = split(text, separator)?;
            let scores = rows.iter().take(TOP).map(known).enumerate();
            let scores = scores.filter_map(|(at, score)| Some((score?, Reverse(at))));
            let (score, heading) = scores.max().map(|(score, at)| (score, at.0)).unzip();
            let is_table = match heading {
                Some(at) => is_wide(&rows[at]),
                None => {
                    let is_split = |row: &&Row| is_wide(row) && !is_one_name(row, separator);
                    2 * rows.iter().filter(is_split).count() > rows.len()
                }
            };
            let score = (score.unwrap_or(0), is_table);
            if best.as_ref().is_none_or(|best| best.0 < score) {
                let separator = separator.into();
                best = Some((
                    score,
                    Table {
                        rows,
                        heading,
                        separator,
                    },
                ));
            }
        }
        Ok(best.and_then(|((_, is_table), table)| is_table.then_some(table)))
    }

    pub fn read(self, roster: &mut Roster) -> Result<()> {
        let first_wide = || self.rows.iter().position(is_wide).unwrap_or(0);
        let (titles, rest) = self.rows.split_at(self.heading.unwrap_or_else(first_wide));
        let (heading, mut rows) = match self.heading {
            Some(_) => (rest.first(), &rest[1..]),
            None => (None, rest),
        };
        for row in rest {
            self.check(row, None)?;
        }
        ensure!(
            rest.iter().all(|row| row.width() <= MOST_COLUMNS)
                && heading.is_none_or(|row| row.text().len() <= LONGEST_HEADING),
            t!("The list has too many columns. Keep only those with names, ids and addresses.")
        );
        titles
            .iter()
            .for_each(|row| roster.skip(row.line, &row.text()));

        // A report of attendance goes on to another table, under a title of its own.
        let is_heading_again = |row: &Row| heading.is_some_and(|it| it.text() == row.text());
        let is_another = |row: &Row| known(row) > Some(1) && !is_heading_again(row);
        let mut after: &[Row] = &[];
        if let Some(at) = rows.iter().position(is_another) {
            let has_title = at > 0 && !is_wide(&rows[at - 1]);
            (rows, after) = rows.split_at(at - usize::from(has_title));
        }
        let mut layout = match heading {
            Some(heading) => Layout::by_heading(heading, rows)?,
            None => Layout::by_content(rows)?,
        };
        layout.drop_margins(heading, rows);
        roster.notes.extend(layout.notes());
        for row in rows {
            let pupil = layout.pupil(row);
            if is_heading_again(row)
                || headings::is_nobody(&pupil.name)
                || !pupil.name.contains(char::is_alphabetic)
            {
                roster.skip(row.line, &row.text());
                continue;
            }
            self.check(row, Some(&layout))?;
            ensure!(
                heading.is_none_or(|heading| row.width() <= heading.width()),
                t!(
                    "Line {line} has more cells than there are headings. Give each column a heading, and put quotes round a name that has a comma.",
                    line = row.line
                )
            );
            roster.add(row.line, pupil)?;
        }
        after
            .iter()
            .for_each(|row| roster.skip(row.line, &row.text()));
        Ok(())
    }

    /// A stray quote makes one cell of several pupils' lines.
    fn check(&self, row: &Row, layout: Option<&Layout>) -> Result<()> {
        let mut names = layout.iter().flat_map(|it| &it.name).map(|&at| row.raw(at));
        ensure!(
            !row.is_open && !names.any(|it| it.contains('\n') && it.contains(self.separator)),
            t!(
                "Line {line} has a quotation mark with no partner.",
                line = row.line
            )
        );
        Ok(())
    }
}
