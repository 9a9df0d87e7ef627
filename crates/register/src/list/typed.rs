//! A list with one pupil on each line.

use anyhow::Result;

use super::headings::{self, Kind};
use super::layout::is_code;
use super::listed::Listed;
use super::roster::Roster;
use super::text::tidy;

pub fn read(text: &str, roster: &mut Roster) -> Result<()> {
    let lines = (1..).zip(text.lines().map(bare));
    let lines = Vec::from_iter(lines.filter(|(_, line)| !line.is_empty()));
    let is_heading = |line: &str| {
        let kind = headings::kind(line);
        matches!(kind, Some((Kind::Name | Kind::Given | Kind::Family, _)))
    };
    let is_marked = |line: &str| unmarked(line) != line && line.contains(char::is_alphabetic);
    // A title stands above the heading, or above the first of the numbers.
    let top = &lines[..lines.len().min(4)];
    let start = (top.iter().position(|it| is_heading(&it.1))).or_else(|| {
        let first = top.iter().position(|it| is_marked(&it.1))?;
        let rest = &lines[first..];
        (rest.len() > first && rest.iter().all(|it| is_marked(&it.1))).then_some(first)
    });

    // "7B computing", above names that have no ids.
    let has_id = |(_, line): &(usize, String)| !pupil(unmarked(line)).id.is_empty();
    let is_titled = lines.len() > 2 && has_id(&lines[0]) && !lines[1..].iter().any(has_id);
    let start = start.or(is_titled.then_some(1));

    let (mut has_marks, mut has_ids) = (false, false);
    for (place, (number, line)) in lines.iter().enumerate() {
        let pupil = pupil(unmarked(line));
        if place < start.unwrap_or(0)
            || is_heading(line)
            || headings::is_nobody(line) && line.contains(' ')
            || line.ends_with([':', '：'])
            || line.starts_with('#')
            || !pupil.name.contains(char::is_alphabetic)
        {
            roster.skip(*number, line);
            continue;
        }
        has_marks |= is_marked(line);
        has_ids |= !pupil.id.is_empty();
        roster.add(*number, pupil)?;
    }
    roster.notes.push(t!("Each line is read as one pupil."));
    if has_marks {
        let note = t!("The numbers or bullets that begin the lines are left out.");
        roster.notes.push(note);
    }
    if has_ids {
        let note = t!("A number before a name is taken as the pupil's id.");
        roster.notes.push(note);
    }
    Ok(())
}

/// Without the separators and quotes that a spreadsheet puts round its one column.
fn bare(line: &str) -> String {
    let line = tidy(line);
    let line = line.trim_matches([',', ';', ' ']);
    let quoted = line.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    quoted.map_or(line.to_owned(), |inner| tidy(&inner.replace("\"\"", "\"")))
}

/// Without a `1.`, `(1)`, `①` or bullet at its start.
pub fn unmarked(line: &str) -> &str {
    let number = line.trim_start().trim_start_matches(['(', '（']);
    let after = number.trim_start_matches(char::is_numeric);
    let rest = if line.starts_with(|c| ('①'..='⑳').contains(&c)) {
        Some(after)
    } else if after.len() < number.len() {
        after.strip_prefix(['.', ')', ':', '．', '）', '：', '、'])
    } else {
        line.strip_prefix(['-', '*', '•', '・', '●', '○', '–'])
    };
    rest.map_or(line, str::trim_start)
}

/// From "Ann Lee", "1001 Ann Lee" or "Ann Lee <ann@example.org>".
fn pupil(line: &str) -> Listed {
    let is_gap = |c: char| c.is_whitespace() || ",;<>()".contains(c);
    let address = line.split(is_gap).find(|word| word.contains('@'));
    let address = address.unwrap_or_default();
    let mut name = line.to_owned();
    if !address.is_empty() {
        for written in [&format!("<{address}>"), &format!("({address})"), address] {
            name = name.replace(written, "");
        }
    }
    let (id, name) = match name.split_once(is_gap) {
        Some((id, rest)) if is_code(id) && rest.contains(char::is_alphabetic) => (id, rest),
        _ => ("", &*name),
    };
    let columns = [("ID", id), ("Email", address)]
        .into_iter()
        .filter(|it| !it.1.is_empty());
    Listed {
        name: tidy(name.trim_matches([',', ';', ' ', '-'])),
        id: id.to_owned(),
        address: address.to_owned(),
        columns: columns
            .map(|(heading, value)| (heading.into(), value.into()))
            .collect(),
    }
}
