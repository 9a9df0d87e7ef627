//! `cargo xtask build`: the site, on disk.

use std::fs;
use std::path::{self, Path};

use anyhow::{Result, bail, ensure};
use course::Course;

use super::build::{Built, Purpose, Wanted, build};
use crate::{engine, folder, project, translate};

/// Lists the files of a built book, so that we know what we may delete.
const LIST: &str = ".built";
/// What a file manager leaves in a folder that it has shown.
const LITTER: [&str; 3] = [".DS_Store", "Thumbs.db", "desktop.ini"];

/// Replaces `out`, or else `book/`, with a new build. A build that fails or is
/// stopped leaves the old one alone.
pub fn publish(course: &Course, wanted: &Wanted, out: Option<&Path>) -> Result<Built> {
    let root = &course.root;
    let dir = match out {
        Some(out) => out.canonicalize().or_else(|_| path::absolute(out))?,
        None => root.join("book"),
    };
    let may_replace = || out.map_or(Ok(()), |_| check_replaceable(&dir));
    may_replace()?;
    engine::notice_if_stale(root);

    let mut built = build(course, wanted, Purpose::Publishing)?;
    let list: Vec<&str> = built.site.keys().map(String::as_str).collect();
    built.site.insert(LIST.into(), list.join("\n").into());
    may_replace()?;
    folder::replace(&dir, &built.site)?;
    built.site.remove(LIST);

    for (_, report) in translate::gaps(course, &built.languages, wanted.pupils)? {
        project::warn(report);
    }
    project::say(format!("Built {}", dir.join("index.html").display()));
    Ok(built)
}

/// Fails if replacing `dir` would lose anything that a build did not write.
fn check_replaceable(dir: &Path) -> Result<()> {
    if dir.symlink_metadata().is_err() {
        return Ok(());
    }
    ensure!(dir.is_dir(), "--out: {} is not a folder", dir.display());
    let list = fs::read_to_string(dir.join(LIST)).unwrap_or_default();
    let ours: Vec<&Path> = list.lines().chain([LIST]).map(Path::new).collect();
    for entry in walkdir::WalkDir::new(dir).min_depth(1) {
        let entry = entry?;
        let name = entry.path().strip_prefix(dir)?;
        let is_litter = LITTER.iter().any(|litter| entry.file_name() == *litter);
        if !is_litter && !ours.iter().any(|file| file.starts_with(name)) {
            bail!(
                "--out: {} holds {}, which is no part of a built book. Give a new or empty folder",
                dir.display(),
                name.display()
            );
        }
    }
    Ok(())
}
