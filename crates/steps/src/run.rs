//! A run, its steps, and what each of them shows.

use std::sync::Arc;

use probes::{Span, Test};

use crate::{Ending, Value};

/// The steps of one case.
pub struct Run {
    pub code: String,
    /// The check's words for the case. A snippet has none.
    pub case: String,
    /// The case that failed ran none of the code, so this is another.
    pub is_another_case: bool,
    /// There is always one, and the last is an [`Event::End`].
    pub steps: Vec<Step>,
    pub printed: String,
    /// What it was working out when it panicked, with the values written in.
    pub failed: Option<String>,
}

#[derive(Clone)]
pub struct Step {
    pub line: usize,
    /// What to light.
    pub span: Span,
    pub sum: Option<Sum>,
    pub event: Event,
    /// Those of the innermost call.
    pub variables: Vec<Seen>,
    /// Lists that are no variables, and are being indexed.
    pub lists: Vec<Seen>,
    /// The innermost few calls in progress, the outermost first.
    pub calls: Vec<Arc<str>>,
    /// How many calls are in progress.
    pub depth: usize,
    /// The loops of the innermost call, the outermost first.
    pub turns: Vec<Turn>,
    /// How much of [`Run::printed`] there is by now.
    pub printed: usize,
}

/// An expression that has just been worked out.
#[derive(Clone)]
pub struct Sum {
    /// As it is written.
    pub text: String,
    /// With its own sums replaced by their values.
    pub unfolded: String,
    /// With an operator's variables replaced too.
    pub filled: String,
    pub value: Value,
    /// For an operator on masks: its sign, and the text and number of each side.
    pub bits: Option<(&'static str, [(String, u128); 2])>,
    /// It is an `&&` or an `||` whose left side has settled it.
    pub skips_right: bool,
}

#[derive(Clone)]
pub enum Event {
    /// Only the sum.
    Worked,
    Called,
    Returned(Option<Value>),
    /// A statement, which may have set variables.
    Ran,
    Branched {
        test: Test,
        taken: Option<Span>,
        skipped: Vec<Span>,
    },
    Turned(u64),
    LoopEnded(u64),
    Broke,
    Continued,
    Printed(Value),
    LeftOut(Gap),
    End(Ending),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    /// The run leaves off in one turn of a loop, and goes on in another.
    Turns(u64, u64),
    Middle,
    Rest,
}

/// A variable at one step.
#[derive(Clone)]
pub struct Seen {
    pub name: String,
    pub value: Value,
    /// Whether this step has given it its value.
    pub is_set: bool,
    /// The value that this step has replaced.
    pub before: Option<Value>,
    /// The indexes that it is being read or written at.
    pub in_use: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Turn {
    /// Differs each time that a loop begins.
    pub id: usize,
    pub line: usize,
    pub number: u64,
}
