//! What the page shows for each kind of reply.

use engine::Engine;
use finding::MARK;
use serde_json::{Value, json};

const CODE: &str = "pub fn f() {\n    <b>\n}";

fn shown(task: &str, reply: Value) -> (String, String, Value) {
    let request = json!({ "finding": { "task": task, "code": CODE, "reply": reply } });
    let answer = Engine::default().answer(request.to_string().as_bytes());
    let mut answer: Value = serde_json::from_slice(&answer).unwrap();
    let text = |key: &str| answer[key].as_str().unwrap().to_owned();
    (text("status"), text("html"), answer["marks"].take())
}

fn playground(status: u16, body: impl ToString) -> Value {
    json!({ "playground": { "status": status, "body": body.to_string() } })
}

fn ran(stdout: &str) -> Value {
    let stderr = "   Compiling playground\n     Running `target/debug/playground`\n";
    playground(200, json!({ "stdout": stdout, "stderr": stderr }))
}

#[test]
fn a_runner_that_fails_is_never_the_readers_fault() {
    let server = |status, body| json!({ "server": { "status": status, "body": body } });
    let ours = "error[E0432]: unresolved import\n --> src/main.rs:1:99\n";
    let killed = json!({ "stdout": "", "stderr": "", "exitDetail": "signal 9 (SIGKILL)" });
    for (reply, words) in [
        (json!({ "failed": "offline" }), "offline"),
        (json!({ "failed": "blocked" }), "could not be reached"),
        (json!({ "failed": "timeout" }), "in time"),
        (json!({ "failed": "nowhere" }), "nowhere to run"),
        (json!({ "failed": "too_long" }), "100 KB"),
        (playground(500, json!({ "error": "timed out" })), "in time"),
        (playground(200, killed), "in time"),
        (ran(""), "in time"),
        (ran(&format!("{MARK}stopped deadline{MARK}")), "too slow"),
        (playground(503, "<h1>"), "busy"),
        (playground(429, ""), "busy"),
        (playground(200, "<h1>Sign in"), "could not be read"),
        (playground(200, "{}"), "could not be read"),
        (playground(403, "<h1>Blocked"), "could not be read"),
        (
            playground(200, json!({ "stdout": "", "stderr": ours })),
            "our fault",
        ),
        (server(200, "{\"compiler\":"), "could not be read"),
        (server(429, "{\"error\":\"wait\"}"), "busy"),
        (server(403, "{\"error\":\"<h1>\"}"), "&lt;h1&gt;"),
    ] {
        let (status, html, _) = shown("1.1", reply);
        assert!(status == "unreachable" && html.contains(words), "{html}");
        assert!(!html.contains("<h1>"), "{html}");
    }
}

#[test]
fn a_run_that_took_too_long_may_be_an_endless_loop() {
    let late = ran(&format!("{MARK}stopped deadline{MARK}"));
    for reply in [late, playground(504, ""), json!({ "failed": "timeout" })] {
        let (_, html, _) = shown("1.1", reply);
        assert!(
            html.contains("loop that never ends") && !html.contains("says nothing"),
            "{html}"
        );
    }
}

#[test]
fn advice_that_quotes_the_reader_stays_text() {
    let stderr = "error[E0423]: expected function, found macro `print`\n --> src/main.rs:3:1\n";
    let reply = playground(200, json!({ "stdout": "", "stderr": stderr }));
    let code = "print(\"<img>\");";
    let request = json!({ "finding": { "task": "snippet", "code": code, "reply": reply } });
    let answer = Engine::default().answer(request.to_string().as_bytes());
    let answer = String::from_utf8(answer).unwrap();
    assert!(
        answer.contains("<code>println!(&quot;&lt;img&gt;&quot;)</code>"),
        "{answer}"
    );
}

#[test]
fn output_is_cut_short_and_stays_text() {
    let printed = format!("{MARK}passed {MARK}") + &"<img src=x>\n".repeat(10_000);
    let (status, html, _) = shown("snippet", ran(&printed));
    assert!(status == "passed" && html.len() < 10_000 && !html.contains("<img"));
    assert!(html.contains("&lt;img src=x&gt;\n..."), "{html}");
}

#[test]
fn an_error_is_marked_on_the_readers_own_line() {
    let stderr = "error: expected `;`\n --> src/main.rs:4:5\n  |\n4 |     <b>\n  |     ^^^ here\n";
    let reply = playground(200, json!({ "stdout": "", "stderr": stderr }));
    let (status, html, marks) = shown("1.1", reply);
    let text = "error: expected `;`\nhere";
    let mark = json!({ "line": 2, "column": 5, "length": 3, "error": true, "text": text });
    assert_eq!((&*status, marks), ("compile_error", json!([mark])));
    assert!(html.contains("2 |     &lt;b&gt;") && html.contains("class=\"advice\""));
}

#[test]
fn a_picture_rings_what_is_wrong() {
    let games = "win\twin\n".repeat(7) + "draw\tlose\n<b>\twin\n";
    for (picture, rings) in [(format!("games {games}"), 2), ("masks 1000\t011".into(), 3)] {
        let (status, html, _) = shown(
            "1.1",
            ran(&format!("{MARK}{picture}{MARK}{MARK}wrong no{MARK}")),
        );
        assert_eq!((&*status, html.matches("ringed").count()), ("wrong", rings));
    }
}
