//! `cargo class cup`, from the outside.

mod common;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use common::{RIGHT, course, folder};
use serde_json::{Value, json};

/// A bot whose `choose` is this, and which knows the `round` and `their` last hand.
fn bot(choose: &str) -> Vec<u8> {
    let code = format!(
        "use janken::{{Dice, Hand, opponents::Opponent}};
        #[derive(Default)]
        pub struct Challenger {{ round: u32, their: Option<Hand> }}
        impl Opponent for Challenger {{
            fn choose(&mut self, dice: &mut Dice) -> Hand {{ {choose} }}
            fn remember(&mut self, _: Hand, theirs: Hand) {{ self.round += 1; self.their = Some(theirs); }}
        }}"
    );
    code.into()
}

fn cup(hand_ins: &Path, out: &Path, more: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_class"));
    command
        .arg("--lang=en")
        .arg("cup")
        .arg(hand_ins)
        .arg("--out")
        .arg(out);
    command.args(more).output().unwrap()
}

struct Played {
    standings: Vec<Value>,
    page: String,
    /// What the page's script is given.
    results: Value,
}

impl Played {
    fn new(hand_ins: &Path, seed: &str) -> Played {
        let out = folder(&[]);
        let more = ["--json", "--matches", "2", "--seed", seed];
        let output = cup(hand_ins, out.path(), &more);
        assert!(output.status.success(), "{output:?}");
        let json: Value = serde_json::from_slice(&output.stdout).unwrap();
        let page = fs::read_to_string(out.path().join("index.html")).unwrap();
        Played {
            standings: json["standings"].as_array().unwrap().clone(),
            results: Played::results(&page),
            page,
        }
    }

    fn results(page: &str) -> Value {
        let results = page.split("data-cup=\"").nth(1).unwrap().split('"').next();
        serde_json::from_str(&results.unwrap().replace("&quot;", "\"")).unwrap()
    }

    fn row(&self, name: &str) -> &Value {
        let row = self.standings.iter().find(|row| row["name"] == name);
        row.unwrap_or_else(|| panic!("{name} did not play"))
    }

    fn net(&self, a: &str, b: &str) -> f64 {
        let players = self.results["players"].as_array().unwrap();
        let [a, b] = [a, b].map(|name| players.iter().position(|one| one["name"] == name).unwrap());
        players[a]["against"][b][0].as_f64().unwrap()
    }
}

#[test]
#[ignore = "needs the wasm32 target"]
fn faults_forfeit_and_nobody_can_peek() {
    let named = json!({ "format": "janken-work", "name": "</script><img src=x>", "exercises":
        { "08-2-league": { "code": String::from_utf8(bot("Hand::Paper")).unwrap() } } });
    // It keeps count where a second match, or another bot, could see.
    let hoarder = "use std::sync::atomic::*; static SEEN: AtomicU32 = AtomicU32::new(0);
        assert_eq!(SEEN.fetch_add(1, Ordering::Relaxed), self.round); Hand::Rock";
    let hand_ins = folder(&[
        ("named.json", named.to_string().as_bytes()),
        ("hoarder.rs", &bot(hoarder)),
        (
            "random.rs",
            &bot("self.their.map_or(Hand::Rock, Hand::counter)"),
        ),
        (
            "peeker.rs",
            &bot("let next = Hand::random(&mut dice.clone()); Hand::random(dice); next.counter()"),
        ),
        ("hang.rs", &bot("while self.round == 1 {} Hand::Rock")),
        (
            "late.rs",
            &bot("assert!(self.round < 599, \"so near\"); Hand::Paper"),
        ),
        ("typo.rs", &bot("Hand::Lizard")),
        ("reader.rs", &bot("include!(\"hang.rs\")")),
        ("elsewhere.rs", RIGHT.as_bytes()),
    ]);
    let played = Played::new(hand_ins.path(), "1");

    let nets = played
        .standings
        .iter()
        .map(|row| -row["net"].as_f64().unwrap());
    assert!(nets.is_sorted());
    assert_eq!(played.standings.len(), 6 + 5);
    assert_eq!(
        *played.row("hang"),
        json!({ "name": "hang", "net": -100.0, "forfeits": 20 })
    );
    // All but the two in which the other had hung first.
    assert_eq!(played.row("late")["forfeits"], 18);
    assert_eq!(played.net("late", "hoarder"), -100.0);
    assert_eq!(played.row("hoarder")["forfeits"], 0);
    assert_eq!(
        played.net(
            "</script><img src=x>"
                .replace('<', "&lt;")
                .replace('>', "&gt;")
                .as_str(),
            "hoarder"
        ),
        100.0
    );
    // It learns the other hand a round late, and so draws the first of 600.
    assert_eq!(played.net("random (2)", "hoarder"), 99.83);
    assert!(played.net("peeker", "random").abs() < 15.0);

    for words in [
        "line 5: so near",
        "taking too long",
        "Lizard",
        "no answer to 8.2",
        "reader",
    ] {
        assert!(played.page.contains(words), "{words}");
    }
    assert!(!played.page.contains("<img"));
}

#[test]
#[ignore = "needs the wasm32 target"]
fn the_samples_play_and_a_seed_repeats_the_cup() {
    let samples = course().root.join("course/sample-bots");
    let all = Played::new(&samples, "7");
    assert_eq!(
        all.standings.len(),
        fs::read_dir(&samples).unwrap().count() + 5
    );
    assert!(all.net("champion", "Waltz-Bot") > 90.0);

    let one = samples.join("Lucky-Bot.rs");
    let [first, again, other] = ["7", "7", "8"].map(|seed| Played::new(&one, seed));
    assert!(first.page == again.page);
    assert_ne!(first.standings, other.standings);
}

#[test]
fn bad_arguments_are_explained_and_nothing_is_written() {
    let (bots, none) = (
        folder(&[("a.rs", &bot("Hand::Rock"))]),
        folder(&[("a.rs", RIGHT.as_bytes())]),
    );
    let (bots, out) = (bots.path(), none.path().join("out"));
    for (output, words) in [
        (cup(none.path(), &out, &[]), "no answer to exercise 8.2"),
        (cup(&out, &out, &[]), "cannot open"),
        (cup(bots, &bots.join("out"), &[]), "never changed"),
        (cup(bots, &out, &["--seed", "x"]), "whole number"),
        (cup(bots, &out, &["--matches", "1"]), "2..=100"),
    ] {
        assert_eq!(output.status.code(), Some(2));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(words),
            "{words}"
        );
    }
    assert!(!out.exists() && !bots.join("out").exists());
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_list_names_the_bots_and_one_cut_short_plays_as_it_passed() {
    let passed = String::from_utf8(bot("Hand::Rock")).unwrap();
    let work = json!({ "format": "janken-work", "name": "Bo Chen", "exercises":
        { "08-2-league": { "code": &passed[..90], "passed": passed } } });
    let school = folder(&[
        ("list.txt", b"1001 Ann Lee\n1002 Bo Chen\n1003 Cy Day\n"),
        ("in/1001.rs", &bot("Hand::Paper")),
        (
            "in/Di.rs",
            &bot("Hand::ALL[(self.round as usize + 9) * 1103515245 % 3]"),
        ),
        ("in/x.json", work.to_string().as_bytes()),
    ]);
    let at = |name| school.path().join(name);
    let list = at("list.txt");
    let more = ["--json", "--matches=2", "--list", list.to_str().unwrap()];
    let output = cup(&at("in"), &at("out"), &more);
    let [standings, told] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(
        standings.contains("\"Ann Lee\"") && standings.contains("\"Bo Chen\""),
        "{told}"
    );
    assert!(
        told.contains("Cy Day does not play") && told.contains("Di: Not matched"),
        "{told}"
    );
    assert!(
        fs::read_to_string(at("out/index.html"))
            .unwrap()
            .contains("32 bits")
    );
}

#[test]
#[ignore = "needs the wasm32 target"]
fn two_classes_meet_and_a_second_cup_keeps_the_first() {
    let sample = fs::read(course().root.join("course/sample-bots/Echo-Bot.rs")).unwrap();
    let school = folder(&[
        ("2a/Ann.rs", &bot("Hand::Rock")),
        ("2a/Echo-Bot.rs", &sample),
        ("2b/Ann.rs", &bot("Hand::Paper")),
    ]);
    let at = |name| school.path().join(name);
    let hold = |seed| {
        let other = at("2b");
        let output = cup(
            &at("2a"),
            &at("out"),
            &[other.to_str().unwrap(), "--matches=2", seed],
        );
        assert!(output.status.success(), "{output:?}");
        fs::read_to_string(at("out/index.html")).unwrap()
    };
    let first = hold("--seed=1");
    let results = Played::results(&first);
    let players = results["players"].as_array().unwrap().iter();
    let prizes = Vec::from_iter(
        players
            .filter(|it| it["yardstick"] == false)
            .map(|it| &it["name"]),
    );
    assert_eq!(prizes, ["Ann (2a)", "Ann (2b)"]);
    assert!(hold("--seed=1") == first && !at("out/cup-1.html").exists());

    fs::write(at("2b/Ann.rs"), bot("Hand::random(dice)")).unwrap();
    let second = hold("--seed=2");
    assert!(fs::read_to_string(at("out/cup-1.html")).unwrap() == first);
    let best = second
        .split("table changes")
        .nth(1)
        .unwrap()
        .split("</li>")
        .next()
        .unwrap();
    assert!(best.contains("▲") && best.contains("Ann (2b)"), "{best}");
}

#[test]
fn another_exercise_that_is_called_a_league_is_not_the_cups() {
    let mut course = course();
    course.exercises[0].name = "01-1-little-league".into();
    course.exercises[1].name = "01-2-league".into();
    assert_eq!(course.league().unwrap().id, "8.2");
}
