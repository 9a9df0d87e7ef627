//! `cargo xtask kit`: one zip that needs nothing installed. `docs/kit.md` lists what is
//! in it, and `crates/kit` is the program that starts it.

mod licences;
mod rust;

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use course::Course;
use runner::{Compiler, Toolchain};
use sha2::{Digest, Sha256};

use crate::folder::{self, Files};
use crate::project::{self, say};
use crate::recordings;
use crate::site::{self, Purpose, Wanted};
use crate::{dist, node};
use rust::Rust;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the zip
    #[arg(long, value_name = "DIR", default_value = "dist")]
    out: PathBuf,
    /// Take the PDFs that `cargo xtask dist` wrote here, and print none
    #[arg(long, value_name = "DIR")]
    pdfs: Option<PathBuf>,
    /// Take start-janken and xtask from here, and build neither
    #[arg(long, value_name = "DIR")]
    programs: Option<PathBuf>,
    /// For another system: its Rust, of the same version as the sandbox's
    #[arg(long, value_name = "SYSROOT", requires = "programs")]
    rust: Option<PathBuf>,
}

pub fn pack(root: &Path, options: &Options) -> Result<()> {
    // What can be refused is, before anything slow begins.
    let (course, toolchain) = (Course::unadapted(root)?, Toolchain::wasm()?);
    let rust = Rust::find(&toolchain, options.rust.as_deref())?;
    let pdfs = options.pdfs.as_deref().map(read_pdfs).transpose()?;
    if pdfs.is_none() {
        node::node(root).context("the kit's PDFs need Node.js and Chromium, or else --pdfs")?;
    }
    let out = path::absolute(&options.out)?;
    fs::create_dir_all(&out)
        .with_context(|| format!("cannot make the folder {}", out.display()))?;
    let Some(programs) = &options.programs else {
        // Unoptimised, as we are, packing would take minutes.
        let programs = build_programs(root)?;
        let mut xtask = Command::new(programs.join(format!("xtask{EXE_SUFFIX}")));
        return project::run(
            xtask
                .args(env::args_os().skip(1))
                .arg("--programs")
                .arg(programs),
        );
    };

    let mut kit = Files::new();
    for (name, place) in [("start-janken", ""), ("xtask", "parts/")] {
        let name = format!("{name}{}", rust.ending());
        kit.insert(
            format!("{place}{name}"),
            folder::bytes(&programs.join(name.clone()))?,
        );
    }
    let mut add = |place: &str, files: Files| {
        kit.extend(
            files
                .into_iter()
                .map(|(name, bytes)| (format!("{place}/{name}"), bytes)),
        );
    };
    add("parts/rust", rust.files()?);
    add(
        "parts/libraries",
        libraries(&Compiler::new(root, toolchain)?)?,
    );
    let mut sources = site::sources(&course)?;
    sources.insert(
        recordings::PACKED.into(),
        serde_json::to_vec(&recordings::tapes(root)?)?,
    );
    add("parts/source", sources);
    let edition = |pupils| {
        site::build(
            &course,
            &Wanted {
                pupils,
                ..Wanted::default()
            },
            Purpose::Publishing,
        )
    };
    let book = edition(false)?;
    add("pdf", pdfs.map_or_else(|| dist::print(root, &book), Ok)?);
    add("parts/teachers-book", book.site);
    add("parts/pupils-book", edition(true)?.site);
    add("licences", licences::gather(root, &rust)?);
    // With the mark, an old Notepad knows it for UTF-8.
    let read_me = format!("\u{feff}{}", include_str!("../../templates/kit.txt"));
    kit.insert("README.txt".into(), read_me.replace('\n', "\r\n").into());

    let contents = contents(&kit);
    // Unpacked beside an older kit or over it, this one still has a folder to itself.
    let top = format!("janken-{}-{}", env!("CARGO_PKG_VERSION"), &contents[..6]);
    kit.insert("parts/contents.txt".into(), contents.into());
    let (zip, file) = (
        folder::zip(&top, &kit, true)?,
        out.join(project::kit_name(rust.system())),
    );
    project::write(&file, &zip)?;
    say(format!(
        "Packed {}, {} MB",
        file.display(),
        zip.len().div_ceil(1_000_000)
    ));
    Ok(())
}

/// Gives the folder that they are in.
fn build_programs(root: &Path) -> Result<PathBuf> {
    say("Building the kit's programs, which takes some minutes the first time");
    let mut cargo = project::cargo(root);
    cargo.args([
        "build",
        "--locked",
        "--profile=kit",
        "--package=kit",
        "--package=xtask",
    ]);
    if cfg!(target_env = "msvc") {
        // A school's laptop need not have Visual C++'s libraries.
        cargo.env("RUSTFLAGS", "-Ctarget-feature=+crt-static");
    }
    let built = runner::artifacts(&mut cargo).context("the kit's programs do not build")?;
    let program = built
        .iter()
        .find_map(|message| message["executable"].as_str());
    let folder = program.and_then(|program| Path::new(program).parent());
    Ok(folder
        .context("Cargo did not say where the programs are")?
        .to_owned())
}

fn read_pdfs(folder: &Path) -> Result<Files> {
    let pdfs = project::files(folder).filter(|(name, _)| name.ends_with(".pdf"));
    let pdfs = pdfs.map(|(name, path)| Ok((name, folder::bytes(&path)?)));
    let pdfs: Files = pdfs.collect::<Result<_>>()?;
    ensure!(
        !pdfs.is_empty(),
        "--pdfs: there are none in {}",
        folder.display()
    );
    Ok(pdfs)
}

fn libraries(compiler: &Compiler) -> Result<Files> {
    let mut files = Files::new();
    for file in compiler.libraries() {
        let name = file.file_stem().unwrap_or_default().display();
        let (code, metadata) = (
            folder::bytes(file)?,
            folder::bytes(&file.with_extension("rmeta"))?,
        );
        // Cargo may have left the metadata out of the `.rlib`.
        if !code.windows(metadata.len()).any(|part| part == metadata) {
            files.insert(format!("{name}.rmeta"), metadata);
        }
        files.insert(format!("{name}.rlib"), code);
    }
    Ok(files)
}

/// What `crates/kit/src/parts.rs` checks the unpacked files against.
fn contents(kit: &Files) -> String {
    let (mut hash, mut lines) = (Sha256::new(), String::new());
    for (name, bytes) in kit {
        hash.update(name);
        hash.update(bytes);
        if name.starts_with("parts/") {
            lines += &format!("{} {name}\n", bytes.len());
        }
    }
    let version = String::from_iter(
        hash.finalize()[..8]
            .iter()
            .map(|byte| format!("{byte:02x}")),
    );
    format!("{version}\n{lines}end\n")
}
