//! Who plays: each pupil's bot, and the book's honest opponents as yardsticks.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use course::{Course, Exercise};
use hand_in::Pupil;
use janken::opponents::{Player, ROSTER};
use marking::progress;
use register::names::numbered;
use runner::Runner;

use crate::bot::Bot;

/// A class, or a folder of hand-ins.
pub struct Team {
    pub name: String,
    pub pupils: Vec<Pupil>,
    /// What the first of `pupils` are known by in a later cup. The rest go by their names.
    pub keys: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Pupil,
    /// One of the book's opponents, which is in every cup and wins no prize.
    Yardstick,
    /// One of `course/sample-bots`, among real pupils. It wins no prize either.
    Sample,
}

pub struct Entrant<Bot> {
    /// No two are alike.
    pub name: String,
    pub key: String,
    /// Empty unless several play.
    pub team: String,
    pub role: Role,
    pub bot: Bot,
}

#[derive(Default)]
pub struct Entrants {
    pub players: Vec<Entrant<Bot>>,
    /// The name of each pupil who does not play, and why.
    pub absent: Vec<(String, String)>,
}

pub fn exercise(course: &Course) -> Result<&Exercise> {
    (course.league())
        .context("the cup needs exercise 8.2, course/exercises/08-2-league, and it is gone")
}

/// The bots that come with the book. A pupils' copy of the project has none.
pub fn samples(course: &Course) -> Team {
    let pupils = hand_in::read(&course.root.join("course/sample-bots"), course);
    Team {
        name: String::new(),
        pupils: pupils.unwrap_or_default(),
        keys: Vec::new(),
    }
}

/// One of the book's opponents as an answer, so that all play by the same rules.
fn yardstick(name: &str) -> Entrant<Vec<String>> {
    let code = format!(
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
    );
    Entrant {
        name: name.to_owned(),
        key: String::new(),
        team: String::new(),
        role: Role::Yardstick,
        bot: vec![code],
    }
}

/// Each entrant's code, and then what to play if that does not compile.
type Entries = Vec<Entrant<Vec<String>>>;

fn entries(course: &Course, teams: &[Team], absent: &mut Vec<(String, String)>) -> Result<Entries> {
    let id = &exercise(course)?.id;
    let honest = ROSTER.iter();
    let honest = honest.filter(|entry| matches!((entry.make)(), Player::Honest(_)));
    let mut entries = Vec::from_iter(honest.map(|entry| yardstick(entry.name)));
    let mut taken = BTreeSet::from_iter(entries.iter().map(|entry| entry.name.clone()));
    let pupils = || teams.iter().flat_map(|team| &team.pupils);
    let playing = pupils().filter(|pupil| pupil.work.answers.contains_key(id));
    let playing = Vec::from_iter(playing.map(|pupil| &pupil.name));
    let samples = samples(course).pupils;
    let is_sample = |name: &str, code: &str| {
        let same = samples.iter().filter(|sample| sample.name == name);
        let mut answers = same.flat_map(|sample| sample.work.answers.values().flatten());
        answers.any(|answer| answer.code.trim() == code.trim())
    };

    for team in teams {
        for (at, pupil) in team.pupils.iter().enumerate() {
            let Some(answers) = pupil.work.answers.get(id) else {
                let mut why = vec![t!("There is no answer to {id}.", id = id)];
                why.extend(pupil.work.notes.iter().cloned());
                absent.push((pupil.name.clone(), why.join("\n")));
                continue;
            };
            let own = match playing.iter().filter(|it| ***it == pupil.name).count() {
                2.. if !team.name.is_empty() => format!("{} ({})", pupil.name, team.name),
                _ => pupil.name.clone(),
            };
            let passes = pupil.work.passes.get(id).filter(|_| answers.len() == 1);
            // Nobody can tell which of two answers was meant, so both play.
            for (nth, answer) in answers.iter().enumerate() {
                let is_free = |name: &String| *name == own || pupils().all(|it| it.name != *name);
                let mut names = numbered(&own).filter(is_free);
                let name = names.find(|name| taken.insert(name.clone()));
                let name = name.unwrap_or_default();
                let codes = [answer].into_iter().chain(passes.and_then(|it| it.first()));
                entries.push(Entrant {
                    key: (team.keys.get(at)).map_or(name.clone(), |key| format!("{key}/{nth}")),
                    name,
                    team: team.name.clone(),
                    role: match is_sample(&pupil.name, &answer.code) {
                        true => Role::Sample,
                        false => Role::Pupil,
                    },
                    bot: codes.map(|answer| answer.code.clone()).collect(),
                });
            }
        }
    }

    let real = entries.iter().filter(|it| it.role == Role::Pupil);
    let real_teams = BTreeSet::from_iter(real.map(|it| &it.team)).len();
    for entry in &mut entries {
        if real_teams < 2 || entry.role != Role::Pupil {
            entry.team.clear();
        }
        // A cup of samples alone shows a teacher what the medals are like.
        if real_teams == 0 && entry.role == Role::Sample {
            entry.role = Role::Pupil;
        }
    }
    Ok(entries)
}

pub fn enter(sandbox: &Runner, course: &Course, teams: &[Team]) -> Result<Entrants> {
    let mut field = Entrants::default();
    let entries = entries(course, teams, &mut field.absent)?;
    let bots = progress::each(&t!("Bots compiled"), &entries, |entry| {
        // One that the bell caught half way through a change plays as it last passed.
        match (Bot::compile(sandbox, &entry.bot[0])?, entry.bot.get(1)) {
            (Err(_), Some(passed)) => Bot::compile(sandbox, passed),
            (bot, _) => Ok(bot),
        }
    })?;
    for (entry, bot) in entries.into_iter().zip(bots) {
        let Entrant {
            name,
            key,
            team,
            role,
            ..
        } = entry;
        match bot {
            Ok(bot) => field.players.push(Entrant {
                name,
                key,
                team,
                role,
                bot,
            }),
            Err(why) if role == Role::Yardstick => bail!("the book's own {name}: {}", why.message),
            Err(why) => field.absent.push((name, why.message)),
        }
    }
    Ok(field)
}
