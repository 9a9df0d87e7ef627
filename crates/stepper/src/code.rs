//! The reader's lines, with one step's part of them lit.

use maud::{Markup, html};
use steps::{Event, Run, Span, Step};

pub fn lines(run: &Run, step: &Step) -> Markup {
    let (taken, skipped) = match &step.event {
        Event::Branched { taken, skipped, .. } => (taken.as_ref(), &skipped[..]),
        _ => (None, &[][..]),
    };
    // Of a whole block only the first line is lit.
    let text = &run.code[step.span.clone()];
    let first = text.lines().next().unwrap_or_default();
    let length = if first.trim_end().ends_with('{') {
        first.len()
    } else {
        text.len()
    };
    let lit = step.span.start..step.span.start + length;

    let mut start = 0;
    let lines = run.code.trim_end().split('\n').map(|line| {
        let span = start..start + line.trim_end().len();
        start += line.len() + 1;
        span
    });
    let line = |number: usize, line: Span| {
        let indent = run.code[line.clone()].len() - run.code[line.clone()].trim_start().len();
        let is_edge = |at: &usize| {
            skipped
                .iter()
                .chain([&lit])
                .any(|it| it.start == *at || it.end == *at)
        };
        let inside = (line.start + indent + 1..line.end).filter(is_edge);
        let cuts = Vec::from_iter(
            [line.start + indent]
                .into_iter()
                .chain(inside)
                .chain([line.end]),
        );
        let is_taken = taken.is_some_and(|it| it.start < line.end && line.start < it.end);
        let columns = run.code[line.start..line.start + indent]
            .replace('\t', "    ")
            .chars()
            .count();
        html! {
            .line.now[number == step.line].taken[is_taken] data-line=(number) style={ "--indent:" (columns) } {
                @for pair in cuts.windows(2) {
                    @let text = &run.code[pair[0]..pair[1]];
                    @if lit.contains(&pair[0]) { mark { (text) } }
                    @else if skipped.iter().any(|it| it.contains(&pair[0])) { span.skipped { (text) } }
                    @else { (text) }
                }
            }
        }
    };
    html! {
        .steps-code tabindex="0" role="group" aria-label=(t!("The code")) translate="no" {
            @for (number, span) in (1..).zip(lines) { (line(number, span)) }
        }
    }
}
