//! A round of jan, ken, pon, as the projector and the devices show it. The styles play
//! a finished round out in order: `--at` is each thing's moment, and `--end` the verdict's.

use std::collections::BTreeMap;

use figures::kit::{bits, hand, hand_buttons, is_on, named_hand, stats, verdict_tag};
use figures::text::{hand_name, verdict_name};
use janken::bitmask::{self, VERDICTS};
use janken::{Hand, Outcome, Verdict, draws, wall};
use maud::{Markup, html};

use crate::contest::{Contest, Group, Player, Round};

/// The millisecond at which each hand turns over, and then that of the verdict. A hand that
/// lights a bit is dwelt on, and the rest share a few seconds.
fn moments(hands: &[Hand]) -> Vec<usize> {
    let beat = (4000 / hands.len().max(1)).min(600);
    let mut moments = vec![500];
    for (at, thrown) in hands.iter().enumerate() {
        moments.push(
            moments[at]
                + if hands[..at].contains(thrown) {
                    beat
                } else {
                    1100
                },
        );
    }
    moments
}

fn at(hands: &[Hand], place: usize) -> String {
    format!("--at: {}ms", moments(hands)[place])
}

fn pace(groups: &[Group]) -> String {
    let ends = groups
        .iter()
        .flat_map(|group| moments(&group.hands()).pop());
    format!("--end: {}ms", ends.max().unwrap_or(0))
}

pub fn for_projector(
    contest: &Contest,
    present: &[Player],
    wins: &BTreeMap<Player, usize>,
    turn: u32,
) -> Markup {
    let (players, style, stage) = match &contest.round {
        Round::Open(throws) => (throws.len(), String::new(), open(contest, throws, present)),
        Round::Over(groups) => (
            groups.iter().map(|it| it.0.len()).sum(),
            pace(groups),
            over(contest, groups),
        ),
    };
    let judged = match &contest.round {
        Round::Over(groups) => groups.iter().map(|it| it.0.len()).max().unwrap_or(0),
        Round::Open(_) if contest.size == 0 => players,
        Round::Open(_) => contest.size,
    };
    let is_open = matches!(contest.round, Round::Open(_));
    let mut winners = Vec::from_iter(wins);
    winners.sort_by_key(|it| std::cmp::Reverse(it.1));
    html! {
        .game id={ "turn-" (turn) } style=(style) {
            .arena { (stage) }
            aside {
                @if judged > 0 { (odds(judged as u32)) }
                .card.last[!is_open] {
                    h3 { (t!("The count")) }
                    (stats(&[
                        (t!("Rounds"), contest.rounds.to_string()),
                        (t!("Draws"), contest.draws.to_string()),
                        (t!("Still in"), contest.left().unwrap_or(present.len().max(players)).to_string()),
                    ]))
                    @if !winners.is_empty() { p.winners { @for (player, count) in winners { span { "★ " bdi { (player.name) } @if *count > 1 { " ×" (count) } } } } }
                }
            }
            .moves.last[!is_open] {
                @if is_open {
                    button.button.primary data-move="next" disabled[players < 2] { (t!("Pon! Turn them over")) }
                } @else {
                    button.button.primary data-move="call" data-groups=(contest.size) {
                        @if contest.winner.is_some() { (t!("Play again")) } @else { (t!("Next round")) }
                    }
                    @for size in [0, 2, 3, 4].into_iter().filter(|&size| size != contest.size) {
                        button.button data-move="call" data-groups=(size) {
                            @if size == 0 { (t!("All together")) } @else { (t!("In groups of {size}", size = size)) }
                        }
                    }
                }
                @if contest.left().is_some() && contest.winner.is_none() { button.button data-move="again" { (t!("Everybody back in")) } }
                button.button data-move="end" { (t!("End the game")) }
            }
        }
    }
}

/// What chapters 4 and 9 have to say of so many players.
fn odds(players: u32) -> Markup {
    let entries = wall::entries(players);
    let chance = draws::chance_text(players);
    html! {
        .card {
            h3 { (t!("Chapter 4's table for {players} players", players = players)) }
            p.figure { "3" sup { (players) } @if entries.len() <= 24 { " = " (wall::commas(&entries)) } }
            p.quiet { (wall::memory(players).unwrap_or_else(|| t!("{digits} digits", digits = entries.len()))) }
        }
        .card {
            h3 { (t!("Chapter 9's chance of a draw")) }
            @match draws::one_in(players).map(|rounds| rounds.to_f64()) {
                None => p.figure { "–" },
                Some(Some(rounds)) if chance.ends_with('%') => {
                    p.figure { (chance) }
                    @let rounds = if rounds < 10.0 { wall::decimals(rounds, 1) } else { wall::commas(rounds.round()) };
                    p.quiet { (t!("Somebody loses once in {rounds} rounds.", rounds = rounds)) }
                },
                Some(_) => p.figure { (t!("all but certain")) },
            }
        }
    }
}

/// How many cards to make room for.
fn crowd(count: usize) -> String {
    format!("--across: {}", (count as f64 * 2.2).sqrt().ceil().max(5.0))
}

/// As near a square of groups as there is.
fn layout(groups: &[Group]) -> String {
    let across = (groups.len() - 1).isqrt() + 1;
    let (down, seats) = (groups.len().div_ceil(across), groups[0].0.len());
    format!("--across: {across}; --down: {down}; --seats: {seats}")
}

fn open(contest: &Contest, throws: &[(Player, Hand)], present: &[Player]) -> Markup {
    let has_thrown = |player: &Player| throws.iter().any(|throw| throw.0.id == player.id);
    let waiting = Vec::from_iter(
        present
            .iter()
            .filter(|it| contest.is_in(&it.id) && !has_thrown(it)),
    );
    let all = throws.len() + waiting.len();
    html! {
        .headline {
            h2 { (t!("Jan, ken…")) }
            p role="status" { (t!("Thrown: {count} of {all}", count = throws.len(), all = all)) }
        }
        @if all == 0 { p.quiet { (t!("Nobody is here yet. Pupils play from any page of the book, once they have signed in.")) } }
        ul.players style=(crowd(all)) {
            @for (player, _) in throws { li.down id={ "down-" (player.id) } { span.back {} bdi { (player.name) } } }
            @for player in waiting { li.waiting { span.back {} bdi { (player.name) } } }
        }
    }
}

fn cards(group: &Group) -> Markup {
    let (hands, verdict) = (group.hands(), group.verdict());
    html! { @for (moment, (player, thrown)) in group.0.iter().enumerate() {
        @let outcome = verdict.outcome_for(*thrown);
        li.up.out[outcome == Outcome::Lose].won[outcome == Outcome::Win] style=(at(&hands, moment)) {
            span.back {} (named_hand(*thrown)) bdi { (player.name) }
        }
    } }
}

/// Each line lies over the one before it.
fn trace(hands: &[Hand]) -> Markup {
    html! { .trace aria-hidden="true" translate="no" { @for (moment, &thrown) in hands.iter().enumerate() {
        p.comes style=(at(hands, moment)) {
            span { small { "k" } (bits(bitmask::mask(&hands[..moment]), 3)) }
            b { "|" }
            span { small { "1 << " (thrown as u8) } (bits(bitmask::mask(&[thrown]), 3)) }
            b { "=" }
            span { small { (t!("new k")) } (bits(bitmask::mask(&hands[..=moment]), 3)) }
        }
    } } }
}

/// The three bits, each of which lights when its hand is first seen.
fn switches(hands: &[Hand]) -> Markup {
    html! { span.switches { @for kind in Hand::ALL.into_iter().rev() {
        span.switch title=(hand_name(kind)) {
            (hand(kind))
            span.bit { "0" }
            @if is_on(bitmask::mask(hands), kind) {
                span.bit.on.comes data-place=(kind as u8) style=(at(hands, hands.iter().take_while(|&&it| it != kind).count())) { "1" }
            }
        }
    } } }
}

fn over(contest: &Contest, groups: &[Group]) -> Markup {
    html! {
        .headline {
            h2 { (t!("Pon!")) }
            p.last role="status" { @match (&contest.winner, groups) {
                (Some(winner), _) => (t!("{name} is the winner!", name = winner.name)),
                (None, [group]) => (verdict_tag(group.verdict())),
                (None, _) => (t!("Groups with a winning hand: {count} of {all}", count = groups.iter().filter(|it| it.verdict() != Verdict::Draw).count(), all = groups.len())),
            } }
        }
        @if let [group] = groups {
            @let (hands, mask) = (group.hands(), bitmask::mask(&group.hands()));
            ul.players style=(crowd(hands.len())) { (cards(group)) }
            .machine.card {
                (trace(&hands))
                (switches(&hands))
                p.lookup.last { code { "VERDICTS[" (mask) "]" } (verdict_tag(VERDICTS[usize::from(mask)])) }
            }
        } @else {
            .groups style=(layout(groups)) { @for group in groups { .card {
                ul.players { (cards(group)) }
                p { (switches(&group.hands())) span.last { (verdict_tag(group.verdict())) } }
            } } }
        }
    }
}

pub fn for_device(contest: &Contest, id: &str) -> Markup {
    let groups = match &contest.round {
        Round::Over(groups) => groups,
        Round::Open(throws) => {
            return html! {
                h2 { (t!("Jan, ken…")) }
                @if throws.iter().any(|throw| throw.0.id == id) {
                    span.back {}
                    p role="status" { (t!("Your hand is in, face down. Watch the screen.")) }
                } @else if contest.is_in(id) {
                    (hand_buttons("press", &t!("Throw your hand"), None))
                } @else {
                    p { (t!("You are out until the next game. Watch the screen.")) }
                }
            };
        }
    };
    let mine = groups.iter().find_map(|group| {
        let throw = group.0.iter().find(|throw| throw.0.id == id)?;
        Some((throw.1, group.verdict()))
    });
    html! {
        h2 { (t!("Pon!")) }
        @if let Some((thrown, _)) = mine { (named_hand(thrown)) }
        // The projector tells it first.
        .last style=(pace(groups)) role="status" {
            @if let Some((_, verdict)) = mine { p { (t!("Verdict: {verdict}", verdict = verdict_name(verdict))) } }
            p { b { @match &contest.winner {
                Some(winner) if winner.id == id => (t!("You are the winner!")),
                Some(winner) => (t!("{name} is the winner!", name = winner.name)),
                None if !contest.is_in(id) => (t!("You are out until the next game. Watch the screen.")),
                None if mine.is_none() => (t!("You missed this round, but you are still in.")),
                None => (t!("You are still in.")),
            } } }
        }
    }
}
