//! Marking a reader's answers.

use course::quiz::{Answers, Question, Quiz};
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

/// What it takes to mark one question.
#[derive(Clone, Deserialize, Serialize)]
pub struct Key {
    /// Its name in [`Answers`].
    pub name: String,
    /// Whether each option is right.
    pub right: Vec<bool>,
}

impl Key {
    /// Whether the question was answered rightly, if it was answered at all.
    pub fn mark(&self, answers: &Answers) -> Option<bool> {
        self.right.get(*answers.get(&self.name)?).copied()
    }
}

/// The key of each question.
pub fn keys(quiz: &Quiz) -> Vec<Key> {
    let key = |question: &Question| Key {
        name: quiz.name_of(question),
        right: question.options.iter().map(|option| option.right).collect(),
    };
    quiz.questions.iter().map(key).collect()
}

/// The answers in `json` that belong to `keys`. Damaged text holds none.
pub fn restore<'a>(json: &str, keys: impl Iterator<Item = &'a Key>) -> Answers {
    let saved: Answers = serde_json::from_str(json).unwrap_or_default();
    let mut answers = Answers::new();
    for key in keys.filter(|key| key.mark(&saved).is_some()) {
        answers.insert(key.name.clone(), saved[&key.name]);
    }
    answers
}

/// The score in words.
pub fn score<'a>(keys: impl Iterator<Item = &'a Key>, answers: &Answers) -> String {
    let marks: Vec<_> = keys.map(|key| key.mark(answers)).collect();
    t!(
        "{answered} of {total} answered, {right} right first time.",
        answered = marks.iter().flatten().count(),
        total = marks.len(),
        right = marks.iter().filter(|&&mark| mark == Some(true)).count()
    )
}

/// A disc that shows `label` until there is a mark, and then a tick or a cross.
pub fn badge(label: impl std::fmt::Display, mark: Option<bool>) -> Markup {
    html! {
        span.badge.win[mark == Some(true)].lose[mark == Some(false)] {
            span.unseen[mark.is_some()] { (label) }
            @if let Some(right) = mark {
                svg viewBox="0 0 20 20" role="img"
                    aria-label=(if right { t!("correct") } else { t!("incorrect") }) {
                    path d=(if right { "M5 10.5l3.5 3.5L15 6.5" } else { "M6 6l8 8M14 6l-8 8" }) {}
                }
            }
        }
    }
}
