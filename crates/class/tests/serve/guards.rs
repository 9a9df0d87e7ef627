//! Only the teacher's own browser may see or change what is the teacher's.

use std::net::{SocketAddr, TcpStream};

use serde_json::json;
use socket2::{Domain, Socket, Type};

use crate::common::RIGHT;
use crate::server::{Server, exchange, school};

/// On Linux all of 127.0.0.0/8 is loopback, so this comes from an address that is not the server's.
fn from_another_machine(server: &Server) -> TcpStream {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    let [from, to] = ["127.0.0.2:0", &server.address].map(|it| it.parse::<SocketAddr>().unwrap());
    socket.bind(&from.into()).unwrap();
    socket.connect(&to.into()).unwrap();
    socket.into()
}

#[test]
#[ignore = "needs the wasm32 target"]
fn each_request_is_refused_to_another_machine_another_site_and_a_pupil() {
    let school = school();
    let server = Server::start(school.path());
    let key = server.join("Ann");
    server.check(&key, "5.2", RIGHT);
    let (pupil, secret) = (server.pupil_id("Ann"), server.secret());
    server.teach(json!({ "action": "create", "name": "spare" }));
    server.teach(json!({ "action": "open", "class": "handed-in" }));
    let turn = server.turn();
    let orders = [
        json!({ "action": "now", "items": ["5.2"] }),
        json!({ "action": "homework", "items": ["5.3"], "due": "2027-01-08" }),
        json!({ "action": "comment", "pupil": pupil, "exercise": "5.2", "text": "Good" }),
        json!({ "action": "helped", "pupil": pupil }),
        json!({ "action": "play", "turn": turn, "move": "call", "groups": 0 }),
        json!({ "action": "vote", "turn": turn + 1, "question": "5/trace" }),
        json!({ "action": "settle", "file": "a.rs" }),
        json!({ "action": "name", "class": "handed-in", "name": "2B" }),
        json!({ "action": "language", "code": "en" }),
        json!({ "action": "read_home" }),
        json!({ "action": "mark", "names": "5.2" }),
        json!({ "action": "cup" }),
        json!({ "action": "create", "name": "2C" }),
        json!({ "action": "open", "class": "handed-in" }),
    ];
    let mut posts = vec![
        ("list", "Bo".to_owned()),
        (
            "change",
            json!({ "action": "remember", "on": true }).to_string(),
        ),
        ("file?name=a.rs", RIGHT.to_owned()),
    ];
    posts.extend(orders.map(|order| ("teach", order.to_string())));
    // It is not carried out here, since it empties a cache that another test looks into.
    let delete = json!({ "action": "delete", "class": "handed-in-spare", "name": "spare" });
    let gets = format!(
        "? ?table ?answer={pupil}&of=5.2 ?show={pupil}&of=5.2 ?play ?game ?marks ?home ?marked ?report ?marks.csv \
         ?cups ?held ?cup=1 ?pupils ?cards ?classes ?export=handed-in /book/teachers.html"
    );

    let host = format!("Host: {}", server.address);
    let refused = |request: &dyn Fn(&str) -> String, body: &str| {
        let own = request(secret);
        for wrong in [&key, &server.code, ""].map(request) {
            let status = server.send(&format!("{wrong}\r\n{host}"), body).0;
            assert_eq!(status, 403, "{wrong}");
        }
        for headers in [
            "Host: school.example".to_owned(),
            format!("{host}\r\nOrigin: http://school.example"),
            format!("{host}\r\nOrigin: http://127.0.0.1:1"),
            format!("{host}\r\nOrigin: null"),
        ] {
            assert_eq!(
                server.send(&format!("{own}\r\n{headers}"), body).0,
                403,
                "{own} {headers}"
            );
        }
        if cfg!(target_os = "linux") {
            let reply = exchange(
                from_another_machine(&server),
                &format!("{own}\r\n{host}"),
                body,
            );
            assert_eq!(reply.0, 403, "{own}");
        }
    };
    let post = |call: &'static str| {
        move |token: &str| format!("POST /.janken/{call} HTTP/1.1\r\nX-Janken-Token: {token}")
    };
    let before = course::files::read_all(school.path()).unwrap();
    for (call, body) in posts
        .iter()
        .chain(&[("teach", delete.to_string()), ("import", String::new())])
    {
        refused(&post(call), body);
    }
    for end in gets.split_whitespace() {
        refused(&|token| format!("GET /teacher/{token}{end} HTTP/1.1"), "");
    }
    let run = json!({ "task": "5.2", "code": RIGHT }).to_string();
    let foreign = format!(
        "{}\r\n{host}\r\nOrigin: http://school.example",
        post("run")(secret)
    );
    assert_eq!(server.send(&foreign, &run).0, 403);
    assert!(before == course::files::read_all(school.path()).unwrap() && server.turn() == turn);

    // The same requests are good ones.
    for (call, body) in posts.iter().chain([&("run", run)]) {
        let head = format!(
            "{}\r\n{host}\r\nOrigin: http://{}",
            post(call)(secret),
            server.address
        );
        assert_eq!(server.send(&head, body).0, 200, "{body}");
    }
    assert!(server.page("/book/teachers.html").contains("the notes"));
    assert_eq!(server.get("/teachers.html").0, 404);
}
