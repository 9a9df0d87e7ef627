//! Who is in a class, and what each has done. All of it is in the class's folder
//! before a pupil is told so, and a restart reads it back.

mod enrol;
mod folder;
mod for_marking;
mod history;
mod manage;
mod member;
mod record;
mod roll;

pub use for_marking::list_of;
pub use manage::Change;
pub use member::{Member, tag, tidy};
pub use record::{LARGEST_WORK, Record, TooLarge};
pub use roll::{Joining, Register, Settings};
