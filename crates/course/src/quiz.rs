//! A chapter's quiz, as `course/quizzes/NN.toml` has it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::files;

/// One chapter's quiz.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Quiz {
    /// A quiz's file leaves this out, since its name says it.
    #[serde(default)]
    pub chapter: u32,
    #[serde(rename = "question")]
    pub questions: Vec<Question>,
    /// What each `reread` leads to. The build fills this in.
    #[serde(default)]
    pub sections: Vec<Section>,
}

impl Quiz {
    /// What [`Answers`] calls a question of this quiz.
    pub fn name_of(&self, question: &Question) -> String {
        format!("{}/{}", self.chapter, question.id)
    }
}

/// A part of the book to read again.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Section {
    /// As an option's `reread` has it.
    pub name: String,
    pub title: String,
    /// None if the course leaves its chapter out.
    pub link: Option<String>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub id: String,
    pub ask: String,
    pub code: Option<String>,
    #[serde(rename = "option")]
    pub options: Vec<Choice>,
    /// The options' numbers in the order shown, if not as written. An answer is
    /// stored by its number, so this can change and they cannot move.
    #[serde(default)]
    pub order: Vec<usize>,
}

impl Question {
    /// Each option as the reader sees it, with its letter and its number.
    pub fn shown(&self) -> impl Iterator<Item = (char, usize, &Choice)> {
        ('A'..)
            .zip(0..self.options.len())
            .filter_map(|(letter, place)| {
                let number = *self.order.get(place).unwrap_or(&place);
                Some((letter, number, self.options.get(number)?))
            })
    }
}

/// One option of a question, and the reply to a reader who picks it.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: String,
    #[serde(default)]
    pub right: bool,
    pub why: String,
    /// The heading to go back to: `#dice`, or `03-formula.md#subtract`.
    pub reread: Option<String>,
}

/// The option that the reader picked first, by `chapter/id`.
pub type Answers = BTreeMap<String, usize>;

/// Where a chapter's quiz is, from the project's folder.
pub fn file(chapter: u32) -> String {
    format!("course/quizzes/{chapter:02}.toml")
}

/// A chapter's quiz, if it has one.
pub fn read(root: &Path, chapter: u32) -> Result<Option<Quiz>> {
    let path = root.join(file(chapter));
    let read = || parse(chapter, &files::read(&path)?).context(file(chapter));
    path.exists().then(read).transpose()
}

/// Reads a quiz's TOML, and refuses one that could not be marked.
pub fn parse(chapter: u32, text: &str) -> Result<Quiz> {
    let quiz: Quiz = toml::from_str(text)?;
    let mut ids = BTreeSet::new();
    for question in &quiz.questions {
        let (id, options) = (&question.id, &question.options);
        ensure!(ids.insert(id), "two questions have the id {id:?}");
        ensure!(
            options.len() > 1 && options.iter().filter(|option| option.right).count() == 1,
            "{id:?} needs one option with `right = true`, and some without"
        );
        let mut order = question.order.clone();
        order.sort();
        ensure!(
            order.is_empty() || order.into_iter().eq(0..options.len()),
            "{id:?} needs each of its options once in `order`, counted from 0"
        );
    }
    Ok(Quiz { chapter, ..quiz })
}
