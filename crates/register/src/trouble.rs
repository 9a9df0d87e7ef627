//! What a pupil is stuck on, and whether they have asked for help. Times are by the
//! server's clock, in seconds.

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use finding::{Status, Transcript};
use serde::{Deserialize, Serialize};

/// After so long a pause it is another lesson, and last week's trouble is not today's.
pub const LESSON: u64 = 3600;

pub fn now() -> u64 {
    let time = SystemTime::now().duration_since(UNIX_EPOCH);
    time.unwrap_or_default().as_secs()
}

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Trouble {
    /// By the exercise's id.
    pub spells: BTreeMap<String, Spell>,
    /// The latest Check, if it failed: the exercise's id, the code and what came of it.
    failed: Option<(String, String, Transcript)>,
    /// Since when their hand is up, and the id of any exercise that it is about.
    hand: Option<(u64, String)>,
}

/// The Checks of one exercise in one lesson.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Spell {
    pub since: u64,
    pub last: u64,
    pub tries: usize,
}

pub struct Stuck<'a> {
    pub id: &'a str,
    pub code: &'a str,
    pub transcript: &'a Transcript,
    pub spell: Spell,
}

impl Trouble {
    /// Notes a Check. Whoever `has_passed` that exercise is only tinkering.
    pub(crate) fn checked(
        &mut self,
        id: &str,
        run: (&str, &Transcript),
        status: Status,
        has_passed: bool,
        now: u64,
    ) {
        let spell = self.spells.entry(id.to_owned()).or_default();
        if now.abs_diff(spell.last) > LESSON {
            (spell.since, spell.tries) = (now, 0);
        }
        (spell.last, spell.tries) = (now, spell.tries + 1);
        self.failed = (!has_passed).then(|| (id.to_owned(), run.0.to_owned(), run.1.clone()));
        if status == Status::Passed {
            self.hand.take_if(|hand| hand.1 == id);
        }
    }

    pub fn stuck(&self, now: u64) -> Option<Stuck<'_>> {
        let (id, code, transcript) = self.failed.as_ref()?;
        let spell = *self.spells.get(id)?;
        (now.abs_diff(spell.last) <= LESSON).then_some(Stuck {
            id,
            code,
            transcript,
            spell,
        })
    }

    pub fn hand(&self, now: u64) -> Option<(u64, &str)> {
        let (since, id) = self.hand.as_ref()?;
        (now.abs_diff(*since) <= LESSON).then_some((*since, id))
    }

    /// Puts their hand up about an exercise, or down. Asking twice keeps their place.
    pub(crate) fn ask(&mut self, about: Option<&str>, now: u64) {
        let since = self.hand(now).map_or(now, |hand| hand.0);
        self.hand = about.map(|id| (since, id.to_owned()));
    }
}

#[test]
fn tries_and_a_raised_hand_last_for_one_lesson() {
    let (mut trouble, start) = (Trouble::default(), 10 * LESSON);
    let check = |trouble: &mut Trouble, id, status, at| {
        trouble.checked(
            id,
            ("", &Transcript::default()),
            status,
            status == Status::Passed,
            start + at,
        );
    };
    let told = |trouble: &Trouble, at| {
        let stuck = trouble
            .stuck(start + at)
            .map(|it| (it.spell.since - start, it.spell.tries));
        (stuck, trouble.hand(start + at).map(|hand| hand.0 - start))
    };
    check(&mut trouble, "1.1", Status::Wrong, 0);
    trouble.ask(Some("1.1"), start + 30);
    check(&mut trouble, "1.2", Status::Passed, 60);
    assert_eq!(told(&trouble, 60), (None, Some(30)));
    check(&mut trouble, "1.1", Status::Wrong, 90);
    trouble.ask(Some("1.1"), start + 95);
    assert_eq!(told(&trouble, 100), (Some((0, 2)), Some(30)));

    assert_eq!(told(&trouble, 9000), (None, None));
    check(&mut trouble, "1.1", Status::Wrong, 9000);
    trouble.ask(Some("1.1"), start + 9000);
    assert_eq!(told(&trouble, 9000), (Some((9000, 1)), Some(9000)));
    check(&mut trouble, "1.1", Status::Passed, 9010);
    assert_eq!(told(&trouble, 9010), (None, None));
}
