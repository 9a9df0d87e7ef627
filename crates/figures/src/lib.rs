//! The book's figures.
//!
//! A figure is a state, an update for each event, and a view. The same code
//! draws the first state into the page at build time and runs as WebAssembly in
//! the browser. `docs/figures.md` says how to add one.

// The engine leaves out the tables, and so does not use all of the kit.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

#[macro_use]
extern crate words;

pub mod text;

pub mod finding;
pub mod kit;
pub mod lab;
pub mod quiz;
#[cfg(not(target_arch = "wasm32"))]
pub mod random_reader;

mod figure;
mod figures;
mod frame;
mod recorded;
#[cfg(not(target_arch = "wasm32"))]
mod tables;

pub use figure::{Event, Figure, Kind};
pub use frame::Frame;
#[cfg(not(target_arch = "wasm32"))]
pub use tables::Table;
pub use words::t;

/// Every figure in the book.
pub fn figures() -> impl Iterator<Item = &'static Kind> {
    figures::ALL.iter()
}

/// Every generated table in the book.
#[cfg(not(target_arch = "wasm32"))]
pub fn tables() -> impl Iterator<Item = &'static Table> {
    tables::ALL.iter()
}
