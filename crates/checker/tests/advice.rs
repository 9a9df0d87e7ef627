//! What a beginner is told, from this machine's real compiler.

mod common;

use common::{COURSE, RUNNER};
use finding::advice::SLIPS;
use finding::{Finding, Picture, Program, Status};

/// Runs `body` in a function, and fails whatever it returns.
fn attempt(body: &str) -> Finding {
    let code = format!(
        "use janken::{{Hand, Score, dice, formula}};\n\
         fn main() {{ assert!(tried(2, Hand::Rock, &[], None) < 0); }}\n\
         fn tried(n: i32, hand: Hand, hands: &[Hand], last: Option<Hand>) -> i32 {{\n\
         let _ = (n, hand, hands, last, Score::default, dice, formula::judge);\n{body}\n}}\n"
    );
    RUNNER.check(&Program::snippet(&code, false)).unwrap()
}

fn checked(check: &str, code: &str) -> Finding {
    let check = format!("pub fn check() {{ {check} }}");
    RUNNER.check(&Program::exercise(code, &check)).unwrap()
}

#[test]
fn each_slip_gets_its_own_advice() {
    let lines = include_str!("slips.txt").lines();
    let attempts = lines.filter(|line| !line.starts_with('#'));
    let attempts: Vec<_> = attempts.filter_map(|line| line.split_once(' ')).collect();
    let mut problems = Vec::new();
    for slip in SLIPS {
        if !attempts.iter().any(|(name, _)| *name == slip.name) {
            problems.push(format!("{} has no attempt", slip.name));
        }
    }
    for (name, code) in attempts {
        let found = attempt(&code.trim_start_matches(' ').replace('⏎', "\n"));
        let given = SLIPS.iter().find(|slip| (slip.advice)() == found.advice);
        let given = given.map_or("none", |slip| slip.name);
        if given != name || found.passed() {
            problems.push(format!("{name} {code}: got {given}\n{}", found.message));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n\n"));
}

#[test]
fn an_error_is_on_the_readers_line_with_no_list_of_traits() {
    let found = attempt("let é = 1;\n/* é */ é << hand");
    let mark = &found.marks[0];
    assert_eq!((mark.line, mark.column, mark.length), (6, 11, 2));
    assert!(found.message.contains("main.rs:6:11\n"), "{found:?}");
    assert!(found.message.contains("6 | /* é */ é << hand"), "{found:?}");
    assert!(found.message.lines().count() < 10, "{found:?}");
}

#[test]
fn warnings_are_shown_when_the_check_fails_and_only_then() {
    let code = |answer| format!("pub fn f() -> u8 {{\n    let spare = 1;\n    {answer}\n}}");
    let found = |answer| checked("harness::expect(crate::exercise::f(), 1)", &code(answer));
    let wrong = found("2");
    assert!(wrong.warnings.contains("`spare`\n --> exercise.rs:2:9"));
    assert_eq!((wrong.marks[0].line, wrong.marks[0].error), (2, false));
    assert_eq!(found("1").warnings + &found("todo!()").warnings, "");
}

#[test]
fn a_changed_signature_is_explained_without_the_checks_code() {
    let exercise = &COURSE.exercises[0];
    for (old, new) in [
        ("pub fn", "fn"),
        ("pub fn ", "pub fn my_"),
        ("(", "(_: u8, "),
    ] {
        let answer = exercise.starter.replacen(old, new, 1);
        let found = RUNNER.check(&exercise.program(&answer)).unwrap();
        assert_eq!(found.status, Status::CompileError);
        assert!(found.message.contains("Keep the starter's"), "{found:?}");
        assert!(!found.message.contains("main.rs"), "{found:?}");
    }
}

#[test]
fn games_and_masks_come_with_a_picture() {
    let draws = checked("harness::expect_judge(|_, _| janken::Outcome::Draw)", "");
    let Some(Picture::Games(games)) = draws.picture else {
        panic!("{draws:?}");
    };
    assert_eq!(games.iter().filter(|[a, b]| a != b).count(), 6);
    assert!(draws.message.starts_with("rock against scissors: you"));

    let masks = checked("harness::expect_mask(8_u8, 1, 3)", "").picture;
    assert_eq!(masks, Some(Picture::Masks(["1000".into(), "001".into()])));
}

#[test]
fn copying_the_dice_wins_nothing() {
    let Ok(league) = COURSE.choose(&["8.2"]) else {
        return;
    };
    let peek = "Hand::random(&mut dice.clone()).counter()";
    let answer = league[0].starter.replace("Hand::random(dice)", peek);
    assert!(answer.contains(peek));
    let found = RUNNER.check(&league[0].program(&answer)).unwrap();
    let Some(Picture::League(rows)) = found.picture else {
        panic!("{found:?}");
    };
    let [.., net] = rows.iter().find(|row| row[0] == "random").unwrap();
    assert!(net.parse::<i32>().unwrap().abs() < 15, "{net}");
}
