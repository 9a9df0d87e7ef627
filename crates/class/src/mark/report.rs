//! `index.html`: the class at a glance, and what is worth a minute of the next lesson.

use std::path::Path;

use anyhow::Result;
use finding::Status;
use finding::view::prose;
use maud::{Markup, html};

use super::answer::{self, Look, link};
use super::marks::{Cell, Marks};
use super::{alike, quiz};
use crate::page::Page;

/// How many of the commonest mistakes to show.
const TOP: usize = 6;

pub fn write(marks: &Marks, path: &Path, language: &str) -> Result<()> {
    let page = Page {
        title: &t!("The class's marks"),
        language,
        styles: concat!(
            include_str!("../../../../theme/editor/finding.css"),
            include_str!("report.css")
        ),
        script: "",
    };
    let main = html! {
        main {
            h1 { @for hand in janken::Hand::ALL { svg aria-hidden="true" { use href={ "#hand-" (hand.name()) } {} } } span { (page.title) } }
            (totals(marks))
            @for note in marks.notes { p.quiet { (note) } }
            (notes(marks))
            (grid(marks))
            .side-by-side { (failures(marks)) (quiz_mistakes(marks)) }
            (copies(marks))
        }
    };
    let panels = marks.begun().map(|cell| answer::panel(marks, &cell));
    page.write(path, [main].into_iter().chain(panels))
}

fn totals(marks: &Marks) -> Markup {
    let totals = [
        (t!("Pupils"), marks.pupils.len()),
        (t!("Exercises"), marks.exercises.len()),
        (t!("Answers"), marks.begun().count()),
        (t!("Passed"), marks.passed().count()),
    ];
    html! { dl.totals { @for (name, count) in totals { .card { dt.quiet { (name) } dd { (janken::wall::commas(count)) } } } } }
}

fn notes(marks: &Marks) -> Markup {
    let noted = Vec::from_iter(
        marks
            .pupils
            .iter()
            .zip(1..)
            .filter(|(pupil, _)| !pupil.work.notes.is_empty()),
    );
    html! {
        @if !noted.is_empty() {
            section {
                h2 { (t!("Hand-ins that need a look")) }
                ul.notes.card { @for (pupil, number) in noted {
                    li id={ "note-" (number) } { b { (pupil.name) } div { @for note in &pupil.work.notes { p { (note) } } } }
                } }
            }
        }
    }
}

fn grid(marks: &Marks) -> Markup {
    let starts_a_chapter = |column: usize| {
        column == 0 || marks.exercises[column - 1].chapter != marks.exercises[column].chapter
    };
    let has_quiz = marks
        .pupils
        .iter()
        .any(|pupil| quiz::score(pupil, &marks.quizzes).1 > 0);
    let passed = |cells: &mut dyn Iterator<Item = Cell>| cells.filter(Cell::passed).count();
    html! {
        section {
            h2 { (t!("Every answer")) }
            p.quiet { (t!("Choose a square to see the answer and what the check found.")) }
            (legend(marks))
            .grid.card tabindex="0" role="region" aria-label=(t!("Every answer")) { table {
                thead { tr {
                    th scope="col" { (t!("Pupil")) }
                    th.sum scope="col" { (t!("Passed")) }
                    @if has_quiz { th.sum scope="col" { (t!("Quiz")) "*" } }
                    @for (column, exercise) in marks.exercises.iter().enumerate() {
                        th.chapter[starts_a_chapter(column)] scope="col" title=(exercise.title) { (exercise.id) }
                    }
                } }
                tbody { @for (row, pupil) in marks.pupils.iter().enumerate() { tr {
                    th scope="row" title=(pupil.entries.join("\n")) {
                        @if pupil.work.notes.is_empty() { (pupil.name) } @else { a href={ "#note-" (row + 1) } { (pupil.name) } }
                    }
                    td.sum { (passed(&mut marks.row(row))) }
                    @if has_quiz {
                        @let (right, answered) = quiz::score(pupil, &marks.quizzes);
                        td.sum { @if answered > 0 { (right) span.quiet { "/" (answered) } } }
                    }
                    @for cell in marks.row(row) { td.chapter[starts_a_chapter(cell.place.1)] { (square(&cell)) } }
                } } }
                tfoot { tr {
                    th scope="row" { (t!("Passed")) }
                    td colspan=(1 + u8::from(has_quiz)) {}
                    @for column in 0..marks.exercises.len() { td.chapter[starts_a_chapter(column)] { (passed(&mut marks.column(column))) } }
                } }
            } }
            @if has_quiz { p.quiet { "* " (t!("Right first time, out of those answered. Quiz answers are self-reported: they come from the pupil's own file.")) } }
        }
    }
}

fn square(cell: &Cell) -> Markup {
    let look = Look::of(cell);
    let ((class, sign), words) = (look.dress(), look.words());
    html! {
        @if cell.is_begun() {
            a.sign.(class) href=(link(cell)) title=(words) aria-label=(words) { (sign) }
        } @else {
            span.sign.(class) role="img" title=(words) { (sign) }
        }
    }
}

/// Only the signs that are in use.
fn legend(marks: &Marks) -> Markup {
    let mut looks = Vec::new();
    for look in marks.cells().map(|cell| Look::of(&cell)) {
        if !looks.contains(&look) {
            looks.push(look);
        }
    }
    looks.sort_by_key(|look| match look {
        Look::Of(status) => *status as u8,
        _ => Status::Crashed as u8,
    });
    html! { p.legend { @for look in looks { (look.label()) } } }
}

fn names(cells: &[Cell]) -> Markup {
    const AT_ONCE: usize = 8;

    let links = |cells: &[Cell]| html! { p.names { @for cell in cells { a href=(link(cell)) { (cell.pupil.name) } " " } } };
    let (first, rest) = cells.split_at(cells.len().min(AT_ONCE));
    html! {
        (links(first))
        @if !rest.is_empty() { details { summary { (t!("{count} more", count = rest.len())) } (links(rest)) } }
    }
}

/// How many, of how many.
fn share(count: usize, all: usize) -> Markup {
    html! { .share { b { (count) } span.quiet { "/" (all) } span.track style={ "--share: " (100 * count / all) "%" } {} } }
}

fn failures(marks: &Marks) -> Markup {
    let groups = alike::failures(marks);
    html! {
        @if !groups.is_empty() { section {
            h2 { (t!("Where answers fail most")) }
            p.quiet { (t!("The first case that went wrong, or the compiler's first complaint.")) }
            ol.list.card { @for group in groups.iter().take(TOP) {
                @let first = &group.cells[0];
                li {
                    (share(group.cells.len(), marks.column(first.place.1).filter(Cell::is_begun).count()))
                    div {
                        b { (first.exercise.id) " " (first.exercise.title) }
                        p { (prose(&group.shared)) }
                        (names(&group.cells))
                    }
                }
            } }
        } }
    }
}

fn quiz_mistakes(marks: &Marks) -> Markup {
    let mistakes = quiz::mistakes(marks.pupils, &marks.quizzes);
    let translated = |english| words::fill(english, &[]);
    html! {
        @if !mistakes.is_empty() { section {
            h2 { (t!("The commonest quiz mistakes")) }
            p.quiet { (t!("The option that pupils picked first, as they report it.")) }
            ol.list.card { @for mistake in mistakes.iter().take(TOP) { li {
                (share(mistake.count, mistake.answered))
                div {
                    b { (t!("Chapter {number}", number = mistake.chapter)) ": " (prose(&translated(&mistake.question.ask))) }
                    @if let Some(code) = &mistake.question.code { pre tabindex="0" translate="no" { (code) } }
                    p { (prose(&t!("They picked: {text}", text = translated(&mistake.choice.text)))) }
                    p.quiet { (prose(&translated(&mistake.choice.why))) }
                }
            } } }
        } }
    }
}

fn copies(marks: &Marks) -> Markup {
    let groups = alike::copies(marks);
    html! {
        @if !groups.is_empty() { section {
            h2 { (t!("Longer answers that are alike")) }
            p.quiet { (t!("These are the same but for comments and spacing. That is a reason to ask, and no proof of copying.")) }
            ul.list.card { @for group in &groups {
                @let exercise = group.cells[0].exercise;
                li { div {
                    b { (exercise.id) " " (exercise.title) }
                    p { @if group.shared { (t!("The same as the book's solution")) } @else { (t!("The same as each other")) } }
                    (names(&group.cells))
                } }
            } }
        } }
    }
}
