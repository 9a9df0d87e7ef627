//! Who is in a class, and what each has done. All of it is in the class's folder
//! before a pupil is told so, and a restart reads it back.

#[macro_use]
extern crate words;

pub mod list;
pub mod names;

mod enrol;
mod folder;
mod for_marking;
mod history;
mod manage;
mod member;
mod record;
mod roll;
mod settings;
mod trouble;

pub use folder::{FROM_HOME, OURS, erase};
pub use for_marking::{list_of, pupils_of};
pub use history::Try;
pub use manage::Change;
pub use member::{Member, tag, tidy};
pub use record::{LARGEST_WORK, Record, TooLarge};
pub use roll::{Joining, Register};
pub use settings::{Secrets, Settings, Task};
pub use trouble::{LESSON, Spell, Stuck, now};
