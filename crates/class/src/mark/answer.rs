//! One cell of the report: its sign in the grid, and the panel that it opens.

use finding::{Finding, Status, view};
use maud::{Markup, html};

use super::marks::{Cell, Marks};
use crate::hand_in::Answer;

/// How a cell is drawn. The sign says it without the colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Of(Status),
    NotStarted,
    Undecided,
}

impl Look {
    pub fn of(cell: &Cell) -> Look {
        match cell.status() {
            _ if cell.is_undecided() => Look::Undecided,
            status @ (Status::Missing | Status::Passed) => Look::Of(status),
            _ if !cell.is_begun() => Look::NotStarted,
            status => Look::Of(status),
        }
    }

    /// Its class in the styles, and its sign.
    pub fn dress(self) -> (&'static str, &'static str) {
        match self {
            Look::Of(Status::Passed) => ("win", "✓"),
            Look::Of(Status::Wrong) => ("lose", "✗"),
            Look::Of(Status::Panicked | Status::Crashed) => ("lose", "!"),
            Look::Of(Status::Endless) => ("lose", "∞"),
            Look::Of(Status::CompileError) => ("warn", "{}"),
            Look::Of(Status::Unfinished) => ("warn", "…"),
            Look::Of(Status::Unreachable) | Look::Undecided => ("ask", "?"),
            Look::Of(Status::Missing) => ("none", "·"),
            Look::NotStarted => ("idle", "–"),
        }
    }

    pub fn words(self) -> String {
        match self {
            Look::Of(status) => status.words(),
            Look::NotStarted => t!("not started"),
            Look::Undecided => t!("two answers that disagree"),
        }
    }

    pub fn label(self) -> Markup {
        let (class, sign) = self.dress();
        html! { span.label { span.sign.(class) aria-hidden="true" { (sign) } (self.words()) } }
    }
}

fn id(cell: &Cell) -> String {
    format!("answer-{}-{}", cell.place.0 + 1, cell.exercise.id)
}

pub fn link(cell: &Cell) -> String {
    format!("#{}", id(cell))
}

/// It shows only while the address names it, so the report needs no script.
pub fn panel(marks: &Marks, cell: &Cell) -> Markup {
    let (row, column) = cell.place;
    let begun = |row| Some(marks.cell(row, column)).filter(Cell::is_begun);
    let neighbours = [
        ("↑", (0..row).rev().find_map(begun)),
        ("↓", (row + 1..marks.pupils.len()).find_map(begun)),
    ];
    html! {
        section.answer id=(id(cell)) tabindex="-1" {
            header {
                div { h2 { (cell.pupil.name) } p.quiet { (cell.exercise.id) " " (cell.exercise.title) } }
                a.button href="#closed" { (t!("Close")) }
            }
            @if cell.has_earlier_pass { p { (t!("The first answer passed in class, and counts. It was changed afterwards.")) } }
            @for (answer, finding) in &cell.answers { (view::finding(finding, &finding.status.words(), None)) (code(answer, finding)) }
            footer {
                @for (arrow, other) in neighbours { @if let Some(other) = other {
                    a.button href=(link(&other)) { (arrow) " " (other.pupil.name) }
                } }
            }
        }
    }
}

fn code(answer: &Answer, finding: &Finding) -> Markup {
    const MOST_LINES: usize = 500;
    const WIDEST: usize = 300;

    let is_marked = |number| {
        finding
            .marks
            .iter()
            .any(|mark| mark.error && mark.line == number)
    };
    let mut lines = answer.code.lines();
    html! {
        p.quiet.file { (answer.file) }
        pre.code tabindex="0" translate="no" {
            @for (number, line) in (1..=MOST_LINES).zip(&mut lines) {
                span.marked[is_marked(number)] { (String::from_iter(line.chars().take(WIDEST))) "\n" }
            }
            @if lines.next().is_some() { "…" }
        }
    }
}
