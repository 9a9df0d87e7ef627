//! One step as HTML. `theme/steps/steps.css` dresses it.

use finding::view::prose;
use maud::{Markup, html};
use steps::{Ending, Event, Run, Seen, Step};

use crate::{Listing, code, tables, value};

pub fn stepper(run: &Run, now: usize, listing: Option<&Listing>) -> Markup {
    let step = &run.steps[now];
    let heading = match run.heading() {
        _ if listing.is_some() => t!("Choose what goes in, and watch it run."),
        case if case.is_empty() => t!("Step through"),
        case => case,
    };
    let printed = &run.printed[..step.printed];
    html! {
        .steps-head {
            p { (heading) }
            button.button type="button" data-action="close" { (t!("Close")) }
        }
        @if let Some(listing) = listing { (listing.view()) }
        (controls(now, run.steps.len() - 1))
        p.steps-say aria-live="polite" aria-atomic="true" {
            span.unseen { (t!("Line {line}:", line = step.line)) " " }
            @for sentence in run.sentences(step) { (prose(&sentence)) " " }
        }
        .steps-panes {
            (code::lines(run, step))
            .steps-state {
                (calls(step))
                (answer(step))
                dl.steps-variables translate="no" {
                    @for seen in step.lists.iter().chain(&step.variables) { (variable(seen)) }
                }
                @if let Some(columns) = step.sum.as_ref().and_then(value::columns) { (columns) }
                @if !printed.is_empty() {
                    div {
                        .label { (t!("Printed so far")) }
                        pre.steps-printed tabindex="0" translate="no" { (printed) }
                    }
                }
                (tables::all(run, now))
            }
        }
    }
}

fn controls(now: usize, last: usize) -> Markup {
    let place = t!("Step {step} of {steps}", step = now + 1, steps = last + 1);
    let button = |action: &str, label: String, key: &str, can: bool, shape: &str| {
        html! {
            button.button type="button" data-action=(action) aria-disabled=(!can) aria-keyshortcuts=(key) title=(label) {
                svg viewBox="0 0 12 12" aria-hidden="true" { path d=(shape) {} }
                span.unseen[action != "next"] { (label) }
            }
        }
    };
    html! {
        .steps-controls {
            (button("first", t!("First step"), "Home", now > 0, "M1 1h2v10H1zM11 1v10L4 6z"))
            (button("back", t!("Step back"), "ArrowLeft", now > 0, "M10 1v10L2 6z"))
            (button("next", t!("Next step"), "ArrowRight", now < last, "M2 1v10l8-5z"))
            (button("last", t!("Last step"), "End", now < last, "M9 1h2v10H9zM1 1v10l7-5z"))
            label {
                input type="range" data-action="go" min="0" max=(last) value=(now)
                    aria-label=(t!("Steps")) aria-valuetext=(place);
                span aria-hidden="true" { (now + 1) " / " (last + 1) }
            }
        }
    }
}

fn calls(step: &Step) -> Markup {
    let unnamed = step.depth - step.calls.len();
    html! {
        @if step.depth > 0 {
            ol.steps-calls aria-label=(t!("Calls in progress")) {
                @if unnamed > 0 { li { (t!("{count} more calls", count = unnamed)) } }
                @for name in &step.calls { li { code translate="no" { (name) } } }
            }
        }
    }
}

fn answer(step: &Step) -> Markup {
    let row = |tone: &str, label: String, value| {
        html! {
            div.(tone) { dt { (label) } dd translate="no" { (value::large(value)) } }
        }
    };
    html! { @match &step.event {
        Event::Returned(Some(value)) => dl.steps-answer { (row("accent", t!("returns"), value)) },
        Event::End(Ending::Differs([yours, right])) => dl.steps-answer {
            (row("lose", t!("you said"), yours)) (row("win", t!("the rules say"), right))
        },
        _ => {}
    } }
}

fn variable(seen: &Seen) -> Markup {
    html! { div.set[seen.is_set] data-name=(seen.name) { dt { (seen.name) } dd { (value::variable(seen)) } } }
}
