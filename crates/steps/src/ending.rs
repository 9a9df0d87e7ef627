//! How a run ended, by the harness's last word.

use finding::{Program, Transcript, excerpt, worded};

use crate::Value;

#[derive(Clone, PartialEq)]
pub enum Ending {
    Done,
    /// The answer, and the right one.
    Differs([Value; 2]),
    Wrong(String),
    /// With its line, counted as in the file that was compiled.
    Panicked(usize, String),
    /// It was stopped from outside, or crashed.
    Stopped,
}

/// The harness says `rock`, where a step says `Rock`.
fn in_capitals(mut text: String) -> String {
    if !text.contains('"') {
        for word in ["Rock", "Scissors", "Paper", "Win", "Lose", "Draw"] {
            text = text.replace(&word.to_lowercase(), word);
        }
    }
    text
}

impl Ending {
    pub(crate) fn of(run: &Transcript) -> Ending {
        if let Some((yours, right)) = run.message("differs").and_then(|it| it.split_once('\t')) {
            let value = |text: &str| match u128::from_str_radix(text, 2) {
                Ok(mask) if run.message("masks").is_some() => Value::new(&mask.to_string(), true),
                _ => Value::new(&in_capitals(excerpt(text, 1)), false),
            };
            Ending::Differs([value(yours), value(right)])
        } else if let Some(why) = run.message("wrong") {
            Ending::Wrong(excerpt(&worded(why), 10))
        } else if let Some(panic) = run.message("panicked") {
            let mut fields = panic.splitn(3, '\t');
            let line = fields.next().and_then(|line| line.parse().ok());
            Ending::Panicked(line.unwrap_or(0), excerpt(fields.nth(1).unwrap_or(""), 10))
        } else if run.message("passed").is_some() {
            Ending::Done
        } else {
            Ending::Stopped
        }
    }

    /// Probes slow code down, so being stopped proves nothing.
    pub(crate) fn contradicts(&self, other: &Ending) -> bool {
        self != other && ![self, other].contains(&&Ending::Stopped)
    }

    /// The line of `code` that it panicked on.
    pub(crate) fn line(&self, code: &str) -> Option<usize> {
        let Ending::Panicked(line, _) = self else {
            return None;
        };
        Program::snippet(code, false).own_line(*line)
    }
}
