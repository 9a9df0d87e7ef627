//! A step in words. Backticks mark code.

use crate::{Ending, Event, Run, Seen, Step, Test};

/// `text` as code, which a backtick of its own must not end.
fn code(text: impl ToString) -> String {
    format!("`{}`", text.to_string().replace('`', "'"))
}

impl Run {
    /// Which case this is, if it is a check's.
    pub fn heading(&self) -> String {
        match (self.is_another_case, &*self.case) {
            (_, "") => String::new(),
            (false, case) => t!("The case: {case}", case = case),
            (true, case) => t!(
                "The check found its fault over many calls. These are some of them: {case}",
                case = case
            ),
        }
    }

    pub fn sentences(&self, step: &Step) -> Vec<String> {
        let sum = step.sum.iter().map(|sum| {
            let is_plain = sum.unfolded == *sum.value.text;
            let text = if is_plain { &sum.text } else { &sum.unfolded };
            t!(
                "{sum} is {value}.",
                sum = code(text),
                value = code(&sum.value)
            )
        });
        let set = step.variables.iter().filter(|seen| seen.is_set).map(news);
        let mut all = Vec::from_iter(sum.chain(self.happening(step)).chain(set));
        if all.is_empty() {
            all.push(t!("This runs, and changes no variable."));
        }
        all
    }

    fn happening(&self, step: &Step) -> Option<String> {
        let name = code(step.calls.last().map_or("main", |name| name));
        Some(match &step.event {
            Event::Worked | Event::Ran => return None,
            Event::Called => t!("{name} is called.", name = name),
            Event::Returned(Some(value)) => {
                t!("{name} returns {value}.", name = name, value = code(value))
            }
            Event::Returned(None) => t!("{name} ends.", name = name),
            Event::Branched { test, taken, .. } => match (test, taken) {
                (Test::If(true), _) => t!("The test holds, so its block runs."),
                (Test::If(false), Some(_)) => t!("The test fails, so on to the `else`."),
                (Test::If(false), None) => t!("The test fails, so its block is skipped."),
                (Test::IfLet(true), _) => t!("The pattern fits, so its block runs."),
                (Test::IfLet(false), Some(_)) => {
                    t!("The pattern does not fit, so on to the `else`.")
                }
                (Test::IfLet(false), None) => {
                    t!("The pattern does not fit, so its block is skipped.")
                }
                (Test::Arm, _) => t!(
                    "The first arm that fits is {pattern}.",
                    pattern = code(&self.code[step.span.clone()])
                ),
            },
            Event::Turned(number) => t!("Turn {number} of the loop begins.", number = number),
            Event::LoopEnded(0) => t!("The loop ends without taking a single turn."),
            Event::LoopEnded(number) => t!("The loop ends after turn {number}.", number = number),
            Event::Broke => t!("`break` leaves the loop."),
            Event::Continued => t!("`continue` goes on to the next turn."),
            Event::Printed => t!("This prints."),
            Event::LeftOut(Some(count)) => t!(
                "A long stretch is left out here: up to {count} steps.",
                count = count
            ),
            Event::LeftOut(None) => {
                t!("The rest of the run is too long to record, and is left out.")
            }
            Event::End(Ending::Done) if self.case.is_empty() => t!("That is the end."),
            Event::End(Ending::Done) => t!("That is the end, and the check agrees."),
            Event::End(Ending::Differs([yours, right])) => t!(
                "You said {yours}, and the rules say {right}.",
                yours = code(yours),
                right = code(right)
            ),
            Event::End(Ending::Wrong(why)) => {
                t!("The check says: {why}", why = why.replace('`', "'"))
            }
            Event::End(Ending::Panicked(_, why)) if why.starts_with("not yet implemented") => {
                t!("It stops at a `todo!()`.")
            }
            Event::End(Ending::Panicked(_, why)) => t!("It panics: {why}", why = code(why)),
            Event::End(Ending::Stopped) => {
                t!("The run never reached its end, so the steps stop here.")
            }
        })
    }
}

fn news(seen: &Seen) -> String {
    let (name, value) = (code(&seen.name), code(&seen.value));
    match &seen.before {
        None => t!("{name} starts as {value}.", name = name, value = value),
        Some(before) if before.text == seen.value.text => {
            t!("{name} stays {value}.", name = name, value = value)
        }
        Some(_) => t!("{name} becomes {value}.", name = name, value = value),
    }
}
