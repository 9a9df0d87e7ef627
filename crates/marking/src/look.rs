//! How a square of the grid is drawn. Its sign says it without the colour.

use finding::Status;
use maud::{Markup, html};

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Of(Status),
    NotStarted,
    /// There is code, and no verdict on it.
    Unchecked,
    Undecided,
}

impl Look {
    /// Its class in the styles, and its sign.
    pub fn dress(self) -> (&'static str, &'static str) {
        match self {
            Look::Of(Status::Passed) => ("win", "✓"),
            Look::Of(Status::Wrong) => ("lose", "✗"),
            Look::Of(Status::Panicked | Status::Crashed) => ("lose", "!"),
            Look::Of(Status::Endless) => ("lose", "∞"),
            Look::Of(Status::CompileError) => ("warn", "{}"),
            Look::Of(Status::Unfinished) => ("warn", "…"),
            Look::Of(Status::Unreachable) | Look::Undecided => ("ask", "?"),
            Look::Of(Status::Missing) => ("none", "·"),
            Look::NotStarted => ("none", "–"),
            Look::Unchecked => ("idle", "○"),
        }
    }

    pub fn words(self) -> String {
        match self {
            Look::Of(status) => status.words(),
            Look::NotStarted => t!("not started"),
            Look::Unchecked => t!("begun, but not checked here"),
            Look::Undecided => t!("two answers that disagree"),
        }
    }

    pub fn label(self) -> Markup {
        let (class, sign) = self.dress();
        html! { span.label { span.sign.(class) aria-hidden="true" { (sign) } (self.words()) } }
    }
}
