//! A plain sentence for each slip that a beginner makes. `docs/advice.md` says
//! how to add one.

mod around;
mod foreign;
mod names;
mod pattern;
mod place;
mod punctuation;
mod row;
mod running;
mod tokens;
mod types;

use crate::{Mark, Program};
use place::Place;
pub use row::Slip;

const TOPICS: [&[Slip]; 5] = [
    foreign::ROWS,
    punctuation::ROWS,
    names::ROWS,
    types::ROWS,
    running::ROWS,
];

/// The whole table. The first row that fits is the one given.
pub static SLIPS: &[Slip] = &{
    let [a, b, c, d, e] = TOPICS;
    let mut all = [a[0];
        TOPICS[0].len() + TOPICS[1].len() + TOPICS[2].len() + TOPICS[3].len() + TOPICS[4].len()];
    let (mut topic, mut done) = (0, 0);
    while topic < TOPICS.len() {
        let rows = [a, b, c, d, e][topic];
        all.split_at_mut(done)
            .1
            .split_at_mut(rows.len())
            .0
            .copy_from_slice(rows);
        (topic, done) = (topic + 1, done + rows.len());
    }
    all
};

pub(crate) struct Advice {
    /// Its place in [`SLIPS`].
    pub row: usize,
    pub text: String,
}

/// Gives advice on one program.
pub(crate) struct Adviser<'a>(Place<'a>);

impl Adviser<'_> {
    pub fn new(program: &Program) -> Adviser<'_> {
        Adviser(Place::new(&program.code))
    }

    /// The advice for what was `said` about a `mark`.
    pub fn on(&mut self, said: &str, mark: Option<&Mark>) -> Option<Advice> {
        let place = &mut self.0;
        place.go_to(said, mark);
        let row = (SLIPS.iter()).position(|slip| slip.fits(place))?;
        let text = place.worded(&(SLIPS[row].advice)());
        Some(Advice { row, text })
    }

    /// The one slip that the compiler never mentions: bits written with no `0b`.
    pub fn on_digits(&mut self) -> Option<(Advice, Mark)> {
        let is_bits =
            |token: &str| token.len() > 2 && token.bytes().all(|it| matches!(it, b'0' | b'1'));
        self.0.marks(is_bits, 20).into_iter().find_map(|mut mark| {
            let advice = self.on(running::LIKE_BITS, Some(&mark))?;
            mark.text = advice.text.clone();
            Some((advice, mark))
        })
    }
}
