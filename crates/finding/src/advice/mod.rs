//! A plain sentence for each slip that a beginner makes. `docs/advice.md` says
//! how to add one.

mod around;
mod foreign;
mod names;
mod pattern;
mod place;
mod punctuation;
mod running;
mod tokens;
mod types;

use crate::{Mark, Program};
use place::Place;

/// One row of the table.
#[derive(Clone, Copy)]
pub struct Slip {
    pub name: &'static str,
    /// It fits when all of these are found, in this order.
    signs: &'static [Sign],
    /// With a blank for each of the reader's names.
    pub advice: fn() -> String,
}

const fn slip(name: &'static str, signs: &'static [Sign], advice: fn() -> String) -> Slip {
    Slip {
        name,
        signs,
        advice,
    }
}

/// Something to look for, by the [`Place`] method of the same name.
enum Sign {
    Said(&'static str),
    At(&'static str),
    Above(&'static str),
    FunctionHas(&'static str),
    Anywhere(&'static str),
    Not(&'static Sign),
    /// Either of two lists of signs.
    Or(&'static [Sign], &'static [Sign]),
    Test(fn(&mut Place) -> bool),
}

/// An error in grammar, unlike one in names or types, has no number.
const SYNTAX: Sign = Sign::Said("error: ");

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

fn all_found(signs: &[Sign], place: &mut Place) -> bool {
    place.attempt(&mut |place| {
        signs.iter().all(|sign| match *sign {
            Sign::Said(texts) => place.said(texts),
            Sign::At(patterns) => place.at(patterns),
            Sign::Above(patterns) => place.above(patterns),
            Sign::FunctionHas(patterns) => place.function_has(patterns),
            Sign::Anywhere(patterns) => place.anywhere(patterns),
            Sign::Not(sign) => !all_found(std::slice::from_ref(sign), place),
            Sign::Or(one, other) => all_found(one, place) || all_found(other, place),
            Sign::Test(test) => test(place),
        })
    })
}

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
        let row = (SLIPS.iter()).position(|slip| all_found(slip.signs, place))?;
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
