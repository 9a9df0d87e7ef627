// No module of this crate: `bot.rs` compiles it with a bot, in a check's place.
// These two functions are all that the cup can ask of a bot, or tell it.

use crate::exercise::Challenger;
use janken::{Dice, Hand, opponents::Opponent};
use std::cell::RefCell;

thread_local! {
    /// The bot, its dice, and the hand that it threw last.
    static SEAT: RefCell<Option<(Challenger, Dice, Hand)>> = const { RefCell::new(None) };
}

/// `main` only has the harness listen for panics.
pub fn check() {}

#[unsafe(no_mangle)]
extern "C" fn cup_sit(seed: u64) -> u64 {
    SEAT.set(Some((
        Challenger::default(),
        janken::dice(seed),
        Hand::Rock,
    )));
    0
}

/// `theirs` is the other hand of the round before, or no hand at first.
#[unsafe(no_mangle)]
extern "C" fn cup_throw(theirs: u64) -> u64 {
    SEAT.with_borrow_mut(|seat| {
        let (bot, dice, mine) = seat.as_mut().expect("it has sat down");
        if let Some(theirs) = Hand::from_number(theirs as usize) {
            Opponent::remember(bot, *mine, theirs);
        }
        *mine = Opponent::choose(bot, dice);
        *mine as u64
    })
}
