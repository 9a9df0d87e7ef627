//! The committed WebAssembly builds of the `engine` crate.

mod compare;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

use crate::project::{self, read};

const TARGET: &str = "wasm32-unknown-unknown";

/// One build of the crate.
struct Wasm {
    file: &'static str,
    /// Its name in the global `janken`.
    name: &'static str,
    features: &'static str,
    most_gzipped_bytes: usize,
    /// What is ours in it. [`compare`] notices a change in anything else.
    sources: &'static [&'static str],
}

const ENGINE: Wasm = Wasm {
    file: "theme/engine.js",
    name: "engine",
    features: "",
    most_gzipped_bytes: 250_000,
    sources: &[
        "crates/engine/src",
        "crates/figures/src",
        "crates/finding/src",
        "crates/janken/src",
        "crates/words/src",
        "crates/course/src/listing.rs",
        "crates/course/src/quiz.rs",
        "benchmarks/speed/results.csv",
    ],
};

const STEPPER: Wasm = Wasm {
    file: "theme/steps/stepper.js",
    name: "stepper",
    features: "stepper",
    most_gzipped_bytes: 200_000,
    sources: &[
        "crates/engine/src/lib.rs",
        "crates/figures/src/kit/pictures.rs",
        "crates/finding/src/message.rs",
        "crates/finding/src/program.rs",
        "crates/finding/src/transcript.rs",
        "crates/probes/src",
        "crates/stepper/src",
        "crates/steps/src",
        "crates/words/src",
    ],
};

/// Compiles and writes the engine and the stepper.
pub fn build(root: &Path) -> Result<()> {
    for wasm in [ENGINE, STEPPER] {
        fs::write(root.join(wasm.file), wasm.compile(root)?)?;
    }
    check(root)
}

/// Builds an engine aside, and holds both it and the committed one to the native figures.
pub fn compare(root: &Path) -> Result<()> {
    let fresh = project::target_dir(root).join("wasm/engine.js");
    fs::write(&fresh, ENGINE.compile(root)?)?;
    compare::compare(root, &[&fresh, &root.join(ENGINE.file)])
}

/// Fails if either is stale or too big.
pub fn check(root: &Path) -> Result<()> {
    for wasm in [ENGINE, STEPPER] {
        let (file, most) = (wasm.file, wasm.most_gzipped_bytes);
        ensure!(
            wasm.is_fresh(root)?,
            "{file} is older than its sources: run `cargo xtask engine`"
        );
        let size = gzip(&fs::read(root.join(file))?)?.len();
        ensure!(
            size < most,
            "{file} is {size} bytes gzipped; the limit is {most}"
        );
        project::say(format!("{file} is up to date, and {size} bytes gzipped."));
    }
    Ok(())
}

/// Tells a reader who has edited the library why the figures have not changed.
pub fn notice_if_stale(root: &Path) {
    if !ENGINE.is_fresh(root).unwrap_or(false) {
        project::warn(
            "note: the live figures predate your edits to the Rust code; `cargo xtask engine` rebuilds them",
        );
    }
}

impl Wasm {
    /// The text of its script.
    fn compile(&self, root: &Path) -> Result<String> {
        // A folder of its own, as the compiler may differ from the usual one.
        let out = project::target_dir(root).join("wasm");
        let mut cargo = project::cargo(root);
        cargo.args(["rustc", "--package=engine", "--lib", "--crate-type=cdylib"]);
        cargo.args(["--features", self.features]);
        cargo
            .args(["--profile=engine", "--target", TARGET, "--target-dir"])
            .arg(&out);
        // Otherwise the linker pads each call to five bytes.
        cargo.args(["--", "-Clink-arg=--compress-relocations"]);
        cargo.env("CARGO_ENCODED_RUSTFLAGS", hide_local_paths().join("\x1f"));
        if let Some(rustc) = env::var_os("JANKEN_WASM_RUSTC") {
            cargo.env("RUSTC", rustc);
        }
        project::run(&mut cargo).with_context(|| {
            format!("the engine needs the {TARGET} target; see docs/figures.md")
        })?;

        // A classic script loads from file://, where fetch does not. Compressing
        // before the base64 keeps it small on hosts that compress nothing.
        let wasm = fs::read(out.join(TARGET).join("engine/engine.wasm"))?;
        // Zopfli's gzip is a twentieth smaller than the usual.
        let mut packed = Vec::new();
        zopfli::compress(
            Default::default(),
            zopfli::Format::Gzip,
            &wasm[..],
            &mut packed,
        )?;
        Ok(format!(
            "{}\n(window.janken ??= {{}}).{} = \"{}\";\n",
            self.header(root)?,
            self.name,
            BASE64_STANDARD.encode(packed)
        ))
    }

    fn is_fresh(&self, root: &Path) -> Result<bool> {
        Ok(read(&root.join(self.file))?.starts_with(&self.header(root)?))
    }

    /// Its first line, which holds a hash of what it was built from.
    fn header(&self, root: &Path) -> Result<String> {
        let mut hash = Sha256::new();
        for (_, path) in self
            .sources
            .iter()
            .flat_map(|it| project::files(&root.join(it)))
        {
            let is_doc = |line: &&str| {
                ["///", "//!"]
                    .iter()
                    .any(|it| line.trim_start().starts_with(it))
            };
            let is_hidden = path
                .file_name()
                .is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
            if !is_hidden {
                hash.update(String::from_iter(
                    read(&path)?.lines().filter(|line| !is_doc(line)),
                ));
            }
        }
        let hash = BASE64_STANDARD.encode(hash.finalize());
        Ok(format!(
            "// @generated by `cargo xtask engine` from sources {hash}"
        ))
    }
}

/// Flags that keep the builder's home folder out of the panic messages.
fn hide_local_paths() -> Vec<String> {
    let usual = env::home_dir().unwrap_or_default().join(".cargo");
    let home = env::var_os("CARGO_HOME").map_or(usual, PathBuf::from);
    let registries = fs::read_dir(home.join("registry/src"))
        .into_iter()
        .flatten()
        .flatten();
    registries
        .map(|dir| format!("--remap-path-prefix={}=", dir.path().display()))
        .collect()
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

#[test]
fn code_makes_it_stale_and_its_documentation_does_not() {
    let root = tempfile::tempdir().unwrap();
    let with = |file: &str, code: &str| {
        project::write(&root.path().join(file), code).unwrap();
        ENGINE.header(root.path()).unwrap()
    };
    let library = "crates/janken/src/hand.rs";
    let first = with(library, "/// One.\nconst N: u8 = 3;\n");
    assert_eq!(with(library, "/// Two.\r\nconst N: u8 = 3;\r\n"), first);
    assert_eq!(with("crates/xtask/src/lib.rs", "fn a() {}"), first);
    let second = with(library, "const N: u8 = 4;\n");
    assert_ne!(second, first);
    assert_ne!(with("benchmarks/speed/results.csv", "1,2"), second);
}
