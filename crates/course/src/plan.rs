//! `course.toml`, and the exercises and quizzes that it chooses.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use finding::{Checks, Program};
use serde::Deserialize;

use crate::exercise::{self, Exercise};
use crate::files;
use crate::quiz::{self, Quiz};

/// What `course.toml` says.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct Plan {
    chapters: Vec<u32>,
    #[serde(default)]
    homework: Vec<String>,
    class_minutes: u32,
    languages: Vec<String>,
}

/// The plan, and the exercises.
#[derive(Clone, Debug)]
pub struct Course {
    /// The project's folder.
    pub root: PathBuf,
    /// The numbers of the chapters that are in.
    pub chapters: Vec<u32>,
    /// The ids of the exercises that are done at home.
    pub homework: Vec<String>,
    pub class_minutes: u32,
    /// The editions to build, such as `en`.
    pub languages: Vec<String>,
    /// The one that the prose here is in. See [`Course::translate_into`].
    pub language: String,
    /// Those of the chapters that are in, in the book's order.
    pub exercises: Vec<Exercise>,
    /// Those of the other chapters.
    pub left_out: Vec<Exercise>,
}

impl Course {
    /// Reads the course of the project in `root`. An error names its file.
    pub fn load(root: &Path) -> Result<Course> {
        let plan = files::read(&root.join("course.toml"))?;
        let plan: Plan = toml::from_str(&plan).context("course.toml")?;
        ensure!(
            !plan.languages.is_empty(),
            "course.toml: `languages` needs at least one, such as \"en\""
        );
        let all = read_exercises(root)?;
        let homework = plan.homework.iter().map(|word| {
            let named = all.iter().find(|exercise| exercise.is_called(word));
            named.map(|exercise| exercise.id.clone()).with_context(|| {
                format!("course.toml: `homework` has {word:?}, and there is no such exercise")
            })
        });
        let homework = homework.collect::<Result<_>>()?;
        let is_in = |exercise: &Exercise| plan.chapters.contains(&exercise.chapter);
        let (exercises, left_out) = all.into_iter().partition(is_in);
        Ok(Course {
            root: root.to_owned(),
            chapters: plan.chapters,
            homework,
            class_minutes: plan.class_minutes,
            languages: plan.languages,
            language: "en".into(),
            exercises,
            left_out,
        })
    }

    /// Every exercise, left out or not.
    pub fn all(&self) -> impl Iterator<Item = &Exercise> {
        self.exercises.iter().chain(&self.left_out)
    }

    /// The exercises of one chapter.
    pub fn in_chapter(&self, chapter: u32) -> impl Iterator<Item = &Exercise> {
        (self.exercises.iter()).filter(move |exercise| exercise.chapter == chapter)
    }

    /// The exercises that `words` name, each a chapter or an exercise, in the
    /// book's order. No words name them all.
    pub fn choose(&self, words: &[impl AsRef<str>]) -> Result<Vec<&Exercise>> {
        let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
        let names = |word: &str, exercise: &Exercise| {
            exercise.is_called(word) || janken::parse_count(word) == Some(exercise.chapter.into())
        };
        for word in &words {
            if self.left_out.iter().any(|exercise| names(word, exercise)) {
                bail!("{word:?} is not part of this course: course.toml leaves its chapter out");
            }
            if !self.exercises.iter().any(|exercise| names(word, exercise)) {
                let ids: Vec<&str> = self.exercises.iter().map(|one| &*one.id).collect();
                let last = self.exercises.last().map_or(1, |exercise| exercise.chapter);
                bail!(
                    "{word:?} is not a chapter or an exercise: use 1 to {last}, or one of {}",
                    ids.join(" ")
                );
            }
        }
        let chosen = |one: &&Exercise| words.is_empty() || words.iter().any(|w| names(w, one));
        Ok(self.exercises.iter().filter(chosen).collect())
    }

    /// The exercise that makes a bot for the cup, under whatever number it has.
    pub fn league(&self) -> Option<&Exercise> {
        let is_it = |one: &&Exercise| one.name.splitn(3, '-').nth(2) == Some("league");
        (self.all().filter(is_it)).find(|one| one.starter.contains("struct Challenger"))
    }

    /// The folder that holds the learner's own files.
    pub fn answers(&self) -> PathBuf {
        self.root.join("exercises")
    }

    /// The program that tries `code` as `task`. See [`Program::new`].
    pub fn program(&self, task: &str, code: &str) -> Result<Program> {
        if let Some(exercise) = self.exercises.iter().find(|one| one.id == task) {
            return Ok(exercise.program(code));
        }
        Program::new(task, code, &self.checks()?)
            .with_context(|| format!("there is nothing called {task:?} to run"))
    }

    /// Each exercise's check by its id, and each judge's by `judge:NAME`.
    pub fn checks(&self) -> Result<Checks> {
        let exercises = self.exercises.iter();
        let mut checks =
            Checks::from_iter(exercises.map(|one| (one.id.clone(), one.check.clone())));
        for entry in fs::read_dir(self.root.join("course/judges"))
            .into_iter()
            .flatten()
        {
            let entry = entry?;
            if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".rs") {
                checks.insert(format!("judge:{name}"), files::read(&entry.path())?);
            }
        }
        Ok(checks)
    }

    /// The quizzes of the chapters that are in.
    pub fn quizzes(&self) -> Result<Vec<Quiz>> {
        let read = |&chapter| quiz::read(&self.root, chapter).transpose();
        self.chapters.iter().filter_map(read).collect()
    }
}

fn read_exercises(root: &Path) -> Result<Vec<Exercise>> {
    let folders = fs::read_dir(root.join(exercise::FOLDER));
    let mut all = Vec::new();
    for entry in folders.into_iter().flatten() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // Git leaves an empty folder behind when an exercise is taken away.
        if !name.starts_with('.') && fs::read_dir(entry.path()).is_ok_and(|d| d.count() > 0) {
            all.push(Exercise::read(root, &name)?);
        }
    }
    all.sort_by(|a, b| (a.chapter, a.number, &a.name).cmp(&(b.chapter, b.number, &b.name)));
    for (index, exercise) in all.iter().enumerate() {
        if let Some(twin) = all[..index].iter().find(|other| other.id == exercise.id) {
            let (first, second) = (twin.folder(), exercise.folder());
            bail!("{first} and {second} are both exercise {}", twin.id);
        }
    }
    Ok(all)
}
