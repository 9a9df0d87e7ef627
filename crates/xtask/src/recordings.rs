//! The listings in `course/steps.toml`, run with every choice of their inputs, so
//! that a page can step through them with no compiler.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use finding::{Program, Recording};
use runner::Runner;
use serde::Deserialize;
use stepper::{Input, Listing};

use crate::project::{cut, read};

const FILE: &str = "course/steps.toml";
/// A kit has no Cargo, so its sources come with the [`tapes`] in this file.
pub const PACKED: &str = "recorded-steps.json";
const LIBRARY: &str = "crates/janken/src/";
const HANDS: [&str; 3] = ["Rock", "Scissors", "Paper"];
const MOST_RUNS: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// Other listings to show above it, and to step into.
    #[serde(default)]
    with: Vec<String>,
    /// What else it needs of `janken`.
    #[serde(default)]
    uses: String,
    call: String,
    inputs: Vec<Choice>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Choice {
    name: String,
    first: String,
    /// The hands, if there are none.
    choices: Option<Vec<String>>,
}

/// The tapes of each listing, by its [`name`].
pub type Tapes = BTreeMap<String, Vec<String>>;

fn entries(root: &Path) -> Result<BTreeMap<String, Entry>> {
    match root.join(FILE).exists() {
        true => toml::from_str(&read(&root.join(FILE))?).context(FILE),
        false => Ok(BTreeMap::new()),
    }
}

/// What a page knows a recording by.
fn name(key: &str) -> String {
    key.replace(".rs:", "-").replace('/', "-")
}

/// The [`name`] of the listing `PATH:ANCHOR`, if it is recorded.
pub fn name_of(root: &Path, listing: &str) -> Result<Option<String>> {
    let (key, entries) = (listing.strip_prefix(LIBRARY), entries(root)?);
    Ok(key.filter(|key| entries.contains_key(*key)).map(name))
}

impl Entry {
    fn listing(&self, root: &Path, key: &str) -> Result<Listing> {
        let keys = self.with.iter().map(String::as_str).chain([key]);
        let parts = keys.map(|key| cut(root, &format!("{LIBRARY}{key}")));
        let input = |Choice {
                         name,
                         first,
                         choices,
                     }: &Choice| {
            let choices = choices.clone().unwrap_or(HANDS.map(String::from).into());
            let chosen = choices.iter().position(|it| it == first);
            let chosen =
                chosen.with_context(|| format!("{first} is not among the choices of {name}"))?;
            Ok(Input {
                name: name.clone(),
                choices,
                chosen,
            })
        };
        Ok(Listing {
            code: parts.collect::<Result<Vec<_>>>()?.join("\n\n"),
            call: self.call.clone(),
            inputs: self.inputs.iter().map(input).collect::<Result<_>>()?,
            tapes: Vec::new(),
        })
    }

    /// The listing with probes, and a `run` that makes a case of each choice of inputs.
    fn module(&self, root: &Path, key: &str) -> Result<String> {
        let listing = self.listing(root, key)?;
        let runs = listing.inputs.iter().map(|it| it.choices.len());
        ensure!(
            runs.fold(1, usize::saturating_mul) <= MOST_RUNS,
            "its inputs make more than {MOST_RUNS} runs"
        );
        let probed = steps::plan(&listing.code)
            .map_err(|why| anyhow!(why))?
            .probed;
        let mut run = format!("crate::harness::case({:?}); {};", name(key), self.call);
        for Input { name, choices, .. } in listing.inputs.iter().rev() {
            run = format!("for {name} in [{}] {{ {run} }}", choices.join(", "));
        }
        Ok(format!(
            "use janken::{{Dice, Hand, Hand::*, Outcome, Outcome::*, Verdict, dice, {}}}; \
             use rand::RngExt;\n{probed}\npub fn run() {{ {run} }}",
            self.uses
        ))
    }
}

/// Runs them all, as one program.
pub fn tapes(root: &Path) -> Result<Tapes> {
    let entries = entries(root)?;
    if entries.is_empty() {
        return Ok(Tapes::new());
    } else if root.join(PACKED).exists() {
        return serde_json::from_str(&read(&root.join(PACKED))?).context(PACKED);
    }
    let (mut code, mut check) = (String::new(), String::new());
    for (number, (key, entry)) in entries.iter().enumerate() {
        let module = entry
            .module(root, key)
            .with_context(|| format!("{FILE}: {key}"))?;
        code += &format!("pub mod listing{number} {{ {module} }}\n");
        check += &format!("crate::exercise::listing{number}::run();");
    }
    let mut program = Program::exercise(&code, &format!("pub fn check() {{ {check} }}"));
    program.steps = Some(Recording::Every);
    let transcript = Runner::native(root)?.remembered(&program)?;
    let found = finding::read(&program, &transcript);
    ensure!(
        found.passed(),
        "{FILE}: a listing cannot be recorded. {}",
        found.message
    );

    let mut tapes = Tapes::new();
    for (case, events) in steps::tapes(&transcript)
        .into_iter()
        .map(steps::without_case)
    {
        tapes
            .entry(case.to_owned())
            .or_default()
            .push(events.to_owned());
    }
    Ok(tapes)
}

/// Each listing by its [`name`].
pub fn listings(root: &Path, tapes: &Tapes) -> Result<Vec<(String, Listing)>> {
    let listing = |(key, entry): (String, Entry)| {
        let tapes = tapes.get(&name(&key)).cloned();
        let tapes = tapes.with_context(|| format!("{FILE}: the call of {key} runs none of it"))?;
        Ok((
            name(&key),
            Listing {
                tapes,
                ..entry.listing(root, &key)?
            },
        ))
    };
    let entries = entries(root)?.into_iter().filter(|_| !tapes.is_empty());
    entries.map(listing).collect()
}
