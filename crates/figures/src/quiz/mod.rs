//! Quizzes. They are figures whose questions come from the page, so the engine
//! holds none of their words.

mod key;
mod progress;
mod sitting;

use course::quiz::Quiz;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::Frame;
use crate::kit::prose;
pub use key::keys;
pub use progress::Row;

/// What a page hands to the engine.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Given {
    Quiz(Quiz),
    /// The reader's progress through all the quizzes.
    Progress(Vec<Row>),
}

impl Given {
    /// The figure before any answer. The action `"restore"` gives it the saved
    /// answers, as JSON.
    pub fn open(self) -> Frame {
        Frame::of(match self {
            Given::Quiz(quiz) => Box::new(sitting::Sitting::new(quiz)),
            Given::Progress(rows) => Box::new(progress::Progress::new(rows)),
        })
    }
}

/// The answers, for the back of the book.
pub fn answer_key(quiz: &Quiz) -> Markup {
    html! {
        ol.answer-key { @for question in &quiz.questions { li {
            p.ask { (prose(&question.ask)) }
            @for right in [true, false] {
                @for (letter, _, option) in question.shown() {
                    @if option.right == right {
                        p {
                            span.badge.win[right] { (letter) }
                            span {
                                @if right { b { (prose(&t!("Answer: {text}", text = option.text))) } br; }
                                (prose(&option.why))
                            }
                        }
                    }
                }
            }
        } } }
    }
}
