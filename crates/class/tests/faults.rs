//! A fault of the computer's is an error, never a mark, and leaves nothing behind.
//! A script in the compiler's place brings each one about.

#![cfg(unix)]

mod common;

use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::{env, fs};

use common::{RIGHT, course, exercise};
use finding::{Finding, Status};
use runner::Runner;
use tempfile::TempDir;

/// A runner with a cache of its own, whose compiler runs `script` first.
struct Rigged {
    runner: Runner,
    home: TempDir,
}

impl Rigged {
    fn new(mut runner: Runner, script: &str) -> Rigged {
        let home = TempDir::new().unwrap();
        let (compiler, stand_in) = (&mut runner.compiler, home.path().join("rustc"));
        let real = std::mem::replace(&mut compiler.toolchain.rustc, stand_in.clone());
        compiler.cache = home.path().join("cache");
        let script = format!("#!/bin/sh\nrustc={real:?}\n{script}\nexec \"$rustc\" \"$@\"\n");
        // A file that this process had open for writing could be busy for another thread.
        let written = Command::new("sh")
            .args(["-c", "printf %s \"$1\" > \"$0\""])
            .arg(&stand_in)
            .arg(script)
            .status();
        assert!(written.unwrap().success());
        fs::set_permissions(stand_in, fs::Permissions::from_mode(0o755)).unwrap();
        Rigged { runner, home }
    }

    fn both(script: &str) -> [Rigged; 2] {
        [Runner::sandbox, Runner::native]
            .map(|new| Rigged::new(new(&course().root).unwrap(), script))
    }

    fn check(&self, code: &str) -> anyhow::Result<Finding> {
        self.runner.check(&exercise("5.2").program(code))
    }

    fn remembers(&self) -> bool {
        let mut files = fs::read_dir(self.home.path().join("cache")).unwrap();
        files.any(|file| file.unwrap().path().extension() == Some("json".as_ref()))
    }
}

/// Changes the compiler's arguments to name `file` as the `janken` library.
fn library(file: &str) -> String {
    format!(
        "for one; do shift; case $one in --extern=janken=*) one=--extern=janken={file};; esac
        set -- \"$@\" \"$one\"; done"
    )
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_fault_is_an_error_that_names_its_cause() {
    let answer = format!("use janken::Hand;\n{RIGHT}");
    let panics = "if grep -q school_mask main.rs; then
        echo 'error: internal compiler error: no type'; echo ' --> main.rs:4:1'; exit 101; fi";
    for (script, cause) in [
        ("kill -s KILL $$", "ended from outside (signal: 9"),
        ("kill -s TERM $$", "ended from outside (signal: 15"),
        ("kill -s SEGV $$", "even on an empty program (signal: 11"),
        (panics, "a bug in the compiler"),
        ("trap '' XFSZ; ulimit -f 8", "even on an empty program"),
        ("set -- \"$@\" -Clinker=no-such-ld", "no-such-ld"),
        ("set -- \"$@\" --sysroot=.", "can't find crate for `std`"),
        (&library("libgone.rlib"), "libgone.rlib"),
        (
            &format!("echo junk > libbad.rlib; {}", library("libbad.rlib")),
            "libbad.rlib",
        ),
    ] {
        for rigged in Rigged::both(script) {
            let error = format!("{:#}", rigged.check(&answer).expect_err(script));
            assert!(error.contains(cause), "{script}: {error}");
            assert!(!rigged.remembers(), "{script}");
        }
    }
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_module_that_the_sandbox_cannot_read_is_an_error() {
    let [sandbox, _] = Rigged::both("echo junk > main.wasm; exit");
    let error = sandbox.check(RIGHT).unwrap_err().to_string();
    assert!(error.contains("cannot run even an empty"), "{error}");
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_fault_that_passes_costs_nobody_a_mark() {
    for rigged in Rigged::both("if [ ! -e ../failed ]; then : > ../failed; exit 1; fi") {
        assert!(rigged.check(RIGHT).unwrap().passed());
    }
}

#[test]
#[ignore = "needs the wasm32 target"]
fn an_answer_cannot_pass_for_a_fault() {
    for rigged in Rigged::both("") {
        for words in [
            "No space left on device (os error 28)",
            "internal compiler error: x\n\nthread 'rustc' panicked",
            "x\n\nerror: linking with `rust-lld` failed: signal: 9 (SIGKILL)",
            "x\nerror[E0463]: extern location for janken does not exist --> main.rs:1:1",
        ] {
            for code in [
                format!("compile_error!({words:?});"),
                format!("const _: () = panic!({words:?});"),
            ] {
                let finding = rigged.check(&format!("{code}\n{RIGHT}")).unwrap();
                assert_eq!(finding.status, Status::CompileError, "{code}");
            }
        }
    }
}

#[test]
#[ignore = "needs the wasm32 target"]
fn an_answer_that_cannot_be_linked_does_not_compile() {
    let [sandbox, _] = Rigged::both(
        "if grep -q school_mask main.rs; then set -- \"$@\" -Clink-arg=--max-memory=65536; fi",
    );
    assert_eq!(sandbox.check(RIGHT).unwrap().status, Status::CompileError);
    assert!(!sandbox.remembers());
}

/// A limit on the size of files stands in for a full disk. It binds a whole
/// process, so the test starts itself again.
#[test]
#[ignore = "needs the wasm32 target"]
fn a_full_disk_is_named() {
    const LIMITED: &str = "JANKEN_TEST_LIMITED";

    for rigged in Rigged::both("") {
        if env::var_os(LIMITED).is_some() {
            let error = format!("{:#}", rigged.check(RIGHT).unwrap_err());
            let disk = format!("the disk that holds {}", rigged.home.path().display());
            assert!(error.contains(&disk) && !rigged.remembers(), "{error}");
        }
    }
    // Too little for the compiler's messages, and then only for its program.
    for blocks in ["8", "48"]
        .iter()
        .filter(|_| env::var_os(LIMITED).is_none())
    {
        let script = "trap '' XFSZ; ulimit -f $1; exec \"$0\" --ignored a_full_disk";
        let mut again = Command::new("sh");
        again.args(["-c", script]).arg(env::current_exe().unwrap());
        let said = again.arg(blocks).env(LIMITED, "1").output().unwrap().stdout;
        let said = String::from_utf8_lossy(&said);
        assert!(said.contains("1 passed"), "{said}");
    }
}

/// The compiler's child holds a pipe open for as long as it lives.
#[test]
fn a_compiler_does_not_outlive_whoever_is_killed_outright() {
    const PIPE: &str = "JANKEN_TEST_PIPE";

    if let Some(pipe) = env::var_os(PIPE) {
        let script = format!("(echo began; sleep 60; echo outlived) > {pipe:?} & wait");
        let rigged = Rigged::new(Runner::native(&course().root).unwrap(), &script);
        panic!("nobody killed it: {:?}", rigged.check(RIGHT));
    }
    let home = TempDir::new().unwrap();
    let pipe = home.path().join("pipe");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let mut victim = Command::new(env::current_exe().unwrap())
        .arg("killed_outright")
        .envs([(PIPE, &*pipe), ("TMPDIR", home.path())])
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let (mut heard, mut said) = (
        BufReader::new(fs::File::open(&pipe).unwrap()),
        String::new(),
    );
    heard.read_line(&mut said).unwrap();
    victim.kill().unwrap();
    victim.wait().unwrap();
    heard.read_to_string(&mut said).unwrap();
    assert_eq!(said, "began\n");
}
