//! `cargo exercise`: the command line.

mod help;
mod report;
mod stepping;

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, anyhow};
use course::{Course, Exercise};
use lexopt::{Arg, ValueExt};
use runner::Runner;
use words::t;

const HELP: &str = "\
Checks your answers to the book's exercises.

Usage: cargo exercise [WHICH...] [OPTIONS]

WHICH is a chapter, such as 3, or one exercise, such as 3.2. Give several, or
none to see your progress through the whole book.

Options:
  --hint        Give a hint for the next exercise; ask again for another
  --steps       Show each step of the case that fails, or else of a small one
  --reset       Bring back the starter, and keep a copy of your work beside it
  --watch       Check again whenever you save, until you press Ctrl-C
  --lang CODE   Speak this language, such as ja, and not the system's
  --json        Report in one line of JSON
  --dir FOLDER  Check the answers in another copy of the exercises folder
  -h, --help    Show this text

Exits with 0 if all that were checked pass, 1 if not, and 2 on an error.";

#[derive(Default)]
struct Options {
    which: Vec<String>,
    folder: Option<PathBuf>,
    language: Option<String>,
    hint: bool,
    steps: bool,
    reset: bool,
    watch: bool,
    json: bool,
    help: bool,
}

fn options() -> Result<Options, lexopt::Error> {
    let mut options = Options::default();
    let mut parser = lexopt::Parser::from_env();
    while let Some(arg) = parser.next()? {
        match arg {
            Arg::Long("hint") => options.hint = true,
            Arg::Long("steps") => options.steps = true,
            Arg::Long("reset") => options.reset = true,
            Arg::Long("watch") => options.watch = true,
            Arg::Long("lang") => options.language = Some(parser.value()?.string()?),
            Arg::Long("json") => options.json = true,
            Arg::Long("help") | Arg::Short('h') => options.help = true,
            Arg::Long("dir") if options.folder.is_some() => Err("give --dir only once")?,
            Arg::Long("dir") => options.folder = Some(parser.value()?.into()),
            Arg::Value(word) => options.which.push(word.to_string_lossy().into_owned()),
            _ => return Err(arg.unexpected()),
        }
    }
    if options.hint && options.json {
        Err("--hint is for people and --json for programs: choose one")?;
    }
    if options.steps && (options.which.is_empty() || options.reset) {
        Err("--steps takes the exercise to step through, as in: cargo exercise 3.2 --steps")?;
    }
    if options.reset && (options.which.is_empty() || options.hint || options.json) {
        Err("--reset takes the exercises to start again, as in: cargo exercise 3.2 --reset")?;
    }
    Ok(options)
}

/// The folder of answers, which may be given as the project that holds it.
fn answers(course: &Course, given: Option<&Path>) -> Result<PathBuf> {
    let Some(given) = given else {
        // A copy that cannot be written to can still be checked.
        if let Err(error) = course.hand_out() {
            words::warn(format!("warning: {error:#}"));
        }
        return Ok(course.answers());
    };
    [given.to_owned(), given.join("exercises")]
        .into_iter()
        .find(|folder| course.all().any(|one| folder.join(&one.name).is_dir()))
        .with_context(|| {
            format!("--dir {given:?} holds no exercises: give a copy of the exercises folder")
        })
}

/// Prints `text`, and says whether anybody is still reading.
fn print(text: &str) -> io::Result<bool> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true),
    }
}

/// Does what the command line asks, and says whether everything passed.
fn run() -> Result<bool> {
    let mut options = options().map_err(|error| anyhow!("{error}\n\n{HELP}"))?;
    if options.help {
        print(&format!("{HELP}\n"))?;
        return Ok(true);
    }
    let mut course = Course::load(&course::root(
        env!("CARGO_PKG_NAME"),
        env!("CARGO_MANIFEST_DIR"),
    ))?;
    course.choose(&options.which)?;
    // What is handed out is in English, and so is JSON.
    let folder = answers(&course, options.folder.as_deref())?;
    if !options.json {
        course.translate_into(options.language.as_deref())?;
    }
    let chosen = course.choose(&options.which)?;
    if options.reset {
        for exercise in &chosen {
            print(&help::reset(exercise, &folder)?)?;
        }
        if !options.watch {
            return Ok(true);
        }
    }
    // Reading a few small files again is cheap, and unlike the system's events
    // it works with every editor and on a school's network drive.
    let sources = || -> Vec<_> {
        let read = |exercise: &&Exercise| fs::read(exercise.answer(&folder)).ok();
        chosen.iter().map(read).collect()
    };
    loop {
        let before = sources();
        let runner = Runner::native(&course.root)?;
        let mut rows = report::check(
            &runner,
            &chosen,
            &folder,
            options.which.is_empty() && !options.json,
        )?;
        for row in rows.iter_mut().filter(|_| options.steps) {
            row.step(&runner)?;
        }
        let next = report::next(&rows);
        let mut text = if options.json {
            format!("{}\n", report::json(&rows, &folder))
        } else {
            report::text(&rows, options.which.is_empty())
        };
        if let Some(row) = next.filter(|_| course.language != "en") {
            text += &format!("\n{}\n", row.exercise.task);
        }
        if let Some(row) = next.filter(|_| options.hint) {
            text += &help::hints(&course, row.exercise, &runner.compiler.cache)?;
        }
        options.hint = false;
        if options.watch && !options.json {
            let waiting = format!(" {} ", t!("Waiting for you to save. Ctrl-C stops."));
            text += &format!("\n{waiting:-^72}\n\n");
        }
        if !print(&text)? || !options.watch {
            return Ok(next.is_none());
        }
        while sources() == before {
            thread::sleep(Duration::from_millis(150));
        }
    }
}

fn main() -> ExitCode {
    match run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => words::fail(error),
    }
}
