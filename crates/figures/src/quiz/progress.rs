//! The reader's progress through all the quizzes.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::key::{Key, badge, restore, score};
use crate::{Event, Figure};
use course::quiz::Answers;

/// One chapter.
#[derive(Deserialize, Serialize)]
pub struct Row {
    pub title: String,
    /// The address of its quiz.
    pub link: String,
    pub keys: Vec<Key>,
}

pub struct Progress {
    rows: Vec<Row>,
    answers: Answers,
}

impl Progress {
    pub fn new(rows: Vec<Row>) -> Progress {
        Progress {
            rows,
            answers: Answers::new(),
        }
    }

    fn keys(&self) -> impl Iterator<Item = &Key> {
        self.rows.iter().flat_map(|row| &row.keys)
    }
}

impl Figure for Progress {
    fn update(&mut self, event: Event) {
        match event.action {
            "restore" => self.answers = restore(event.value, self.keys()),
            "reset" => self.answers.clear(),
            _ => {}
        }
    }

    fn view(&self) -> Markup {
        html! {
            ul.quiz-progress { @for row in &self.rows { li {
                a href=(row.link) { (row.title) }
                span { @for (index, key) in row.keys.iter().enumerate() {
                    (badge(index + 1, key.mark(&self.answers)))
                } }
            } } }
        }
    }

    fn status(&self) -> String {
        score(self.keys(), &self.answers)
    }

    fn answers(&self) -> Option<&Answers> {
        Some(&self.answers)
    }
}
