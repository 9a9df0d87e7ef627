//! `janken judge` on what forms and spreadsheets save.

mod common;

use common::{accepted, encodings, endless, finish, refused, start};

const PAPER_WINS: &str = "{\"players\":3,\"mask\":5,\"winning_hand\":\"paper\",\"winners\":[2]}\n";

#[test]
fn finds_the_column_of_hands() {
    for table in [
        "hand\nrock\npaper\nrock",
        "Class 3B\nQ1\nrock\npaper\nrock",
        "Rock paper scissors\nThrow\nrock\npaper\nrock",
        "Rock, paper, scissors\nA,rock\nB,paper\nC,rock",
        "Rock, paper, scissors\nname,hand\nA,rock\nB,paper\nC,rock",
        "Week 2,\nClass,1\n\nname,hand\nA,rock\nB,paper\nC,rock\nTotal,2\n",
        "name,\"Rock, paper\nor scissors?\"\n\"Lee, A\",rock\nB,paper\nStone,rock",
        "No\tName\tHand\n1\t\"A\nsecond line\"\t0\n2\tB\t2\n3\tC\t0",
        "# Saved: Monday\nNo\tName\tHand\n1\t\"A\nsecond line\"\t0\n2\tB\t2\n3\tC\t0\nThe end",
        "No;Name;Hand\n1;\"A\n2\nb\";0\n2;\"B\nc\";2\n3;C;0",
        "hand,name\nrock,A\npaper,B\nrock,C",
        "sep=;\nname;hand\nA;0,0\nB;2,0\nC;0,0",
        "time\tclass\tQ1\n9:00\t1\tRock\n9:01\t2\tPaper\n9:02\t1\tRock",
        "no,class,hand\n1,1,0\n2,1,2\n3,1,0",
        ",hand\n0,r\n1,p\n2,r",
        "2,rock\n2,paper\n2,rock",
        "1,\n1,rock\n1,paper\n1,rock",
        ",rock\n1,paper\n1,rock",
        "```csv\nhand\nrock\npaper\nrock\n```",
        "1,0\n2,2\n3,0",
        "A,0\nB,2\nC,0",
        "1. rock\n2. paper\n3. rock",
        "pupil A: rock\nthe pupil B: ✋ Paper\npupil C: rock",
        "| name | hand |\n|---|---|\n| A | rock |\n| B | paper |\n| C | rock |",
        "name,hand\nZ,\nA,rock\nY,absent\nB,paper\n,\nX,-\nname,hand\nC,rock\nSaved on Monday",
        "name,hand\nA,✊Rock\nB,パー (paper)\nC,0: rock",
        "1,✊ Rock\n1,✋ Paper\n1,✊ Rock",
        "名前、手\n甲、グー\n乙、パー\n丙、グー",
    ] {
        assert_eq!(accepted("judge --json", table), PAPER_WINS, "{table}");
    }
}

#[test]
fn reads_a_table_however_it_was_saved() {
    let table = "じゃんけん大会,,\n番号,氏名,出した手\n1,生徒甲,グー\n\n2,生徒乙,パー\n3,生徒丙,グー\n4,生徒丁,欠席\n";
    let report = "paper wins\nwinner: player 2 of 3\n  player 2 is 生徒乙, on line 5\n\
        read from column 3 (\"出した手\"); no hand on line 7\n";
    for end in ["\n", "\r\n", "\r"] {
        for file in encodings(&table.replace('\n', end)) {
            assert_eq!(accepted("judge", &file), report, "{file:x?}");
        }
    }
}

#[test]
fn a_hand_of_several_words_is_one_player() {
    for list in [
        "✊ Rock\n✋ Paper\n✊ Rock\n",
        "Rock ✊, Paper ✋, rock",
        "グー/rock\nパー/paper\nグー/rock",
        "0,0;2,0;0,0",
        "\"0,0\"\n\"2,0\"\n\"0,0\"",
        "0,00\n2,00\n0,00",
    ] {
        assert_eq!(accepted("judge --json", list), PAPER_WINS, "{list}");
    }
    assert_eq!(
        accepted("judge", "1,0;1,0;1,0"),
        "draw\nno winner: 3 played\n"
    );
    assert!(refused("judge", &b"0,0\n2,0\n0,0"[..]).contains("decimal comma"));
    assert_eq!(
        accepted("judge --json --column 1", "0,0\n2,0\n0,0"),
        PAPER_WINS
    );
}

#[test]
fn says_where_a_winner_is_when_a_line_is_empty() {
    assert_eq!(
        accepted("judge", "rock\n\npaper\nrock\n"),
        "paper wins\nwinner: player 2 of 3\n  player 2 is on line 3\n"
    );
}

#[test]
fn two_columns_of_hands_need_a_choice() {
    let table = "name,first go,second\nA,scissors,rock\nB,rock,paper\nC,rock,rock";
    let message = refused("judge", table.as_bytes());
    assert!(message.contains("2 (\"first go\"), 3 (\"second\")") && message.contains("--column"));
    for column in ["3", "３", "Second"] {
        assert_eq!(
            accepted(&format!("judge --json --column {column}"), table),
            PAPER_WINS
        );
    }
    for column in ["0", "4", "third"] {
        let message = refused(&format!("judge --column {column}"), table.as_bytes());
        assert!(message.contains("no such column") && message.contains("3 (\"second\")"));
    }
    assert!(refused("judge", &b"a,x,y\nA,0,1\nB,2,1"[..]).contains("--column"));
    let rounds = "name,1,2\nA,paper,rock\nB,rock,paper\nC,rock,rock";
    assert_eq!(accepted("judge --json --column 3", rounds), PAPER_WINS);
}

#[test]
fn no_player_is_dropped_without_a_word() {
    for (table, reason) in [
        ("rok\npaper\nrock", "\"rok\" is not a hand"),
        ("3\n0\n1", "\"3\" is not a hand"),
        ("rock,well\npaper,rock", "\"well\" is not a hand"),
        (
            "rock paper scissors\nwell\nrock\npaper",
            "\"well\" is not a hand",
        ),
        ("A,papre\nB,rock\nC,rock", "line 1, column 2: \"papre\""),
        (
            "9:00,well\n9:01,rock\n9:02,rock",
            "line 1, column 2: \"well\"",
        ),
        (
            "name,hand\nA,well\nB,rock",
            "line 2, column 2 (\"hand\"): \"well\"",
        ),
        (
            "name,Q1\nA,well\nB,rock",
            "line 2, column 2 (\"Q1\"): \"well\"",
        ),
        ("class,Q1\n1,rock\n1,well\n1,fire", "line 3, column 2"),
        ("name,hand\nA,rock\nB,rock;paper", "line 3, column 2"),
        (
            "name,hand\nA,rock\nB,rock\nD,rock\npaper",
            "line 5, column 2",
        ),
        (
            "name,hand,why\nA,rock,\"so\nB,paper,",
            "line 2: a quotation mark",
        ),
        (
            "name,class,hand\nA,1,\nB,2,",
            "no hands to judge in column 3",
        ),
        ("name,hand\n", "no column of it has hands"),
        ("PK\x03\x04", "save the sheet as CSV"),
    ] {
        let message = refused("judge", table.as_bytes());
        assert!(message.contains(reason), "{table}\n{message}");
    }
    let (_, note) = finish(start("judge --json"), &b"well\nrock\npaper"[..], 0);
    assert!(note.contains("line 1 (\"well\") is taken for a heading"));
    assert!(refused("judge", endless("well\n")).contains("line 1, word 1"));
}

#[test]
fn a_name_cannot_command_the_terminal() {
    let report = accepted("judge", "name,hand\n\"A\x1b[2J\nB\",paper\nC,rock");
    assert!(
        report.contains("player 1 is A [2J B, on line 2"),
        "{report}"
    );
}

#[test]
fn a_table_may_be_longer_than_the_part_that_is_studied() {
    let table = format!("name,hand\n{}last,paper\n", "pupil,rock\n".repeat(5000));
    assert!(accepted("judge", table).contains("player 5001 is last, on line 5002"));
}

#[test]
fn reads_a_file() {
    assert_eq!(
        accepted("judge --json --file tests/fixtures/form.csv", ""),
        PAPER_WINS
    );
    assert!(refused("judge --file none.csv", &b""[..]).contains("none.csv: cannot open"));
    assert!(refused("judge --file none.csv rock", &b""[..]).contains("cannot be used with"));
}
