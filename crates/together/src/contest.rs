//! Round after round of jan, ken, pon, until one player is left.

use std::collections::{BTreeMap, BTreeSet};

use janken::{Dice, Hand, Outcome, Verdict, bitmask};
use rand::seq::SliceRandom;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player {
    pub id: String,
    pub name: String,
}

/// Those who were judged together, in the order of their throws.
pub struct Group(pub Vec<(Player, Hand)>);

impl Group {
    pub fn hands(&self) -> Vec<Hand> {
        self.0.iter().map(|throw| throw.1).collect()
    }

    pub fn verdict(&self) -> Verdict {
        bitmask::verdict(&self.hands())
    }
}

pub enum Round {
    Open(Vec<(Player, Hand)>),
    Over(Vec<Group>),
}

pub struct Contest {
    /// About how many make a group. 0 is everybody.
    pub size: usize,
    pub round: Round,
    /// Rounds that have been judged, and those of them in which nobody lost.
    pub rounds: usize,
    pub draws: usize,
    /// The ids of those who are in, each with whether they missed the last round.
    /// Until somebody has lost, anybody may come in.
    left: Option<BTreeMap<String, bool>>,
    pub winner: Option<Player>,
}

impl Contest {
    pub fn new(size: usize) -> Contest {
        Contest {
            size,
            round: Round::Open(Vec::new()),
            rounds: 0,
            draws: 0,
            left: None,
            winner: None,
        }
    }

    pub fn is_in(&self, id: &str) -> bool {
        self.left.as_ref().is_none_or(|left| left.contains_key(id))
    }

    pub fn left(&self) -> Option<usize> {
        self.left.as_ref().map(BTreeMap::len)
    }

    /// Opens the next round. One that is open keeps its hands.
    pub fn call(&mut self, size: usize) {
        match self.round {
            _ if self.winner.is_some() => *self = Contest::new(size),
            Round::Over(_) => (self.size, self.round) = (size, Round::Open(Vec::new())),
            Round::Open(_) => self.size = size,
        }
    }

    /// The first throw counts.
    pub fn throw(&mut self, player: Player, hand: Hand) {
        if self.is_in(&player.id)
            && let Round::Open(throws) = &mut self.round
            && throws.iter().all(|throw| throw.0.id != player.id)
        {
            throws.push((player, hand));
        }
    }

    /// Judges the round, unless it has no two hands. Gives whoever has won the contest by it.
    pub fn turn_over(&mut self, present: &[Player], dice: &mut Dice) -> Option<Player> {
        let Round::Open(throws) = &self.round else {
            return None;
        };
        if throws.len() < 2 {
            return None;
        }
        let groups = deal(throws, self.size, dice);
        let thrown = BTreeSet::from_iter(throws.iter().map(|throw| &throw.0.id));
        let staying = groups.iter().flat_map(|group| {
            let verdict = group.verdict();
            (group.0.iter()).filter(move |throw| verdict.outcome_for(throw.1) != Outcome::Lose)
        });
        let staying = Vec::from_iter(staying.map(|throw| &throw.0));
        let is_draw = staying.len() == throws.len();

        if !is_draw || self.left.is_some() {
            // One missed round is forgiven. It never holds up a winner.
            let everybody = || present.iter().map(|it| (it.id.clone(), false)).collect();
            let before = self.left.take().unwrap_or_else(everybody);
            let missing = before.iter();
            let forgiven = missing
                .filter(|(id, missed)| !**missed && !thrown.contains(id) && staying.len() > 1);
            let forgiven = forgiven.map(|(id, _)| (id.clone(), true));
            let played = staying.iter().map(|player| (player.id.clone(), false));
            self.left = Some(played.chain(forgiven).collect());
        }
        self.winner = (staying.len() == 1).then(|| staying[0].clone());
        self.rounds += 1;
        self.draws += usize::from(is_draw);
        self.round = Round::Over(groups);
        self.winner.clone()
    }
}

/// Groups are made of those who have thrown, so that nobody's absence leaves a hole in one.
fn deal(throws: &[(Player, Hand)], size: usize, dice: &mut Dice) -> Vec<Group> {
    let count = match size {
        0 => 1,
        _ => throws.len().div_ceil(size).min(throws.len() / 2),
    };
    let mut places = Vec::from_iter((0..throws.len()).map(|at| at % count));
    places.shuffle(dice);
    let group = |number| {
        let seated = throws.iter().zip(&places).filter(|it| *it.1 == number);
        Group(seated.map(|it| it.0.clone()).collect())
    };
    (0..count).map(group).collect()
}

#[cfg(test)]
mod tests {
    use Hand::{Paper, Rock, Scissors};

    use super::*;

    fn player(id: impl ToString) -> Player {
        Player {
            id: id.to_string(),
            name: id.to_string(),
        }
    }

    /// Gives those of a to e who are then in. f is present, and never throws.
    fn play(contest: &mut Contest, throws: &[(char, Hand)]) -> String {
        contest.call(0);
        for &(id, hand) in throws {
            contest.throw(player(id), hand);
        }
        contest.turn_over(&[player('f')], &mut janken::dice(0));
        ('a'..='e')
            .filter(|id| contest.is_in(&id.to_string()))
            .collect()
    }

    #[test]
    fn late_doubled_and_missing_throws_spoil_nothing() {
        let contest = &mut Contest::new(0);
        // One hand is no round, and waits for a second.
        assert_eq!(
            (play(contest, &[('a', Rock)]), contest.rounds),
            ("abcde".into(), 0)
        );
        assert_eq!(play(contest, &[('a', Paper), ('b', Rock)]), "abcde");
        let round = [
            ('a', Rock),
            ('b', Rock),
            ('c', Rock),
            ('d', Rock),
            ('e', Scissors),
            ('e', Paper),
        ];
        assert_eq!(play(contest, &round), "abcd");
        assert!(contest.is_in("f") && !contest.is_in("absent"));
        contest.throw(player('d'), Paper);
        assert_eq!(
            play(
                contest,
                &[('a', Rock), ('b', Rock), ('c', Rock), ('e', Paper)]
            ),
            "abcd"
        );
        assert_eq!(play(contest, &[('a', Rock), ('b', Rock)]), "abc");
        assert_eq!(play(contest, &[('a', Rock), ('b', Paper)]), "b");
        assert_eq!(
            (contest.rounds, contest.draws, &contest.winner),
            (5, 3, &Some(player('b')))
        );
    }

    #[test]
    fn everybody_who_threw_is_in_one_group_of_at_least_two() {
        let dice = &mut janken::dice(1);
        for (players, size) in (2..45).flat_map(|players| (1..6).map(move |size| (players, size))) {
            let throws = Vec::from_iter((0..players).map(|id| (player(id), Rock)));
            let groups = deal(&throws, size, dice);
            let dealt = groups
                .iter()
                .flat_map(|group| &group.0)
                .map(|throw| &throw.0);
            assert_eq!(BTreeSet::from_iter(dealt.clone()).len(), players);
            assert_eq!(dealt.count(), players);
            assert!(
                groups
                    .iter()
                    .all(|group| (2..=size.max(3)).contains(&group.0.len()))
            );
        }
    }
}
