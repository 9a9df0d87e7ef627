//! What a row of the table is, and when it fits.

use super::place::Place;

/// One row of the table.
pub struct Slip {
    pub name: &'static str,
    /// It fits when all of these are found, in this order.
    signs: &'static [Sign],
    /// With a blank for each of the reader's names.
    pub advice: fn() -> String,
}

impl Slip {
    pub(super) fn fits(&self, place: &mut Place) -> bool {
        all_found(self.signs, place)
    }
}

pub const fn slip(name: &'static str, signs: &'static [Sign], advice: fn() -> String) -> Slip {
    Slip {
        name,
        signs,
        advice,
    }
}

/// Something to look for, by the [`Place`] method of the same name.
pub enum Sign {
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
pub const SYNTAX: Sign = Sign::Said("error: ");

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
