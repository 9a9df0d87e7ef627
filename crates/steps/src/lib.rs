//! A run of a reader's code as steps that can be gone through in any order. The
//! `probes` crate says what each event means, and the harness records them.
//!
//! Nothing here runs code, so the terminal and the page show the same steps.

#[macro_use]
extern crate words;

mod ending;
mod frame;
mod replay;
mod sentence;
mod sums;
mod table;
mod value;

use std::sync::Arc;

use finding::{Recording, Transcript, worded};
use probes::{LONGEST, Refusal};
pub use probes::{Plan, STACK, Span, Test};

pub use ending::Ending;
pub use table::{RETURNED, Row, Table};
pub use value::{MOVED, Shape, Value};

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

/// The probes for `code`, or why there can be none.
pub fn plan(code: &str) -> Result<Plan, String> {
    Plan::new(code).map_err(|refusal| match refusal {
        Refusal::TooLong => t!(
            "This code is too long to step through. The most is {most} characters, not counting spaces.",
            most = LONGEST
        ),
        Refusal::NotRust => cannot(),
    })
}

/// What to say where the code runs, and the code with probes does not.
pub fn cannot() -> String {
    t!(
        "This code cannot be stepped through. That is our fault, and changes nothing about its check."
    )
}

/// What to record, given how the untouched code has done.
pub fn wanted(plain: &Transcript) -> Result<Recording, String> {
    let case = plain.message("case").unwrap_or_default().to_owned();
    match Ending::of(plain) {
        _ if plain.output.is_none() => Err(t!(
            "Only code that compiles can be stepped through. Fix the error first."
        )),
        Ending::Done if !case.is_empty() => Ok(Recording::Small),
        Ending::Stopped => Ok(Recording::Endless(case)),
        _ => Ok(Recording::Case(case)),
    }
}

/// Each recorded case of a run with probes.
pub fn tapes(probed: &Transcript) -> Vec<&str> {
    let tapes = probed.message("steps").unwrap_or_default().split('\u{1d}');
    tapes.filter(|tape| !tape.is_empty()).collect()
}

/// A tape's case, and the tape without it.
pub fn without_case(tape: &str) -> (&str, &str) {
    tape.split_at(tape.find('\u{1e}').unwrap_or(0))
}

impl Run {
    /// How it ends always comes from the `plain` run, of the untouched code.
    pub fn new(plan: &Plan, plain: &Transcript, probed: &Transcript) -> Result<Run, String> {
        let tape = match (tapes(probed).pop(), probed.message("steps")) {
            (Some(tape), _) => tape,
            (None, Some(_)) => {
                return Err(t!(
                    "None of these lines ran, so there are no steps to show."
                ));
            }
            (None, None) => return Err(cannot()),
        };
        let ending = Ending::of(plain);
        if ending.contradicts(&Ending::of(probed)) {
            return Err(t!(
                "This code did something else when it was run again, so its steps would not explain the check."
            ));
        }
        let failed = plain.message("case").filter(|_| ending != Ending::Done);
        let mut run = Run::of_tape(plan, tape, ending);
        if let Some(case) = failed.map(worded).filter(|case| *case != run.case) {
            run.is_another_case = true;
            if let Some(Event::End(Ending::Wrong(why))) =
                run.steps.last_mut().map(|it| &mut it.event)
            {
                *why = t!("{case}: {why}", case = case, why = why);
            }
        }
        Ok(run)
    }

    pub fn of_tape(plan: &Plan, tape: &str, ending: Ending) -> Run {
        replay::replay(plan, tape, ending)
    }
}
