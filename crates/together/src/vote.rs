//! A quiz question, voted on twice with an argument in between.

use std::collections::BTreeMap;

use course::quiz::Question;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Stage {
    First,
    Arguing,
    Second,
    Answered,
}

pub struct Vote {
    pub question: Question,
    pub stage: Stage,
    /// Each vote's options, by the voter's id. An option goes by its place on the screen,
    /// since an author tends to write the right one last.
    pub ballots: [BTreeMap<String, usize>; 2],
}

impl Vote {
    pub fn new(question: Question) -> Vote {
        Vote {
            question,
            stage: Stage::First,
            ballots: Default::default(),
        }
    }

    pub fn next(&mut self) {
        self.stage = match self.stage {
            Stage::First => Stage::Arguing,
            Stage::Arguing => Stage::Second,
            Stage::Second | Stage::Answered => Stage::Answered,
        };
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Answered
    }

    /// Which of `ballots` is being filled.
    pub fn open(&self) -> Option<usize> {
        [Stage::First, Stage::Second]
            .iter()
            .position(|&it| it == self.stage)
    }

    /// A voter may change their mind until the vote is closed.
    pub fn cast(&mut self, voter: String, place: usize) {
        if let Some(open) = self.open().filter(|_| place < self.question.options.len()) {
            self.ballots[open].insert(voter, place);
        }
    }
}
