//! The cup: the pupils' opponents play each other. `docs/cup.md` has its rules.

#[macro_use]
extern crate words;

mod bot;
mod entrants;
mod improvement;
mod season;
mod show;

use std::path::Path;

use anyhow::Result;
use course::Course;
use runner::Runner;
use serde::Serialize;

use entrants::Entrants;
pub use entrants::{Team, exercise, samples};
pub use improvement::Scores;
use season::Season;

/// A cup that has been played.
pub struct Cup {
    field: Entrants,
    season: Season,
}

#[derive(Serialize)]
pub struct Standing<'a> {
    name: &'a str,
    net: f64,
    forfeits: usize,
}

impl Cup {
    /// Each pair meets in `matches`, or else as often as suits the number of players.
    pub fn play(
        sandbox: &Runner,
        course: &Course,
        teams: &[Team],
        seed: Option<u64>,
        matches: Option<usize>,
    ) -> Result<Cup> {
        let field = entrants::enter(sandbox, course, teams)?;
        let seed = match seed {
            Some(seed) => seed,
            // Short enough to write on the board.
            None => getrandom::u64()? % 1_000_000,
        };
        let season = Season::play(&field.players, seed, matches)?;
        Ok(Cup { field, season })
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let standing = |(player, net): (usize, f64)| Standing {
            name: &self.field.players[player].name,
            net: season::rounded(net),
            forfeits: self.season.forfeits(player).count(),
        };
        Vec::from_iter(self.season.league.standings().into_iter().map(standing))
    }

    /// A sentence about each pupil who does not play.
    pub fn absences(&self) -> impl Iterator<Item = String> {
        self.field.absent.iter().map(|(name, why)| {
            let why = Vec::from_iter(why.lines().filter(|line| !line.is_empty()).take(2));
            t!(
                "{name} does not play. {why}",
                name = name,
                why = why.join(" ")
            )
        })
    }

    pub fn scores(&self) -> Scores {
        Scores::of(&self.field, &self.season)
    }

    /// Writes its page, which compares it with `earlier` cups, the oldest first.
    pub fn write(&self, page: &Path, language: &str, earlier: &[Scores]) -> Result<()> {
        let improved = improvement::view(&self.field, &self.scores(), earlier);
        show::write(&self.field, &self.season, improved, page, language)
    }
}
