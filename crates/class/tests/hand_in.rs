//! Reading a folder as pupils and learning platforms fill it.

mod common;

use common::{FITS, Files, R, RIGHT, W, WRONG, course, exercise, folder, rows, saved, zip};
use hand_in::Pupil;
use serde_json::json;

fn read(files: Files) -> Vec<Pupil> {
    hand_in::read(folder(files).path(), &course()).unwrap()
}

/// A zip with `name`, which need not be UTF-8, for each `mark` in its paths.
fn renamed(mut zip: Vec<u8>, mark: &[u8], name: &[u8]) -> Vec<u8> {
    while let Some(at) = zip.windows(mark.len()).position(|it| it == mark) {
        zip[at..at + mark.len()].copy_from_slice(name);
    }
    zip
}

#[test]
fn every_usual_way_of_handing_in_is_read_alike() {
    let work = saved("pupil H", RIGHT, json!({}));
    let utf_16 = Vec::from_iter(
        format!("\u{feff}{}", RIGHT.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    let inner = zip(&[
        ("exercises\\05-2-whole-school\\exercise.rs", R),
        ("__MACOSX/._exercise.rs", W),
    ]);
    let pupils = read(&[
        ("a/05-2-whole-school/exercise.rs", R),
        ("a/05-2-whole-school/solution.rs", W),
        ("a/05-2-whole-school/before-reset-1.rs", W),
        ("a/05-2-whole-school/task.md", b"# A task"),
        ("b/far/down/anything.rs", &utf_16),
        ("c.zip", &inner),
        ("d.ZIP", &zip(&[("again.zip", &inner)])),
        ("e_12345_assignsubmission_file/exercise.rs.txt", R),
        ("exercise - f.rs", RIGHT.replace("  ", "\u{a0} ").as_bytes()),
        ("g_LATE_1234_56789_exercise-1.rs", R),
        ("download (3).json", work.as_bytes()),
        ("生徒 ５．２.rs", R),
        (".DS_Store", b"\0"),
    ]);
    let names = ["a", "b", "c", "d", "e", "f", "g_1234", "pupil H", "生徒"];
    assert_eq!(rows(&pupils), names.map(|name| format!("{name}: 5.2")));
    for pupil in pupils {
        assert_eq!(pupil.work.answers["5.2"][0].code, RIGHT);
        assert!(pupil.work.notes.is_empty(), "{pupil:?}");
    }
}

#[test]
fn every_starter_and_solution_is_known_by_its_code_alone() {
    let course = course();
    for exercise in &course.exercises {
        for code in exercise.solution.iter().chain([&exercise.starter]) {
            let folder = folder(&[("a.rs", code.as_bytes())]);
            let pupils = hand_in::read(folder.path(), &course).unwrap();
            assert_eq!(rows(&pupils), [format!("a: {}", exercise.id)]);
        }
    }
}

#[test]
fn the_projects_own_code_is_no_answer() {
    let project: [(&str, &[u8]); 6] = [
        ("a/janken/book.toml", b""),
        ("a/janken/Cargo.toml", b""),
        ("a/janken/course/exercises/05-2-whole-school/solution.rs", R),
        ("a/janken/crates/janken/src/lib.rs", FITS),
        ("a/janken/target/debug/main.rs", R),
        ("a/janken/exercises/05-2-whole-school/exercise.rs", W),
    ];
    let inside = hand_in::read(&folder(&project).path().join("a/janken"), &course()).unwrap();
    for pupils in [read(&project), read(&[("a.zip", &zip(&project))]), inside] {
        assert_eq!((pupils.len(), pupils[0].work.answers.len()), (1, 1));
        assert_eq!(pupils[0].work.answers["5.2"][0].code, WRONG);
        assert!(pupils[0].work.notes.is_empty(), "{pupils:?}");
    }
}

#[test]
fn a_folder_is_one_pupils_unless_it_holds_several_peoples_work() {
    let starter = exercise("5.2").starter;
    let pupils = read(&[
        ("3B/a/exercise.rs", R),
        ("3B/b/exercise.rs", FITS),
        ("3B/c.zip", b"not a zip"),
        (
            "all.zip",
            &zip(&[("d 5.2.rs", R), ("e 5.2.rs", R), ("f 5.2.rs", W)]),
        ),
        ("g/week 1/exercise.rs", FITS),
        ("g/week 2/exercise.rs", R),
        ("g/backup/exercise.rs", R),
        ("g/old/exercise.rs", starter.as_bytes()),
        ("h 10_4-2.rs", FITS),
        ("h 10_5-2.rs", R),
        ("h 9_5-2.rs", R),
    ]);
    let expected = [
        "3B/a: 5.2",
        "3B/b: 4.2",
        "3B/c:",
        "d: 5.2",
        "e: 5.2",
        "f: 5.2",
        "g: 4.2 5.2",
        "h 9: 5.2",
        "h 10: 4.2 5.2",
    ];
    assert_eq!(rows(&pupils), expected);
}

#[test]
fn what_cannot_be_read_or_could_be_two_things_says_why() {
    let work = saved("a", RIGHT, json!({}));
    let both = [R, FITS].concat();
    // The size that a zip states for its file, in the list at its end.
    let mut huge = zip(&[("exercise.rs", R)]);
    let list = huge
        .windows(4)
        .rposition(|mark| mark == b"PK\x01\x02")
        .unwrap();
    huge[list + 24..list + 28].copy_from_slice(&900_000_000_u32.to_le_bytes());
    let nested = (0..3).fold(zip(&[("a.rs", R)]), |inner, _| zip(&[("a.zip", &inner)]));
    let cases: [(Files, &str, &str); 16] = [
        (&[("a.pdf", b"%PDF")], "a.pdf:", "Not read"),
        (
            &[("a/photo.png", b""), ("a/5.2.rs", R)],
            "a: 5.2",
            "a/photo.png",
        ),
        (&[("a.rs", b"fn main() {}")], "a:", "answers no exercise"),
        (&[("a/5.2.rs", b"")], "a: 5.2", "is empty"),
        (&[("a/4.2.rs", R)], "a: 5.2", "is named as 4.2"),
        (
            &[("a.rs", &both)],
            "a: 4.2 5.2",
            "could answer any of 4.2, 5.2",
        ),
        (
            &[("a/first.rs", W), ("a/second.rs", R)],
            "a: 5.2 5.2",
            "more than one answer to 5.2",
        ),
        (
            &[("a.janken.json", &work.as_bytes()[..90])],
            "a:",
            "damaged or cut short",
        ),
        (&[("a.json", b"[]")], "a:", "not a \"My work\" file"),
        (
            &[(
                "a.json",
                &work.replace("05-2-whole", "99-1-half").into_bytes(),
            )],
            "a:",
            "no exercise of this course",
        ),
        (&[("a.zip", b"PK")], "a:", "could not be read"),
        (&[("a.zip", &zip(&[]))], "a:", "no work in it"),
        (
            &[("a.zip", &zip(&[("5.2.rs", R), ("..\\x.rs", R)]))],
            "a:",
            "points outside",
        ),
        (&[("a.zip", &zip(&[("/x.rs", R)]))], "a:", "points outside"),
        (&[("a.zip", &huge)], "a:", "too large"),
        (&[("a.zip", &nested)], "a:", "too many other zips"),
    ];
    for (files, row, note) in cases {
        let pupils = read(files);
        assert_eq!(rows(&pupils), [row], "{note}");
        assert!(pupils[0].work.notes.concat().contains(note), "{pupils:?}");
    }
}

#[test]
fn two_pupils_of_one_name_both_keep_their_work() {
    let [one, two] = [RIGHT, WRONG].map(|code| saved("a", code, json!({})));
    let pupils = read(&[
        ("1.janken.json", one.as_bytes()),
        ("2.janken.json", two.as_bytes()),
    ]);
    assert_eq!(rows(&pupils), ["a (1): 5.2", "a (2): 5.2"]);
    assert_eq!(pupils[1].entries, ["2.janken.json"]);
    assert_eq!(pupils[1].work.answers["5.2"][0].code, WRONG);
}

#[test]
fn a_zip_from_windows_keeps_its_names() {
    for (bytes, name) in [
        (&b"\x90\xb6\x93\x6b"[..], "生徒"),
        (b"\x8e\x52\x93\x63", "山田"),
        (b"\x90\x58", "森"),
        (b"yamada\x89\xdb\x91\xe8", "yamada課題"),
        (b"M\x81ller", "Müller"),
        (b"Jos\x82", "José"),
        (b"J\x82r\x93me", "Jérôme"),
        (b"\x90mile", "Émile"),
    ] {
        let mark = "X".repeat(bytes.len());
        let all = zip(&[(&format!("{mark}/5.2.rs"), R), ("b/5.2.rs", R)]);
        let all = renamed(all, format!("{mark}/").as_bytes(), &[bytes, b"/"].concat());
        assert_eq!(read(&[("all.zip", &all)])[1].name, name);
    }
}

#[test]
fn a_path_that_a_zip_has_twice_is_read_twice() {
    let twice = renamed(
        zip(&[("5.2 A.rs", R), ("5.2 B.rs", W)]),
        b"2 B.rs",
        b"2 A.rs",
    );
    assert_eq!(rows(&read(&[("a.zip", &twice)])), ["a: 5.2 5.2"]);
}

#[test]
fn nobody_is_joined_or_split_without_a_note() {
    let [ann, unnamed] = ["Ann", ""].map(|name| saved(name, RIGHT, json!({})).into_bytes());
    let terms = zip(&[("第1回/exercise.rs", FITS), ("第2回/exercise.rs", R)]);
    let (several, one) = ("several pupils", "Taken as one pupil's");
    let cases: [(Files, &[&str], &str); 16] = [
        (
            &[("Ann Lee/5.2.rs", R), ("annlee.rs", R)],
            &["Ann Lee: 5.2", "annlee: 5.2"],
            "same name",
        ),
        (
            &[("2026_1001_Ann.rs", R), ("2026_1002_Bo.rs", R)],
            &["2026_1001_Ann: 5.2", "2026_1002_Bo: 5.2"],
            "",
        ),
        (
            &[("late/Ann 4.2.rs", FITS), ("late/Bo 5.2.rs", R)],
            &["Ann: 4.2", "Bo: 5.2"],
            several,
        ),
        (
            &[("extra/Ann 4.2.rs", FITS), ("extra/Bo 5.2.rs", R)],
            &["Ann: 4.2", "Bo: 5.2"],
            several,
        ),
        (&[("late/Ann.janken.json", &ann)], &["Ann: 5.2"], ""),
        (&[("late/Ann.janken.json", &unnamed)], &["Ann: 5.2"], ""),
        (
            &[("extra/1.json", &ann)],
            &["Ann: 5.2"],
            "by the name inside",
        ),
        (
            &[("Ann Lee/1.json", &ann), ("Ann Lee/4.2.rs", FITS)],
            &["Ann Lee: 4.2 5.2"],
            "",
        ),
        (
            &[
                ("Ann/1.json", &ann),
                ("Ann/2.json", &ann),
                ("Ann/3.json", &ann),
            ],
            &["Ann: 5.2"],
            one,
        ),
        (&[("late/Ann/5.2.rs", R)], &["Ann: 5.2"], ""),
        (&[("山田.zip", &terms)], &["山田: 4.2 5.2"], ""),
        (
            &[
                ("HW/my-work.janken.json", &unnamed),
                ("HW/my-work (1).janken.json", &unnamed),
            ],
            &["HW/my-work: 5.2", "HW/my-work (1): 5.2"],
            several,
        ),
        (
            &[("Ann 4.2.rs", FITS), ("late/ann 5.2.rs", R)],
            &["Ann: 4.2 5.2"],
            one,
        ),
        (
            &[("3A/Ann 5.2.rs", R), ("late/Ann 5.2.rs", R)],
            &["3A: 5.2", "Ann: 5.2"],
            "3A/Ann 5.2.rs",
        ),
        (&[("x/Ann.rs", FITS), ("x/Bo.rs", R)], &["x: 4.2 5.2"], one),
        (&[("x/01/5.2.rs", R), ("x/02/5.2.rs", R)], &["x: 5.2"], one),
    ];
    for (files, expected, note) in cases {
        let pupils = read(files);
        assert_eq!(rows(&pupils), expected);
        let notes = pupils[0].work.notes.concat();
        assert!(
            notes.contains(note) && notes.is_empty() == note.is_empty(),
            "{pupils:?}"
        );
    }
    let alone = folder(&[("山田.zip", &terms)]);
    let pupils = hand_in::read(&alone.path().join("山田.zip"), &course()).unwrap();
    assert_eq!(rows(&pupils), ["山田: 4.2 5.2"]);
}

#[test]
fn a_platforms_download_is_read_by_its_senders() {
    let receipt = b"Name: Ann Lee (alee)\r\nAssignment: Masks\r\n";
    let cases: [(&str, Files, &[&str]); 4] = [
        (
            "Teams",
            &[
                ("Submitted files/Ann Lee/Masks/Version 10/exercise.rs", R),
                ("Submitted files/Ann Lee/Masks/Version 2/exercise.rs", W),
                ("Submitted files/Ann Lee/Masks/Version 2/fits.rs", FITS),
                ("Submitted files/Bo/Masks/Version 1/exercise.rs", W),
                ("Submitted files/Bo/Walls/Version 1/exercise.rs", FITS),
            ],
            &["Ann Lee: 4.2 5.2", "Bo: 4.2 5.2"],
        ),
        (
            "Blackboard",
            &[
                ("Masks_alee_attempt_2026-10-05-09-15-02.txt", receipt),
                ("Masks_alee_attempt_2026-10-05-09-15-02_mask.rs", W),
                ("Masks_alee_attempt_2026-10-06-08-00-00.txt", receipt),
                ("Masks_alee_attempt_2026-10-06-08-00-00_mask.rs", R),
                ("Masks_bo_attempt_2026-10-05-09-20-00.txt", b""),
                ("Masks_bo_attempt_2026-10-05-09-20-00_Ann 4.2.rs", FITS),
                ("Masks_cy_attempt_2026-10-05-09-21-00.txt", b""),
            ],
            &["alee: 5.2", "bo: 4.2", "cy:"],
        ),
        (
            "Moodle",
            &[
                ("Ann Lee_31_assignsubmission_file/exercise.rs", R),
                (
                    "Ann Lee_31_assignsubmission_onlinetext/onlinetext.html",
                    b"",
                ),
                ("Ann Lee_32_assignsubmission_file_exercise.rs", FITS),
            ],
            &["Ann Lee (1): 5.2", "Ann Lee (2): 4.2"],
        ),
        (
            "Canvas",
            &[
                ("leeann_1234_56789_exercise.rs", R),
                ("leeann_LATE_1234_56790_exercise-1.rs", FITS),
                ("leeann_1235_56791_exercise.rs", W),
            ],
            &["leeann_1234: 4.2 5.2", "leeann_1235: 5.2"],
        ),
    ];
    for (platform, files, expected) in cases {
        for hand_ins in [folder(files), folder(&[("all.zip", &zip(files))])] {
            let read = hand_in::read_with(hand_ins.path(), None, &course()).unwrap();
            assert_eq!(rows(&read.pupils), expected);
            assert_eq!(read.pupils[0].work.answers["5.2"][0].code, RIGHT);
            assert!(read.notes.concat().contains(platform));
        }
    }
    let teams = folder(cases[0].1);
    let inside = hand_in::read(&teams.path().join("Submitted files"), &course()).unwrap();
    assert_eq!(rows(&inside), cases[0].2);
}

#[cfg(unix)]
#[test]
fn a_link_is_not_followed() {
    let (outside, hand_ins) = (folder(&[("5.2.rs", R)]), folder(&[]));
    std::os::unix::fs::symlink(outside.path(), hand_ins.path().join("a")).unwrap();
    let pupils = hand_in::read(hand_ins.path(), &course()).unwrap();
    assert_eq!(rows(&pupils), ["a:"]);
    assert!(pupils[0].work.notes[0].contains("never followed"));
}
