//! Checking many exercises, and reporting on them to a person or a program.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use course::Exercise;
use finding::{Finding, Status};
use runner::Runner;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;
use words::t;

use crate::stepping::{self, Stepped};

/// A path as a person would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).unwrap_or(path);
    short.display().to_string()
}

/// One exercise in one learner's folder.
pub struct Row<'a> {
    pub exercise: &'a Exercise,
    finding: Finding,
    file: PathBuf,
    started: bool,
    steps: Option<Stepped>,
}

impl<'a> Row<'a> {
    /// A `list` says no more of a starter than "not started", so it runs none.
    fn check(
        runner: &Runner,
        exercise: &'a Exercise,
        folder: &Path,
        list: bool,
    ) -> Result<Row<'a>> {
        let file = exercise.answer(folder);
        let (mut finding, started) = match course::files::read(&file) {
            Ok(answer) if list && !exercise.is_started(&answer) => {
                (Finding::new(Status::Unfinished, ""), false)
            }
            Ok(answer) => (
                runner.check(&exercise.program(&answer))?,
                exercise.is_started(&answer),
            ),
            Err(error) => {
                let message = t!(
                    "cannot read {file}: {why}\nTo start afresh: cargo exercise {id} --reset",
                    file = shown(&file),
                    why = error.root_cause(),
                    id = exercise.id
                );
                (Finding::new(Status::Missing, message), false)
            }
        };
        ensure!(finding.status != Status::Unreachable, finding.message);
        // The compiler saw a copy; the learner wants a path to click on.
        let place = format!("--> {}", shown(&file));
        for text in [&mut finding.message, &mut finding.warnings] {
            *text = text.replace("--> exercise.rs", &place);
        }
        Ok(Row {
            exercise,
            finding,
            file,
            started,
            steps: None,
        })
    }

    pub fn step(&mut self, runner: &Runner) -> Result<()> {
        self.steps = Some(match course::files::read(&self.file) {
            Ok(answer) => stepping::step(runner, &self.exercise.program(&answer))?,
            Err(_) => Err(self.finding.message.clone()),
        });
        Ok(())
    }

    fn heading(&self) -> String {
        let status = match self.finding.status {
            Status::Passed | Status::Missing => self.finding.status.words(),
            status if self.started => status.words(),
            _ => t!("not started"),
        };
        let tick = if self.finding.passed() { 'x' } else { ' ' };
        let (id, title) = (&self.exercise.id, &self.exercise.title);
        let gap = 30_usize.saturating_sub(title.width());
        format!("[{tick}] {id:>4}  {title}{:gap$} {status}\n", "")
    }

    fn details(&self) -> String {
        let Finding {
            note,
            message,
            printed,
            advice,
            warnings,
            ..
        } = &self.finding;
        let mut parts = vec![note.clone(), message.clone()];
        for (lead, text) in [
            (t!("It printed:"), printed),
            (t!("The compiler also warns:"), warnings),
        ] {
            parts.extend((!text.is_empty()).then(|| format!("{lead}\n{text}")));
        }
        parts.push(advice.clone());
        let has_run = [
            Status::Wrong,
            Status::Panicked,
            Status::Endless,
            Status::Crashed,
        ];
        match &self.steps {
            Some(stepped) => parts.push(stepping::text(stepped)),
            None if has_run.contains(&self.finding.status) => parts.push(t!(
                "To watch it go wrong: cargo exercise {id} --steps",
                id = self.exercise.id
            )),
            None => {}
        }
        parts.retain(|part| !part.is_empty());
        let indent = |line: &str| format!("{:10}{line}", "").trim_end().to_owned() + "\n";
        let text: String = parts.join("\n\n").lines().map(indent).collect();
        if text.is_empty() { text } else { text + "\n" }
    }
}

/// Checks the answers in `folder`: for a `list`, those that are begun or next.
pub fn check<'a>(
    runner: &Runner,
    exercises: &[&'a Exercise],
    folder: &Path,
    list: bool,
) -> Result<Vec<Row<'a>>> {
    let mut rows = runner::on_all_cores(exercises, |one| Row::check(runner, one, folder, list))?;
    if list
        && let Some(row) = rows.iter_mut().find(|row| !row.finding.passed())
        && !row.started
    {
        *row = Row::check(runner, row.exercise, folder, false)?;
    }
    Ok(rows)
}

/// The exercise to work on: one that has been begun, or else the first left.
pub fn next<'a>(rows: &'a [Row]) -> Option<&'a Row<'a>> {
    let left = rows.iter().filter(|row| !row.finding.passed());
    left.min_by_key(|row| !row.started)
}

/// The report for a person. The whole book's is a list, and explains only what
/// the learner has touched or should do next.
pub fn text(rows: &[Row], whole_book: bool) -> String {
    let mut text = String::new();
    let next = next(rows);
    for row in rows {
        text += &row.heading();
        if !whole_book {
            text += &row.details();
        }
    }
    if whole_book {
        let has_news = |row: &Row| !row.finding.passed() || !row.finding.advice.is_empty();
        let begun = rows.iter().filter(|row| row.started && has_news(row));
        for row in begun.chain(next.filter(|row| !row.started)) {
            text = format!("{}\n\n{}{}", text.trim_end(), row.heading(), row.details());
        }
    }
    let (list, total) = (text.trim_end(), rows.len());
    let advice = next.map_or(t!("Well played!"), |row| {
        t!(
            "Next is {id}: {title}\n  Read   {task}\n  Edit   {file}\n  Stuck? cargo exercise {id} --hint",
            id = row.exercise.id,
            title = row.exercise.title,
            task = shown(&row.file.with_file_name("task.md")),
            file = shown(&row.file)
        )
    });
    let count = t!(
        "{passed} of {total} passed.",
        passed = passed(rows),
        total = total
    );
    format!("{list}\n\n{count} {advice}\n")
}

/// The report for a program.
pub fn json(rows: &[Row], folder: &Path) -> Value {
    let exercises = rows.iter().map(|row| {
        let mut json = json!(row.finding);
        json["id"] = row.exercise.id.clone().into();
        json["name"] = row.exercise.name.clone().into();
        json["chapter"] = row.exercise.chapter.into();
        json["title"] = row.exercise.title.clone().into();
        json["started"] = row.started.into();
        if let Some(stepped) = &row.steps {
            (json["steps"], json["steps_note"]) = stepping::json(stepped);
        }
        json
    });
    json!({
        "folder": shown(folder),
        "passed": passed(rows),
        "total": rows.len(),
        "exercises": exercises.collect::<Value>(),
    })
}

fn passed(rows: &[Row]) -> usize {
    rows.iter().filter(|row| row.finding.passed()).count()
}
