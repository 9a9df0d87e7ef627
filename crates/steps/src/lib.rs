//! A run of a reader's code as steps that can be gone through in any order. The
//! `probes` crate says what each event means, and the harness records them.
//!
//! Nothing here runs code, so the terminal and the page show the same steps.

#[macro_use]
extern crate words;

mod ending;
mod frame;
mod replay;
mod run;
mod sentence;
mod sums;
mod table;
mod value;

use finding::{Recording, Transcript, worded};
use probes::{LONGEST, Refusal};
pub use probes::{Plan, STACK, Span, Test};

pub use ending::Ending;
pub use run::{Event, Gap, Run, Seen, Step, Sum, Turn};
pub use table::{RETURNED, Row, Table};
pub use value::{MOVED, Shape, Value};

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
