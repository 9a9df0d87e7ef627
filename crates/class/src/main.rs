//! `cargo class`: a teacher's tools. `docs/class.md` is their manual.
//!
//! A pupil's code is somebody else's program, so it only ever runs in the sandbox.

#[macro_use]
extern crate words;

mod hold_cup;
mod mark;
mod serve;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use course::Course;

/// A teacher's tools. Pupils' code runs in a sandbox.
#[derive(Parser)]
#[command(bin_name = "cargo class")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The language of pages and messages, such as ja [default: the system's]
    #[arg(long = "lang", value_name = "CODE", global = true)]
    language: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// Mark a folder of hand-ins, and write marks.csv and index.html
    Mark(mark::Options),
    /// Let the answers to exercise 8.2 play each other, and write index.html
    Cup(hold_cup::Options),
    /// Serve the pupils' book to a room, and the teacher's page to this machine
    Serve(serve::Options),
}

fn run(Arguments { command, language }: Arguments) -> Result<()> {
    let root = course::root(env!("CARGO_PKG_NAME"), env!("CARGO_MANIFEST_DIR"));
    let mut course = Course::load(&root)?;
    course.translate_into(language.as_deref())?;
    match command {
        Command::Mark(options) => mark::run(&course, &options),
        Command::Cup(options) => hold_cup::run(&course, &options),
        Command::Serve(options) => serve::run(&course, language.is_some(), &options),
    }
}

fn main() -> ExitCode {
    run(Arguments::parse()).map_or_else(words::fail, |()| ExitCode::SUCCESS)
}
