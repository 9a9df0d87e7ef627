//! A running server, and the marks of what it has saved.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{course, folder};

/// Of exercise 5.2.
pub const NAME: &str = "05-2-whole-school";

pub struct Server {
    process: Child,
    pub address: String,
    pub code: String,
    /// The path of the teacher's page.
    pub grid: String,
}

/// A small stand-in for the book, beside a file that is no part of it.
pub fn school() -> TempDir {
    let page = b"<html><head></head><body>a page</body></html>";
    folder(&[
        ("book/index.html", page),
        ("book/ja/index.html", page),
        ("book/editor/classroom.js", b""),
        ("private.txt", b"private"),
    ])
}

pub fn command(school: &Path) -> Command {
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
    pub fn start(school: &Path) -> Server {
        Server::by(&mut command(school))
    }

    pub fn by(command: &mut Command) -> Server {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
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

    pub fn send(&self, head: &str, body: &str) -> (u16, String) {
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

    pub fn get(&self, path: &str) -> (u16, String) {
        self.send(
            &format!("GET {path} HTTP/1.1\r\nHost: {}", self.address),
            "",
        )
    }

    pub fn post(&self, call: &str, token: &str, body: impl ToString) -> (u16, Value) {
        let head = format!(
            "POST /.janken/{call} HTTP/1.1\r\nHost: {}\r\nX-Janken-Token: {token}",
            self.address
        );
        let (status, body) = self.send(&head, &body.to_string());
        (status, serde_json::from_str(&body).unwrap())
    }

    /// The new pupil's key.
    pub fn join(&self, name: &str) -> String {
        let (_, me) = self.post("join", &self.code, json!({ "name": name }));
        me["key"].as_str().unwrap().to_owned()
    }

    /// Saves code for 5.2 that began from `base`, as a page does.
    pub fn save(&self, key: &str, base: Option<&str>, code: &str) -> Value {
        let offer = json!({ "bases": [base], "new": { "code": code } });
        let (status, reply) = self.post("save", key, json!({ "pieces": { NAME: offer } }));
        assert_eq!(status, 200, "{reply}");
        reply
    }

    /// The code of 5.2 that a key brings to a new device, and then its earlier versions.
    pub fn versions(&self, key: &str) -> Vec<String> {
        let piece = self.post("save", key, "{}").1["work"]["exercises"][NAME].take();
        let earlier = piece["earlier"].as_array().into_iter().flatten();
        let codes = [&piece].into_iter().chain(earlier);
        Vec::from_iter(codes.filter_map(|it| Some(it["code"].as_str()?.to_owned())))
    }

    pub fn as_teacher(&self, call: &str, body: impl ToString) -> (u16, Value) {
        self.post(call, self.grid.rsplit('/').next().unwrap(), body)
    }

    pub fn check(&self, key: &str, task: &str, code: &str) -> &'static str {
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

/// Each row of `mark` as `NAME: STATUS` for 5.2, and all that it printed.
pub fn marks(school: &Path) -> (Vec<String>, String) {
    let out = tempfile::tempdir().unwrap();
    let mut mark = Command::new(env!("CARGO_BIN_EXE_class"));
    mark.args(["mark", "--lang=en", "handed-in", "5.2", "--out"]);
    let done = mark.arg(out.path()).current_dir(school).output().unwrap();
    assert!(done.status.success(), "{done:?}");
    let mut sheet = csv::Reader::from_path(out.path().join("marks.csv")).unwrap();
    let rows = sheet.records().map(Result::unwrap);
    let rows = Vec::from_iter(rows.map(|row| format!("{}: {}", &row[0], &row[1])));
    (rows, String::from_utf8(done.stdout).unwrap())
}
