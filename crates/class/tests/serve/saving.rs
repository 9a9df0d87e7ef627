//! The server's copy is the record. `tests/histories` tries it with the pages' own scripts.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::common::{RIGHT, WRONG, saved};
use crate::server::{NAME, Server, marks, school};

/// The one file of the class whose path ends so.
fn file(school: &Path, ending: &str) -> PathBuf {
    let folders = ["handed-in", "handed-in/.class", "handed-in/.class/damaged"];
    let entries = folders
        .into_iter()
        .flat_map(|it| fs::read_dir(school.join(it)));
    let mut paths = entries.flatten().map(|entry| entry.unwrap().path());
    paths
        .find(|path| path.to_string_lossy().ends_with(ending))
        .unwrap()
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_pass_counts_with_nothing_handed_in_and_through_any_tinkering() {
    let school = school();
    let server = Server::start(school.path());
    let key = server.join("Eve");
    assert_eq!(server.check(&key, "5.2", RIGHT), "passed");
    server.save(&key, Some(RIGHT), WRONG);
    assert_eq!(server.check(&key, "5.2", WRONG), "wrong");
    let grid = server.get(&format!("{}?table", server.grid)).1;
    assert!(grid.contains("data-status=\"passed\"") && !grid.contains("data-status=\"wrong\""));
    drop(server);
    assert_eq!(marks(school.path()).0, ["Eve: passed"]);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_pupil_cannot_say_that_the_server_saw_a_pass() {
    let school = school();
    let server = Server::start(school.path());
    let key = server.join("Eve");
    let offer =
        json!({ "bases": [null], "new": { "code": WRONG, "passed": RIGHT, "status": "passed" } });
    server.post("save", &key, json!({ "pieces": { NAME: offer } }));
    assert_eq!(marks(school.path()).0, ["Eve: wrong"]);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn an_old_device_rolls_nothing_back() {
    let school = school();
    let server = Server::start(school.path());
    let key = server.join("Cat");
    server.save(&key, None, WRONG);
    server.save(&key, Some(WRONG), RIGHT);
    let reply = server.save(&key, Some(WRONG), "// older");
    assert_eq!(reply["work"]["exercises"][NAME]["code"], RIGHT);
    assert_eq!(server.versions(&key), [RIGHT, "// older"]);

    // So with the released requests, which do not say what they began from.
    let key = server.join("Dan");
    server.post("hand-in", &key, saved("", WRONG, json!({})));
    server.check(&key, "5.2", RIGHT);
    server.post("hand-in", &key, saved("", WRONG, json!({})));
    assert_eq!(server.versions(&key), [RIGHT, WRONG]);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn what_a_pupil_left_behind_is_delivered_unseen() {
    let school = school();
    let server = Server::start(school.path());
    let key = server.join("Ann");
    server.save(&key, None, RIGHT);
    let tag = register::tag(&key);
    let offer = json!({ "bases": [RIGHT], "new": { "code": WRONG } });
    let reply = server.post("deliver", &tag, json!({ "pieces": { NAME: offer } }));
    assert_eq!(reply, (200, json!({ "tag": tag })));
    assert_eq!(server.versions(&key)[0], WRONG);
    assert_eq!(server.post("join", &tag, "{}").0, 401);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_damaged_file_is_set_aside_and_one_saved_again_is_read() {
    let school = school();
    let server = Server::start(school.path());
    let key = server.join("Fay");
    server.save(&key, None, RIGHT);
    let work = file(school.path(), ".janken.json");
    let text = fs::read_to_string(&work).unwrap();

    fs::write(&work, format!("\u{feff}{text}")).unwrap();
    assert_eq!(server.versions(&key), [RIGHT]);
    assert!(!server.get(&server.grid).1.contains("set aside"));

    fs::write(&work, &text[..60]).unwrap();
    assert_eq!(server.versions(&key), [RIGHT]);
    let name = work.file_name().unwrap().to_string_lossy();
    let aside = file(school.path(), &format!("1-{name}"));
    assert_eq!(fs::read_to_string(aside).unwrap(), text[..60]);
    assert!(server.get(&server.grid).1.contains("set aside"));
    let (rows, told) = marks(school.path());
    assert!(
        rows == ["Fay: passed"] && told.contains("set aside"),
        "{rows:?} {told}"
    );
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_damaged_pupil_does_not_stop_the_class_or_lose_their_mark() {
    let school = school();
    let server = Server::start(school.path());
    server.save(&server.join("Fay"), None, RIGHT);
    drop(server);
    fs::write(file(school.path(), ".pupil.json"), "{\"name\":").unwrap();
    let server = Server::start(school.path());
    assert!(server.get(&server.grid).1.contains("set aside"));
    assert_eq!(marks(school.path()).0, ["Fay: passed"]);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn what_the_disk_refuses_is_not_called_saved_or_passed() {
    let school = school();
    let server = Server::start(school.path());
    let key = server.join("Gus");
    server.save(&key, None, WRONG);
    let history = file(school.path(), ".history.jsonl");
    fs::remove_file(&history).unwrap();
    fs::create_dir(&history).unwrap();
    let offer = json!({ "bases": [WRONG], "new": { "code": RIGHT } });
    assert_eq!(
        server
            .post("save", &key, json!({ "pieces": { NAME: offer } }))
            .0,
        500
    );
    assert_eq!(
        server
            .post("run", &key, json!({ "task": "5.2", "code": RIGHT }))
            .0,
        500
    );
    assert_eq!(server.versions(&key), [WRONG]);
}
