//! Values, drawn with the figures' kit.

use figures::kit;
use janken::{Hand, Outcome};
use maud::{Markup, html};
use steps::{MOVED, Seen, Shape, Sum, Value};

fn hand(value: &Value) -> Option<Hand> {
    let place = ["Rock", "Scissors", "Paper"]
        .iter()
        .position(|it| **it == *value.text);
    place.map(|place| Hand::ALL[place])
}

fn outcome(value: &Value) -> Option<Outcome> {
    match &*value.text {
        "Win" => Some(Outcome::Win),
        "Lose" => Some(Outcome::Lose),
        "Draw" => Some(Outcome::Draw),
        _ => None,
    }
}

/// How many of a list's cells are drawn, besides those in use.
fn room(cells: &[Value]) -> usize {
    if cells.iter().any(|cell| cell.text.len() > 8) {
        8
    } else {
        20
    }
}

fn width(mask: u128) -> u8 {
    (128 - mask.leading_zeros()).max(3) as u8
}

fn bits(mask: u128, width: u8) -> Markup {
    // Only among three hands does a bit have a hand's colour.
    html! { span.mask.wide[width > 3] role="img" aria-label=(format!("{mask:#05b}")) { (kit::bits(mask, width)) } }
}

/// With a hand's name beside its picture.
pub fn large(value: &Value) -> Markup {
    match hand(value) {
        Some(thrown) => html! { span.value { (kit::hand(thrown)) (value.text) } },
        None => small(value),
    }
}

pub fn small(value: &Value) -> Markup {
    if let Some(thrown) = hand(value) {
        return kit::named_hand(thrown);
    } else if let Some(outcome) = outcome(value) {
        return html! { span.tag.(outcome.name()) { (value.text) } };
    } else if let Some(mask) = value.mask() {
        return html! { span.value { (bits(mask, width(mask))) span.label { "=" } (mask) } };
    }
    html! { span.value { @match value.shape() {
        Shape::Dice => i { (t!("dice")) },
        Shape::List(cells) if cells.is_empty() => "[]",
        Shape::List(cells) => span.list {
            @for cell in cells.iter().take(room(&cells)) { span.slot { (small(cell)) } }
            @if cells.len() > room(&cells) { "…" }
        },
        Shape::Tuple(name, parts) => {
            (name) "(" @for (place, part) in parts.iter().enumerate() { @if place > 0 { ", " } (small(part)) } ")"
        }
        Shape::Struct(name, fields) => {
            (name) @for (field, part) in &fields { span.field { span.label { (field) } (small(part)) } }
        }
        Shape::Plain if &*value.text == ".." => i { (t!("cannot be shown")) },
        Shape::Plain if &*value.text == MOVED => i { (t!("given away")) },
        Shape::Plain => (value.text),
    } } }
}

/// A variable's value. A list has its indexes, and marks those in use and just changed.
pub fn variable(seen: &Seen) -> Markup {
    let cells = |value: &Value| match value.shape() {
        Shape::List(cells) => Some(cells),
        _ => None,
    };
    let Some(now) = cells(&seen.value).filter(|now| !now.is_empty()) else {
        let before = seen.before.as_ref().filter(|it| it.text != seen.value.text);
        return html! {
            (large(&seen.value))
            @if let Some(before) = before { span.was { (t!("was")) " " (small(before)) } }
        };
    };
    let before = seen.before.as_ref().and_then(cells);
    let room = room(&now);
    let is_whole = now.last().is_some_and(|last| &*last.text != "…");
    html! { span.list {
        @for (index, cell) in now.iter().enumerate() {
            @let is_new = before.as_ref().is_some_and(|it| it.get(index).is_none_or(|it| it.text != cell.text));
            @let is_used = seen.in_use.contains(&index);
            @if index < room || is_used || is_new || is_whole && index + 1 == now.len() {
                span.slot.new[is_new].used[is_used] {
                    (small(cell))
                    @if is_whole || index + 1 < now.len() { small { (index) } }
                    @if is_used { span.unseen { (t!("in use")) } }
                }
            } @else if index == room { span.value { "…" } }
        }
        @for index in seen.in_use.iter().filter(|&&index| is_whole && index >= now.len()) {
            span.slot.missing { span.unseen { (t!("no such index")) } span aria-hidden="true" { "✗" } small { (index) } }
        }
    } }
}

/// An operator on masks, set out in columns.
pub fn columns(sum: &Sum) -> Option<Markup> {
    let (sign, [(left, a), (right, b)]) = sum.bits.as_ref()?;
    let (answer, is_shift) = (sum.value.mask(), ["<<", ">>"].contains(sign));
    let width = width(a | if is_shift { 0 } else { *b } | answer.unwrap_or(0));
    let row = |sign: &str, mask: u128, text: &str| {
        html! { b { (sign) } (bits(mask, width)) span.label { (text) } }
    };
    Some(html! { .steps-columns aria-hidden="true" {
        (row("", *a, left))
        @if is_shift { b { (sign) } span { (b) } span.label { (right) } } @else { (row(sign, *b, right)) }
        @if let Some(answer) = answer { hr; (row("", answer, &format!("= {answer}"))) }
    } })
}
