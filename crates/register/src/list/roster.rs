//! The pupils read so far, of whom no two could be taken for each other.

use anyhow::{Result, bail, ensure};

use super::listed::{List, Listed};
use super::text::{excerpt, fold};

pub const MOST_PUPILS: usize = 500;
/// In characters.
const LONGEST_NAME: usize = 100;
/// How many lines a note quotes.
const QUOTED: usize = 10;

#[derive(Default)]
pub struct Roster {
    pub notes: Vec<String>,
    entries: Vec<Entry>,
    skipped: Vec<String>,
}

struct Entry {
    line: usize,
    pupil: Listed,
    // Those of the pupil, folded.
    name: String,
    id: String,
    address: String,
}

impl Entry {
    fn is_bare(&self) -> bool {
        self.id.is_empty() && self.address.is_empty()
    }
}

pub fn too_many() -> String {
    t!(
        "A class may have {most} pupils at most.",
        most = MOST_PUPILS
    )
}

impl Roster {
    pub fn skip(&mut self, line: usize, text: &str) {
        self.skipped.push(quote(line, text));
    }

    pub fn add(&mut self, line: usize, mut pupil: Listed) -> Result<()> {
        ensure!(self.entries.len() < MOST_PUPILS, too_many());
        ensure!(
            pupil.name.chars().count() <= LONGEST_NAME,
            t!(
                "Line {line} is too long for a name. Put each pupil on a line of their own.",
                line = line
            )
        );
        // A spreadsheet takes an id for a number, and may round it.
        if let Some((whole, rest)) = pupil.id.split_once('.')
            && pupil.id.parse::<f64>().is_ok()
        {
            ensure!(
                !rest.contains(['e', 'E']),
                t!(
                    "A spreadsheet has turned the id in line {line} into {id}. Export the list again, or format that column as text.",
                    line = line,
                    id = excerpt(&pupil.id)
                )
            );
            if rest.bytes().all(|digit| digit == b'0') {
                pupil.id = whole.to_owned();
            }
        }
        if !pupil.address.is_empty() && !pupil.address.contains('@') {
            self.notes.push(t!(
                "“{text}” in line {line} is no address, and is left out.",
                text = excerpt(&std::mem::take(&mut pupil.address)),
                line = line
            ));
        }
        let new = Entry {
            line,
            name: fold(&pupil.name),
            id: fold(&pupil.id),
            address: fold(&pupil.address),
            pupil,
        };
        for old in &self.entries {
            tell_apart(old, &new)?;
        }
        self.entries.push(new);
        Ok(())
    }

    pub fn finish(mut self) -> Result<List> {
        ensure!(!self.entries.is_empty(), t!("The list has no names in it."));
        if !self.skipped.is_empty() {
            let lines = some_of(&self.skipped);
            (self.notes).push(t!("Skipped, as no pupil's: {lines}.", lines = lines));
        }
        // Among pupils who have ids, such a line may be a remark.
        let bare = self.entries.iter().filter(|entry| entry.is_bare());
        let bare = Vec::from_iter(bare.map(|entry| quote(entry.line, &entry.pupil.name)));
        if !bare.is_empty() && bare.len() < self.entries.len() {
            self.notes.push(t!(
                "Taken as pupils, though with no id or address: {lines}.",
                lines = some_of(&bare)
            ));
        }
        Ok(List {
            pupils: self.entries.into_iter().map(|entry| entry.pupil).collect(),
            notes: self.notes,
        })
    }
}

fn tell_apart(old: &Entry, new: &Entry) -> Result<()> {
    let (first, second) = (old.line, new.line);
    if !new.id.is_empty() && old.id == new.id {
        bail!(t!(
            "Lines {first} and {second} both have the id {id}. Each pupil needs their own.",
            first = first,
            second = second,
            id = excerpt(&new.pupil.id)
        ));
    }
    if !new.address.is_empty() && old.address == new.address {
        bail!(t!(
            "Lines {first} and {second} both have the address {address}. Each pupil needs their own, or none.",
            first = first,
            second = second,
            address = excerpt(&new.pupil.address)
        ));
    }
    if old.name == new.name && (old.is_bare() || new.is_bare()) {
        bail!(t!(
            "Lines {first} and {second} both have the name {name}. If they are two pupils, give each an id or an address, or add to one name.",
            first = first,
            second = second,
            name = new.pupil.name
        ));
    }
    Ok(())
}

fn quote(line: usize, text: &str) -> String {
    t!("line {line} “{text}”", line = line, text = excerpt(text))
}

fn some_of(lines: &[String]) -> String {
    let quoted = lines[..lines.len().min(QUOTED)].join(", ");
    match lines.len().saturating_sub(QUOTED) {
        0 => quoted,
        more => t!("{lines} and {more} more", lines = quoted, more = more),
    }
}
