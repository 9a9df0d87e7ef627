//! `cargo class serve`, from the outside and on loopback.

mod common;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use common::{RIGHT, WRONG, course, folder, saved};
use serde_json::{Value, json};
use tempfile::TempDir;

struct Server {
    process: Child,
    address: String,
    code: String,
    /// The path of the teacher's page.
    grid: String,
}

/// A small stand-in for the book, beside a file that is no part of it.
fn school() -> TempDir {
    let page = b"<html><head></head><body>a page</body></html>";
    folder(&[
        ("book/index.html", page),
        ("book/ja/index.html", page),
        ("book/editor/pupil.js", b""),
        ("private.txt", b"private"),
    ])
}

fn command(school: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_class"));
    command.args([
        "serve",
        "--lang=en",
        "--hostname",
        "127.0.0.1",
        "--port",
        "0",
        "--book",
        "book",
    ]);
    command.current_dir(school);
    command
}

impl Server {
    fn start(school: &Path) -> Server {
        let mut process = command(school).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut after = |start| {
            lines
                .find_map(|line| Some(line.unwrap().split_once(start)?.1.to_owned()))
                .unwrap()
        };
        let (address, code) = (after("http://"), after("Join code: "));
        let grid = after("http://").replace(&address, "");
        Server {
            process,
            address,
            code,
            grid,
        }
    }

    fn send(&self, head: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(
            stream,
            "{head}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        assert!(!reply.contains("access-control"));
        (
            reply[9..12].parse().unwrap(),
            reply.split_once("\r\n\r\n").unwrap().1.to_owned(),
        )
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.send(
            &format!("GET {path} HTTP/1.1\r\nHost: {}", self.address),
            "",
        )
    }

    fn post(&self, call: &str, token: &str, body: impl ToString) -> (u16, Value) {
        let head = format!(
            "POST /.janken/{call} HTTP/1.1\r\nHost: {}\r\nX-Janken-Token: {token}",
            self.address
        );
        let (status, body) = self.send(&head, &body.to_string());
        (status, serde_json::from_str(&body).unwrap())
    }

    /// The new pupil's key.
    fn join(&self, name: &str) -> String {
        let (_, me) = self.post("join", &self.code, json!({ "name": name }));
        me["key"].as_str().unwrap().to_owned()
    }

    fn check(&self, key: &str, task: &str, code: &str) -> &'static str {
        let (status, transcript) = self.post("run", key, json!({ "task": task, "code": code }));
        assert_eq!(status, 200, "{transcript}");
        let program = course().program(task, code).unwrap();
        finding::read(&program, &serde_json::from_value(transcript).unwrap())
            .status
            .name()
    }
}

/// With no warning, as a flat battery would.
impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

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
    let second = command(school.path()).output().unwrap();
    assert!(String::from_utf8_lossy(&second.stderr).contains("another server"));

    let before = (
        server.code.clone(),
        server
            .get(&server.grid)
            .1
            .split("id=\"live\"")
            .nth(1)
            .unwrap()
            .to_owned(),
    );
    drop(server);
    let server = Server::start(school.path());
    assert_eq!(server.code, before.0);
    assert!(
        server.get(&server.grid).1.ends_with(&before.1)
            && before.1.contains("data-status=\"wrong\"")
    );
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

    let pupils = class::hand_in::read(&school.path().join("handed-in"), &course()).unwrap();
    let rows = pupils
        .iter()
        .map(|one| (&*one.name, &*one.work.answers["5.2"][0].code));
    assert_eq!(
        Vec::from_iter(rows),
        [
            ("../../private.txt", RIGHT),
            ("生徒 A", RIGHT),
            ("生徒 a (2)", WRONG)
        ]
    );
    assert!(pupils.iter().all(|one| one.work.notes.is_empty()));
    assert_eq!(fs::read_dir(school.path()).unwrap().count(), 3);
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
        assert_eq!(server.check(&keys[0], "5.2", RIGHT), "passed");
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
        "Handed in: 1",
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
    let pupils = class::hand_in::read(&class, &course()).unwrap();
    assert_eq!(
        (pupils.len(), &*pupils[0].work.answers["5.2"][0].code),
        (1, RIGHT)
    );
}
