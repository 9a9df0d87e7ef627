//! `cargo class`: a teacher's tools. `docs/class.md` is their manual.
//!
//! A pupil's code is somebody else's program, so it only ever runs in the
//! sandbox.

#[macro_use]
extern crate words;

pub mod cup;
pub mod hand_in;
pub mod list;
pub mod mark;
pub mod page;
pub mod progress;
pub mod register;
pub mod serve;
