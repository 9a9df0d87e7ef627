//! A step in words. Backticks mark code.

use crate::{Ending, Event, Gap, Run, Seen, Step, Sum, Test};

const LONGEST: usize = 60;

/// `text` as code, which a backtick of its own must not end.
fn code(text: impl ToString) -> String {
    let text = text.to_string().replace('`', "'");
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None => format!("`{text}`"),
    }
}

impl Run {
    /// Which case this is, if it is a check's.
    pub fn heading(&self) -> String {
        match (self.is_another_case, &*self.case) {
            (_, "") => String::new(),
            (false, case) => t!("What the check tried: {case}", case = case),
            (true, _) => t!("The check looked at many calls together. Here are some of them."),
        }
    }

    pub fn sentences(&self, step: &Step) -> Vec<String> {
        let sum = step.sum.iter().flat_map(worked);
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
                (Test::If(true), _) => t!("The condition is true, so the block runs."),
                (Test::If(false), Some(_)) => t!("The condition is false, so the `else` runs."),
                (Test::If(false), None) => t!("The condition is false, so the block is skipped."),
                (Test::IfLet(true), _) => t!("The value matches the pattern, so the block runs."),
                (Test::IfLet(false), Some(_)) => {
                    t!("The value does not match the pattern, so the `else` runs.")
                }
                (Test::IfLet(false), None) => {
                    t!("The value does not match the pattern, so the block is skipped.")
                }
                (Test::Arm, _) => t!(
                    "The `match` chooses {pattern}.",
                    pattern = code(&self.code[step.span.clone()])
                ),
            },
            Event::Turned(number) => t!("Turn {number} of the loop begins.", number = number),
            Event::LoopEnded(0) => t!("The loop ends without taking a single turn."),
            Event::LoopEnded(number) => t!("The loop ends after turn {number}.", number = number),
            Event::Broke => t!("`break` leaves the loop."),
            Event::Continued => t!("`continue` goes on to the next turn."),
            Event::Printed(text) if text.text.is_empty() => t!("This prints an empty line."),
            Event::Printed(text) => t!("This prints {text}", text = code(&text.text)),
            Event::LeftOut(Gap::Turns(from, to)) => t!(
                "This run is long, so the steps from turn {from} to turn {to} are left out.",
                from = from,
                to = to
            ),
            Event::LeftOut(Gap::Middle) => t!("This run is long, so its middle is left out."),
            Event::LeftOut(Gap::Rest) => {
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
            Event::End(Ending::Panicked(_, why)) => match &self.failed {
                Some(sum) => t!(
                    "It panics at {sum}: {why}",
                    sum = code(sum),
                    why = why.replace('`', "'")
                ),
                None => t!("It panics: {why}", why = why.replace('`', "'")),
            },
            Event::End(Ending::Stopped) => {
                t!("The run never reached its end, so the steps stop here.")
            }
        })
    }
}

fn news(seen: &Seen) -> String {
    let (name, value) = (code(&seen.name), code(&seen.value));
    match &seen.before {
        None => t!("{name} has the value {value}.", name = name, value = value),
        Some(before) if before.text == seen.value.text && before.is_cut() => t!(
            "{name} is too long to show whole, so a change near its end cannot be seen here.",
            name = name
        ),
        Some(before) if before.text == seen.value.text => {
            t!("{name} stays {value}.", name = name, value = value)
        }
        Some(_) => t!("{name} becomes {value}.", name = name, value = value),
    }
}

fn worked(sum: &Sum) -> Vec<String> {
    let is_plain = sum.unfolded == *sum.value.text;
    let text = code(if is_plain { &sum.text } else { &sum.unfolded });
    if sum.value.is_dice() {
        return vec![t!("{sum} makes new dice.", sum = text)];
    }
    let value = code(&sum.value);
    let mut said = vec![match sum.filled == sum.unfolded {
        true => t!("{sum} is {value}.", sum = text, value = value),
        false => t!(
            "{sum} is {filled}, which is {value}.",
            sum = text,
            filled = code(&sum.filled),
            value = value
        ),
    }];
    if sum.skips_right {
        said.push(t!(
            "The left side is enough to tell, so Rust does not look at the right side."
        ));
    }
    let number = |text: &str| text.trim_start_matches('=').parse::<i64>().ok();
    if let Some((start, end)) = sum.value.text.split_once("..")
        && number(end).is_some_and(|end| number(start) > Some(end))
    {
        said.push(t!("A range only counts up, so this one is empty."));
    }
    said
}
