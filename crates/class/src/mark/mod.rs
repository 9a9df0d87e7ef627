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

use crate::hand_in;
pub(crate) use answer::Look;
use marks::Marks;

#[derive(clap::Args)]
pub struct Options {
    /// The hand-ins: "My work" files, folders, zips and .rs files
    folder: PathBuf,
    /// Chapters (3) or exercises (3.2) to mark [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Where to write marks.csv and index.html
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(course: &Course, options: &Options) -> Result<()> {
    let Options { folder, names, out } = options;
    let exercises = course.choose(names)?;
    let mut quizzes = course.quizzes()?;
    quizzes
        .retain(|quiz| names.is_empty() || exercises.iter().any(|one| one.chapter == quiz.chapter));
    let pupils = hand_in::read(folder, course)?;
    ensure!(
        !pupils.is_empty(),
        "there are no hand-ins in {}",
        folder.display()
    );
    let sandbox = get_ready(course, folder, Some(out))?;

    let findings = check::all(&sandbox, &pupils, &exercises)?;
    let marks = Marks {
        pupils: &pupils,
        exercises,
        findings,
        quizzes,
    };
    let (page, sheet) = (out.join("index.html"), out.join("marks.csv"));
    report::write(&marks, &page, &course.language)?;
    course::files::write(&sheet, sheet::csv(&marks)?)
        .context("if marks.csv is open in a spreadsheet, close it and try again")?;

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
    words::say(format!(
        "{told}\n  {}\n  {}",
        page.display(),
        sheet.display()
    ));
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
