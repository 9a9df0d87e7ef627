//! Several classes on one server: files from home, marks, cups, export and deletion.

use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use serde_json::json;

use crate::common::{RIGHT, WRONG, course, exercise, zip};
use crate::server::{Server, between, school};

/// A part of the teacher's page, once its chore is done.
fn finished(server: &Server, part: &str) -> String {
    loop {
        let html = server.page(part);
        if !html.contains("class=\"working\"") {
            assert!(!html.contains("role=\"alert\""), "{html}");
            return html;
        }
        thread::sleep(Duration::from_millis(100));
    }
}

fn drop_file(server: &Server, name: &str, text: &str) -> String {
    let call = format!("file?name={}", ::server::in_query(name));
    assert_eq!(server.as_teacher(&call, text).0, 200);
    server.teach(json!({ "action": "read_home" }));
    finished(server, "?home")
}

fn holding(folder: &Path, text: &str) -> Vec<String> {
    let files = course::files::under(folder);
    let has = |file: &(String, _)| {
        String::from_utf8_lossy(&fs::read(&file.1).unwrap_or_default()).contains(text)
    };
    files.filter(has).map(|file| file.0).collect()
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_switch_keeps_each_class_apart_and_outlasts_a_restart() {
    let school = school();
    let server = Server::start(school.path());
    let (ann, room) = (
        server.join("Ann"),
        between(&server.page(""), "data-room=\"", "\"").concat(),
    );
    server.teach(json!({ "action": "create", "name": "../2B </script>" }));
    assert!(school.path().join("handed-in-2b---script/.class").is_dir());
    assert!(!server.page("?classes").contains("2B </script>"));
    for order in [
        json!({ "action": "create", "name": "../2b </SCRIPT>" }),
        json!({ "action": "open", "class": "../book" }),
    ] {
        assert_eq!(server.as_teacher("teach", order).0, 422);
    }
    for call in ["me", "live", "join"] {
        assert_eq!(server.post(call, &ann, "{}").0, 401);
    }
    assert_eq!(
        server.post("join", &server.code, json!({ "name": "Bo" })).0,
        401
    );
    // Her last words still reach her own class, and a tab that was left on it changes nothing here.
    server.save(&ann, None, RIGHT);
    assert_eq!(server.as_teacher(&format!("list?room={room}"), "Bo").0, 409);
    assert_eq!(server.as_teacher("list", "Cy").0, 200);

    let page = server.grid.clone();
    drop(server);
    let server = Server::start(school.path());
    assert_eq!((server.rows(), &server.grid), (vec!["Cy".into()], &page));
    server.teach(json!({ "action": "open", "class": "handed-in" }));
    assert_eq!(
        (server.rows(), server.versions(&ann)),
        (vec!["Ann".into()], vec![RIGHT.into()])
    );
}

#[test]
#[ignore = "needs the wasm32 target"]
fn files_from_home_join_the_grid_and_the_marks_until_they_are_deleted() {
    let school = school();
    let server = Server::start(school.path());
    server.as_teacher("list", "Ann Lee\nBo Chen\nCy Day");
    let statuses = || between(&server.page("?table"), "data-status=\"", "\"");
    assert!(drop_file(&server, "Ann Lee 5.2.rs", RIGHT).contains("→ Ann Lee"));
    for code in [WRONG, WRONG, RIGHT] {
        drop_file(&server, "exercise.rs", code);
    }
    let files = between(&server.page("?home"), "data-file=\"", "\"");
    assert_eq!(files, ["exercise (2).rs", "exercise.rs", "Ann Lee 5.2.rs"]);
    assert_eq!(statuses(), ["passed"]);

    let bo = server.pupil_id("Bo Chen");
    server.teach(json!({ "action": "settle", "file": "exercise.rs", "pupil": bo }));
    assert!(finished(&server, "?home").contains("→ Bo Chen"));
    assert_eq!(statuses(), ["passed", "wrong"]);
    assert!(
        server
            .page(&format!("?answer={bo}&of=5.2"))
            .contains("you said 010")
    );
    let outside = json!({ "action": "settle", "file": "../.class/secrets.json" });
    assert_eq!(server.as_teacher("teach", outside).0, 422);

    server.teach(json!({ "action": "mark", "names": "5.2" }));
    finished(&server, "?marked");
    let sheet = server.page("?marks.csv");
    let rows = Vec::from_iter(
        sheet
            .lines()
            .skip(1)
            .map(|row| Vec::from_iter(row.split(',').take(2)).join(" ")),
    );
    assert_eq!(
        rows[..3],
        ["Ann Lee passed", "Bo Chen wrong", "Cy Day missing"]
    );
    assert!(rows.len() == 4 && server.page("?report").contains("data-pupil=\"Bo Chen\""));

    let is_stale = || server.page("?marked").contains("Mark again");
    assert!(!is_stale());
    server.teach(json!({ "action": "settle", "file": "Ann Lee 5.2.rs" }));
    finished(&server, "?home");
    assert_eq!((statuses(), is_stale()), (vec!["wrong".into()], true));
    server.teach(json!({ "action": "mark", "names": "5" }));
    assert!(finished(&server, "?marked").contains("Chapter 5") && !is_stale());

    server.teach(json!({ "action": "create", "name": "2B" }));
    server.as_teacher("list", "Cy Day");
    assert!(drop_file(&server, "Cy Day.rs", RIGHT).contains("handed-in has a pupil of this name"));
}

#[test]
#[ignore = "needs the wasm32 target"]
fn cups_are_kept_and_a_deleted_class_leaves_nothing_but_its_export() {
    let school = school();
    let server = Server::start(school.path());
    let league = exercise("8.2");
    let rock = league.starter.replace("Hand::random(dice)", "Hand::Rock");
    let enter = |key: &str, code: &str| {
        let work =
            json!({ "format": "janken-work", "exercises": { &league.name: { "code": code } } });
        assert_eq!(server.post("hand-in", key, work).0, 200);
    };
    let hold = |classes: &[&str]| {
        server.teach(json!({ "action": "cup", "classes": classes }));
        let newest = between(&finished(&server, "?held"), "href=\"?cup=", "\"").remove(0);
        server.page(&format!("?cup={newest}"))
    };
    let key = server.join("Ann Unforgotten");
    enter(&key, &rock);
    assert!(!hold(&[]).contains("data-view=\"improved\""));
    // She has a better bot at home.
    drop_file(
        &server,
        "Ann Unforgotten.rs",
        &(league.starter.clone() + "// at home"),
    );
    let home = fs::File::options()
        .write(true)
        .open(school.path().join("handed-in/from-home/Ann Unforgotten.rs"));
    home.unwrap()
        .set_modified(SystemTime::now() + Duration::from_secs(9))
        .unwrap();
    drop_file(
        &server,
        "Ann Unforgotten 5.2.rs",
        "pub fn school_mask(_: &[u8]) -> u8 { Unforgotten }",
    );

    server.teach(json!({ "action": "create", "name": "2B" }));
    server.as_teacher("list", "Bo");
    enter(
        &between(&server.page("?cards"), "translate=\"no\">", "<")[1],
        &rock,
    );
    let page = hold(&["handed-in", "handed-in"]);
    let improved = between(&page, "data-view=\"improved\"", "</section>").concat();
    assert!(
        improved.contains("place up") && improved.matches("<li").count() == 1,
        "{improved}"
    );
    assert!(page.contains("team&quot;:&quot;2B") && !page.contains("Unforgotten (2)"));

    let export = server.bytes(&format!("{}?export=handed-in", server.grid));
    let cache = runner::Runner::sandbox(&course().root)
        .unwrap()
        .compiler
        .cache;
    assert!(!holding(&cache, "Unforgotten").is_empty());
    fs::write(school.path().join("handed-in/seating plan.txt"), "mine").unwrap();
    let delete = |class, name| {
        server.as_teacher(
            "teach",
            json!({ "action": "delete", "class": class, "name": name }),
        )
    };
    assert_eq!(delete("handed-in", "2B").0, 422);
    assert!(
        delete("handed-in", "handed-in").1["told"]
            .to_string()
            .contains("is still there")
    );
    assert_eq!(
        [school.path(), &cache].map(|it| holding(it, "Unforgotten").len()),
        [0, 0]
    );
    assert_eq!(
        holding(&school.path().join("handed-in"), ""),
        ["seating plan.txt"]
    );
    assert_eq!(
        (server.post("save", &key, "{}").0, server.rows()),
        (401, vec!["Bo".into()])
    );

    // The last class gives way to an empty one.
    assert_eq!(delete("handed-in-2b", "2b").0, 200);
    assert!(server.rows().is_empty() && !school.path().join("handed-in-2b").exists());

    let escaping = zip(&[("a/.class/secrets.json", b"{"), ("a/b/../../out.txt", b"")]);
    for (call, bytes, status) in [
        ("file?name=a.zip", &export[..], 422),
        ("import", &export[..99], 422),
        ("import", &escaping, 422),
        ("import", &export, 200),
        ("import", &export, 422),
    ] {
        assert_eq!(server.upload(call, bytes), status, "{call}");
    }
    let names = between(&server.page("?classes"), "data-class=\"", "\"");
    assert!(names == ["handed-in", "handed-in (2)"] && !school.path().join("out.txt").exists());
    server.teach(json!({ "action": "open", "class": "handed-in-handed-in--2" }));
    assert_eq!(server.post("me", &key, "{}").1["name"], "Ann Unforgotten");
    assert!(
        server.page("?held").contains("Cup 1") && server.page("?table").contains("compile_error")
    );
}
