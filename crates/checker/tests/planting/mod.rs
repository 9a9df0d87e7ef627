//! Slips made by machine. The cause of each is known, so its advice can be judged.

mod follow;
mod kinds;
mod sources;
mod tree;

use std::fmt::Write;

use finding::{Finding, Status};

use crate::common::RUNNER;
pub use follow::followed;
use kinds::{KINDS, Kind};
use sources::Source;
use tree::Edit;

/// One slip in one place, or as a habit in every place of one source.
pub struct Plant {
    pub kind: &'static Kind,
    source: &'static Source,
    code: String,
    places: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Absent,
    /// It is another kind's, or its code does not compile.
    Wrong,
    /// The code does what it did, and nothing is said.
    Harmless,
}

pub struct Trial<'a> {
    plant: &'a Plant,
    pub verdict: Verdict,
    finding: Finding,
}

/// Every kind, wherever it fits.
pub fn plants() -> Vec<Plant> {
    let mut plants = Vec::new();
    for source in &*sources::all().leak() {
        let mut edits = vec![Vec::new(); KINDS.len()];
        tree::walk(&source.code, &mut |node| {
            for (kind, edits) in KINDS.iter().zip(&mut edits) {
                edits.extend((kind.plant)(node, &source.code));
            }
        });
        for (kind, edits) in KINDS.iter().zip(edits) {
            plants.extend(edits.chunks(1).map(|edit| Plant::new(kind, source, edit)));
            let habit = Plant::new(kind, source, &edits);
            plants.extend((habit.places > 1).then_some(habit));
        }
    }
    for Kind { name, .. } in KINDS {
        let fits = plants.iter().any(|plant| plant.kind.name == *name);
        assert!(fits, "`{name}` fits nowhere");
    }
    plants
}

pub fn try_all(plants: &[Plant]) -> Vec<Trial<'_>> {
    let plants = Vec::from_iter(plants);
    runner::on_all_cores(&plants, |plant| Ok(plant.trial())).unwrap()
}

impl Plant {
    /// Of edits that overlap, only the one that starts last is made.
    fn new(kind: &'static Kind, source: &'static Source, edits: &[Edit]) -> Plant {
        let (mut code, mut places, mut free) = (source.code.clone(), 0, usize::MAX);
        let mut edits = edits.to_vec();
        edits.sort_by_key(|edit| edit.0.start);
        for (place, new) in edits.into_iter().rev() {
            assert_ne!(
                source.code[place.clone()],
                new,
                "{} changes nothing",
                kind.name
            );
            if place.end <= free {
                (free, places) = (place.start, places + 1);
                code.replace_range(place, &new);
            }
        }
        Plant {
            kind,
            source,
            code,
            places,
        }
    }

    fn check(&self, code: &str) -> Finding {
        RUNNER.check(&self.source.program(code)).unwrap()
    }

    /// Whether the advice is this kind's, and any change that it spells out compiles.
    /// A habit takes a change for each of its places.
    fn is_right(&self, first: &Finding) -> bool {
        let (mut code, mut finding) = (self.code.clone(), first.clone());
        for _ in 0..self.places {
            if !self.kind.rows.contains(&finding.slip) {
                return finding.advice.is_empty();
            }
            let Some(mended) = followed(&code, &finding) else {
                return true;
            };
            finding = self.check(&mended);
            if finding.status != Status::CompileError {
                return true;
            }
            code = mended;
        }
        false
    }

    fn trial(&self) -> Trial<'_> {
        let finding = self.check(&self.code);
        let is_harmless = finding.status != Status::CompileError && {
            let before = self.check(&self.source.code);
            let is_left_alone =
                !before.passed() || before.advice.is_empty() && before.warnings.is_empty();
            assert!(is_left_alone, "{} is right: {before:?}", self.source.name);
            (before.status, before.slip, &before.printed)
                == (finding.status, finding.slip, &finding.printed)
        };
        let verdict = if is_harmless {
            Verdict::Harmless
        } else if finding.advice.is_empty() {
            Verdict::Absent
        } else if self.is_right(&finding) {
            Verdict::Right
        } else {
            Verdict::Wrong
        };
        Trial {
            plant: self,
            verdict,
            finding,
        }
    }
}

/// Each trial that had this verdict, in full.
pub fn details(trials: &[Trial], verdict: Verdict) -> String {
    let mut text = String::new();
    for Trial { plant, finding, .. } in trials.iter().filter(|it| it.verdict == verdict) {
        let (kind, name, row) = (plant.kind.name, &plant.source.name, finding.slip);
        let mut lines = plant.code.lines().zip(plant.source.code.lines());
        let line = lines.find(|(new, old)| new != old).unwrap_or_default().0;
        let _ = writeln!(
            text,
            "## {verdict:?}: {kind}, in {name} ({} places): {}\n[{row}] {}\n{}\n{}\n",
            plant.places,
            line.trim(),
            finding.advice,
            finding.message,
            finding.warnings
        );
    }
    text
}

/// A row for each kind that was tried, and one for them all.
pub fn table(trials: &[Trial]) -> String {
    let row = |name: &str, is_in: &dyn Fn(&Trial) -> bool| {
        let verdicts = [
            Verdict::Right,
            Verdict::Absent,
            Verdict::Wrong,
            Verdict::Harmless,
        ];
        let count = |verdict| {
            trials
                .iter()
                .filter(|it| is_in(it) && it.verdict == verdict)
                .count()
        };
        let counts = verdicts.map(count);
        let cells = String::from_iter(counts.map(|count| format!("{count:>9}")));
        (counts != [0; 4]).then(|| format!("{name:<34}{cells}\n"))
    };
    let mut rows = Vec::from_iter(
        KINDS
            .iter()
            .filter_map(|kind| row(kind.name, &|it| it.plant.kind.name == kind.name)),
    );
    let all = format!("{} kinds, {} plants", rows.len(), trials.len());
    rows.extend(row(&all, &|_| true));
    format!(
        "{:34}    right   absent    wrong harmless\n{}",
        "",
        rows.concat()
    )
}
