//! `cargo class mark`: from a folder of hand-ins to a spreadsheet and a report.

mod alike;
mod answer;
mod check;
mod marks;
mod quiz;
mod report;
mod sheet;

use std::path::{Path, PathBuf};
use std::{fs, path};

use anyhow::{Context, Result, ensure};
use course::Course;
use runner::Runner;

use crate::hand_in::{self, HandIns};
pub(crate) use answer::Look;
use marks::Marks;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: hand_in::Source,
    /// Chapters (3) or exercises (3.2) to mark [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Where to write marks.csv and index.html
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(course: &Course, options: &Options) -> Result<()> {
    let Options { source, names, out } = options;
    let exercises = course.choose(names)?;
    let mut quizzes = course.quizzes()?;
    quizzes
        .retain(|quiz| names.is_empty() || exercises.iter().any(|one| one.chapter == quiz.chapter));
    let HandIns { pupils, notes } =
        hand_in::read_with(&source.folder, source.list.as_deref(), course)?;
    let sandbox = get_ready(course, &source.folder, Some(out))?;

    let findings = check::all(&sandbox, &pupils, &exercises)?;
    let marks = Marks {
        pupils: &pupils,
        notes: &notes,
        exercises,
        findings,
        quizzes,
    };
    let mut written = vec![out.join("index.html")];
    report::write(&marks, &written[0], &course.language)?;
    let canvas = sheet::for_canvas(&marks, names)?.map(|sheet| ("canvas.csv", sheet));
    for (name, sheet) in [("marks.csv", sheet::csv(&marks)?)]
        .into_iter()
        .chain(canvas)
    {
        course::files::write(&out.join(name), sheet).with_context(|| {
            format!("if {name} is open in a spreadsheet, close it and try again")
        })?;
        written.push(out.join(name));
    }

    notes.iter().for_each(words::say);
    for pupil in &pupils {
        for note in &pupil.work.notes {
            words::say(format!("{}: {note}", pupil.name));
        }
    }
    let told = t!(
        "Pupils: {pupils}. Answers: {answers}, of which {passed} passed.",
        pupils = pupils.len(),
        answers = marks.begun().count(),
        passed = marks.passed().count()
    );
    words::say(told);
    for file in written {
        words::say(format!("  {}", file.display()));
    }
    Ok(())
}

/// Starts the sandbox, and only then makes the folder `out`, for the results.
pub fn get_ready(course: &Course, hand_ins: &Path, out: Option<&Path>) -> Result<Runner> {
    let Some(out) = out else {
        return Runner::sandbox(&course.root);
    };
    let whole = path::absolute(out)?;
    let existing = whole
        .ancestors()
        .find_map(|folder| folder.canonicalize().ok());
    ensure!(
        !existing
            .unwrap_or(whole)
            .starts_with(hand_ins.canonicalize()?),
        "--out {} is inside the hand-ins, which are never changed: choose a folder outside {}",
        out.display(),
        hand_ins.display()
    );
    let sandbox = Runner::sandbox(&course.root)?;
    fs::create_dir_all(out).with_context(|| format!("cannot make the folder {}", out.display()))?;
    Ok(sandbox)
}
