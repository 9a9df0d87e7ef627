//! Reading "My work", and putting one hand-in over another.

use serde_json::{Value, json};
use work::Work;

/// As the book saved it at commit 32e6bb6.
const RELEASED: &str = include_str!("../../../tests/fixtures/work-v1.janken.json");

fn with(mut parts: Value) -> Result<Work, String> {
    parts["format"] = "janken-work".into();
    Work::read(&parts.to_string())
}

#[test]
fn a_released_file_opens_whole() {
    let work = Work::read(RELEASED).unwrap();
    assert!(work.damage.is_empty() && !work.exercises.is_empty() && !work.quiz.is_empty());
    assert_eq!(json!(work), RELEASED.parse::<Value>().unwrap());
}

#[test]
fn a_later_hand_in_keeps_what_it_lacks_and_what_we_do_not_know() {
    let earlier = json!({
        "exercises": { "a": { "code": "old" }, "b": { "code": "old", "mood": 1 } },
        "quiz": { "1/x": 0, "1/y": 1 }, "pet": "crab"
    });
    let later = json!({ "exercises": { "a": { "code": "new" } }, "quiz": { "1/x": 2 } });
    let both = json!(with(later).unwrap().over(with(earlier).unwrap()));
    let wanted = json!({ "a": { "code": "new" }, "b": { "code": "old", "mood": 1 } });
    assert_eq!(both["exercises"], wanted);
    assert_eq!(both["quiz"], json!({ "1/x": 2, "1/y": 1 }));
    assert_eq!(both["pet"], "crab");
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    for (read, why) in [
        (with(json!({ "version": 2 })), "newer version"),
        (Work::read(&RELEASED[..50]), "cut short"),
        (Work::read("[]"), "is not a"),
        (Work::read(r#"{"version": 2}"#), "is not a"),
    ] {
        assert!(read.unwrap_err().contains(why), "{why}");
    }
}

#[test]
fn a_damaged_part_is_named_and_costs_no_other() {
    let exercises = json!({ "a": { "code": 1 }, "b": { "code": "" } });
    let work = with(json!({ "exercises": exercises, "quiz": [] })).unwrap();
    assert_eq!(Vec::from_iter(work.exercises.keys()), ["b"]);
    let parts = ["exercises, a", "quiz"];
    assert_eq!(
        work.damage,
        parts.map(|part| format!("has a damaged part: {part}"))
    );
}
