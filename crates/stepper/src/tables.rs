//! Loops and calls as tables.

use maud::{Markup, html};
use steps::{RETURNED, Row, Run, Table};

use crate::value;

/// How many rows are shown from each end of a long table.
const ENDS: usize = 6;

pub fn all(run: &Run, now: usize) -> Markup {
    html! { @for one in run.tables(now) { (table(&one)) } }
}

fn table(table: &Table) -> Markup {
    let (title, first) = match table.line {
        Some(line) => (
            t!("The loop on line {line}, turn by turn", line = line),
            t!("turn"),
        ),
        None => (t!("Call by call"), t!("call")),
    };
    let row = |row: &Row| {
        html! { tr {
            th scope="row" {
                button type="button" data-action="go" value=(row.step) {
                    @if row.label.is_empty() { (t!("before")) } @else { (row.label) }
                }
            }
            @for cell in &row.cells { td { @if let Some(cell) = cell { (value::small(cell)) } } }
        } }
    };
    let (start, rest) = table.rows.split_at(table.rows.len().min(ENDS));
    let (middle, end) = rest.split_at(rest.len().saturating_sub(ENDS));
    html! {
        details.steps-table open {
            summary { (title) }
            div tabindex="0" role="group" aria-label=(title) { table {
                thead { tr {
                    th scope="col" { (first) }
                    @for name in &table.columns { th scope="col" {
                        @if name == RETURNED { (t!("returns")) } @else { code translate="no" { (name) } }
                    } }
                } }
                tbody translate="no" {
                    @for one in start { (row(one)) }
                    @if !middle.is_empty() { tr { td colspan=(table.columns.len() + 1) { "⋮" } } }
                    @for one in end { (row(one)) }
                }
            } }
        }
    }
}
