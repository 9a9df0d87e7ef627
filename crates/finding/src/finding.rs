//! What was found out about one piece of code.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Passed,
    Wrong,
    /// A `todo!()` was reached.
    Unfinished,
    Panicked,
    CompileError,
    /// It ran or printed for too long.
    Endless,
    /// It ended before the check did: out of stack or memory, or by an `exit`.
    Crashed,
    /// The file could not be read.
    Missing,
    /// It could not be tried, through no fault of its own.
    Unreachable,
}

impl Status {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Status::Passed => "passed",
            Status::Wrong => "wrong",
            Status::Unfinished => "unfinished",
            Status::Panicked => "panicked",
            Status::CompileError => "compile_error",
            Status::Endless => "endless",
            Status::Crashed => "crashed",
            Status::Missing => "missing",
            Status::Unreachable => "unreachable",
        }
    }

    /// Its words in a report.
    pub fn words(self) -> String {
        match self {
            Status::Passed => t!("passed"),
            Status::Wrong => t!("not right yet"),
            Status::Unfinished => t!("unfinished"),
            Status::Panicked => t!("panics"),
            Status::CompileError => t!("does not compile"),
            Status::Endless => t!("does not end"),
            Status::Crashed => t!("stops early"),
            Status::Missing => t!("missing"),
            Status::Unreachable => t!("could not be run"),
        }
    }
}

/// Any of its texts may be empty. Those that serialise are the checker's JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Finding {
    pub status: Status,
    /// What went wrong and on which case, or the compiler's first error.
    pub message: String,
    /// What the check shows in any event, such as a ranking.
    pub note: String,
    /// The start of what the code printed. With a check, that is on the case that
    /// failed, or in a pass the last case that printed.
    pub printed: String,
    /// The likely slip, in plain words. Backticks mark code.
    pub advice: String,
    /// The compiler's warnings about the reader's lines, if the code ran. A pass has
    /// only those that point to a mistake.
    pub warnings: String,
    /// The name of the advice's row, which is the same whatever names it quotes.
    #[serde(skip)]
    pub slip: &'static str,
    /// The case that was being tried when it failed.
    #[serde(skip)]
    pub case: String,
    #[serde(skip)]
    pub marks: Vec<Mark>,
    #[serde(skip)]
    pub picture: Option<Picture>,
}

impl Finding {
    pub fn new(status: Status, message: impl Into<String>) -> Finding {
        let message = message.into();
        Finding {
            status,
            message,
            ..Finding::default()
        }
    }

    pub fn passed(&self) -> bool {
        self.status == Status::Passed
    }
}

/// A place in the reader's code, counted in characters from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mark {
    pub line: usize,
    pub column: usize,
    pub length: usize,
    /// Otherwise it is a warning.
    pub error: bool,
    pub text: String,
}

/// What a page can draw better than it can say.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// The reader's answer and the right one for each of the nine games.
    Games(Vec<[String; 2]>),
    /// The reader's mask and the right one, in binary.
    Masks([String; 2]),
    /// Each player's name, average, and result against the reader, the best
    /// first. The reader's own row has no such result.
    League(Vec<[String; 3]>),
}

/// The first lines of text that came from a reader's program, without the
/// control characters that a terminal would obey.
pub fn excerpt(text: &str, most_lines: usize) -> String {
    const WIDEST: usize = 300;

    let mut lines = text.trim_end().trim_start_matches('\n').lines();
    let mut kept: Vec<String> = (lines.by_ref().take(most_lines))
        .map(|line| {
            let visible = line.chars().map(|c| if c.is_control() { ' ' } else { c });
            visible.take(WIDEST).collect()
        })
        .collect();
    if lines.next().is_some() {
        kept.push("...".to_owned());
    }
    kept.join("\n")
}
