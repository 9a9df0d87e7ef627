//! The class list, and renaming, merging and removing.

use std::fs;

use serde_json::{Value, json};

use crate::common::{RIGHT, WRONG};
use crate::server::{Server, between, command, marks, school};

const LIST: &str = "Name,ID,Email\nZoe Park,7,zoe@school.example\nAnn Lee,3,\nAnn Lee,4,\n";

fn found(server: &Server, page: &str, [start, end]: [&str; 2]) -> Vec<String> {
    between(&server.page(&format!("?{page}")), start, end)
}

fn keys(server: &Server) -> Vec<String> {
    found(server, "cards", ["class=\"key\" translate=\"no\">", "<"])
}

fn ids(server: &Server) -> Vec<String> {
    found(server, "pupils", ["href=\"?cards=", "\""])
}

fn change(server: &Server, change: Value) -> u16 {
    server.as_teacher("change", change).0
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_list_gives_each_pupil_a_row_and_a_key_once() {
    let school = school();
    fs::write(school.path().join("2b.csv"), LIST).unwrap();
    let start = || Server::by(command(school.path(), "en").args(["--list", "2b.csv"]));
    let server = start();
    assert_eq!(server.rows(), ["Zoe Park", "Ann Lee", "Ann Lee"]);
    assert!(server.get(&server.grid).1.contains(">Ann Lee 4<"));
    let cards = keys(&server);
    assert!(
        cards
            .iter()
            .all(|key| !server.get(&server.grid).1.contains(key))
    );
    server.save(&cards[2], None, RIGHT);

    drop(server);
    let server = start();
    assert_eq!(keys(&server), cards);
    assert_eq!(server.as_teacher("list", "Bo Late").0, 200);
    assert_eq!(
        marks(school.path()).0,
        [
            "Zoe Park: missing",
            "Ann Lee: missing",
            "Ann Lee: passed",
            "Bo Late: missing"
        ]
    );
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_list_that_comes_late_or_is_another_classs_takes_nobodys_work() {
    let school = school();
    let server = Server::start(school.path());
    let [zoe, ann] = ["zoe  park", "Ann Lee"].map(|name| server.join(name));
    assert_eq!(server.as_teacher("list", LIST).0, 200);
    // She could be either Ann Lee, so that is for the teacher to say.
    let cards = keys(&server);
    assert_eq!((cards.len(), &cards[0], &cards[3]), (4, &zoe, &ann));

    let (status, reply) = server.as_teacher("list", "Name,ID\nNew Pupil,1\nSomebody Else,7\n");
    assert!(status == 422 && reply["error"].to_string().contains("another class"));
    assert_eq!(keys(&server), cards);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn later_lists_and_merges_keep_what_is_known_of_a_pupil() {
    let school = school();
    let server = Server::start(school.path());
    let enrol = |list| {
        let (status, reply) = server.as_teacher("list", list);
        assert_eq!(status, 200, "{reply}");
        reply.to_string()
    };
    let numbers = || found(&server, "cards", ["<small class=\"quiet\">", "<"]);
    enrol("Cara Jones\nJose Garcia");
    let told = enrol("Student,ID\n\"Jones, Cara\",1\n\"García, José\",2");
    assert!(
        told.contains("García, José is new, but Jose Garcia was here"),
        "{told}"
    );
    let [typed, exported] = ["Jose Garcia", "García, José"].map(|name| {
        let at = server.rows().iter().position(|row| row == name);
        ids(&server).remove(at.unwrap())
    });
    let merge = json!({ "action": "merge", "pupil": exported, "into": typed });
    assert_eq!(change(&server, merge), 200);
    assert!(enrol("Student,ID\n\"Jones, Cara\",1\n\"García, José\",2").contains("class: 0"));
    enrol("Name,Email\nCara Jones,cara@example.org\nJose Garcia,");
    assert_eq!(numbers(), ["1", "2"]);

    let cards = keys(&server);
    enrol("Name,ID\nAl Abe,1\nCara Jones,2\nJose Garcia,3");
    assert_eq!(numbers(), ["1", "2", "3"]);
    assert_eq!(keys(&server)[1..], cards);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_name_that_is_taken_is_asked_about() {
    let school = school();
    let server = Server::start(school.path());
    server.join("Sam Ito");
    let reply = server.post(
        "join",
        &server.code,
        json!({ "name": "ｓａｍ　ITO", "asks": true }),
    );
    assert_eq!(reply.1, json!({ "taken": "Sam Ito" }));
    assert_eq!(server.rows(), ["Sam Ito"]);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn renaming_merging_and_removing_lose_no_work() {
    let school = school();
    let server = Server::start(school.path());
    let keys = ["a", "b", "c"].map(|name| server.join(name));
    let [a, b, c] = <[String; 3]>::try_from(ids(&server)).unwrap();
    server.save(&keys[0], None, WRONG);
    server.check(&keys[1], "5.2", RIGHT);
    server.save(&keys[2], None, "// c's");

    assert_eq!(
        change(
            &server,
            json!({ "action": "rename", "pupil": a, "name": "C" })
        ),
        422
    );
    assert_eq!(
        change(&server, json!({ "action": "merge", "pupil": a, "into": a })),
        422
    );
    assert_eq!(
        change(
            &server,
            json!({ "action": "rename", "pupil": a, "name": "Ann" })
        ),
        200
    );
    assert_eq!(
        change(&server, json!({ "action": "merge", "pupil": b, "into": a })),
        200
    );
    assert_eq!(
        change(&server, json!({ "action": "remove", "pupil": c })),
        200
    );

    drop(server);
    let server = Server::start(school.path());
    assert_eq!(marks(school.path()).0, ["Ann: passed"]);
    for key in &keys[..2] {
        assert_eq!(server.post("me", key, "{}").1["name"], "Ann");
        assert_eq!(server.versions(key), [RIGHT, WRONG]);
    }
    assert_eq!(server.post("save", &keys[2], "{}").0, 401);
    assert_eq!(
        change(&server, json!({ "action": "restore", "pupil": c })),
        200
    );
    assert_eq!(server.versions(&keys[2]), ["// c's"]);
    assert_eq!(server.rows(), ["Ann", "c"]);
}
