//! `cargo exercise` as a learner or a teacher meets it, on copies of chapter 1.

mod common;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use common::{COURSE, RUNNER};
use runner::Runner;
use serde_json::Value;
use tempfile::TempDir;

const RIGHT: &str = "theirs.victim()";

/// A learner's folder in which exercise 1.1 has been attempted.
struct Learner(TempDir);

impl Learner {
    fn new(body: &str) -> Learner {
        let learner = Learner(TempDir::with_prefix("生徒 one ").unwrap());
        for exercise in COURSE.in_chapter(1) {
            exercise.reset(learner.0.path()).unwrap();
        }
        learner.write(body);
        learner
    }

    fn file(&self) -> PathBuf {
        COURSE.exercises[0].answer(self.0.path())
    }

    fn write(&self, body: &str) {
        let head = "use janken::Hand;\npub fn let_them_win(theirs: Hand) -> Hand";
        fs::write(self.file(), format!("{head} {{\n{body}\n}}\n")).unwrap();
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_checker"));
        command.arg("--dir").arg(self.0.path());
        command.args(["--lang", "en"]).args(args);
        command
    }

    fn run(&self, args: &[&str]) -> (Option<i32>, String) {
        let output = self.command(args).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let text = String::from_utf8(output.stdout).unwrap();
        (output.status.code(), text)
    }

    /// Exercise 1.1 has this status and says this, and 1.2 is still checked.
    fn assert_fails(&self, status: &str, words: &str) -> Value {
        let (code, text) = self.run(&["1", "--json"]);
        assert!(code == Some(1) && text.len() < 10_000, "{code:?} {text}");
        let json: Value = serde_json::from_str(&text).unwrap();
        let first = &json["exercises"][0];
        assert_eq!(first["status"], status, "{first}");
        let message = first["message"].as_str().unwrap();
        assert!(message.contains(words), "{message}");
        assert_eq!(json["exercises"][1]["status"], "wrong");
        first.clone()
    }
}

#[test]
fn a_right_answer_passes_and_leaves_the_folder_as_it_was() {
    let learner = Learner::new(RIGHT);
    let file = learner.file();
    let state = || {
        let beside = fs::read_dir(file.parent().unwrap()).unwrap().count();
        let above = fs::read_dir(learner.0.path()).unwrap().count();
        let modified = file.metadata().unwrap().modified().unwrap();
        (fs::read(&file).unwrap(), modified, beside, above)
    };
    let before = state();
    for which in ["1.1", "01-1", "１.１", "exercises/01-1-little-cousin/"] {
        let (code, text) = learner.run(&[which]);
        assert!(code == Some(0) && text.contains("1 of 1 passed"), "{text}");
    }
    assert_eq!(state(), before);
}

#[test]
fn a_whole_project_may_be_handed_in() {
    let (learner, project) = (Learner::new(RIGHT), Learner(TempDir::new().unwrap()));
    fs::rename(learner.0.path(), project.0.path().join("exercises")).unwrap();
    assert_eq!(project.run(&["1.1"]).0, Some(0));
}

#[test]
fn progress_explains_the_next_exercise_alone() {
    let (code, text) = Learner::new(RIGHT).run(&[]);
    assert_eq!(code, Some(1));
    assert!(text.contains("Next is 1.2") && text.contains("paper against paper"));
    assert!(text.contains("not started") && !text.contains("error["));
}

#[test]
fn each_way_to_fail_gets_its_own_message() {
    let smallest = "against scissors: you said scissors, the rules say paper";
    for (body, status, words) in [
        ("Hand::Scissors", "wrong", smallest),
        ("todo!()", "unfinished", "todo!() on line 3"),
        ("Hand::ALL[theirs as usize + 1]", "panicked", "on line 3"),
        ("7", "compile_error", "exercise.rs:3:1"),
        ("loop {}", "endless", "against rock: your code was taking"),
        ("loop { print!(\"{:999}\", 1) }", "endless", "kept printing"),
        ("let_them_win(theirs)", "crashed", "stack overflowed"),
        (
            "vec![theirs; 3_usize.pow(30)][0]",
            "crashed",
            "out of memory",
        ),
        ("std::process::exit(0)", "crashed", "ended before the check"),
    ] {
        Learner::new(body).assert_fails(status, words);
    }
}

#[test]
fn a_damaged_or_missing_file_is_explained() {
    let learner = Learner::new(RIGHT);
    fs::write(learner.file(), "").unwrap();
    learner.assert_fails("compile_error", "Keep the starter's names");
    fs::remove_file(learner.file()).unwrap();
    learner.assert_fails("missing", "cargo exercise 1.1 --reset");
}

#[test]
fn prints_are_shown_for_the_failing_case_and_change_nothing_else() {
    let prints = r#"print!("passed {{\x1b{theirs}"); eprint!("");"#;
    let learner = Learner::new(&format!("{prints} Hand::Scissors"));
    let found = learner.assert_fails("wrong", "against scissors");
    assert_eq!(found["printed"], "passed { scissors");

    learner.write(&format!("{prints} {RIGHT}"));
    let json: Value = serde_json::from_str(&learner.run(&["1", "--json"]).1).unwrap();
    assert_eq!(json["passed"], 1);
    assert_eq!(json["total"], COURSE.in_chapter(1).count());
}

#[test]
fn an_answer_saved_in_another_encoding_is_read() {
    let learner = Learner::new(RIGHT);
    let text = fs::read_to_string(learner.file()).unwrap();
    let utf_16 = format!("\u{feff}// 勝ち\r\n{text}");
    for bytes in [
        utf_16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [b"// \x8f\x9f\x82\xbf\r\n", text.as_bytes()].concat(),
    ] {
        fs::write(learner.file(), bytes).unwrap();
        assert_eq!(learner.run(&["1.1"]).0, Some(0));
    }
}

#[test]
fn several_may_be_named_and_are_checked_once_each_in_order() {
    let (_, text) = Learner::new(RIGHT).run(&["1.3", "１．１", "01-3", "--json"]);
    let json: Value = serde_json::from_str(&text).unwrap();
    let ids = json["exercises"].as_array().unwrap().iter();
    assert_eq!(
        ids.map(|one| &one["id"]).collect::<Vec<_>>(),
        ["1.1", "1.3"]
    );
}

#[test]
fn reset_brings_the_starter_back_and_keeps_every_attempt() {
    let learner = Learner::new(RIGHT);
    let read = |name: &str| fs::read_to_string(learner.file().with_file_name(name));
    for (body, kept) in [("1", "before-reset-1.rs"), ("2", "before-reset-2.rs")] {
        learner.write(body);
        let attempt = read("exercise.rs").unwrap();
        let (code, text) = learner.run(&["1.1", "--reset"]);
        assert!(code == Some(0) && text.contains(kept), "{text}");
        assert_eq!(read(kept).unwrap(), attempt);
        assert_eq!(read("exercise.rs").unwrap(), COURSE.exercises[0].starter);
    }
    learner.run(&["1.1", "--reset"]);
    assert!(read("before-reset-3.rs").is_err());
}

/// The file and the JSON are as the first release had them.
#[test]
fn an_answer_stored_by_the_first_release_gets_the_same_report() {
    let learner = Learner::new(RIGHT);
    let stored = "//! The little cousin. The task is in task.md, beside this file.\n\n\
        use janken::Hand;\n\npub fn let_them_win(theirs: Hand) -> Hand {\n    \
        println!(\"{theirs}\");\n    Hand::Scissors\n}\n";
    fs::write(learner.file(), stored).unwrap();
    let (code, text) = learner.run(&["1.1", "--json"]);
    let json: Value = serde_json::from_str(&text).unwrap();
    let released = serde_json::json!({
        "chapter": 1, "id": "1.1", "name": "01-1-little-cousin", "title": "The little cousin",
        "status": "wrong", "started": true, "note": "", "printed": "scissors",
        "message": "against scissors: you said scissors, the rules say paper",
    });
    for (field, value) in released.as_object().unwrap() {
        assert_eq!(&json["exercises"][0][field], value, "{field}");
    }
    assert_eq!((&json["passed"], &json["total"]), (&0.into(), &1.into()));
    assert!(code == Some(1) && json["folder"].is_string());
}

#[test]
fn an_unchanged_answer_is_not_compiled_again() {
    let mut runner = Runner::native(&COURSE.root).unwrap();
    let cache = TempDir::new().unwrap();
    runner.compiler.cache = cache.path().to_owned();
    let program = COURSE.exercises[0].program(&COURSE.exercises[0].starter);
    let finding = runner.check(&program).unwrap();

    let rustc = std::mem::replace(
        &mut runner.compiler.toolchain.rustc,
        "no such program".into(),
    );
    assert_eq!(runner.check(&program).unwrap(), finding);
    let memo = fs::read_dir(&cache).unwrap().next().unwrap().unwrap();
    fs::write(memo.path(), "{damaged").unwrap();
    assert!(runner.check(&program).is_err());
    runner.compiler.toolchain.rustc = rustc;
    assert_eq!(runner.check(&program).unwrap(), finding);
}

#[test]
fn a_hint_is_for_an_exercise_that_fails() {
    let (_, text) = Learner::new(RIGHT).run(&["1.1", "--hint"]);
    assert!(!text.contains("Hint"), "{text}");
    let (_, text) = Learner::new(RIGHT).run(&["1", "--hint"]);
    assert!(text.contains(&COURSE.exercises[1].hints[0]), "{text}");
}

/// The answer starts a child, which holds a pipe open for as long as it lives.
#[cfg(unix)]
#[test]
fn nothing_outlives_a_check_that_ends_or_is_stopped() {
    use std::io::Read;

    for (ending, is_stopped) in [(RIGHT, false), ("loop { std::thread::park() }", true)] {
        let learner = Learner::new(RIGHT);
        let pipe = learner.0.path().join("pipe");
        let made = Command::new("mkfifo").arg(&pipe).status();
        assert!(made.unwrap().success());
        learner.write(&format!(
            r#"if theirs == Hand::Rock {{
                let pipe = std::fs::File::create({pipe:?}).unwrap();
                let mut child = std::process::Command::new("sh");
                child.args(["-c", "pwd; sleep 60; echo outlived"]).stdout(pipe).spawn().unwrap();
                while !std::path::Path::new({:?}).exists() {{ std::thread::yield_now() }}
            }} {ending}"#,
            pipe.with_extension("read")
        ));
        let mut command = learner.command(&["1.1"]);
        let mut checker = (command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()).unwrap();
        let mut heard = BufReader::new(fs::File::open(&pipe).unwrap());
        let (mut folder, mut rest) = (String::new(), String::new());
        heard.read_line(&mut folder).unwrap();
        fs::write(pipe.with_extension("read"), "").unwrap();
        if is_stopped {
            let signal = format!("kill -TERM {}", checker.id());
            Command::new("sh").args(["-c", &signal]).status().unwrap();
        }
        assert_eq!(checker.wait().unwrap().success(), !is_stopped);
        heard.read_to_string(&mut rest).unwrap();
        assert_eq!(rest, "");
        assert!(folder.contains("job-") && !fs::exists(folder.trim()).unwrap());
    }
}

#[test]
fn waiting_for_the_processor_is_not_held_against_an_answer() {
    // A sleep stands in for a busy machine: the clock runs, and the answer does not.
    let wait = "if theirs == Hand::Rock { std::thread::sleep(std::time::Duration::from_secs(2)) }";
    let answer = fs::read_to_string(Learner::new(&format!("{wait} {RIGHT}")).file());
    let found = RUNNER.check(&COURSE.exercises[0].program(&answer.unwrap()));
    assert!(found.unwrap().passed());
}

#[test]
fn watch_checks_again_after_a_save_and_ends_with_its_reader() {
    let learner = Learner::new("todo!()");
    let mut command = learner.command(&["1.1", "--watch", "--json"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    let first = reports.next().unwrap().unwrap();
    learner.write(RIGHT);
    // The file may be seen once while it is half written.
    let passed = (reports.take(2)).any(|line| line.unwrap().contains(r#""passed":1"#));
    learner.write("todo!()");
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(first.contains("unfinished") && passed, "{first}");
}

#[test]
fn bad_arguments_exit_with_2_and_say_what_is_accepted() {
    for (args, words) in [
        (&["0"][..], "use 1 to"),
        (&["99"], "\"99\" is not a chapter"),
        (&["1.9"], "1.1 1.2 1.3"),
        (&[""], "use 1 to"),
        (&["1", "x"], "\"x\" is not a chapter"),
        (&["--lang", "xx"], "choose one of en"),
        (&["--reset"], "3.2 --reset"),
        (&["--wach"], "--watch"),
        (&["--dir"], "missing argument"),
        (&["--dir", "no such folder"], "holds no exercises"),
        (&["--hint", "--json"], "choose one"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_checker"));
        let output = command.args(args).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{args:?}");
        assert!(error.contains(words) && output.stdout.is_empty(), "{error}");
    }
}
