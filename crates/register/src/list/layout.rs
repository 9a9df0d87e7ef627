//! Which column of a table holds what.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

use super::headings::{self, Kind};
use super::listed::Listed;
use super::rows::Row;
use super::text::{excerpt, fold};

pub struct Layout {
    /// Of every column. One with no heading goes by its number.
    headings: Vec<String>,
    /// The whole name, or the given name and the family name.
    pub name: Vec<usize>,
    /// The id, after the year and class if it needs them.
    id: Vec<usize>,
    address: Option<usize>,
    others: Vec<usize>,
}

impl Layout {
    pub fn by_heading(heading: &Row, rows: &[Row]) -> Result<Layout> {
        let titles = Vec::from_iter((0..heading.width()).map(|column| heading.cell(column)));
        let kinds = Vec::from_iter(titles.iter().map(|title| headings::kind(title)));
        let all = |kind| {
            let kinds = &kinds;
            (0..kinds.len()).filter(move |&at| kinds[at].is_some_and(|it| it.0 == kind))
        };
        let best = |kind, is_usable: &dyn Fn(&[String]) -> bool| {
            let usable = all(kind).filter(|&column| is_usable(&values(rows, column)));
            usable.min_by_key(|&column| kinds[column].map(|it| it.1))
        };
        let filled = |kind| best(kind, &|values| !values.is_empty());

        let name = match [Kind::Name, Kind::Given, Kind::Family].map(filled) {
            // Beside a surname alone, "Name" is the given name.
            [Some(given), None, Some(family)] | [None, Some(given), Some(family)] => {
                vec![given, family]
            }
            columns => Vec::from_iter(columns.into_iter().flatten().take(1)),
        };
        for &column in &name {
            ensure!(
                kinds.iter().filter(|&&it| it == kinds[column]).count() == 1,
                t!(
                    "Two columns are headed “{heading}”. Put all the names in one of them, and delete the other.",
                    heading = excerpt(&titles[column])
                )
            );
        }
        let id = match (filled(Kind::Id), filled(Kind::Number)) {
            (None, Some(number)) if !are_distinct(&values(rows, number)) => {
                all(Kind::Class).chain([number]).collect()
            }
            (id, number) => Vec::from_iter(id.or(number)),
        };
        let address = best(Kind::Address, &|all| all.iter().any(|it| it.contains('@')))
            .or_else(|| best(Kind::Login, &are_addresses));
        Ok(Layout::new(titles, name, id, address))
    }

    /// With no heading, the names are the one column that is neither codes nor addresses.
    pub fn by_content(rows: &[Row]) -> Result<Layout> {
        let width = rows.iter().map(Row::width).max().unwrap_or(0);
        let (mut name, mut ids, mut address) = (Vec::new(), Vec::new(), None);
        for column in 0..width {
            let values = values(rows, column);
            if values.is_empty() {
            } else if are_addresses(&values) {
                address.get_or_insert(column);
            } else if !values.iter().all(|value| is_code(value)) {
                name.push(column);
            } else {
                ids.push(column);
            }
        }
        // Headings of which none is the names'.
        let is_heading = |cell: String| headings::kind(&cell).is_some();
        let has_heading = rows.first().is_some_and(|row| row.filled().any(is_heading));
        let (&[names], false) = (&name[..], has_heading) else {
            bail!(t!(
                "The list has several columns, and none is known to hold the names. Its first line is “{line}”. Head the column Name, or the two columns First name and Last name.",
                line = excerpt(&rows.first().map(Row::text).unwrap_or_default())
            ));
        };
        // A short number after the name could as well be a mark, and one that
        // repeats a class.
        let is_id = |&column: &usize| {
            let values = values(rows, column);
            are_distinct(&values) && (column < names || values.iter().all(|it| it.len() > 3))
        };
        let id = Vec::from_iter(ids.into_iter().find(is_id));
        Ok(Layout::new(vec![String::new(); width], name, id, address))
    }

    fn new(titles: Vec<String>, name: Vec<usize>, id: Vec<usize>, address: Option<usize>) -> Self {
        let others = (0..titles.len()).filter(|at| !name.contains(at));
        let numbered = |(title, number): (String, usize)| match &*title {
            "" => t!("Column {number}", number = number),
            _ => title,
        };
        Layout {
            others: others.collect(),
            headings: titles.into_iter().zip(1..).map(numbered).collect(),
            name,
            id,
            address,
        }
    }

    /// Forgets the columns that have neither a heading nor a value.
    pub fn drop_margins(&mut self, heading: Option<&Row>, rows: &[Row]) {
        let is_used = |&at: &usize| {
            heading
                .into_iter()
                .chain(rows)
                .any(|row| !row.cell(at).is_empty())
        };
        self.others.retain(is_used);
    }

    pub fn pupil(&self, row: &Row) -> Listed {
        let parts = |columns: &[usize]| {
            let cells = columns.iter().map(|&column| row.cell(column));
            Vec::from_iter(cells.filter(|cell| is_given(cell)))
        };
        let mut name = parts(&self.name);
        if name.iter().all(|part| part.contains(puts_family_first)) {
            name.reverse();
        }
        let has_id = self.id.last().is_some_and(|&at| is_given(&row.cell(at)));
        let other = |&column: &usize| (self.headings[column].clone(), row.cell(column));
        Listed {
            name: name.join(" "),
            id: parts(if has_id { &self.id } else { &[] }).join("-"),
            address: parts(self.address.as_slice()).concat(),
            columns: self.others.iter().map(other).collect(),
        }
    }

    /// Which columns were taken.
    pub fn notes(&self) -> Vec<String> {
        let named = |columns: &[usize]| {
            let headings = columns.iter().map(|&at| excerpt(&self.headings[at]));
            Vec::from_iter(headings).join(" + ")
        };
        let mut notes = vec![t!("Names are from “{column}”.", column = named(&self.name))];
        if !self.id.is_empty() {
            notes.push(t!("Ids are from “{column}”.", column = named(&self.id)));
        }
        if let Some(at) = self.address {
            notes.push(t!("Addresses are from “{column}”.", column = named(&[at])));
        }
        notes
    }
}

fn values(rows: &[Row], column: usize) -> Vec<String> {
    let cells = rows.iter().map(|row| row.cell(column));
    cells.filter(|cell| is_given(cell)).collect()
}

/// Not empty, and not a way to say so.
fn is_given(cell: &str) -> bool {
    cell.contains(char::is_alphanumeric) && !["N/A", "n/a", "#N/A", "NULL"].contains(&cell)
}

fn are_distinct(values: &[String]) -> bool {
    HashSet::<_>::from_iter(values.iter().map(|value| fold(value))).len() == values.len()
}

/// Half will do: Canvas's test student has a login of another kind.
fn are_addresses(values: &[String]) -> bool {
    let count = values.iter().filter(|value| value.contains('@')).count();
    count > 0 && 2 * count >= values.len()
}

/// Such as `12`, `S-1001` or `7B`.
pub fn is_code(text: &str) -> bool {
    text.contains(char::is_numeric) && !text.contains(char::is_whitespace)
}

/// Kana, Chinese characters and Hangul.
fn puts_family_first(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{f900}'..='\u{faff}')
        || matches!(c, '\u{ff66}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}')
}
