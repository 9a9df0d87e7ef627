//! Class lists as teachers type them and as platforms export them.

use register::list::{LARGEST, List, fold};

fn list(text: &str) -> List {
    List::parse(text).unwrap()
}

/// Each pupil as `name|id|address`.
fn who(text: &str) -> Vec<String> {
    let pupils = list(text).pupils.into_iter();
    Vec::from_iter(pupils.map(|it| format!("{}|{}|{}", it.name, it.id, it.address)))
}

fn columns(text: &str) -> Vec<String> {
    let columns = list(text).pupils.remove(0).columns.into_iter();
    Vec::from_iter(columns.map(|(heading, value)| format!("{heading}={value}")))
}

#[track_caller]
fn assert_noted(text: &str, words: &str) {
    let notes = list(text).notes.join("\n");
    assert!(notes.contains(words), "{notes}");
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let error = List::parse(text).unwrap_err().to_string();
    assert!(error.contains(words), "{error}");
}

#[test]
fn typed_names_are_one_a_line() {
    for text in [
        "Ann Lee\nBo Kim",
        "\u{feff}  Ann   Lee \r\n\r\nBo\u{a0}Kim\u{200b}\r",
        "1. Ann Lee\n2) Bo Kim",
        "1.\tAnn Lee\n2.\tBo Kim",
        "（１）Ann Lee\n②Bo Kim",
        "- Ann Lee\n• Bo Kim",
        "•\tAnn Lee\n•\tBo Kim",
        "Ann Lee,\nBo Kim,",
        "\tAnn Lee\t\n\tBo Kim\t",
        "Name\nAnn Lee\nBo Kim",
        "Class 7B\n\nName\nAnn Lee\nBo Kim",
        "Class 7B\n1. Ann Lee\n2. Bo Kim",
        "Class 7B:\nAnn Lee\n-----\nBo Kim",
    ] {
        assert_eq!(who(text), ["Ann Lee||", "Bo Kim||"], "{text}");
    }
    assert_noted("Class 7B\n1. Ann\n2. Bo", "line 1 “Class 7B”");
    assert_noted("1. Ann\n2. Bo", "numbers or bullets");
}

#[test]
fn a_comma_in_a_typed_name_makes_no_column() {
    for text in [
        "Lee, Ann\nKim, Bo",
        "\"Lee, Ann\"\n\"Kim, Bo\"",
        "1. Lee, Ann\n2. Kim, Bo",
        "Name\nLee, Ann\nKim, Bo",
        "Lee, Ann\nStudent, Test\nKim, Bo",
    ] {
        assert_eq!(who(text), ["Lee, Ann||", "Kim, Bo||"], "{text}");
    }
}

#[test]
fn ids_and_addresses_need_no_heading() {
    for text in [
        "1001\tAnn Lee\tann@x.org\n1002\tBo Kim\tbo@x.org",
        "Class 7B\nann@x.org\tAnn Lee\t1001\nbo@x.org\tBo Kim\t1002",
        "Ann Lee, 1001, ann@x.org\nBo Kim, 1002, bo@x.org",
        "1001 Ann Lee <ann@x.org>\n1002 Bo Kim bo@x.org",
    ] {
        let right = ["Ann Lee|1001|ann@x.org", "Bo Kim|1002|bo@x.org"];
        assert_eq!(who(text), right, "{text}");
    }
    let marks = "Ann\t7B\t85\nBo\t7B\t90";
    assert_eq!(who(marks), ["Ann||", "Bo||"]);
    assert_eq!(columns(marks), ["Column 2=7B", "Column 3=85"]);
    assert_noted("1\tAnn\n2\tBo", "Ids are from “Column 1”");
    assert_noted("1 Ann\n2 Bo", "taken as the pupil's id");
}

#[test]
fn a_plain_heading_is_read_however_it_was_saved() {
    let plain = "Name,ID,Email\nAnn Lee,007,ann@x.org\nBo Kim,008,bo@x.org\n";
    for text in [
        plain.to_owned(),
        plain.replace(',', "\t"),
        plain.replace(',', " , "),
        format!("sep=;\n{}", plain.replace(',', ";")),
        format!("Pupils,7B,\n,,\n{plain},,\nTotal,2,\n"),
        format!(",{}", plain.replace('\n', ",,\r\n,")),
        plain.replace("Name,ID,Email", "FULL_NAME,ｓｔｕｄｅｎｔ ｉｄ,E-mail:"),
        plain.replace("Bo Kim", "Name,ID,Email\n\"Bo\nKim\""),
        plain.replace("007", "=\"007\""),
    ] {
        let right = ["Ann Lee|007|ann@x.org", "Bo Kim|008|bo@x.org"];
        assert_eq!(who(&text), right, "{text}");
        assert_eq!(columns(&text).len(), 2, "{text}");
    }
    let taken = [
        "Names are from “Name”.",
        "Ids are from “ID”.",
        "Addresses are from “Email”.",
    ];
    assert_eq!(list(plain).notes, taken);
}

#[test]
fn google_classroom() {
    let text = "Last Name,First Name,Email Address,Loops\nDate,,,5 Oct\n,,Points,100\n\
        Class average,,,80\nDate,Ken,ken@x.org,80\n";
    assert_eq!(who(text), ["Ken Date||ken@x.org"]);
    assert_eq!(columns(text), ["Email Address=ken@x.org", "Loops=80"]);
    assert_noted(text, "“First Name + Last Name”");
    assert_noted(text, "line 3 “Points 100”");
}

#[test]
fn moodle() {
    let grades = "\"First name\",\"Last name\",\"ID number\",Institution,\"Email address\"\n\
        Ann,Lee,,,a1@x.org\nAnn,Lee,s2,,a2@x.org\n";
    assert_eq!(who(grades), ["Ann Lee||a1@x.org", "Ann Lee|s2|a2@x.org"]);
    assert_eq!(
        columns(grades),
        ["ID number=", "Institution=", "Email address=a1@x.org"]
    );
    let worksheet = "Identifier,\"Full name\",\"Email address\",Grade\n\
        \"Participant 31\",\"Ann Lee\",ann@x.org,\n";
    assert_eq!(who(worksheet), ["Ann Lee||ann@x.org"]);
    assert_eq!(
        columns(worksheet),
        [
            "Identifier=Participant 31",
            "Email address=ann@x.org",
            "Grade="
        ]
    );
    let japanese = "名,姓,IDナンバー,メールアドレス\n花子,山田,k1,h@x.jp\n";
    assert_eq!(who(japanese), ["山田 花子|k1|h@x.jp"]);
}

#[test]
fn canvas() {
    let text = "Student,ID,SIS User ID,SIS Login ID,Section,Loops (9)\n,,,,,Manual Posting\n    \
        Points Possible,,,,,10.00\n\"Lee, Ann\",41,s1,ann@x.org,7B,\n\"Student, Test\",99,,5f3a,7B,\n";
    assert_eq!(who(text), ["Lee, Ann|41|ann@x.org"]);
    assert_eq!(
        columns(text),
        [
            "ID=41",
            "SIS User ID=s1",
            "SIS Login ID=ann@x.org",
            "Section=7B",
            "Loops (9)="
        ]
    );
    assert_noted(text, "line 3 “Points Possible");
    assert_noted(text, "line 5 “Student, Test");
    let logins = text.replace("ann@x.org", "alee");
    assert_eq!(who(&logins), ["Lee, Ann|41|"]);
    assert_eq!(columns(&logins)[2], "SIS Login ID=alee");
}

#[test]
fn teams() {
    let grades = "First Name,Last Name,Email Address,Loops,Points,Feedback\n\
        Ann,Lee,ann@x.org,8,10,\"Good,\nbut late\"\n";
    assert_eq!(who(grades), ["Ann Lee||ann@x.org"]);
    let attendance = "1. Summary\nMeeting title\tRust\n\n2. Participants\n\
        Name\tFirst Join\tEmail\nLee, Ann\t10/5/26, 9:00\tann@x.org\n\n\
        3. In-Meeting Activities\nName\tJoin Time\tEmail\nLee, Ann\t10/5/26, 9:00\tann@x.org\n";
    assert_eq!(who(attendance), ["Lee, Ann||ann@x.org"]);
    assert_noted(attendance, "line 8 “3. In-Meeting Activities”");
}

#[test]
fn a_japanese_list() {
    let text = "1年2組 名簿,,\n\n出席番号,氏　名,ふりがな\n1,山田　花子,やまだ　はなこ\n2,,\n";
    assert_eq!(who(text), ["山田　花子|1|"]);
    assert_eq!(columns(text), ["出席番号=1", "ふりがな=やまだ　はなこ"]);
    assert_noted(text, "line 1 “1年2組 名簿”, line 5 “2”");
    let both = "出席番号,学籍番号,名字,名前\n1,26001,山田,花子\n";
    assert_eq!(who(both), ["山田 花子|26001|"]);
    assert_eq!(columns(both), ["出席番号=1", "学籍番号=26001"]);
    let year = "年,組,番号,姓,名\n1,A,1,山田,花子\n1,B,1,森,蓮\n";
    assert_eq!(who(year), ["山田 花子|1-A-1|", "森 蓮|1-B-1|"]);

    // 出席番号,氏名 and 1,山田 in Shift_JIS.
    let bytes = b"\x8f\x6f\x90\xc8\x94\xd4\x8d\x86,\x8e\x81\x96\xbc\r\n1,\x8e\x52\x93\x63\r\n";
    let pupil = List::from_bytes(bytes).unwrap().pupils.remove(0);
    assert_eq!((&*pupil.name, &*pupil.id), ("山田", "1"));
}

#[test]
fn what_is_doubtful_is_noted() {
    let text = "Name,ID,Email\nAnn,1,ann@x.org\nBo,-,none\nCy,-,none\n";
    assert_eq!(who(text), ["Ann|1|ann@x.org", "Bo||", "Cy||"]);
    assert_noted("7B computing\nAnn\nBo", "no pupil's: line 1");
    assert_noted(text, "“none” in line 3 is no address");
    assert_noted(text, "no id or address: line 3 “Bo”, line 4 “Cy”");
    assert_noted(&format!("Ann\n{}", "---\n".repeat(13)), "and 3 more");
}

#[test]
fn what_cannot_be_read_for_sure_is_refused() {
    for (text, words) in [
        ("", "no names"),
        (" \n,,\n", "no names"),
        ("Name,ID\n", "no names"),
        ("Ann Lee\n\nann  LEE", "Lines 1 and 3 both have the name"),
        ("Name,ID\nAnn,1\nAnn,", "Lines 2 and 3 both have the name"),
        (
            "Name,ID\nAnn,s1\n\n\nBo,Ｓ1",
            "Lines 2 and 5 both have the id",
        ),
        ("番号,氏名\n1,森\n1,林", "both have the id 1"),
        ("Name,ID\nAnn,1.0\nBo,1", "both have the id 1."),
        (
            "Name,ID\nAnn,2.02611E+11",
            "A spreadsheet has turned the id",
        ),
        ("1 Ann\n1 Bo", "both have the id 1"),
        ("Name,Email\nAnn,a@x\nBo,A@x", "both have the address"),
        ("Wer,Wo\nAnn,Bonn", "none is known to hold the names"),
        ("Ann\tRed\nBo\tBlue", "none is known to hold the names"),
        ("ID,Email\n1,a@x", "none is known to hold the names"),
        ("Ann, Bo, Cy", "none is known to hold the names"),
        (
            "番号,氏名,番号,氏名\n1,森,2,林",
            "Two columns are headed “氏名”",
        ),
        ("Name,ID\nLee, Ann,1", "Line 2 has more cells"),
        ("Name,Note\nAnn,\"late\nBo,", "Line 2 has a quotation mark"),
        ("Name,ID\n\"Ann,1\n\"Bo,2", "Line 2 has a quotation mark"),
        ("%PDF-1.7\nAnn", "not a list of names"),
        (&"Ann ".repeat(30), "Line 1 is too long"),
        (
            &format!("Name{}\nAnn", ",x".repeat(1000)),
            "too many columns",
        ),
    ] {
        assert_refused(text, words);
    }
}

#[test]
fn a_list_has_limits() {
    let of = |count| String::from_iter((0..count).map(|n| format!("Pupil {n}\n")));
    assert_eq!(list(&of(500)).pupils.len(), 500);
    assert_refused(&of(501), "500 pupils at most");
    assert_refused(&of(100_000), "500 pupils at most");
    let largest = format!("Ann{}", " ".repeat(LARGEST - 3));
    assert_eq!(who(&largest), ["Ann||"]);
    assert_refused(&format!("{largest} "), "2 MB");
}

#[test]
fn a_file_that_is_no_list_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("7B.xlsx");
    let error = || format!("{:#}", List::read(&file).unwrap_err());
    assert!(error().contains("7B.xlsx"));
    std::fs::write(&file, b"PK\x03\x04\x14\0").unwrap();
    assert!(error().contains("7B.xlsx: This is a workbook"));
    assert!(error().contains("Save it as CSV"));
    std::fs::write(&file, vec![b'a'; LARGEST + 1]).unwrap();
    assert!(error().contains("2 MB"));
}

#[test]
fn two_typings_of_a_name_fold_to_one() {
    for (one, other) in [
        ("Ann Lee", " ａｎｎ　ＬＥＥ\u{200b}"),
        ("山田 花子", "山田花子"),
        ("ｶﾞｸ", "ガク"),
        ("Zoë", "ZOE\u{308}"),
        ("Strauß", "STRAUSS"),
        ("Νίκος Π", "ΝΊΚΟΣ Π"),
        ("O’Neil–Ray", "o'neil-ray"),
        ("辻\u{e0100}", "辻"),
    ] {
        assert_eq!(fold(one), fold(other));
    }
    for (one, other) in [("Zoë", "Zoe"), ("Ann 2", "Ann"), ("ガク", "カク")] {
        assert_ne!(fold(one), fold(other));
    }
}
