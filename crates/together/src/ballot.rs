//! A vote, as the projector and the devices show it.

use figures::kit::prose;
use maud::{Markup, html};

use crate::vote::{Stage, Vote};

fn translated(english: &str) -> Markup {
    prose(&words::fill(english, &[]))
}

fn question(vote: &Vote) -> Markup {
    html! {
        h2.asked { (translated(&vote.question.ask)) }
        @if let Some(code) = &vote.question.code { pre tabindex="0" translate="no" { (code) } }
    }
}

pub fn for_projector(vote: &Vote, present: usize) -> Markup {
    // An open vote's tally would lead those who have yet to choose.
    let tallies = match vote.stage {
        Stage::First | Stage::Second => &[][..],
        Stage::Arguing => &vote.ballots[..1],
        Stage::Answered => &vote.ballots,
    };
    let (next, told) = match vote.stage {
        Stage::First => (t!("Show the tally"), t!("Vote on your own.")),
        Stage::Arguing => (
            t!("Vote again"),
            t!("Find somebody who disagrees, and convince them."),
        ),
        Stage::Second => (t!("Show the answer"), t!("Vote again.")),
        Stage::Answered => (String::new(), String::new()),
    };
    html! { .game.vote {
        .arena.coded[vote.question.code.is_some()] {
            .wording { (question(vote)) }
            ol.options { @for (place, (letter, _, choice)) in vote.question.shown().enumerate() {
                @let is_right = vote.is_over() && choice.right;
                li.card.right[is_right] {
                    b.letter { (letter) @if is_right { span role="img" aria-label=(t!("The right answer")) { "✓" } } }
                    div {
                        p { (translated(&choice.text)) }
                        @if is_right { p.why { (translated(&choice.why)) } }
                    }
                    .tallies { @for (ballot, label) in tallies.iter().zip([t!("First"), t!("Second")]) {
                        @let count = ballot.values().filter(|&&it| it == place).count();
                        p style={ "--share: " (100 * count / ballot.len().max(1)) "%" } { small { (label) } span.track {} b { (count) } }
                    } }
                }
            } }
        }
        .moves {
            @if !vote.is_over() { button.button.primary data-move="next" { (next) } }
            button.button.primary[vote.is_over()] data-move="end" { (t!("End the vote")) }
            p role="status" {
                (told) " "
                @if let Some(open) = vote.open() {
                    @let count = vote.ballots[open].len();
                    b { (t!("Voted: {count} of {all}", count = count, all = present.max(count))) }
                }
            }
        }
    } }
}

pub fn for_device(vote: &Vote, id: &str) -> Markup {
    let [first, second] = vote.ballots.each_ref().map(|it| it.get(id).copied());
    let mine = match vote.stage {
        Stage::First | Stage::Arguing => first,
        Stage::Second => second,
        Stage::Answered => second.or(first),
    };
    html! {
        (question(vote))
        .ballot { @for (place, (letter, _, choice)) in vote.question.shown().enumerate() {
            @let is_right = vote.is_over() && choice.right;
            button.right[is_right] type="button" data-action="press" value=(place) aria-pressed=(mine == Some(place)) disabled[vote.open().is_none()] {
                b { (letter) @if is_right { " ✓" } } span { (translated(&choice.text)) }
            }
            @if is_right || vote.is_over() && mine == Some(place) { p { (translated(&choice.why)) } }
        } }
        p role="status" { @match (vote.stage, mine) {
            (Stage::Answered, _) => {},
            (Stage::Arguing, _) => (t!("Find somebody who disagrees, and convince them.")),
            (_, Some(_)) => (t!("Your vote is in. You can change it until the vote closes.")),
            (Stage::First, None) => (t!("Vote on your own.")),
            (Stage::Second, None) => (t!("Vote again.")),
        } }
    }
}
