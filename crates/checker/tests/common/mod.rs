//! The real course, and a runner for it.

use std::path::Path;
use std::sync::LazyLock;

use course::Course;
use runner::Runner;

pub static COURSE: LazyLock<Course> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    Course::load(&root).unwrap_or_else(|error| panic!("{error:#}"))
});

pub static RUNNER: LazyLock<Runner> = LazyLock::new(|| Runner::native(&COURSE.root).unwrap());
