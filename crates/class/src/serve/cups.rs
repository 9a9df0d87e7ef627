//! The cups that are held from the teacher's page. Each is kept by the class that was
//! open, as a page and a summary.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use course::{Course, files};
use cup::{Cup, Scores, Team};
use register::OURS;
use serde::{Deserialize, Serialize};

use super::class::Class;
use super::classes::Classes;
use super::home;
use super::school::School;

const FOLDER: &str = "cups";

#[derive(Deserialize, Serialize)]
pub struct Held {
    /// When, in seconds. Its files are named so.
    pub at: u64,
    /// The `room` of each class that played, and its name then.
    pub classes: Vec<(String, String)>,
    scores: Scores,
    #[serde(skip)]
    pub page: PathBuf,
}

/// The cups in which any of `rooms` played, the oldest first.
pub fn of(classes: &Classes, rooms: &[String]) -> Vec<Held> {
    let folders = classes
        .list()
        .into_iter()
        .map(|it| it.folder.join(OURS).join(FOLDER));
    let files = folders.flat_map(|folder| files::under(&folder));
    let read = |(_, file): (String, PathBuf)| {
        let held: Held = serde_json::from_str(&files::read(&file).ok()?).ok()?;
        Some(Held {
            page: file.with_extension("html"),
            ..held
        })
    };
    let mut cups = Vec::from_iter(files.filter(|it| it.0.ends_with(".json")).filter_map(read));
    cups.retain(|cup| cup.classes.iter().any(|class| rooms.contains(&class.0)));
    cups.sort_by_key(|cup| cup.at);
    cups
}

/// Deletes every cup that has a class's names in it, whichever class keeps it.
pub fn forget(classes: &Classes, room: String) -> Result<()> {
    for Held { page, .. } in of(classes, &[room]) {
        for file in [page.clone(), page.with_extension("json")]
            .iter()
            .filter(|it| it.exists())
        {
            fs::remove_file(file).with_context(|| format!("cannot delete {}", file.display()))?;
        }
    }
    Ok(())
}

/// The first of `playing` keeps it.
pub fn hold(
    school: &School,
    course: &Course,
    playing: &[Arc<Class>],
    has_samples: bool,
) -> Result<()> {
    let exercise = cup::exercise(course)?;
    let (id, mut teams, mut classes) = (&exercise.id, Vec::new(), Vec::new());
    for class in playing {
        class.register.ensure_open()?;
        let name = class.register.title();
        let (mut hand_ins, members) = home::hand_ins(class, course).context(name.clone())?;
        for (pupil, member) in hand_ins.pupils.iter_mut().zip(&members) {
            // A bot is begun in class and finished at home, or the other way round.
            if let Some(answers) = pupil.work.answers.get_mut(id).filter(|it| it.len() > 1) {
                let in_class = class
                    .register
                    .with_id(&member.id, |record| record.last_saved(exercise))?;
                answers.sort_by_cached_key(|answer| home::arrival(class, answer).or(in_class));
                answers.drain(..answers.len() - 1);
            }
        }
        let has_bots = hand_ins
            .pupils
            .iter()
            .any(|it| it.work.answers.contains_key(id));
        ensure!(
            has_bots || has_samples,
            t!(
                "Nobody in {name} has an answer to {id} yet. To see what a cup is like, add the sample bots.",
                name = name,
                id = id
            )
        );
        classes.push((class.register.settings().room, name.clone()));
        let keys = members.into_iter().map(|member| member.id).collect();
        teams.push(Team {
            name,
            pupils: hand_ins.pupils,
            keys,
        });
    }
    teams.extend(has_samples.then(|| cup::samples(course)));
    let cup = Cup::play(&school.sandbox, course, &teams, None, None)?;

    let earlier = of(
        &school.classes,
        &Vec::from_iter(classes.iter().map(|it| it.0.clone())),
    );
    let at = register::now().max(earlier.last().map_or(0, |cup| cup.at + 1));
    let page = playing[0].hidden(FOLDER).join(format!("{at}.html"));
    cup.write(
        &page,
        &course.language,
        &Vec::from_iter(earlier.into_iter().map(|it| it.scores)),
    )?;
    let held = Held {
        at,
        classes,
        scores: cup.scores(),
        page,
    };
    files::write(
        &held.page.with_extension("json"),
        serde_json::to_string(&held)?,
    )
}
