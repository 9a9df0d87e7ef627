//! Whose fault it is when the compiler fails: the code's, or the computer's.
//!
//! Code can make the compiler say anything, so its words only raise a doubt.
//! What settles it is trying the disk, and a program that is known to be right.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use finding::{Stop, excerpt};

use crate::supervise::{Ended, Job};

/// More than the compiler needs for any answer, on each of several cores.
const ROOM: usize = 32 << 20;
/// The exit codes of `rustc` for an error in the code, and for one in itself.
const REFUSED: i32 = 1;
const PANICKED: i32 = 101;
/// A library that is gone or damaged is reported at the line that uses it.
const ABOUT_A_LIBRARY: [&str; 5] = [
    "extern location",
    "error[E046",
    "error[E0514]",
    "error[E0786]",
    "--> main.rs:1:",
];

/// Compiles `source` by `attempt`, and returns only what the source itself
/// brought about. Code that breaks the compiler is saved in `keep`.
pub fn only_the_source(
    source: &str,
    crates: &[&str],
    keep: &Path,
    attempt: impl Fn(&str) -> Result<(Job, Ended)>,
) -> Result<(Job, Ended)> {
    let attempt = |source: &str| {
        let (job, ended) = attempt(source)?;
        ensure!(
            !ended.was_killed(),
            "the compiler was ended from outside ({}). Is the computer short of memory?",
            ended.status
        );
        if !has_spoken(&ended) {
            job.has_room(ROOM)?;
        }
        Ok((job, ended))
    };
    let (job, ended) = attempt(source)?;
    let names_a_library = (ABOUT_A_LIBRARY.iter()).any(|words| ended.output.contains(words));
    if has_spoken(&ended) && !(ended.code == Some(REFUSED) && names_a_library) {
        return Ok((job, ended));
    }
    drop(job);

    let uses = String::from_iter(crates.iter().map(|name| format!("use {name} as _; ")));
    let (_, trial) = attempt(&format!("#![allow(warnings)] {uses} fn main() {{}}"))?;
    ensure!(
        trial.code == Some(0),
        "the compiler fails even on an empty program ({}):\n{}",
        trial.status,
        excerpt(&trial.output, 20)
    );

    // Whatever was wrong may have passed.
    let (job, mut ended) = attempt(source)?;
    match ended.code {
        _ if has_spoken(&ended) => {}
        Some(REFUSED) => {}
        Some(PANICKED) => {
            let kept = keep.join("breaks-the-compiler.rs");
            fs::write(&kept, source)?;
            bail!(
                "a bug in the compiler stops it on the code in {}. Try a newer Rust, or leave that code out:\n{}",
                kept.display(),
                excerpt(errors(&ended.output).unwrap_or(&ended.output), 5)
            );
        }
        // Thousands of nested brackets overflow the compiler's own stack.
        _ => ended.stopped = Some(Stop::Stack),
    }
    Ok((job, ended))
}

/// Whether the compiler succeeded, met one of our limits, or found fault with a
/// place in the code. After that last, even a panic of its own changes nothing.
fn has_spoken(ended: &Ended) -> bool {
    let errors = errors(&ended.output).unwrap_or_default();
    let first = errors.split("\n\n").next().unwrap_or_default();
    let has_a_place = |text: &str| {
        text.lines()
            .any(|line| line.trim_start().starts_with("--> "))
    };
    match ended.code {
        _ if ended.stopped.is_some() => true,
        Some(0) => true,
        Some(REFUSED) => has_a_place(errors),
        Some(PANICKED) => has_a_place(first) && !first.starts_with("error: internal compiler"),
        _ => false,
    }
}

/// What the compiler said, from its first error on.
fn errors(output: &str) -> Option<&str> {
    let mut starts = output.match_indices("error").map(|(at, _)| at);
    let at = starts.find(|&at| at == 0 || output[..at].ends_with('\n'))?;
    Some(&output[at..])
}
