//! `--steps`: one case, a step at a time.

use std::thread;

use anyhow::{Result, anyhow};
use finding::Program;
use runner::Runner;
use serde_json::{Map, Value, json};
use steps::{Event, RETURNED, Run, Step};
use words::t;

/// How many steps of a long run a terminal gets.
const FIRST: usize = 60;
const LAST: usize = 20;

/// The steps, or why there are none.
pub type Stepped = Result<Run, String>;

pub fn step(runner: &Runner, program: &Program) -> Result<Stepped> {
    let plain = runner.remembered(program)?;
    let planning = thread::Builder::new().stack_size(steps::STACK);
    let plan = thread::scope(|scope| {
        let planning = planning.spawn_scoped(scope, || steps::plan(&program.code))?;
        planning.join().map_err(|_| anyhow!(steps::cannot()))
    })?;
    let (wanted, plan) = match steps::wanted(&plain).and_then(|wanted| Ok((wanted, plan?))) {
        Ok(both) => both,
        Err(why) => return Ok(Err(why)),
    };
    let probed = runner.remembered(&program.probed(&plan.probed, wanted))?;
    Ok(Run::new(&plan, &plain, &probed))
}

/// Each line of code as the run comes to it, and under it what happens there.
pub fn text(stepped: &Stepped) -> String {
    let run = match stepped {
        Ok(run) => run,
        Err(why) => return why.clone(),
    };
    let (mut text, mut shown, mut printed) = (run.heading(), 0, 0);
    let middle = FIRST..run.steps.len().saturating_sub(LAST);
    for (index, step) in run.steps.iter().enumerate() {
        if middle.len() > LAST && middle.contains(&index) {
            if index == FIRST {
                text += &format!(
                    "\n\n{}\n",
                    t!(
                        "The middle of this long run is left out here. The page and --json have more of it."
                    )
                );
            }
            (shown, printed) = (0, step.printed);
            continue;
        }
        if step.line != shown {
            let line = run.code.lines().nth(step.line - 1).unwrap_or_default();
            text += &format!("\n{:>3} | {}", step.line, line.trim());
            shown = step.line;
        }
        text += &format!("\n        {}", run.sentences(step).join(" "));
        for line in run.printed[printed..step.printed].lines() {
            text += &format!("\n        > {line}");
        }
        printed = step.printed;
    }
    finding::excerpt(&text, usize::MAX)
}

/// The list of steps, and the case that they are of or why there are none.
pub fn json(stepped: &Stepped) -> (Value, Value) {
    match stepped {
        Ok(run) => {
            let steps = run.steps.iter().map(|step| {
                json!({ "line": step.line, "values": values(step), "says": run.sentences(step).join(" ") })
            });
            (steps.collect(), run.heading().into())
        }
        Err(why) => (json!([]), why.clone().into()),
    }
}

fn values(step: &Step) -> Map<String, Value> {
    let variables = step.variables.iter().map(|seen| (&*seen.name, &seen.value));
    let sum = step.sum.iter().map(|sum| (&*sum.text, &sum.value));
    let returned = match &step.event {
        Event::Returned(Some(value)) => Some((RETURNED, value)),
        _ => None,
    };
    let all = variables.chain(sum).chain(returned);
    all.map(|(name, value)| (name.to_owned(), (*value.text).into()))
        .collect()
}
