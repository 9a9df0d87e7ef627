//! What each device and the projector are sent while a room plays.

use serde_json::json;

use crate::server::{Server, between, school};

fn play(server: &Server, wanted: &str) -> u64 {
    let order = json!({ "action": "play", "turn": server.turn(), "move": wanted, "groups": 0 });
    // The second is a double click.
    server.teach(order.clone());
    server.teach(order);
    server.turn()
}

fn press(server: &Server, key: &str, turn: u64, choice: usize) {
    assert_eq!(
        server
            .post("press", key, json!({ "turn": turn, "choice": choice }))
            .0,
        200
    );
}

fn device(server: &Server, key: &str) -> String {
    server.live(key)["game"]["html"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
#[ignore = "needs the wasm32 target"]
fn no_hand_shows_before_its_time_and_the_mask_decides() {
    let school = school();
    let server = Server::start(school.path());
    let keys = ["<i>Ann", "Bo", "Cy", "late"].map(|name| server.join(name));
    let first = play(&server, "call");
    let before = device(&server, &keys[3]);
    for (at, hand) in [(0, 2), (1, 0), (1, 1), (2, 7), (2, 2)] {
        press(&server, &keys[at], first, hand);
    }
    assert_eq!(device(&server, &keys[3]), before);
    assert_eq!(device(&server, &keys[0]), device(&server, &keys[1]));
    let open = server.page("?game");
    assert!(open.contains("Thrown: 3 of 4") && !open.contains("#hand-"));

    play(&server, "next");
    press(&server, &keys[3], first, 1);
    let over = server.page("?game");
    for part in [
        "VERDICTS[5]",
        "paper wins",
        "<sup>3</sup> = 27",
        "33.3333%",
        "&lt;i&gt;Ann",
    ] {
        assert!(over.contains(part), "{part}");
    }
    assert!(device(&server, &keys[1]).contains("You are out"));

    let second = play(&server, "call");
    for (at, turn, hand) in [
        (0, first, 1),
        (0, second, 0),
        (1, second, 2),
        (2, second, 1),
    ] {
        press(&server, &keys[at], turn, hand);
    }
    play(&server, "next");
    assert!(device(&server, &keys[0]).contains("You are the winner"));
    assert!(device(&server, &keys[2]).contains("&lt;i&gt;Ann is the winner"));
    assert_eq!(between(&server.page("?game"), "<dd>", "<"), ["2", "0", "1"]);
    play(&server, "end");
    assert!(server.live(&keys[0])["game"].is_null());
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_vote_keeps_its_answer_until_both_tallies_are_in() {
    let school = school();
    let server = Server::start(school.path());
    let keys = ["a", "b", "c"].map(|name| server.join(name));
    server.teach(json!({ "action": "vote", "turn": server.turn(), "question": "5/trace" }));
    let tallies = || between(&server.page("?game"), "</span><b>", "<").join(" ");
    let is_secret = || {
        let seen = server.page("?game") + &server.live(&keys[0]).to_string();
        !seen.contains("right") && !seen.contains("Paper turns on 4")
    };

    let first = server.turn();
    for (at, place) in [(0, 1), (0, 1), (1, 0), (1, 2), (2, 9)] {
        press(&server, &keys[at], first, place);
    }
    assert!(is_secret() && tallies().is_empty());
    let arguing = play(&server, "next");
    press(&server, &keys[2], arguing, 0);
    assert_eq!((is_secret(), tallies()), (true, "0 1 1".into()));
    let second = play(&server, "next");
    for (at, turn) in [(0, second), (1, first), (2, second)] {
        press(&server, &keys[at], turn, 0);
    }
    assert!(is_secret() && tallies().is_empty());
    play(&server, "next");
    assert_eq!((is_secret(), tallies()), (false, "0 2 1 0 1 0".into()));
}
