//! The book in other languages: one edition for each `po/LANGUAGE.po`.
//! `docs/translating.md` is the translator's side of this.

pub mod anchors;
pub mod chrome;
pub mod glossary;
pub mod markdown;
pub mod texts;

mod comments;
mod edition;
mod extract;
mod fixed;
mod literals;
mod update;

pub use edition::{Edition, set_current_page};
pub use update::{gaps, po_for_pupils, update};
