//! Shows that a built engine answers as the native figures do.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use engine::Engine;
use figures::random_reader::RandomReader;
use serde_json::{Value, json};

use crate::project;

const EVENTS_A_FIGURE: usize = 100;

/// Runs each of `scripts` under Node.js, on one seeded series of events.
pub fn compare(root: &Path, scripts: &[&Path]) -> Result<()> {
    let series = series()?;
    let file = tempfile::NamedTempFile::new()?;
    let lines = series.iter().map(|step| format!("{}\n", step.request));
    fs::write(&file, lines.collect::<String>())?;

    for script in scripts {
        let output = Command::new("node")
            .args([&root.join("tests/engine.js"), *script])
            .stdin(File::open(&file)?)
            .stderr(Stdio::inherit())
            .output()
            .context("cannot start node: is it installed?")?;
        let (script, replies) = (script.display(), String::from_utf8(output.stdout)?);
        let mut replies = replies.lines();
        for step in &series {
            let (ours, theirs) = (&step.reply, replies.next().unwrap_or_default());
            let same = ours.chars().zip(theirs.chars()).take_while(|(a, b)| a == b);
            let from = same.count().saturating_sub(40);
            let near = |reply: &str| String::from_iter(reply.chars().skip(from).take(100));
            ensure!(
                ours == theirs,
                "{script} differs on {} after {}\nnative: {}\nengine: {}",
                step.figure,
                step.request,
                near(ours),
                near(theirs)
            );
        }
        let events = series.len();
        project::say(format!(
            "{script} answers {events} events as the native figures do."
        ));
    }
    Ok(())
}

/// A request, and the native reply.
struct Step {
    figure: &'static str,
    request: String,
    reply: String,
}

fn series() -> Result<Vec<Step>> {
    let (mut engine, mut steps) = (Engine::default(), Vec::new());
    for figure in figures::figures().map(|kind| kind.name) {
        let mut reader = RandomReader::new(1);
        let mut request = json!({"open": {"name": figure}}).to_string();
        for _ in 0..EVENTS_A_FIGURE {
            let reply = String::from_utf8(engine.answer(request.as_bytes()))?;
            let view: Value = serde_json::from_str(&reply)?;
            let html = view["html"].as_str().context(figure)?;
            let (action, value) = reader.event(html, !view["tick"].is_null());
            let next = json!({"send": {"id": view["id"], "action": action, "value": value}});
            let request = std::mem::replace(&mut request, next.to_string());
            steps.push(Step {
                figure,
                request,
                reply,
            });
        }
    }
    Ok(steps)
}
