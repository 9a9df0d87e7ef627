//! The closing page: how long each judge is, and how quick.

use janken::crowd_table::MAX_PLAYERS;
use maud::{Markup, html};

use crate::figures::all_judges::names;
use crate::kit::{data_table, right};
use crate::recorded::{median, provenance, rounded};
use course::listing::cut;

/// The lines of code in these listings of a file, less blanks and comments.
macro_rules! lines {
    ($file:literal: $($anchor:literal),+) => {
        count_lines(include_str!(concat!("../../../janken/src/", $file)), &[$($anchor),+])
    };
}

fn count_lines(source: &str, anchors: &[&str]) -> usize {
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with("//");
    let count = |&anchor: &&str| {
        let code = cut(source, Some(anchor)).expect("a judge's anchor has gone");
        code.lines().filter(is_code).count()
    };
    anchors.iter().map(count).sum()
}

/// In the order of [`names`].
fn sizes() -> [usize; 5] {
    [
        lines!("if_else.rs": "judge"),
        lines!("table.rs": "table", "judge"),
        lines!("formula.rs": "judge"),
        lines!("crowd_table.rs": "index", "round", "build") + lines!("crowd.rs": "verdict"),
        lines!("bitmask.rs": "verdicts", "mask", "verdict"),
    ]
}

pub fn judge_sizes() -> Markup {
    let a_game = |name| median(name).map(|time| t!("{time} ns a game", time = rounded(time)));
    let a_hand = |name| median(name).map(|time| t!("{time} ns a hand", time = rounded(time)));
    let two = || "2".to_owned();
    let facts = [
        (two(), a_game("if_else")),
        (two(), a_game("table")),
        (two(), a_game("formula")),
        (t!("up to {most}", most = MAX_PLAYERS), None),
        (t!("any number"), a_hand("fold")),
    ];
    let headings = [
        t!("Judge"),
        right(t!("Lines")),
        right(t!("Players")),
        right(t!("Time taken")),
    ];
    let rows = names().into_iter().zip(sizes()).zip(facts);
    let rows = rows.map(|((name, lines), (players, time))| {
        let time = time.unwrap_or_else(|| t!("not timed"));
        [name, lines.to_string(), players, time]
            .map(|cell| html! { (cell) })
            .into()
    });
    html! { (data_table(&headings, rows)) (provenance()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_prose_tells_the_truth_about_the_sizes() {
        let [branches, table, formula, crowd_table, bitmask] = sizes();
        assert!(table.abs_diff(formula) <= 2);
        assert!(bitmask < branches && branches < crowd_table);
        assert_eq!(
            count_lines("// ANCHOR: a\nx\n\n// y\nz\n// ANCHOR_END: a", &["a"]),
            2
        );
    }
}
