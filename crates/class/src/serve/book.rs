//! The pupils' edition, and the teachers'.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use server::{Site, lock};

/// Each edition has this script, with which a pupil joins.
const JOINING: &str = "editor/classroom.js";

/// Builds the project in `root` into `out`.
pub fn build(root: &Path, out: &Path, flags: &[&str]) -> Result<Site> {
    let mut cargo = runner::cargo(root);
    cargo
        .args(["xtask", "build"])
        .args(flags)
        .arg("--out")
        .arg(out);
    let ended = cargo.stdout(io::stderr()).status();
    ensure!(
        ended.context("cannot start cargo")?.success(),
        "the book does not build"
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

/// The book with its solutions and notes. A lesson does not wait for it to be built.
pub struct TeachersEdition {
    root: PathBuf,
    out: PathBuf,
    built: Mutex<Option<Arc<Site>>>,
}

impl TeachersEdition {
    pub fn new(root: &Path, out: PathBuf, given: Option<Site>) -> TeachersEdition {
        let (root, built) = (root.to_owned(), Mutex::new(given.map(Arc::new)));
        TeachersEdition { root, out, built }
    }

    pub fn site(&self) -> Result<Arc<Site>> {
        let mut built = lock(&self.built);
        let site = match built.take() {
            Some(site) => site,
            None => Arc::new(build(&self.root, &self.out, &[])?),
        };
        Ok(Arc::clone(built.insert(site)))
    }
}
