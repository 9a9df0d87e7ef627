//! `cargo exercise` in Japanese.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;

use course::{Course, files};

#[test]
#[ignore = "needs the whole of our Japanese"]
fn a_japanese_terminal_gets_japanese_and_the_same_json() {
    let mut course = Course::load(Path::new("../..")).unwrap();
    let (folder, first) = (tempfile::tempdir().unwrap(), &course.exercises[0]);
    let answer = first.starter.replace("todo!()", "Hand::Scissors");
    files::write(&first.answer(folder.path()), answer).unwrap();
    let run = |locale: &str, args: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_checker"));
        command.arg("--dir").arg(folder.path()).args(args);
        let output = command
            .env("LC_ALL", locale)
            .env_remove("LANGUAGE")
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let text = run("ja_JP.UTF-8", &["1.1"]);
    assert!(text.contains("チョキ") && !text.contains("you"), "{text}");
    assert_eq!(run("C", &["1.1", "--lang", "ja"]), text);
    let json = run("C", &["1.1", "--json"]);
    assert_eq!(run("ja_JP.UTF-8", &["1.1", "--json", "--lang", "ja"]), json);

    course.translate_into(Some("ja")).unwrap();
    for exercise in course.exercises {
        let prose = format!("{}\n\n{}", exercise.task, exercise.hints.join("\n\n"));
        for paragraph in prose.split("\n\n").filter(|text| !text.starts_with('`')) {
            assert!(paragraph.contains(|c| c > '\u{3000}'), "{paragraph}");
        }
    }
}
