//! The pupils' edition.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use server::Site;

/// Each edition has this script, with which a pupil joins.
const JOINING: &str = "editor/classroom.js";

/// Builds the project in `root` into `out`.
pub fn build(root: &Path, out: &Path) -> Result<Site> {
    let mut cargo = runner::cargo(root);
    cargo.args(["xtask", "build", "--pupils", "--out"]).arg(out);
    let ended = cargo.stdout(io::stderr()).status();
    ensure!(
        ended.context("cannot start cargo")?.success(),
        "the pupils' book does not build"
    );
    read(out)
}

pub fn read(folder: &Path) -> Result<Site> {
    let has_editor = |edition: io::Result<fs::DirEntry>| {
        edition.is_ok_and(|it| it.path().join(JOINING).is_file())
    };
    let is_new = folder.join(JOINING).is_file()
        || fs::read_dir(folder).is_ok_and(|mut all| all.any(has_editor));
    ensure!(
        is_new && folder.join("index.html").is_file(),
        "{0} holds no book, or one of an older version: write one with `cargo xtask build --pupils --out {0}`",
        folder.display()
    );
    let mut files = course::files::read_all(folder)?;
    files.retain(|name, _| !name.starts_with('.') && !name.contains("/."));
    Ok(Site::new(files))
}
