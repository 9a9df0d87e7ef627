//! The pupils' edition.

use std::path::Path;
use std::process::Command;
use std::{env, io};

use anyhow::{Context, Result, ensure};
use server::Site;

/// Builds the project in `root` into `out`.
pub fn build(root: &Path, out: &Path) -> Result<Site> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["xtask", "build", "--pupils", "--out"]).arg(out);
    let ended = cargo.current_dir(root).stdout(io::stderr()).status();
    ensure!(
        ended.context("cannot start cargo")?.success(),
        "the pupils' book does not build"
    );
    read(out)
}

pub fn read(folder: &Path) -> Result<Site> {
    let is_book = folder.join("index.html").is_file();
    let mut files = if is_book {
        course::files::read_all(folder)?
    } else {
        Default::default()
    };
    files.retain(|name, _| !name.starts_with('.') && !name.contains("/."));
    ensure!(
        files.keys().any(|name| name.ends_with("editor/pupil.js")),
        "{0} holds no book, or one of an older version: write one with `cargo xtask build --pupils --out {0}`",
        folder.display()
    );
    Ok(Site::new(files))
}
