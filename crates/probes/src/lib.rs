//! Gives a reader's code probes: calls of the harness's `st3p!`, which report
//! values. Text is only ever inserted, and never a line end, so every line keeps
//! its number. `docs/steps.md` says what is reported, and why that is safe.

mod control;
mod items;
mod known;
mod places;
mod plan;
mod planner;
mod spans;
mod values;

use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Block};

pub use plan::{Kind, Operand, Operator, Plan, Site, Span, Test, Variable};
use planner::{Planner, Use};

/// The most bytes of code, not counting spaces, that are given probes.
pub const LONGEST: usize = 12_000;

/// Enough for the deepest nesting that code of that length can have.
pub const STACK: usize = 256 << 20;

/// Why code gets no probes.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    TooLong,
    NotRust,
}

impl Plan {
    /// `code` is a file of items, or the statements of a `main` that is left out.
    /// Parsing recurses, so unknown code needs a [`STACK`].
    pub fn new(code: &str) -> Result<Plan, Refusal> {
        let code = code.trim_start_matches('\u{feff}');
        if code.split_whitespace().map(str::len).sum::<usize>() > LONGEST {
            return Err(Refusal::TooLong);
        }
        let inside = |input: ParseStream| {
            input.call(Attribute::parse_inner)?;
            Block::parse_within(input)
        };
        let plan = inside.parse_str(code).map(|statements| {
            let mut planner = Planner::new(code, &statements);
            planner.statements(&statements, Use::Dropped);
            planner.finish()
        });
        // The parser would keep every text that it has seen.
        proc_macro2::extra::invalidate_current_thread_spans();
        plan.map_err(|_| Refusal::NotRust)
    }
}
