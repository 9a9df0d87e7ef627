//! Which code a page can run, and what the served book may ask of the reader's machine.
//! tests/web/served.spec.js has a page run real code.

mod common;

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use common::{Server, TinyBook};
use regex::Regex;
use serde_json::{Value, json};

const ANSWER: &str = "exercises/01-1-one/exercise.rs";
const STARTER: &str = "pristine();\n";

struct Served {
    server: Server,
    book: TinyBook,
    token: String,
}

impl Served {
    fn start() -> Served {
        let book = TinyBook::new();
        book.exercise("01-1-one", 5, "Do it.");
        let server = Server::start(&book);
        let mut served = Served {
            server,
            book,
            token: String::new(),
        };
        let page = served.send("GET /page.html", &[], "").1;
        served.token = page
            .split("\"token\":\"")
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap()
            .to_owned();
        served
    }

    /// Sends what the book's own page would, but for the `changed` headers. An
    /// empty one is left out.
    fn send(&self, line: &str, changed: &[(&str, &str)], body: &str) -> (u16, String) {
        let address = &self.server.address;
        let origin = format!("http://{address}");
        let usual = [
            ("Host", &**address),
            ("Origin", &origin),
            ("X-Janken-Token", &self.token),
        ];
        let kept = usual
            .iter()
            .filter(|(name, _)| changed.iter().all(|(other, _)| other != name));
        let mut request = format!("{line} HTTP/1.0\r\nContent-Length: {}\r\n", body.len());
        for (name, value) in kept.chain(changed).filter(|(_, value)| !value.is_empty()) {
            request += &format!("{name}: {value}\r\n");
        }
        let mut stream = TcpStream::connect(address).unwrap();
        write!(stream, "{request}\r\n{body}").unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        assert!(!reply.contains("Access-Control-Allow"), "{reply}");
        (
            reply[9..12].parse().unwrap(),
            reply.split_once("\r\n\r\n").unwrap().1.to_owned(),
        )
    }

    fn offer(&self, name: &str, base: &str, code: &str) -> Value {
        let body = json!({ name: { "base": base, "code": code } }).to_string();
        let (status, reply) = self.send("POST /.janken/files", &[], &body);
        assert_eq!(status, 200, "{reply}");
        serde_json::from_str::<Value>(&reply).unwrap()[name].take()
    }
}

#[test]
fn only_a_page_of_this_run_is_obeyed() {
    let (served, other) = (Served::start(), Served::start());
    assert_ne!(served.token, other.token);
    let write = json!({ "01-1-one": { "base": STARTER, "code": "// theirs" } }).to_string();
    let other_origin = format!("http://{}", other.server.address);
    let refused: [&[(&str, &str)]; 10] = [
        &[("X-Janken-Token", "")],
        &[("X-Janken-Token", &other.token)],
        &[("X-Janken-Token", &served.token[..31])],
        &[("Origin", "")],
        &[("Origin", "null")],
        &[("Origin", &other_origin)],
        &[("Host", "")],
        &[("Host", "book.test"), ("Origin", "http://book.test")],
        &[
            ("Host", "localhost.book.test"),
            ("Origin", "http://localhost.book.test"),
        ],
        &[
            ("Host", "127.0.0.1.book.test:80"),
            ("Origin", "http://127.0.0.1.book.test:80"),
        ],
    ];
    for headers in refused {
        for line in ["POST /.janken/files", "POST /.janken/run"] {
            assert_eq!(
                served.send(line, headers, &write).0,
                403,
                "{line} {headers:?}"
            );
        }
    }
    assert_eq!(served.send("OPTIONS /.janken/run", &[], "").0, 405);
    assert_eq!(served.send("GET /.janken/files", &[], &write).0, 404);
    assert!(!served.book.has(ANSWER));

    let framed = [
        ("Sec-Fetch-Site", "cross-site"),
        ("Sec-Fetch-Dest", "iframe"),
    ];
    for headers in [&[("Host", "book.test")][..], &framed] {
        let (status, page) = served.send("GET /page.html", headers, "");
        assert!(
            status == 200 && !page.contains(&served.token),
            "{headers:?}"
        );
    }
    let forwarded = [
        ("Host", "localhost:8080"),
        ("Origin", "http://localhost:8080"),
    ];
    assert_eq!(
        served.send("POST /.janken/files", &forwarded, &write).0,
        200
    );
    assert_eq!(served.book.read(ANSWER), "// theirs");
}

#[test]
fn a_bad_request_is_refused_with_its_reason() {
    let served = Served::start();
    let run = |task: &str, code: &str| json!({ "task": task, "code": code }).to_string();
    for (body, status, reason) in [
        (run("1.1", &"あ".repeat(33_334)), 413, "100000 bytes"),
        (" ".repeat(16_000_001), 413, "too long"),
        (run("../1.1", ""), 400, "nothing called"),
        ("{".into(), 400, "garbled"),
    ] {
        let reply = served.send("POST /.janken/run", &[], &body);
        assert!(reply.0 == status && reply.1.contains(reason), "{reply:?}");
    }
}

#[test]
fn a_file_is_written_only_over_what_the_page_has_seen() {
    let served = Served::start();
    let book = &served.book;
    assert_eq!(
        served.offer("01-1-one", "// stale", "// page"),
        json!({ "code": STARTER, "untouched": true })
    );
    book.write(ANSWER, "// editor\r\n");
    assert_eq!(
        served.offer("01-1-one", STARTER, "// page")["code"],
        "// editor\n"
    );
    assert_eq!(
        served.offer("01-1-one", "// editor\n", "// page\n")["untouched"],
        false
    );
    assert_eq!(book.read(ANSWER), "// page\r\n");

    // The course has had a new starter since this one was handed out.
    let mut old = course::Course::load(book.path())
        .unwrap()
        .exercises
        .remove(0);
    old.starter = "older();\n".into();
    for (name, text) in old.handed_out() {
        book.write(&ANSWER.replace("exercise.rs", name), &text);
    }
    assert_eq!(served.offer("01-1-one", "", "")["code"], STARTER);

    fs::remove_dir_all(book.path().join("exercises")).unwrap();
    served.offer("01-1-one", STARTER, "// again");
    assert!(served.offer("01-1-one", "// again", &" ".repeat(1_000_001))["error"].is_string());
    assert!(served.offer("../src", STARTER, "// astray")["error"].is_string());
    assert_eq!(book.read(ANSWER), "// again");
    assert!(!book.path().join("src/exercise.rs").exists());
}

#[test]
fn a_rust_block_is_a_desk_wherever_it_stands_and_keeps_its_name_when_it_moves() {
    let book = TinyBook::new();
    let build = |blocks: &str| {
        book.end_page_with(blocks);
        book.succeed(&["build"]);
        let page = book.read("book/page.html");
        let main = page.split_once("<main>").unwrap().1;
        let names = Regex::new(r#"data-task="([\w-]+)" data-work="([^"]+)""#).unwrap();
        let names = names
            .captures_iter(main)
            .map(|found| format!("{} {}", &found[1], &found[2]));
        let tags = Regex::new(r"</?(?:div|pre|li|blockquote)\b|After").unwrap();
        let tags = tags.find_iter(main.split_once("</main>").unwrap().0);
        (
            Vec::from_iter(names),
            String::from_iter(tags.map(|tag| tag.as_str())),
        )
    };
    let (plain, tags) = build("```rust\none();\n```\n\n```output\n1\n```\nAfter\n\n```sh\nls\n```");
    assert_eq!(tags, "<div<pre</pre<pre</pre</divAfter<pre</pre");

    let (nested, tags) = build(
        "- ```rust,release\n  two();\n  ```\n  After\n\n> ```rust\n> one(); // moved\n> ```\n> After",
    );
    let desk = "<div<pre</pre</divAfter";
    assert_eq!(tags, format!("<li{desk}</li<blockquote{desk}</blockquote"));
    assert!(
        nested[0].starts_with("snippet-release snippet:page:"),
        "{nested:?}"
    );
    assert_eq!(nested[1..], plain);
}

#[test]
fn a_playground_that_is_no_address_is_refused() {
    let book = TinyBook::new();
    let setting = "[preprocessor.janken]\nplayground = 'play.book.test'";
    book.write(
        "book.toml",
        &book
            .read("book.toml")
            .replace("[preprocessor.janken]", setting),
    );
    assert!(book.error_of(&["build"]).contains("`playground` is"));
}
