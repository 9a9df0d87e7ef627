//! What a beginner is told, from this machine's real compiler.

mod common;
mod planting;

use std::collections::HashSet;

use common::{COURSE, RUNNER};
use finding::advice::slips;
use finding::{Finding, Picture, Program, Status};
use planting::{Verdict, details, followed};
use rand::seq::{IndexedRandom, SliceRandom};

/// Runs `body` in a function, and fails whatever it returns.
fn in_function(body: &str) -> String {
    format!(
        "use janken::{{Hand, Score, dice, formula}};\n\
         fn main() {{ assert!(tried(2, Hand::Rock, &[], None) < 0); }}\n\
         fn tried(n: i32, hand: Hand, hands: &[Hand], last: Option<Hand>) -> i32 {{\n\
         let _ = (n, hand, hands, last, Score::default, dice, formula::judge);\n{body}\n}}\n"
    )
}

fn snippet(code: &str) -> Finding {
    RUNNER.check(&Program::snippet(code, false)).unwrap()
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
    for slip in slips() {
        if !attempts.iter().any(|(name, _)| *name == slip.name) {
            problems.push(format!("{} has no attempt", slip.name));
        }
    }
    for (name, code) in attempts {
        let line = format!("{name} {code}");
        let code = in_function(&code.trim_start_matches(' ').replace('⏎', "\n"));
        let found = snippet(&code);
        let given = if found.advice.is_empty() {
            "none"
        } else {
            found.slip
        };
        let has_blank = ('A'..='Z').any(|letter| found.advice.contains(&format!("{{{letter}}}")));
        if given != name || found.passed() || has_blank {
            let Finding {
                advice, message, ..
            } = &found;
            problems.push(format!("{line}\ngot {given}: {advice}\n{message}"));
        } else if let Some(mended) = followed(&code, &found).map(|code| snippet(&code))
            && mended.status == Status::CompileError
        {
            problems.push(format!("{line}\n{}\n{}", found.advice, mended.message));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n\n"));
}

/// `docs/advice.md` has the command that tries them all.
#[test]
fn a_sample_of_planted_slips_gets_no_wrong_advice() {
    let mut plants = planting::plants();
    plants.shuffle(&mut janken::dice(1));
    let mut kinds = HashSet::new();
    plants.retain(|plant| kinds.insert(plant.kind.name));
    let trials = planting::try_all(&plants);
    let count = |verdict| trials.iter().filter(|it| it.verdict == verdict).count();
    assert_eq!(
        count(Verdict::Wrong),
        0,
        "{}",
        details(&trials, Verdict::Wrong)
    );
    let is_enough = count(Verdict::Right) >= 9 * count(Verdict::Absent);
    assert!(
        kinds.len() >= 40 && is_enough,
        "{}",
        planting::table(&trials)
    );
}

#[test]
fn any_mark_on_any_code_gets_one_line_of_advice_or_none() {
    let pieces = "let mut x 111 Hand . :: , ; : ? = == => || & ( ) [ ] { } \" ' # // \n é ； match struct fn";
    let pieces = Vec::from_iter(pieces.split(' '));
    let (mut dice, mut advised) = (janken::dice(1), 0);
    for _ in 0..500 {
        let mut some = |count| -> String {
            let piece = |_| pieces.choose(&mut dice).unwrap().to_string() + " ";
            (0..count).map(piece).collect()
        };
        let (before, marked) = (some(8), some(1));
        let program = Program::snippet(&format!("{before}{marked}{}", some(8)), false);
        let place = before.len()..before.len() + marked.len() - 1;
        let why = "expected `;`, cannot find value `x`, unused variable: `x`";
        let found = finding::read(&program, &program.complaint(place, why));
        assert!(!found.advice.contains(char::is_control), "{found:?}");
        advised += usize::from(!found.advice.is_empty());
    }
    assert!((50..500).contains(&advised), "{advised}");
}

#[test]
fn the_compilers_help_stands_beside_ours() {
    for (code, help) in [
        ("let wins = 0;\nwins += 1;", "1 | let mut wins = 0;"),
        ("let wins: u8 = 1_i32 + 1_i32;", "help: "),
        (
            "let [a] = [1_u8];\nmatch a { 0, 1 => {} _ => {} }",
            "vertical bar",
        ),
        (
            "let seen: HashSet<u8>;",
            "1 + use std::collections::HashSet;",
        ),
    ] {
        let found = snippet(code);
        assert!(
            !found.advice.is_empty() && found.message.contains(help),
            "{found:?}"
        );
    }
}

#[test]
fn advice_quotes_the_readers_own_code() {
    for (code, words) in [
        (
            "print(\"Jan, ken, pon!\");",
            "to `println!(\"Jan, ken, pon!\")`.",
        ),
        (
            "let tally = [1];\nprintln!(\"é {tally}\");",
            "`{tally}` to `{tally:?}`.",
        ),
        (
            "let won = 1;\nprintln!(\"won: \" + won);",
            "to `println!(\"won: {}\", won)`.",
        ),
        ("let 回数 = 0;\n回数 += 1;", "to `let mut 回数 =`."),
        (
            "use rand::RngExt;\nlet mut die = janken::dice(1);\nif die.random() < 0.5 {}",
            "`let roll: f64 = die.random();`",
        ),
        (
            "struct S;\nimpl S {\nfn all(&self) -> [u8; 1] { [1] }\nfn one(&self) -> u8 { all[0] }\n}",
            "`all` to `self.all()`.",
        ),
        (
            "use janken::*;\nfn two(die: &mut Dice) {\nHand::random(&mut die);\nHand::random(&mut die);\n}",
            "`&mut die` to `die`.",
        ),
        // What would end the backticks, or move the cursor, is not quoted.
        ("print(\"`\");", "where each value goes."),
        ("print(\"\u{1b}[2J\");", "to `println!(\" [2J\")`."),
    ] {
        let found = snippet(code);
        assert!(found.advice.contains(words), "{found:?}");
    }
}

#[test]
fn a_pass_shows_the_last_case_that_printed() {
    let check = "for n in 0..4 { harness::case(n); crate::exercise::f(n); }";
    let found = checked(check, "pub fn f(n: u8) { if n < 3 { println!(\"{n}\"); } }");
    assert_eq!((found.status, &*found.printed), (Status::Passed, "2"));
    let found = checked(
        &format!("{check} harness::wrong(0)"),
        "pub fn f(n: u8) { if n < 3 { println!(\"{n}\"); } }",
    );
    assert_eq!((found.status, &*found.printed), (Status::Wrong, ""));
}

#[test]
fn a_pass_is_told_of_a_mistake_that_did_no_harm() {
    let passing = |body: &str| {
        let found = checked(
            "",
            &format!(
                "use janken::Hand::{{self, *}};\npub fn f(hand: Hand, k: u8) -> bool {{\n{body}\n}}"
            ),
        );
        assert!(found.passed(), "{found:?}");
        found
    };
    let found = passing("match hand { Rock => true, Scissors => true, paper => k > 0 }");
    assert!(
        found.advice.ends_with("`paper` to `Hand::Paper`.") && found.warnings.contains("`paper`"),
        "{found:?}"
    );
    let found = passing("let mut seen = k;\nseen |= 1 << hand as u8;\nseen == 111");
    assert!(
        found.advice.ends_with("`111` to `0b111`.") && found.marks[0].line == 5,
        "{found:?}"
    );
    assert!(passing("k >= 0").warnings.contains("useless"));
    for right in [
        "let rounds = 100;\nk & 1 == 0 && rounds == 100",
        "match hand { Rock => true, other => k > 100 }",
    ] {
        let found = passing(right);
        assert_eq!(found.advice + &found.warnings, "", "{right}");
    }
}

#[test]
fn an_error_is_on_the_readers_line_with_no_list_of_traits() {
    let found = snippet(&in_function("let é = 1;\n/* é */ é << hand"));
    let mark = &found.marks[0];
    assert_eq!((mark.line, mark.column, mark.length), (6, 11, 2));
    assert!(found.message.contains("main.rs:6:11\n"), "{found:?}");
    assert!(found.message.contains("6 | /* é */ é << hand"), "{found:?}");
    assert!(found.message.lines().count() < 10, "{found:?}");
}

#[test]
fn warnings_of_tidiness_are_shown_only_when_the_check_fails() {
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
fn the_compiler_names_no_module_of_ours() {
    let code =
        "pub enum Hand { Rock, Well }\npub fn f(hand: Hand) { match hand { Hand::Rock => {} } }";
    let found = checked("janken::Hand::Rock;", code);
    assert!(
        found.message.contains("`Hand::Well` not covered"),
        "{found:?}"
    );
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
