//! How a run ended, by the harness's last word.

use finding::{Program, Transcript, excerpt, worded};

use crate::Value;

#[derive(Clone, PartialEq)]
pub enum Ending {
    Done,
    /// The answer, and the right one.
    Differs([Value; 2]),
    Wrong(String),
    /// With its line in the file that was compiled, and its column.
    Panicked([usize; 2], String),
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
            let place = [(); 2].map(|()| fields.next().and_then(|it| it.parse().ok()).unwrap_or(0));
            Ending::Panicked(place, excerpt(fields.next().unwrap_or(""), 10))
        } else if run.message("passed").is_some() {
            Ending::Done
        } else {
            Ending::Stopped
        }
    }

    /// Probes slow code down and move it along its line, so neither of those counts.
    pub(crate) fn contradicts(&self, other: &Ending) -> bool {
        match (self, other) {
            (Ending::Stopped, _) | (_, Ending::Stopped) => false,
            (Ending::Panicked(_, one), Ending::Panicked(_, other)) => one != other,
            _ => self != other,
        }
    }

    /// The line of `code` that it panicked on, and the column.
    pub(crate) fn place(&self, code: &str) -> Option<(usize, usize)> {
        let Ending::Panicked([line, column], _) = self else {
            return None;
        };
        Some((Program::snippet(code, false).own_line(*line)?, *column))
    }
}
