//! Checking each different answer once.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use course::Exercise;
use finding::Finding;
use runner::Runner;

use crate::progress;
use hand_in::Pupil;

/// By the exercise's id and the code.
pub type Findings<'a> = HashMap<(&'a str, &'a str), Finding>;

pub fn all<'a>(
    sandbox: &Runner,
    pupils: &'a [Pupil],
    exercises: &[&'a Exercise],
) -> Result<Findings<'a>> {
    let mut different = BTreeMap::new();
    for &exercise in exercises {
        let works = pupils
            .iter()
            .flat_map(|pupil| [&pupil.work.answers, &pupil.work.passes]);
        let answers = works.filter_map(|answers| answers.get(&exercise.id));
        different.extend(
            answers
                .flatten()
                .map(|answer| ((&*exercise.id, &*answer.code), exercise)),
        );
    }
    let jobs = Vec::from_iter(different);
    let found = progress::each(
        &t!("Different answers marked"),
        &jobs,
        |&((_, code), exercise)| sandbox.check(&exercise.program(code)),
    )?;
    Ok(jobs.into_iter().map(|(key, _)| key).zip(found).collect())
}
