//! The released requests, their guards and their limits.

use std::io::Write;
use std::net::TcpStream;
use std::path::Path;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::common::{RIGHT, WRONG, saved};
use crate::server::{Server, between, command, marks, school};

#[test]
#[ignore = "needs the wasm32 target"]
fn namesakes_keep_their_own_work_through_a_restart() {
    let school = school();
    let server = Server::start(school.path());
    let keys = ["生徒 A", " 生徒  a\n", "../../private.txt"].map(|name| server.join(name));
    for (key, code) in keys.iter().zip([RIGHT, WRONG, RIGHT]) {
        // The name in the file is not believed.
        let (status, counts) = server.post("hand-in", key, saved("生徒 A", code, json!({})));
        assert_eq!((status, &counts["exercises"]), (200, &json!(1)));
    }
    assert_eq!(server.check(&keys[1], "5.2", WRONG), "wrong");
    let second = command(school.path(), "en").output().unwrap();
    assert!(String::from_utf8_lossy(&second.stderr).contains("another server"));

    let before = (server.code.clone(), server.page("?table&all"));
    drop(server);
    let server = Server::start(school.path());
    assert_eq!(server.code, before.0);
    let squares = |html: &str| between(html, "<tbody>", "</tbody>");
    assert_eq!(squares(&server.page("?table&all")), squares(&before.1));
    assert!(before.1.contains("data-status=\"wrong\""));
    // On another computer, with a quiz answer and none of the code.
    let quiz = json!({ "format": "janken-work", "version": 1, "exercises": {}, "quiz": { "5/or-twice": 1 } });
    assert_eq!(
        server.post("hand-in", &keys[1], quiz).1,
        json!({ "exercises": 1, "quiz": 1 })
    );
    let (_, back) = server.post("join", &keys[1].to_lowercase(), "{}");
    assert_eq!(
        back["work"]["exercises"]["05-2-whole-school"]["code"],
        WRONG
    );
    assert!(
        server
            .post("join", &server.code, json!({ "name": "生徒 A" }))
            .1["work"]
            .is_null()
    );

    assert_eq!(
        marks(school.path()).0,
        [
            "../../private.txt: passed",
            "生徒 A: passed",
            "生徒 a (2): wrong",
            "生徒 A (3): missing"
        ]
    );
    assert_eq!(fs::read_dir(school.path()).unwrap().count(), 4);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn code_runs_in_the_sandbox_and_only_the_teacher_sees_the_grid() {
    let school = school();
    let server = Server::start(school.path());
    let keys = ["<img src=x>", "reader", "looper"].map(|name| server.join(name));
    let private = school.path().join("private.txt");
    thread::scope(|scope| {
        let endless = scope.spawn(|| {
            server.check(
                &keys[2],
                "5.2",
                "pub fn school_mask(_: &[u8]) -> u8 { loop { print!(\"{:999}\", 1) } }",
            )
        });
        assert_eq!(server.check(&keys[1], "5.2", RIGHT), "passed");
        let shouts = "pub fn school_mask(_: &[u8]) -> u8 { panic!(\"\\\"><img src=y>\") }";
        assert_eq!(server.check(&keys[0], "5.2", shouts), "panicked");
        let reads = format!("std::fs::read({private:?}).unwrap();");
        assert_eq!(server.check(&keys[1], "snippet", &reads), "panicked");
        assert_eq!(endless.join().unwrap(), "endless");
    });

    let (status, grid) = server.get(&server.grid);
    assert!(
        status == 200 && grid.contains("&lt;img src=x&gt;") && grid.contains("&lt;img src=y&gt;")
    );
    assert!(!grid.contains("<img src=x") && !grid.contains("<img src=y"));
    for secret in ["", &server.code, &keys[0]] {
        assert_eq!(server.get(&format!("/teacher/{secret}")).0, 403);
    }
    let renamed = format!("GET {}?table HTTP/1.1\r\nHost: school.example", server.grid);
    assert_eq!(server.send(&renamed, "").0, 403);

    let (status, page) = server.get("/ja/");
    assert!(status == 200 && page.contains("jankenServer") && !page.contains(&server.code));
    assert_eq!(server.get("/ja").0, 302);
    for path in [
        "/../private.txt",
        "/%2e%2e/private.txt",
        "/handed-in/.class/secrets.json",
    ] {
        assert_eq!(server.get(path).0, 404, "{path}");
    }
}

#[test]
#[ignore = "needs the wasm32 target"]
fn what_is_wrong_too_large_or_too_often_is_refused() {
    let school = school();
    let server = Server::start(school.path());
    // These never finish asking, and hold nobody up.
    let _slow = Vec::from_iter((0..40).map(|_| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        write!(
            stream,
            "POST /.janken/run HTTP/1.1\r\nContent-Length: 9\r\n\r\n{{"
        )
        .unwrap();
        stream
    }));
    let (key, code) = (server.join("pupil"), &server.code);
    let work = saved("", RIGHT, json!({}));
    assert_eq!(server.post("hand-in", &key, &work).0, 200);
    let run = |task, code: &str| json!({ "task": task, "code": code }).to_string();
    for (call, token, body, status) in [
        ("join", "AAA-AA0", r#"{"name": "a"}"#.to_owned(), 401),
        ("join", code, r#"{"name": " \u0007"}"#.to_owned(), 422),
        ("run", "", run("5.2", RIGHT), 401),
        ("run", code, run("5.2", RIGHT), 401),
        ("run", &key, run("0.0", RIGHT), 400),
        ("run", &key, run("5.2", &" ".repeat(100_001)), 413),
        ("hand-in", code, work.clone(), 401),
        ("save", code, "{}".to_owned(), 401),
        ("save", &register::tag(&key), "{}".to_owned(), 401),
        (
            "save",
            &key,
            r#"{"pieces": {"a": {"bases": [], "new": {}}}}"#.to_owned(),
            400,
        ),
        ("deliver", code, "{}".to_owned(), 401),
        ("list", &key, "Ann".to_owned(), 403),
        ("list", code, "Ann".to_owned(), 403),
        (
            "change",
            &key,
            r#"{"action": "remember", "on": true}"#.to_owned(),
            403,
        ),
        (
            "hand-in",
            &key,
            work.replace("\"version\":1", "\"version\":2"),
            400,
        ),
        ("hand-in", &key, work[..40].to_owned(), 400),
        ("hand-in", &key, saved("", WRONG, json!([])), 400),
        (
            "hand-in",
            &key,
            saved("", &" ".repeat(2_000_000), json!({})),
            413,
        ),
    ] {
        assert_eq!(
            server.post(call, token, &body).0,
            status,
            "{call} {body:.60}"
        );
    }
    let (_, back) = server.post("join", &key, "{}");
    assert_eq!(
        back["work"]["exercises"]["05-2-whole-school"]["code"],
        RIGHT
    );

    let other = server.join("another");
    assert!((0..200).any(|_| server.post("hand-in", &key, &work).0 == 429));
    assert_eq!(server.post("hand-in", &other, &work).0, 200);
    assert!((0..1000).any(|_| server.post("join", "guess", "{}").0 == 429));
}

/// `released-class` is a folder as commit 32e6bb6 left it. Its `.class` has another
/// name there, since the download of the code leaves out hidden files.
#[test]
#[ignore = "needs the wasm32 target"]
fn a_released_folder_opens_whole() {
    let school = school();
    let class = school.path().join("handed-in");
    let stored = course::files::read_all(Path::new("tests/released-class")).unwrap();
    for (name, bytes) in &stored {
        course::files::write(&class.join(name.replace("dot-", ".")), bytes).unwrap();
    }
    let server = Server::start(school.path());
    assert_eq!(server.code, "PMF-J33");
    let (status, grid) = server.get("/teacher/QTM-DPY-WJM-RDX-UY3-TA3-4KQ-JEX");
    for part in [
        "生徒 A",
        "pupil B",
        "data-status=\"passed\"",
        "you said 010",
    ] {
        assert!(status == 200 && grid.contains(part), "{part}");
    }
    assert_eq!(
        server.post("me", "XDL-KH6-TEG-XW6", "{}").1["name"],
        "pupil B"
    );

    let key = "T4Y-UGC-A9F-976";
    let (_, file) = stored
        .iter()
        .find(|(name, _)| name.ends_with(".janken.json"))
        .unwrap();
    let work: Value = serde_json::from_slice(file).unwrap();
    assert_eq!(server.post("join", key, "{}").1["work"], work);
    // A hand-in with nothing in it loses nothing.
    assert_eq!(
        server
            .post("hand-in", key, json!({ "format": "janken-work" }))
            .0,
        200
    );
    assert_eq!(server.post("join", key, "{}").1["work"], work);
    assert_eq!(
        marks(school.path()).0,
        ["pupil B: missing", "生徒 A: passed"]
    );

    // That release kept no code for a pass but the one handed in.
    server.save(key, Some(RIGHT), WRONG);
    assert_eq!(marks(school.path()).0[1], "生徒 A: passed");

    drop(server);
    fs::remove_file(class.join("生徒-A-2ea701a94a11.janken.json")).unwrap();
    assert!(
        marks(school.path())
            .1
            .contains("生徒 A passed 5.2 in class")
    );
}
