//! Writes the "My work" files of a made-up class, to try `cargo class` on and to
//! measure it. No two answers are the same, so each has to be compiled.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use course::quiz::Quiz;
use course::{Course, Exercise};
use janken::Dice;
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Map, json};

#[derive(Parser)]
struct Options {
    /// Where to write the files
    folder: PathBuf,
    #[arg(long, default_value_t = 30)]
    pupils: u64,
    /// Another seed makes answers that no earlier run has remembered
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Seven in ten are right, two wrong, and one does not compile or is unfinished.
fn answer(exercise: &Exercise, dice: &mut Dice) -> Result<String> {
    let solution = exercise
        .solution
        .clone()
        .context("this copy has no solutions")?;
    let code = match dice.random_range(0..20) {
        0 => exercise.starter.clone(),
        1 => solution.replacen(" -> ", " => ", 1),
        2..6 => exercise
            .wrong_answers()?
            .choose(dice)
            .cloned()
            .unwrap_or(solution),
        _ => solution,
    };
    Ok(format!(
        "{code}\npub const MINE: u64 = {};\n",
        dice.random::<u64>()
    ))
}

fn main() -> Result<()> {
    let options = Options::parse();
    let course = Course::load(&course::root(
        env!("CARGO_PKG_NAME"),
        env!("CARGO_MANIFEST_DIR"),
    ))?;
    let quizzes: Vec<Quiz> = course.quizzes()?;
    let dice = &mut janken::dice(options.seed);
    for number in 1..=options.pupils {
        let (name, mut exercises, mut picks) = (format!("pupil {number}"), Map::new(), Map::new());
        for exercise in &course.exercises {
            exercises.insert(
                exercise.name.clone(),
                json!({ "code": answer(exercise, dice)? }),
            );
        }
        for quiz in &quizzes {
            for question in &quiz.questions {
                let right = question.options.iter().position(|option| option.right);
                let guess = dice.random_range(0..question.options.len());
                let picked = right.filter(|_| dice.random_bool(0.6)).unwrap_or(guess);
                picks.insert(format!("{}/{}", quiz.chapter, question.id), picked.into());
            }
        }
        let work = json!({ "format": "janken-work", "version": 1, "name": name, "exercises": exercises, "quiz": picks });
        course::files::write(
            &options.folder.join(format!("{name}.janken.json")),
            work.to_string(),
        )?;
    }
    Ok(())
}
