//! What a whole room plays at once: jan, ken, pon, and a vote on a quiz question.
//!
//! Each has a view for the projector and one for a pupil's device. A view holds
//! nothing that its audience may not see yet, so no script has a secret to keep.

#[macro_use]
extern crate words;

mod ballot;
mod contest;
mod hands;
mod vote;

use std::collections::BTreeMap;

use course::quiz::Question;
use janken::{Dice, Hand};
use maud::Markup;
use rand::RngExt;
use serde::Deserialize;

use contest::Contest;
pub use contest::Player;
use vote::Vote;

/// What dresses the projector's views.
pub const STYLES: &str = include_str!("together.css");

/// What the teacher asks for. Each names the `turn` that was on their screen, so a
/// second press of one button does nothing.
#[derive(Deserialize)]
#[serde(tag = "move", rename_all = "snake_case")]
pub enum Move {
    /// A round, in groups of about this many. 0 is everybody as one crowd.
    Call {
        groups: usize,
    },
    /// Turns the hands over, or takes a vote to its next stage.
    Next,
    /// The same game from the start, with everybody in.
    Again,
    End,
}

enum Game {
    Hands(Contest),
    Vote(Vote),
}

/// One class's game, if it has one.
pub struct Table {
    game: Option<Game>,
    /// Changes at each of the teacher's moves. A press that names another is late.
    turn: u32,
    dice: Dice,
    /// How many contests each player has won.
    wins: BTreeMap<Player, usize>,
}

impl Table {
    pub fn new(mut dice: Dice) -> Table {
        Table {
            game: None,
            // A press from before a restart must not fit.
            turn: dice.random_range(0..1 << 30),
            dice,
            wins: BTreeMap::new(),
        }
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn is_playing(&self) -> bool {
        self.game.is_some()
    }

    pub fn is_voting(&self) -> bool {
        matches!(&self.game, Some(Game::Vote(vote)) if !vote.is_over())
    }

    pub fn ask(&mut self, turn: u32, question: Question) {
        if turn == self.turn {
            (self.game, self.turn) = (Some(Game::Vote(Vote::new(question))), turn + 1);
        }
    }

    /// `present` are those whose devices are listening.
    pub fn make(&mut self, turn: u32, wanted: Move, present: &[Player]) {
        if turn != self.turn {
            return;
        }
        self.turn += 1;
        match (wanted, &mut self.game) {
            (Move::End, _) => self.game = None,
            (Move::Next, Some(Game::Vote(vote))) => vote.next(),
            (Move::Next, Some(Game::Hands(contest))) => {
                if let Some(winner) = contest.turn_over(present, &mut self.dice) {
                    *self.wins.entry(winner).or_default() += 1;
                }
            }
            (Move::Next, None) => {}
            (Move::Call { groups }, Some(Game::Hands(contest))) => contest.call(groups),
            (Move::Call { groups }, _) => self.game = Some(Game::Hands(Contest::new(groups))),
            (Move::Again, Some(Game::Hands(contest))) => *contest = Contest::new(contest.size),
            (Move::Again, _) => {}
        }
    }

    /// A pupil's hand or option, by its number. One that is late or means nothing is dropped.
    pub fn press(&mut self, turn: u32, player: Player, choice: usize) {
        match (&mut self.game, Hand::from_number(choice)) {
            _ if turn != self.turn => {}
            (Some(Game::Hands(contest)), Some(hand)) => contest.throw(player, hand),
            (Some(Game::Vote(vote)), _) => vote.cast(player.id, choice),
            _ => {}
        }
    }

    pub fn for_projector(&self, present: &[Player]) -> Option<Markup> {
        Some(match self.game.as_ref()? {
            Game::Hands(contest) => hands::for_projector(contest, present, &self.wins, self.turn),
            Game::Vote(vote) => ballot::for_projector(vote, present.len()),
        })
    }

    pub fn for_device(&self, id: &str) -> Option<Markup> {
        Some(match self.game.as_ref()? {
            Game::Hands(contest) => hands::for_device(contest, id),
            Game::Vote(vote) => ballot::for_device(vote, id),
        })
    }
}
