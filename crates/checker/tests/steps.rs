//! What the steps of a run say, and `--steps`.

mod common;

use std::fs;
use std::process::Command;

use common::{COURSE, RUNNER};
use finding::{Program, Recording, Status};
use serde_json::Value;
use steps::{Event, Gap, Run, Step};

fn stepped(program: &Program) -> Result<Run, String> {
    let plain = RUNNER.remembered(program).unwrap();
    let (wanted, plan) = (steps::wanted(&plain)?, steps::plan(&program.code)?);
    let probed = RUNNER.remembered(&program.probed(&plan.probed, wanted));
    Run::new(&plan, &plain, &probed.unwrap())
}

fn snippet(code: &str) -> Run {
    stepped(&Program::snippet(code, false)).unwrap()
}

/// An exercise's solution with one change.
fn spoilt(id: &str, old: &str, new: &str) -> String {
    let exercise = COURSE.all().find(|it| it.id == id).unwrap();
    let solution = exercise.solution.as_ref().unwrap();
    assert!(solution.contains(old), "{old}");
    solution.replacen(old, new, 1)
}

fn answer(id: &str, old: &str, new: &str) -> Run {
    let exercise = COURSE.all().find(|it| it.id == id).unwrap();
    stepped(&exercise.program(&spoilt(id, old, new))).unwrap()
}

fn said(run: &Run) -> Vec<String> {
    run.steps
        .iter()
        .map(|step| run.sentences(step).join(" "))
        .collect()
}

fn variables(step: &Step) -> String {
    let each = step
        .variables
        .iter()
        .map(|it| format!("{}={}", it.name, it.value));
    Vec::from_iter(each).join(" ")
}

fn last(run: &Run) -> &Step {
    run.steps.last().unwrap()
}

/// Each row of each table at the end of the run.
fn tables(run: &Run) -> Vec<String> {
    let mut lines = Vec::new();
    for table in run.tables(run.steps.len() - 1) {
        lines.push(table.columns.join("|"));
        for row in table.rows {
            let cells = row
                .cells
                .iter()
                .map(|it| it.as_ref().map(ToString::to_string).unwrap_or_default());
            lines.push(format!(
                "{}: {}",
                row.label,
                Vec::from_iter(cells).join("|")
            ));
        }
    }
    lines
}

#[test]
fn one_line_unfolds_operator_by_operator_on_the_case_that_failed() {
    let run = answer("5.1", "!= 0", "== 1");
    assert_eq!(run.case, "scissors in the mask 010");
    assert_eq!(
        said(&run)[1..],
        [
            "`hand as u8` is `1`.",
            "`1 << 1` is `0b010`.",
            "`k & 0b010` is `0b010 & 0b010`, which is `0b010`.",
            "`0b010 == 1` is `false`. `was_thrown` returns `false`.",
            "You said `false`, and the rules say `true`.",
        ]
    );
}

#[test]
fn a_side_that_was_never_worked_out_keeps_its_text() {
    let run = snippet("for n in [3, 0] { let big = n != 0 && 6 / n > 1; }");
    assert!(
        said(&run)
            .iter()
            .any(|it| it.starts_with("`false && 6 / n > 1` is `false`. The left side is enough"))
    );
}

#[test]
fn a_backward_range_and_an_index_into_a_result_are_explained() {
    let run = snippet("fn two() -> [u8; 2] { [7, 8] } let n = two()[1]; for i in n..0 {}");
    let said = said(&run).join("\n");
    assert!(said.contains("`two()[1]` is `8`."), "{said}");
    assert!(
        said.contains("`n..0` is `8..0`. A range only counts up"),
        "{said}"
    );
}

#[test]
fn a_variable_ends_with_its_block_and_a_shadowed_one_comes_back() {
    let run = snippet("let n = 1;\nif n > 0 {\nlet (n, m) = (5, 6);\n}\nlet z = n;");
    let seen = Vec::from_iter(run.steps.iter().map(variables));
    assert_eq!(seen, ["n=1", "n=1", "n=5 m=6", "n=1 z=1", "n=1 z=1"]);
}

#[test]
fn no_variable_is_shown_with_a_value_that_it_no_longer_has() {
    for (code, wanted) in [
        ("let a = vec![1]; let b = a;", "a=... b=[1]"),
        ("let a = [1]; let b = a;", "a=[1] b=[1]"),
        ("let mut a = 1; let b = &mut a; *b += 1;", "a=2 b=2"),
        ("let mut a = [1]; let b = &mut a[0]; *b += 1;", "a=.. b=2"),
        (
            "let mut a = [1]; let b = &mut a[0]; *b += 1; let c = a[0];",
            "a=[2] b=2 c=2",
        ),
        (
            "let mut a = [1, 2]; for n in &mut a { *n = 0; }",
            "a=[0, 0]",
        ),
        (
            "let mut a = vec![1, 2]; let b = a.pop();",
            "a=[1] b=Some(2)",
        ),
        (
            "let mut a = vec![1, 2]; a.drain(..1); let b = a.len();",
            "a=[2] b=1",
        ),
        (
            "fn up(n: &mut u8) { *n += 1 } let mut a = 1; up(&mut a);",
            "a=2",
        ),
        (
            "let mut a = 1; let mut up = || a += 1; up(); let b = a;",
            "a=2 up=.. b=2",
        ),
        (
            "let mut a = Some(1); if let Some(n) = &mut a { *n = 2 } let b = a;",
            "a=Some(2) b=Some(2)",
        ),
        (
            "struct S { n: u8 } let mut s = S { n: 1 }; s.n = 2;",
            "s=S { n: 2 }",
        ),
    ] {
        assert_eq!(variables(last(&snippet(code))), wanted, "{code}");
    }
}

#[test]
fn a_loop_is_a_table_with_a_row_for_each_turn() {
    let run = answer("5.2", "k |= room", "k ^= room");
    assert_eq!(
        tables(&run),
        ["room|k", ": |0b000", "1: 0b001|0b001", "2: 0b001|0b000"]
    );
    let rooms = run
        .steps
        .iter()
        .map(|step| step.variables[0].in_use.clone());
    assert!(rooms.clone().any(|used| used == [0]) && rooms.clone().any(|used| used == [1]));
}

#[test]
fn an_opponents_fields_are_followed_from_round_to_round() {
    let run = answer("6.1", "Some(theirs)", "Some(_mine)");
    assert_eq!(
        tables(&run),
        [
            "_mine|theirs|return|self.seen",
            "choose: ||Paper|None",
            "remember: Paper|Rock||Some(Paper)",
            "choose: ||Paper|Some(Paper)",
        ]
    );
}

#[test]
fn a_verdict_on_many_calls_leads_to_the_match_that_it_is_about_or_says_that_it_cannot() {
    let league = answer("8.2", "self.copy.choose(dice).counter()", "Hand::Rock");
    assert_eq!(
        (&*league.case, league.is_another_case),
        ("against dealer", false)
    );
    let fidget = answer("6.2", "Some(mine)", "Some(_theirs)");
    assert!(
        fidget
            .heading()
            .starts_with("The check looked at many calls")
    );
    assert!(
        said(&fidget)
            .pop()
            .unwrap()
            .contains("after throwing rock: it threw")
    );
}

#[test]
fn a_panic_ends_on_its_line_with_the_index_that_was_too_large() {
    let run = answer("8.1", "then + 1", "then + 2");
    assert_eq!(&run.code[last(&run).span.clone()], "history[then + 2]");
    assert_eq!(last(&run).variables[0].in_use, [2]);
    assert!(said(&run).pop().unwrap().contains("index out of bounds"));
}

#[test]
fn a_panic_names_the_sum_that_failed_with_its_values() {
    for (body, sum) in [
        ("(a - b + 3) % 3", "0 - 2"),
        ("(b - a - 3) % 3", "2 - 3"),
        ("b + (b / a)", "2 / 0"),
        ("a -= b; a", "0 - 2"),
        ("b.pow(2) + b.pow(4 + 5)", "b.pow(9)"),
        ("a.checked_sub(b).unwrap()", "None.unwrap()"),
    ] {
        let run = snippet(&format!(
            "fn f(mut a: u8, b: u8) -> u8 {{ /* é */ {body} }} f(0, 2);"
        ));
        assert_eq!(run.failed.as_deref(), Some(sum));
    }
}

#[test]
fn a_change_that_cannot_be_seen_is_not_denied() {
    let run = snippet("let mut a = vec![0; 100]; a[90] = 5; a.push(1);");
    let said = said(&run);
    assert!(
        said[1..3].iter().all(|it| it.contains("too long to show")),
        "{said:?}"
    );
}

#[test]
fn a_long_run_keeps_both_ends_and_what_changed_in_between() {
    let run = snippet(
        "let mut once = 0;\nfor n in 1..=5000 { if n == 2500 { once = n; } println!(\"{n}\"); }",
    );
    assert!(run.steps.len() < 900);
    let gaps = said(&run).into_iter().filter(|it| it.contains("left out"));
    assert_eq!(gaps.count(), 1);
    assert_eq!(variables(last(&run)), "once=2500");
    assert!(said(&run).contains(&"The loop ends after turn 5000.".into()));
    assert!(run.printed.starts_with("1\n2\n") && run.printed.ends_with("\n5000\n"));
    assert!(run.printed.contains("\n…\n"));
}

#[test]
fn a_hang_and_a_recursion_with_no_end_have_steps() {
    let hang = answer("6.0b", "theirs != yours", "games == 0 && theirs != yours");
    assert!(
        hang.steps
            .iter()
            .any(|it| matches!(it.event, Event::LeftOut(Gap::Turns(..))))
    );
    let deep = snippet("fn down(n: u64) -> u64 { down(n + 1) + 1 } down(0);");
    let end = last(&deep);
    assert_eq!(variables(end), format!("n={}", end.depth - 1));
    assert!(end.depth > 1000 && end.calls.len() < 10);
}

#[test]
fn probes_alone_do_not_end_a_hang() {
    let plan = steps::plan("let mut n = 0_u8; loop { n ^= 1; }").unwrap();
    let program = Program::snippet("", false).probed(&plan.probed, Recording::Case(String::new()));
    assert_eq!(RUNNER.check(&program).unwrap().status, Status::Endless);
}

#[test]
fn what_cannot_be_stepped_says_why() {
    let why = |code: &str| stepped(&Program::snippet(code, false)).err().unwrap();
    assert!(why("let n: u8 = true;").contains("Only code that compiles"));
    assert!(why(&"let _ = 1;".repeat(2000)).contains("too long"));
    assert!(why("const N: u8 = 1;").contains("None of these lines ran"));
    assert!(why("let n = 1; let p = (&n as *const i32).is_null();").contains("cannot be stepped"));
    assert!(why("let id = std::process::id(); panic!(\"{id}\");").contains("something else"));
}

#[test]
fn the_command_prints_steps_as_text_and_as_json_and_keeps_its_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("05-2-whole-school/exercise.rs");
    fs::create_dir(file.parent().unwrap()).unwrap();
    let command = |code: &str, more: &[&str]| {
        fs::write(&file, code).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_checker"));
        command.args(["--lang", "en", "--dir"]).arg(folder.path());
        let output = command.args(more).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8(output.stdout).unwrap(),
        )
    };
    let wrong = spoilt("5.2", "k |= room", "k += room");
    assert!(
        command(&wrong, &["5.2"])
            .1
            .contains("cargo exercise 5.2 --steps")
    );
    let (status, text) = command(&wrong, &["5.2", "--steps"]);
    assert!(
        status == 1 && text.contains("| k += room;") && text.contains("`k` becomes `0b010`"),
        "{text}"
    );

    let json = |code: &str, more: &[&str]| {
        let report: Value = serde_json::from_str(&command(code, more).1).unwrap();
        report["exercises"][0].clone()
    };
    let mut with = json(&wrong, &["5.2", "--steps", "--json"]);
    let line = 1 + wrong
        .lines()
        .position(|it| it.contains("k == 0b111"))
        .unwrap();
    let test = with["steps"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["line"] == line);
    let values = &test.unwrap()["values"];
    assert_eq!(
        (&values["k"], &values["k == 0b111"]),
        (&"1".into(), &"false".into())
    );
    with.as_object_mut()
        .unwrap()
        .retain(|key, _| !key.starts_with("steps"));
    assert_eq!(with, json(&wrong, &["5.2", "--json"]));

    let (status, text) = command(&spoilt("5.2", "k", "k"), &["5.2", "--steps"]);
    assert!(
        status == 0 && text.contains("Turn 2") && text.contains("the check agrees"),
        "{text}"
    );
    assert_eq!(command(&wrong, &["--steps"]).0, 2);
    let (_, text) = command(
        &spoilt(
            "5.2",
            "let mut k = 0;",
            "let mut k = 0; for n in 0..999 { k += 0; }",
        ),
        &["5.2", "--steps"],
    );
    assert!(
        text.lines().count() < 200 && text.contains("left out") && text.contains("turn 999"),
        "{text}"
    );
    let deep = format!(
        "{wrong} const N: u8 = {}1{};",
        "(".repeat(400),
        ")".repeat(400)
    );
    assert_eq!(
        json(&deep, &["5.2", "--steps", "--json"])["steps"][0]["line"],
        4
    );
}
