//! Every text that a pupil has saved or checked, a line each. It is only ever added to.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use finding::{Status, Transcript};
use serde::{Deserialize, Serialize};
use work::{Piece, Work};

use crate::folder;
use crate::trouble::now;

/// Hundreds of hours of typing. It stops one pupil from filling the disk.
const LONGEST: u64 = 100_000_000;

#[derive(Deserialize, Serialize)]
pub struct Line {
    /// By the server's clock, in seconds. It settles no conflict between two copies.
    at: u64,
    /// The piece's name.
    of: String,
    #[serde(flatten)]
    event: Event,
    code: String,
    /// Of a Check.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transcript: Option<Transcript>,
}

/// One press of Check.
pub struct Try {
    pub at: u64,
    pub code: String,
    pub transcript: Transcript,
}

#[derive(Deserialize, Serialize)]
#[serde(tag = "was", content = "status", rename_all = "snake_case")]
pub enum Event {
    Saved,
    /// It came as an earlier version, or became one.
    Kept,
    Checked(Status),
}

impl Line {
    pub fn new(of: &str, event: Event, code: &str) -> Line {
        Line {
            at: now(),
            of: of.to_owned(),
            event,
            code: code.to_owned(),
            transcript: None,
        }
    }
}

/// What `after` has that `before` had not.
pub fn news(before: &Work, after: &Work) -> Vec<Line> {
    let mut lines = Vec::new();
    for (name, piece) in after.pieces() {
        let old = before.exercises.get(name).or(before.listings.get(name));
        let known = old
            .into_iter()
            .flat_map(|old| old.earlier().chain([&*old.code]));
        let known = HashSet::<&str>::from_iter(known);
        let kept = piece.earlier().rev().filter(|code| !known.contains(code));
        lines.extend(kept.map(|code| Line::new(name, Event::Kept, code)));
        if old.is_none_or(|old| old.code != piece.code) {
            lines.push(Line::new(name, Event::Saved, &piece.code));
        }
    }
    lines
}

pub fn add(file: &Path, lines: &[Line]) -> Result<()> {
    let attempt = || -> Result<()> {
        // Each line is preceded by its break, so one that was cut short spoils no other.
        let mut text = String::new();
        for line in lines {
            text = text + "\n" + &serde_json::to_string(line)?;
        }
        let mut file = File::options().append(true).create(true).open(file)?;
        if file.metadata()?.len() < LONGEST {
            file.write_all(text.as_bytes())?;
        }
        Ok(())
    };
    attempt().with_context(|| format!("cannot write {}", file.display()))
}

/// What `was` done to one piece, the latest first, as far as `wanted` goes.
fn search<T>(
    file: &Path,
    name: &str,
    was: &str,
    wanted: impl FnOnce(&mut dyn Iterator<Item = Line>) -> T,
) -> Result<T> {
    let bytes = file
        .try_exists()?
        .then(|| fs::read(file))
        .transpose()?
        .unwrap_or_default();
    // A term's worth is slow to parse.
    let sign = format!(r#""of":"{name}","was":"{was}""#);
    let text = String::from_utf8_lossy(&bytes);
    let lines = text.lines().rev().filter(|line| line.contains(&sign));
    Ok(wanted(
        &mut lines.filter_map(|line| serde_json::from_str(line).ok()),
    ))
}

/// The Checks of one piece, the latest first.
pub fn tries(file: &Path, name: &str) -> Result<Vec<Try>> {
    let tried = |Line {
                     at,
                     code,
                     transcript,
                     ..
                 }| {
        Some(Try {
            at,
            code,
            transcript: transcript?,
        })
    };
    search(file, name, "checked", |lines| {
        lines.filter_map(tried).collect()
    })
}

pub fn last_saved(file: &Path, name: &str) -> Result<Option<u64>> {
    search(file, name, "saved", |lines| Some(lines.next()?.at))
}

/// The latest code and pass of each piece, for when the "My work" file is damaged.
pub fn replay(file: &Path) -> Result<Work> {
    let (text, mut work) = (folder::read_text(file)?, Work::default());
    for line in text.unwrap_or_default().lines() {
        let Ok(Line {
            of, event, code, ..
        }) = serde_json::from_str(line)
        else {
            continue;
        };
        let piece = work.part_for(&of).entry(of).or_insert(Piece::new(&code));
        match event {
            Event::Saved => piece.code = code,
            Event::Checked(Status::Passed) => piece.passed = Some(code),
            _ => {}
        }
    }
    Ok(work)
}
