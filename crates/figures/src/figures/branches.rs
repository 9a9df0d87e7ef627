//! The branch that a game takes, in the real listing.

use janken::{Hand, if_else, table::flat_index};
use maud::{Markup, html};

use crate::kit::{duel, hand_buttons};
use crate::text::game_name;
use crate::{Event, Figure, Kind};

const FILE: &str = include_str!("../../../janken/src/if_else.rs");

pub const KIND: Kind = Kind::fixed("branches", || {
    let listing = course::listing::cut(FILE, Some("judge_letters")).unwrap_or_default();
    let (a, b) = (Hand::Rock, Hand::Scissors);
    let mut tried = [false; 9];
    tried[flat_index(a, b)] = true;
    Box::new(Branches {
        listing,
        a,
        b,
        tried,
    })
});

struct Branches {
    listing: String,
    a: Hand,
    b: Hand,
    /// By flat index, which is also the order of the listing's answers.
    tried: [bool; 9],
}

impl Branches {
    fn lines(&self) -> Vec<Markup> {
        let game = flat_index(self.a, self.b);
        // How many outer branches, inner branches and answers have gone by.
        let (mut outer, mut inner, mut answers) = (0, 0, 0);
        let mut depth = 0;
        let next = |count: &mut usize| std::mem::replace(count, *count + 1);

        let line = |line: &str| {
            let code = line.trim_start();
            if code.starts_with('"') {
                let index = next(&mut answers);
                let outcome = code.trim_matches('"');
                return html! {
                    .line.taken[index == game] {
                        (line.strip_suffix(code).unwrap_or_default()) b.(outcome) { (code) }
                        @if self.tried[index] { i.tried { "✓" } } @else { i.untried { (t!("not tried")) } }
                    }
                };
            }
            // Depth 1 is inside the function, and depth 2 inside one outer branch.
            depth -= usize::from(code.starts_with('}'));
            let on_the_way = match (depth, code.ends_with('{')) {
                (1, true) => next(&mut outer) == self.a as usize,
                (2, true) => next(&mut inner) == game,
                _ => false,
            };
            depth += usize::from(code.ends_with('{'));
            html! { .line.on-the-way[on_the_way] { (line) } }
        };
        self.listing.lines().map(line).collect()
    }
}

impl Figure for Branches {
    fn update(&mut self, event: Event) {
        match (event.action, event.hand()) {
            ("a", Some(hand)) => self.a = hand,
            ("b", Some(hand)) => self.b = hand,
            _ => return,
        }
        self.tried[flat_index(self.a, self.b)] = true;
    }

    fn view(&self) -> Markup {
        let call = |name, hand: Hand| format!("{name} = '{}'", hand.letter());
        html! {
            .columns.branches {
                .stack {
                    (hand_buttons("a", &t!("Your hand, `a`"), Some(self.a)))
                    (hand_buttons("b", &t!("Their hand, `b`"), Some(self.b)))
                    .roomy-only { (duel([&call("a", self.a), &call("b", self.b)], Some((self.a, self.b)), 0)) }
                }
                .live-listing.mono {
                    .label { "crates/janken/src/if_else.rs" }
                    @for line in self.lines() { (line) }
                }
            }
        }
    }

    fn status(&self) -> String {
        let game = game_name(self.a, self.b);
        let answer = if_else::judge_letters(self.a.letter(), self.b.letter());
        match self.tried.iter().filter(|&&tried| tried).count() {
            9 => t!(
                "For {game} the judge says `\"{answer}\"`. You have been down all nine branches.",
                game = game,
                answer = answer
            ),
            n => t!(
                "For {game} the judge says `\"{answer}\"`. You have tried {n} of the 9 branches.",
                game = game,
                answer = answer,
                n = n
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Frame;

    #[test]
    fn the_way_is_found_however_the_listing_is_indented() {
        let listing = course::listing::cut(FILE, Some("judge_letters")).unwrap();
        let lit = |listing: String| {
            let (a, b, tried) = (Hand::Paper, Hand::Scissors, [false; 9]);
            let lines = Branches {
                listing,
                a,
                b,
                tried,
            }
            .lines();
            Vec::from_iter(lines.iter().map(|line| line.0.contains("on-the-way")))
        };
        assert_eq!(lit(listing.replace("    ", "\t")), lit(listing));
    }

    #[test]
    fn the_lit_line_holds_the_judges_answer() {
        let mut frame = Frame::open("branches").unwrap();
        assert_eq!(frame.view().0.matches("untried").count(), 8);
        for (a, b) in Hand::pairs() {
            frame
                .send("a", &(a as u8).to_string())
                .send("b", &(b as u8).to_string());
            let html = frame.view().0;
            let lit = html
                .split("line taken")
                .nth(1)
                .unwrap()
                .split("</div>")
                .next()
                .unwrap();
            assert!(lit.contains(if_else::judge(a, b).name()), "{a} {b}: {lit}");
            assert_eq!(html.matches("on-the-way").count(), 2);
        }
        assert!(frame.status().contains("all nine") && !frame.view().0.contains("untried"));
    }
}
