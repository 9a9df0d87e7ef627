//! The chores that need Node.js, whose tools are in `tests/`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use course::Course;

use crate::{project, site};

/// Writes the scripts' bundles, or only `check`s that they are what their sources give.
pub fn bundle(root: &Path, check: bool) -> Result<()> {
    project::run(
        node(root)?
            .arg("bundle.js")
            .args(check.then_some("--check")),
    )
}

/// Builds the book and runs Playwright on it with `args`.
pub fn test_web(course: &Course, args: &[String]) -> Result<()> {
    let root = &course.root;
    site::publish(course, &Default::default(), None)?;
    // One test starts a class's server.
    project::run(project::cargo(root).args(["build", "--package", "class"]))?;
    let script = "node_modules/@playwright/test/cli.js";
    let mut node = node(root)?;
    // Some tests start a server.
    node.env("JANKEN_XTASK", std::env::current_exe()?);
    project::run(node.args([script, "test"]).args(args))
}

/// Node.js in `tests/`, with the locked packages installed.
pub fn node(root: &Path) -> Result<Command> {
    let dir = &root.join("tests");
    let wanted = fs::read(dir.join("package-lock.json"))?;
    let installed = dir.join("node_modules/.installed-lock");
    if fs::read(&installed).ok().as_ref() != Some(&wanted) {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        project::run(
            Command::new(npm)
                .args(["ci", "--no-audit", "--no-fund"])
                .current_dir(dir),
        )?;
        fs::write(installed, wanted)?;
    }
    let mut node = Command::new("node");
    node.current_dir(dir);
    Ok(node)
}
