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

/// The whole table. The first row that fits is the one given.
pub fn slips() -> impl Iterator<Item = &'static Slip> {
    let topics = [
        foreign::ROWS,
        punctuation::ROWS,
        names::ROWS,
        types::ROWS,
        running::ROWS,
    ];
    topics.into_iter().flatten()
}

pub(crate) struct Advice {
    /// Its place in [`slips`].
    pub row: usize,
    pub name: &'static str,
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
        let (row, slip) = slips().enumerate().find(|(_, slip)| slip.fits(place))?;
        let text = place.worded(&(slip.advice)());
        Some(Advice {
            row,
            name: slip.name,
            text,
        })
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
