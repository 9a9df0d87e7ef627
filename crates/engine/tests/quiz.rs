//! What the page is told to store.

use engine::Engine;
use serde_json::{Value, json};

#[test]
fn the_engine_reports_only_this_quizs_answers() {
    let mut engine = Engine::default();
    let mut ask = |request: Value| -> Value {
        serde_json::from_slice(&engine.answer(request.to_string().as_bytes())).unwrap()
    };
    let options = json!([{"text": "no", "why": ""}, {"text": "yes", "why": "", "right": true}]);
    let questions = ["or", "bit"].map(|id| json!({"id": id, "ask": "?", "option": options}));
    assert_eq!(
        ask(json!({"given": {"quiz": {"chapter": 5, "question": questions}}}))["answers"],
        json!({})
    );
    let saved = json!({"5/bit": 0, "6/other": 1}).to_string();
    ask(json!({"send": {"id": 0, "action": "restore", "value": saved}}));
    let reply = ask(json!({"send": {"id": 0, "action": "pick", "value": "1"}}));
    assert_eq!(reply["answers"], json!({"5/bit": 0, "5/or": 1}));
}
