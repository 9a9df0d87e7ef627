//! Quizzes, driven as the page drives them.

use course::quiz::Quiz;
use figures::Frame;
use figures::quiz::{Given, Row, keys};
use serde_json::json;

fn quiz() -> Quiz {
    let question = |id: &str| {
        json!({"id": id, "ask": "Is `a` <b>?", "option": [
            {"text": "no", "why": format!("{id}-wrong")},
            {"text": "yes", "why": format!("{id}-right"), "right": true},
        ]})
    };
    serde_json::from_value(json!({"chapter": 5, "question": [question("or"), question("bit")]}))
        .unwrap()
}

/// The reply on show under the current question.
fn reply(frame: &Frame) -> String {
    let html = frame.view().into_string();
    let current = html.split("class=\"quiz-question\"").nth(1).unwrap();
    let live = current.split("aria-live").nth(1).unwrap();
    live.split("</p>").next().unwrap().to_owned()
}

#[test]
fn the_first_pick_counts_and_every_reply_can_be_reviewed() {
    let mut frame = Given::Quiz(quiz()).open();
    let first = frame.view().into_string();
    assert!(first.contains("Is <code>a</code> &lt;b&gt;?"));
    assert!(!reply(&frame).contains("or-"));

    assert!(reply(frame.send("pick", "0")).contains("or-wrong"));
    assert!(reply(frame.send("pick", "1")).contains("or-right"));
    assert!(reply(frame.send("next", "").send("pick", "1")).contains("bit-right"));
    assert!(reply(frame.send("question", "0")).contains("or-wrong"));
    assert_eq!(frame.status(), "2 of 2 answered, 1 right first time.");
    assert_eq!(
        frame.send("reset", "").send("yes", "").view().into_string(),
        first
    );
}

#[test]
fn nonsense_is_no_answer() {
    let mut frame = Given::Quiz(quiz()).open();
    let first = frame.view().into_string();
    for action in ["pick", "question", "restore", "seed"] {
        for value in [
            "",
            "2",
            "-1",
            "[1]",
            "{\"5/or\":2}",
            "{\"4/or\":1}",
            "{\"5/or\":",
        ] {
            assert_eq!(
                frame.send(action, value).view().into_string(),
                first,
                "{action} {value}"
            );
        }
    }
}

#[test]
fn answers_are_forgotten_only_after_a_yes_to_the_question() {
    let row = Row {
        title: "Five".into(),
        link: "05.html".into(),
        keys: keys(&quiz()),
    };
    for given in [Given::Progress(vec![row]), Given::Quiz(quiz())] {
        let mut frame = given.open();
        frame.send("restore", "{\"5/bit\":1}");
        for action in ["yes", "reset", "reset", "reset", "no", "yes"] {
            assert_eq!(frame.send(action, "").answers().unwrap().len(), 1);
        }
        assert_eq!(frame.status(), "1 of 2 answered, 1 right first time.");
        assert!(frame.send("reset", "").status().starts_with("Forget"));
        assert!(frame.send("yes", "").answers().unwrap().is_empty());
    }
}

#[test]
fn a_quiz_opens_at_the_first_unanswered_question_and_then_stays_put() {
    let mut frame = Given::Quiz(quiz()).open();
    frame.send("restore", "{\"5/or\":1}");
    assert!(reply(frame.send("pick", "1")).contains("bit-right"));

    // The page tells a quiz of every answer, its own included.
    let mut frame = Given::Quiz(quiz()).open();
    frame.send("pick", "1").send("restore", "{\"5/or\":1}");
    assert!(reply(&frame).contains("or-right"));
}
