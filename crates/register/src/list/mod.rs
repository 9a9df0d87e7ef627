//! A class list, which says who exists. `docs/lists.md` gives its forms.

mod headings;
mod layout;
mod listed;
mod roster;
mod rows;
mod table;
mod text;
mod typed;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub use listed::{List, Listed};
use roster::Roster;
use table::Table;
pub use text::{fold, roughly};

/// In bytes.
pub const LARGEST: usize = 2_000_000;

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
