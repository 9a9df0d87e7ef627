//! The worksheet's tables. One function draws each both blank and filled in, so
//! the questions and their answers cannot drift apart.

use janken::Hand::{self, Paper, Rock, Scissors};
use janken::{bitmask, draws, formula, wall};
use maud::{Markup, html};

use crate::kit::{bits, data_table, game_grid, hand, named_hand, prose, right, verdict_tag};
use crate::text::{hand_name, outcome_name};

/// A round that OR and addition judge differently.
const ROUND: [Hand; 4] = [Rock, Rock, Paper, Rock];

/// A player who throws each hand equally often, and still has a habit.
const THROWS: [Hand; 12] = [
    Rock, Paper, Scissors, Scissors, Rock, Paper, Paper, Scissors, Rock, Paper, Scissors, Rock,
];

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Blank,
    Filled,
}

impl Sheet {
    /// `answer`, or `blank` if it is for the student to find. The first answer
    /// of each table is a worked example.
    fn show(self, place: usize, answer: Markup, blank: Markup) -> Markup {
        if self == Sheet::Filled || place == 0 {
            answer
        } else {
            blank
        }
    }

    /// A grid of the nine pairs of hands, under a title.
    fn grid(self, title: &str, answer: impl Fn(Hand, Hand) -> String) -> Markup {
        let cell = |a, b| {
            let place = 3 * a as usize + b as usize;
            html! { .cell { (self.show(place, html! { (answer(a, b)) }, html! {})) } }
        };
        html! { .stack { b { (prose(title)) } (game_grid(None, cell)) } }
    }

    /// Three bits, or three empty boxes.
    fn bits(self, place: usize, value: u8) -> Markup {
        let boxes = html! { span.bits { @for _ in 0..3 { span.bit {} } } };
        self.show(place, bits(value, 3), boxes)
    }
}

fn line() -> Markup {
    html! { span.blank {} }
}

pub fn lines() -> Markup {
    html! { .rule-line {} .rule-line {} }
}

pub fn name() -> Markup {
    // theme/scripts/page/mdbook-fixes.js gives these words to the printer icon.
    let print = t!("Print this worksheet");
    html! { .name-line data-print=(print) { (t!("Name")) (line()) (t!("Date")) (line()) } }
}

pub fn games(sheet: Sheet) -> Markup {
    html! {
        .columns {
            (sheet.grid(&t!("The outcome for `a`"), |a, b| outcome_name(formula::judge(a, b))))
            (sheet.grid("`(a - b + 3) % 3`", |a, b| formula::steps(a as i32, b as i32).to_string()))
        }
    }
}

pub fn sizes(sheet: Sheet) -> Markup {
    let players = 2..=6;
    let mut headings = vec![t!("Players")];
    headings.extend(players.clone().map(|n| right(n.to_string())));
    let mut row = vec![html! { (t!("Entries")) }];
    for (place, n) in players.enumerate() {
        row.push(sheet.show(place, html! { (wall::entries(n)) }, line()));
    }
    data_table(&headings, [row])
}

pub fn masks(sheet: Sheet) -> Markup {
    let rounds: [&[Hand]; 4] = [
        &[Rock, Scissors],
        &[Paper, Paper, Paper],
        &[Scissors, Paper, Paper, Scissors],
        &[Paper, Rock, Rock, Scissors, Rock],
    ];
    let rows = rounds.iter().enumerate().map(|(place, round)| {
        let k = bitmask::mask(round);
        vec![
            html! { @for &h in *round { (named_hand(h)) } },
            sheet.bits(place, k),
            sheet.show(place, html! { (k) }, line()),
            sheet.show(place, verdict_tag(bitmask::verdict(round)), line()),
        ]
    });
    data_table(
        &[
            t!("The hands"),
            t!("Mask"),
            t!("As a number"),
            t!("Verdict"),
        ],
        rows,
    )
}

/// What adding the hands' bits gives, where OR was wanted.
fn added(hands: &[Hand]) -> u8 {
    hands.iter().map(|&h| bitmask::mask(&[h])).sum()
}

pub fn trace(sheet: Sheet) -> Markup {
    let rows = ROUND.iter().enumerate().map(|(place, &h)| {
        vec![
            html! { (hand(h)) " " (hand_name(h)) },
            sheet.bits(place, bitmask::mask(&[h])),
            sheet.bits(place, bitmask::mask(&ROUND[..=place])),
            sheet.bits(place, added(&ROUND[..=place])),
        ]
    });
    let headings = [
        t!("Next hand"),
        t!("Its bit"),
        t!("`k` with `|`"),
        t!("`k` with `+`"),
    ];
    data_table(&headings, rows)
}

fn times_followed(a: Hand, b: Hand) -> usize {
    THROWS.windows(2).filter(|pair| *pair == [a, b]).count()
}

pub fn habit(sheet: Sheet) -> Markup {
    html! {
        .columns {
            div {
                .throws { @for h in THROWS { (named_hand(h)) } }
                @if sheet == Sheet::Blank { (lines()) (lines()) }
            }
            (sheet.grid(&t!("Times that `a` was followed by `b`"), |a, b| times_followed(a, b).to_string()))
        }
    }
}

/// What to expect when a whole class throws at once.
pub fn class_draws() -> Markup {
    let headings = [
        t!("Students"),
        t!("Chance of a draw"),
        t!("Rounds until a hand wins, on average"),
    ];
    let rows = [5, 10, 15, 20, 30].map(|n| {
        let rounds = draws::one_in(n).map(|rounds| rounds.to_string());
        [
            n.to_string(),
            draws::chance_text(n),
            rounds.unwrap_or_default(),
        ]
        .map(|cell| html! { (cell) })
        .to_vec()
    });
    data_table(&headings.map(right), rows)
}

#[cfg(test)]
mod tests {
    use janken::Verdict;

    use super::*;

    #[test]
    fn a_blank_sheet_gives_away_only_its_example() {
        let wins = |sheet| games(sheet).into_string().matches(">win<").count();
        assert_eq!((wins(Sheet::Blank), wins(Sheet::Filled)), (0, 3));
        let (blank, filled) = (sizes(Sheet::Blank).0, sizes(Sheet::Filled).0);
        assert!(blank.contains(">9<") && !blank.contains("243") && filled.contains("243"));
    }

    #[test]
    fn the_answers_in_words_are_true() {
        assert_eq!(bitmask::verdict(&ROUND), Verdict::Winner(Paper));
        assert_eq!(added(&ROUND), 0b111);
        assert_eq!(
            Hand::ALL.map(|h| THROWS.iter().filter(|&&t| t == h).count()),
            [4; 3]
        );
        assert_eq!(THROWS.last(), Some(&Rock));
        assert_eq!(Hand::ALL.map(|next| times_followed(Rock, next)), [0, 0, 3]);
    }
}
