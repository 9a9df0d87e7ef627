//! Hand-ins, made on the spot.

// Each test file uses some of these.
#![allow(dead_code)]

use std::io::{Cursor, Write};

use course::{Course, Exercise};
use hand_in::Pupil;
use serde_json::{Value, json};
use tempfile::TempDir;

pub fn course() -> Course {
    let mut course = Course::load(&course::root(
        env!("CARGO_PKG_NAME"),
        env!("CARGO_MANIFEST_DIR"),
    ))
    .unwrap();
    // A teacher may have left out a chapter that a test uses.
    course.exercises.append(&mut course.left_out);
    course
}

pub fn exercise(id: &str) -> Exercise {
    course().all().find(|one| one.id == id).unwrap().clone()
}

/// A right answer to 5.2.
pub const RIGHT: &str =
    "pub fn school_mask(rooms: &[u8]) -> u8 {\n    rooms.iter().fold(0, |k, room| k | room)\n}\n";
/// A wrong one.
pub const WRONG: &str = "pub fn school_mask(rooms: &[u8]) -> u8 {\n    rooms.iter().sum()\n}\n";

pub type Files<'a> = &'a [(&'a str, &'a [u8])];

pub const R: &[u8] = RIGHT.as_bytes();
pub const W: &[u8] = WRONG.as_bytes();
pub const FITS: &[u8] = b"pub fn fits(players: u32, free: u64) -> bool { true }";

/// Such as `a: 4.2 5.2`. An exercise is there once for each different answer.
pub fn rows(pupils: &[Pupil]) -> Vec<String> {
    let row = |pupil: &Pupil| {
        let ids = pupil
            .work
            .answers
            .iter()
            .map(|(id, answers)| format!(" {id}").repeat(answers.len()));
        format!("{}:{}", pupil.name, String::from_iter(ids))
    };
    pupils.iter().map(row).collect()
}

/// A "My work" file with an answer to 5.2.
pub fn saved(name: &str, code: &str, quiz: Value) -> String {
    let exercises = json!({ "05-2-whole-school": { "code": code, "status": "passed" } });
    json!({ "format": "janken-work", "version": 1, "name": name, "exercises": exercises, "quiz": quiz, "later": [] }).to_string()
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        course::files::write(&folder.path().join(name), bytes).unwrap();
    }
    folder
}
