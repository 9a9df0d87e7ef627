//! Playing the library's round robin, and telling it as days on which each
//! player meets one other.

use anyhow::Result;
use janken::tournament::{Estimate, League};
use sha2::{Digest, Sha256};

use crate::bot::{Bot, Match, ROUNDS};
use crate::entrants::Entrant;
use marking::progress;

/// About how many matches a cup has, unless it is told.
const MATCHES_IN_ALL: usize = 2400;

pub struct Season {
    pub seed: u64,
    /// How many times each pair meets.
    pub legs: usize,
    /// Each match with its players' numbers, the lower first.
    pub matches: Vec<([usize; 2], Match)>,
    /// The standings after each day.
    pub days: Vec<Vec<(usize, f64)>>,
    pub league: League,
    players: usize,
}

impl Season {
    pub fn play(players: &[Entrant<Bot>], seed: u64, legs: Option<usize>) -> Result<Season> {
        let count = players.len();
        let pairs = count * count.saturating_sub(1) / 2;
        let legs = legs.unwrap_or((MATCHES_IN_ALL / pairs.max(1)).clamp(2, 20));
        let (mut league, mut dice) = (League::new(count), janken::dice(secret(seed, players)));
        let pairings = Vec::from_iter((0..legs).flat_map(|_| league.pairings(&mut dice)));
        let matches = progress::each(&t!("Matches played"), &pairings, |pairing| {
            let bots = pairing.players.map(|number| &players[number].bot);
            Ok((pairing.players, Match::play(bots, pairing.seeds)?))
        })?;

        let after = |today| {
            for (pair, played) in matches.iter().filter(|one| day(one.0, count) == today) {
                league.record(*pair, played.net(), ROUNDS as u64);
            }
            league.standings()
        };
        Ok(Season {
            days: (0..days(count)).map(after).collect(),
            seed,
            legs,
            matches,
            league,
            players: count,
        })
    }

    /// Why `player` forfeited, for each match that it did.
    pub fn forfeits(&self, player: usize) -> impl Iterator<Item = &String> {
        self.matches.iter().filter_map(move |(pair, played)| {
            played.faults[pair.iter().position(|&one| one == player)?].as_ref()
        })
    }

    /// What `a` nets against `b`. The margin holds 19 times in 20, however few
    /// matches they played.
    pub fn result(&self, a: usize, b: usize) -> Option<Estimate> {
        let Estimate { mean, margin } = self.league.result(a, b)?;
        let margin = margin * widening(self.legs - 1);
        Some(Estimate { mean, margin })
    }

    /// How far luck may have moved a player's average.
    pub fn margin(&self, player: usize) -> f64 {
        self.average(player, 0..self.players).1
    }

    /// What a player nets against `others`, and its margin. That some opponents are
    /// harder than others is no luck, so that comes from each pair's own.
    pub fn average(&self, player: usize, others: impl Iterator<Item = usize>) -> (f64, f64) {
        let results = Vec::from_iter(others.filter_map(|other| self.league.result(player, other)));
        let count = results.len().max(1);
        let sum: f64 = results.iter().map(|result| result.mean).sum();
        let squares: f64 = results.iter().map(|result| result.margin.powi(2)).sum();
        let margin = squares.sqrt() / count as f64 * widening(count * (self.legs - 1));
        (sum / count as f64, margin)
    }
}

/// Two standard errors are too few for a small sample. This is Student's t for
/// 95% over 2, rounded up to the nearest of a few degrees of `freedom`.
fn widening(freedom: usize) -> f64 {
    const T: [(usize, f64); 8] = [
        (1, 12.71),
        (2, 4.30),
        (3, 3.18),
        (4, 2.78),
        (5, 2.57),
        (7, 2.36),
        (10, 2.23),
        (15, 2.13),
    ];
    let row = T.iter().rfind(|row| row.0 <= freedom && freedom < 30);
    row.map_or(1.0, |row| row.1 / 2.0)
}

/// A bot that guessed a small seed could work out the other's dice, so all the
/// bots' code, which no one bot knows, is stirred in.
fn secret(seed: u64, players: &[Entrant<Bot>]) -> u64 {
    let mut hash = Sha256::new_with_prefix(seed.to_le_bytes());
    for player in players {
        hash.update(&player.bot.program.code);
    }
    let hash = hash.finalize();
    u64::from_le_bytes(std::array::from_fn(|index| hash[index]))
}

/// Among an odd number of players, one rests each day.
fn days(players: usize) -> usize {
    players.saturating_sub(1) | 1
}

/// The day on which two players meet, from 0. The lower number comes first.
pub fn day([a, b]: [usize; 2], players: usize) -> usize {
    let days = days(players);
    (a + if b == days { a } else { b }) % days
}

/// To two places, and never -0.
pub fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0 + 0.0
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn nobody_plays_twice_in_a_day_and_no_day_is_wasted() {
        for players in 2..40 {
            let mut busy = BTreeSet::new();
            for pairing in League::new(players).pairings(&mut janken::dice(0)) {
                let today = day(pairing.players, players);
                assert!(pairing.players.iter().all(|&one| busy.insert((today, one))));
            }
            let resting = days(players) * players - busy.len();
            assert_eq!(resting, players % 2 * players);
        }
    }

    #[test]
    fn luck_alone_seldom_passes_the_margin() {
        use janken::{opponents::Player, tournament::meet};

        let dice = &mut janken::dice(1);
        let random = || Player::named("random").unwrap();
        let mut net = || meet(random(), random(), 60, dice).unwrap() as f64;
        for legs in [2, 4, 20] {
            let samples = (0..300).map(|_| Estimate::of(&Vec::from_iter((0..legs).map(|_| net()))));
            let fooled = samples.filter(|one| one.mean.abs() > one.margin * widening(legs - 1));
            assert!((3..=30).contains(&fooled.count()), "{legs} matches");
        }
    }
}
