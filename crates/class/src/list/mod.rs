//! A class list, which says who exists.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// In bytes.
pub const LARGEST: usize = 2_000_000;

/// One pupil of a list. What the list does not give is empty.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Listed {
    pub name: String,
    /// The school's.
    pub id: String,
    pub address: String,
    /// The list's other columns, each under its heading.
    pub columns: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default)]
pub struct List {
    pub pupils: Vec<Listed>,
    /// What the teacher should know about how it was read.
    pub notes: Vec<String>,
}

impl List {
    pub fn read(file: &Path) -> Result<List> {
        List::parse(&course::files::read(file)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<List> {
        List::parse(&janken_text::decode(bytes))
    }

    pub fn parse(text: &str) -> Result<List> {
        let names = text.lines().map(str::trim).filter(|name| !name.is_empty());
        let pupils = Vec::from_iter(names.map(|name| Listed {
            name: name.to_owned(),
            ..Listed::default()
        }));
        let notes = Vec::new();
        Ok(List { pupils, notes })
    }
}

/// A name without what differs between two typings of it: case, width and spaces.
pub fn fold(name: &str) -> String {
    String::from_iter(name.nfkc().filter(|c| !c.is_whitespace())).to_lowercase()
}
