//! `cargo xtask editor`: bundling the browser's scripts, as `tests/bundle.js` lists them.

use std::path::Path;

use anyhow::Result;

use crate::{project, web_tests};

/// Writes the bundles and their licences.
pub fn build(root: &Path) -> Result<()> {
    project::run(web_tests::node(root)?.arg("bundle.js"))
}

/// Fails if a bundle is not what its sources give.
pub fn check(root: &Path) -> Result<()> {
    project::run(web_tests::node(root)?.args(["bundle.js", "--check"]))
}
