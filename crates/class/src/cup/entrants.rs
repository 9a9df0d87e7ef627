//! Who plays: each pupil's bot, and the book's honest opponents as yardsticks.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use course::{Course, Exercise};
use janken::opponents::{Player, ROSTER};
use runner::Runner;

use super::bot::Bot;
use crate::hand_in::{Pupil, numbered};
use crate::progress;

pub struct Entrant {
    /// No two are alike.
    pub name: String,
    /// One of the book's, which wins no prize.
    pub is_yardstick: bool,
    pub bot: Bot,
}

#[derive(Default)]
pub struct Entrants {
    pub players: Vec<Entrant>,
    /// The name of each pupil who does not play, and why.
    pub absent: Vec<(String, String)>,
}

/// The exercise that makes a bot, under whatever number it has in this course.
pub fn exercise(course: &Course) -> Result<&Exercise> {
    let mut all = course.all();
    all.find(|exercise| exercise.name.ends_with("-league"))
        .context("the cup needs exercise 8.2, course/exercises/08-2-league, and it is gone")
}

/// One of the book's opponents as an answer, so that all play by the same rules.
fn yardstick(name: &str) -> String {
    format!(
        "use janken::{{Dice, Hand, opponents::*}};
        pub struct Challenger(Box<dyn Opponent>);
        impl Default for Challenger {{
            fn default() -> Self {{
                let Some(Player::Honest(opponent)) = Player::named({name:?}) else {{ panic!() }};
                Challenger(opponent)
            }}
        }}
        impl Opponent for Challenger {{
            fn choose(&mut self, dice: &mut Dice) -> Hand {{ self.0.choose(dice) }}
            fn remember(&mut self, mine: Hand, theirs: Hand) {{ self.0.remember(mine, theirs) }}
        }}"
    )
}

pub fn enter(sandbox: &Runner, pupils: &[Pupil], exercise: &Exercise) -> Result<Entrants> {
    let honest = ROSTER
        .iter()
        .filter(|entry| matches!((entry.make)(), Player::Honest(_)));
    let yardsticks = honest.map(|entry| (entry.name.to_owned(), true, vec![yardstick(entry.name)]));
    let mut entries = Vec::from_iter(yardsticks);
    let mut taken = BTreeSet::from_iter(entries.iter().map(|entry| entry.0.clone()));
    let is_anothers = |name: &str| pupils.iter().any(|pupil| pupil.name == name);

    let mut field = Entrants::default();
    for pupil in pupils {
        let Some(answers) = pupil.work.answers.get(&exercise.id) else {
            let mut why = vec![t!("There is no answer to {id}.", id = exercise.id)];
            why.extend(pupil.work.notes.iter().cloned());
            field.absent.push((pupil.name.clone(), why.join("\n")));
            continue;
        };
        let passes = pupil
            .work
            .passes
            .get(&exercise.id)
            .filter(|_| answers.len() == 1);
        // Nobody can tell which of two answers was meant, so both play.
        for answer in answers {
            let mut names =
                numbered(&pupil.name).filter(|name| *name == pupil.name || !is_anothers(name));
            let name = names.find(|name| taken.insert(name.clone()));
            let codes = [answer]
                .into_iter()
                .chain(passes.and_then(|all| all.first()));
            let codes = codes.map(|answer| answer.code.clone()).collect();
            entries.push((name.unwrap_or_default(), false, codes));
        }
    }

    let bots = progress::each(&t!("Bots compiled"), &entries, |(_, _, codes)| {
        // One that the bell caught half way through a change plays as it last passed.
        match (Bot::compile(sandbox, &codes[0])?, codes.get(1)) {
            (Err(_), Some(passed)) => Bot::compile(sandbox, passed),
            (bot, _) => Ok(bot),
        }
    })?;
    for ((name, is_yardstick, _), bot) in entries.into_iter().zip(bots) {
        match bot {
            Ok(bot) => field.players.push(Entrant {
                name,
                is_yardstick,
                bot,
            }),
            Err(why) if is_yardstick => bail!("the book's own {name}: {}", why.message),
            Err(why) => field.absent.push((name, why.message)),
        }
    }
    Ok(field)
}
