//! Matching hand-ins to a class list.

mod common;

use common::{FITS, Files, R, RIGHT, course, folder, rows, saved, zip};
use hand_in::Pupil;
use serde_json::json;

const LIST: &str = "Name,ID,Email,Username
Zoe Park,1004,zoe@example.org,
\"Lee, Ann\",1001,ann@example.org,alee
Mary Ann Lee,1002,mary@example.org,
Bo Chen,7,bo.1@example.org,
Bo Chen,8,bo.2@example.org,
山田　太郎,S-2001,,
";

/// The list lies among the hand-ins, where it is no hand-in.
fn read(files: Files) -> Vec<Pupil> {
    let all = folder(&[files, &[("list.csv", LIST.as_bytes())]].concat());
    let list = all.path().join("list.csv");
    hand_in::read_with(all.path(), Some(&list), &course())
        .unwrap()
        .pupils
}

fn only_row(path: &str, bytes: &[u8]) -> Pupil {
    let mut pupils = read(&[(path, bytes)]);
    pupils.retain(|pupil| !pupil.entries.is_empty());
    assert_eq!(pupils.len(), 1, "{pupils:?}");
    pupils.remove(0)
}

fn commented(line: &str) -> Vec<u8> {
    format!("// {line}\n{RIGHT}").into()
}

fn signed(name: &str, id: &str) -> Vec<u8> {
    saved(name, RIGHT, json!({}))
        .replacen('{', &format!("{{\"id\":{id:?},"), 1)
        .into()
}

#[test]
fn every_listed_pupil_has_a_row_and_strangers_come_after() {
    let pupils = read(&[
        (
            "class/Ann-Lee-0123456789ab.janken.json",
            &signed("Ann Lee", "1001"),
        ),
        ("home/ann_lee 4.2.rs", FITS),
        ("home/Al 5.2.rs", R),
        ("late/Zoe Park.rs", R),
        ("late/8_Bo Chen.rs", FITS),
    ]);
    let expected = [
        "Zoe Park: 5.2",
        "Lee, Ann: 4.2 5.2",
        "Mary Ann Lee:",
        "Bo Chen (7):",
        "Bo Chen (8): 4.2",
        "山田　太郎:",
        "home: 5.2",
    ];
    assert_eq!(rows(&pupils), expected);
    assert_eq!(pupils[1].entries.len(), 2);
    assert_eq!(pupils[2].work.notes, ["Nothing was handed in."]);
    assert!(pupils[6].work.notes[0].contains("Not matched"));
}

#[test]
fn a_file_is_matched_by_name_id_or_address_in_its_path_or_inside_it() {
    let ann = "Lee, Ann";
    let cases: [(&str, &[u8], &str); 22] = [
        ("a.rs", &commented("Name: Ann Lee"), ann),
        ("Ann Lee_9_assignsubmission_file/Zoe Park.rs", R, ann),
        ("ANN  LEE.rs", R, ann),
        ("AnnLee5.2.rs", R, ann),
        ("week 7/LeeAnn/exercise.rs", R, ann),
        ("exercise - Ann Lee.rs", R, ann),
        ("2026_1001.rs", R, ann),
        ("ann@example.org.zip", &zip(&[("5.2.rs", R)]), ann),
        ("Mary Ann Lee.rs", R, "Mary Ann Lee"),
        ("山田太郎課題５．２.rs", R, "山田　太郎"),
        ("s2001/5.2.rs", R, "山田　太郎"),
        ("07.rs", R, "Bo Chen (7)"),
        ("bo.2@example.org/5.2.rs", R, "Bo Chen (8)"),
        ("1.json", &signed("ａｎｎ　ｌｅｅ", ""), ann),
        ("1.json", &signed("Bo Chen", "8"), "Bo Chen (8)"),
        ("1.json", &signed("7 Bo Chen 3B", ""), "Bo Chen (7)"),
        // What a server or a platform adds is no id.
        (
            "Zoe-Park-aaaa1004bbbb.janken.json",
            &signed("Ann Lee", ""),
            ann,
        ),
        ("Ann Lee_1004_assignsubmission_file/5.2.rs", R, ann),
        ("leeann_1001_1004_exercise.rs", R, ann),
        ("Task 1004_alee_attempt_2026-10-05-09-15-02_a.rs", R, ann),
        ("Submitted files/Ann Lee/1004/Version 1/a.rs", R, ann),
        ("chenbo_LATE_123_456_8.rs", R, "Bo Chen (8)"),
    ];
    for (path, bytes, name) in cases {
        let pupil = only_row(path, bytes);
        assert_eq!(pupil.name, name, "{path}");
        assert!(
            pupil.listed.is_some() && pupil.work.notes.is_empty(),
            "{pupil:?}"
        );
    }
}

#[test]
fn a_doubtful_match_has_a_note() {
    for (path, bytes, note) in [
        ("Ann Lee masks.rs", R, "among other words"),
        ("Masks - Ann Lee.rs", R, "among other words"),
        (
            "Ann Lee/a.json",
            &signed("Annie", ""),
            "the name Annie inside",
        ),
    ] {
        let pupil = only_row(path, bytes);
        assert_eq!(pupil.name, "Lee, Ann");
        assert!(pupil.work.notes.concat().contains(note), "{pupil:?}");
    }
}

#[test]
fn what_matches_nobody_or_two_is_never_guessed() {
    let cases: [(&str, &[u8], &str); 16] = [
        ("1.json", &signed("Ann Lee (2)", ""), "Not matched"),
        ("a.rs", &commented("Ann Lee helped me"), "Not matched"),
        ("Jo Ann Lee.rs", R, "Not matched"),
        ("jo_ann_lee.rs", R, "Not matched"),
        ("Zoë Pärk.rs", R, "The nearest on it: Zoe Park"),
        ("山多太郎.rs", R, "The nearest on it: 山田"),
        ("home/Zoe 5.2.rs", R, "The nearest on it: Zoe Park (1004)."),
        ("Ann Leeson.rs", R, "Not matched"),
        ("山田太郎丸.rs", R, "Not matched"),
        ("week 7/5.2 (8).rs", R, "Not matched"),
        ("1.json", &signed("Jo Ann Lee", ""), "Not matched"),
        ("7.json", &signed("Al", "7"), "Not matched"),
        ("Bo Chen.rs", R, "any of Bo Chen (7), Bo Chen (8)"),
        ("1004 Ann Lee.rs", R, "any of Zoe Park (1004), Lee, Ann"),
        ("Zoe Park/Ann Lee.rs", R, "any of Zoe Park"),
        (
            "Zoe Park_5_assignsubmission_file/a.json",
            &signed("Ann Lee", ""),
            "any of Zoe Park",
        ),
    ];
    for (path, bytes, note) in cases {
        let pupil = only_row(path, bytes);
        assert!(
            pupil.listed.is_none() && pupil.work.answers.len() == 1,
            "{pupil:?}"
        );
        assert!(pupil.work.notes.concat().contains(note), "{pupil:?}");
    }
}
