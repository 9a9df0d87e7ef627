//! `cargo class mark`, from the outside.

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;

use common::{RIGHT, WRONG, course, exercise, folder, saved};
use serde_json::json;

fn mark(hand_ins: &Path, names: &[&str], out: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_class"));
    command
        .args(["--lang=en", "mark"])
        .arg(hand_ins)
        .args(names)
        .arg("--out")
        .arg(out);
    command
}

/// Standard error of a run that must end with this code.
fn ended(command: &mut Command, code: i32) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(code), "{errors}");
    errors
}

#[test]
fn bad_arguments_are_explained_and_nothing_is_written() {
    let (hand_ins, empty) = (folder(&[("a.rs", RIGHT.as_bytes())]), folder(&[]));
    let (hand_ins, out) = (hand_ins.path(), empty.path().join("out"));
    assert!(ended(&mut mark(&hand_ins.join("none"), &[], &out), 2).contains("cannot open"));
    assert!(ended(&mut mark(empty.path(), &[], &out), 2).contains("no hand-ins"));
    assert!(ended(&mut mark(hand_ins, &["5.9"], &out), 2).contains("not a chapter or an exercise"));
    for inside in ["out", "a/../b"] {
        assert!(
            ended(&mut mark(hand_ins, &[], &hand_ins.join(inside)), 2).contains("never changed")
        );
    }
    let no_compiler = ended(mark(hand_ins, &[], &out).env("JANKEN_WASM_RUSTC", &out), 2);
    assert!(no_compiler.contains("must name a rustc"));
    assert!(!out.exists() && fs::read_dir(hand_ins).unwrap().count() == 1);
}

#[cfg(unix)]
#[test]
fn a_missing_target_says_how_to_get_it() {
    use std::os::unix::fs::PermissionsExt;

    let (hand_ins, tools) = (
        folder(&[("a.rs", RIGHT.as_bytes())]),
        folder(&[("rustc", b"#!/bin/sh\necho \"$0/none\"\n")]),
    );
    let rustc = tools.path().join("rustc");
    fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = mark(hand_ins.path(), &[], tools.path());
    assert!(
        ended(command.env("JANKEN_WASM_RUSTC", rustc), 2)
            .contains("rustup target add wasm32-unknown-unknown")
    );
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_class_is_marked_into_a_sheet_and_a_report() {
    let quizzes = course().quizzes().unwrap();
    let questions = &quizzes
        .iter()
        .find(|quiz| quiz.chapter == 5)
        .unwrap()
        .questions;
    let pick = |at: usize, right| {
        questions[at]
            .options
            .iter()
            .position(|option| option.right == right)
    };
    let key = |at: usize| format!("5/{}", questions[at].id);
    let quiz = json!({ key(0): pick(0, true), key(1): pick(1, false), key(2): 99, "5/gone": 0 });
    let league = exercise("8.2").solution.unwrap();
    let respaced = league
        .replace("    ", "\t")
        .replace("//! Join", "// My own: join");
    let hand_ins = folder(&[
        (
            "1.janken.json",
            saved("=1+1<b>", &format!("{WRONG}// </pre><script>"), quiz).as_bytes(),
        ),
        ("a/5.2.rs", RIGHT.as_bytes()),
        ("a/8.2.rs", respaced.as_bytes()),
        ("b/one.rs", RIGHT.as_bytes()),
        ("b/two.rs", WRONG.as_bytes()),
        ("生徒.rs", WRONG.as_bytes()),
    ]);
    let out = folder(&[]);
    let written = || {
        ended(&mut mark(hand_ins.path(), &["5.2", "8.2"], out.path()), 0);
        ["marks.csv", "index.html"].map(|name| fs::read_to_string(out.path().join(name)).unwrap())
    };
    let [sheet, report] = written();

    let rows = Vec::from_iter(sheet.split("\r\n"));
    assert!(rows[0].starts_with("\u{feff}pupil,5.2,8.2,exercises passed,\"quiz 5, out of"));
    assert!(rows[0].ends_with("(self-reported)\",handed in,notes"));
    let expected = [
        "'=1+1<b>,wrong,missing,0,1,,1.janken.json,",
        "a,passed,passed,2,,,a,",
        "b,missing,missing,0,,,b,\"There is more than one answer to 5.2: b/one.rs, b/two.rs\"",
        "生徒,wrong,missing,0,,,生徒.rs,",
        "",
    ];
    assert_eq!(rows[1..], expected);

    assert!(!report.contains("<script") && report.contains("=1+1&lt;b&gt;"));
    for words in [
        "<b>2</b><span class=\"quiet\">/4</span>",
        "<p>the rooms [001, 001]</p>",
        "two answers that disagree",
        "They picked: ",
        "The same as the book's solution",
    ] {
        assert!(report.contains(words), "{words}");
    }
    // Two short answers are alike by chance.
    assert!(!report.contains("The same as each other"));
    for link in report.split("href=\"#answer-").skip(1) {
        let id = link.split('"').next().unwrap();
        assert!(report.contains(&format!("id=\"answer-{id}\"")), "{id}");
    }

    assert_eq!(written(), [sheet, report]);
    fs::write(hand_ins.path().join("生徒.rs"), RIGHT).unwrap();
    assert!(written()[0].contains("生徒,passed"));
}
