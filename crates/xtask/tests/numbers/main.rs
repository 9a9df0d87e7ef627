//! The computed numbers in the book's sentences and quizzes are the library's, and
//! every translation has the numbers of its English.

mod sentences;
mod translated;

use std::sync::LazyLock;

use course::Course;
use janken::palm_odds::{Chances, odds};
use janken::{strategy::Strategy, wall};
use regex::Regex;
use xtask::project;

static COURSE: LazyLock<Course> =
    LazyLock::new(|| Course::load(&project::root().unwrap()).unwrap());

/// Whether `text` has these words, and not only as part of a longer number.
fn says(text: &str, words: &str) -> bool {
    let flat = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    let (text, words) = (flat(&text.replace("\n>", "\n")), flat(words));
    let (before, after) = ("(^|[^0-9.,]|[^0-9][.,])", "($|[^0-9.,]|[.,]($|[^0-9]))");
    let pattern = format!("{before}{}{after}", regex::escape(&words));
    Regex::new(&pattern).unwrap().is_match(&text)
}

#[test]
fn the_sentences_have_the_librarys_numbers() {
    let mut wrong = Vec::new();
    for (file, phrases) in sentences::all() {
        // A chapter that is left out may have been deleted too.
        let Ok(text) = project::read(&COURSE.root.join(file)) else {
            let chapter = file.split('/').find_map(|part| part.get(..2)?.parse().ok());
            let is_exercise = file.starts_with("course/exercises");
            assert!(
                is_exercise || !COURSE.chapters.contains(&chapter.expect(file)),
                "{file} has gone"
            );
            continue;
        };
        let missing = phrases.iter().filter(|phrase| !says(&text, phrase));
        wrong.extend(missing.map(|phrase| format!("{file} should say \"{phrase}\"")));
    }
    assert!(
        wrong.is_empty(),
        "{}\nIf only the words have changed, change them in crates/xtask/tests/numbers/sentences.rs too.",
        wrong.join("\n")
    );
}

/// A question with `code` needs no line here, since its code is run.
#[test]
fn a_key_that_is_a_number_is_the_librarys() {
    let half_peeks = odds(Chances::percent(0, 50), Strategy::Random);
    let keys = [
        (
            4,
            "bigger-machine",
            wall::most_players(10 * 3_u128.pow(20)).to_string(),
        ),
        (7, "multiply-or-add", half_peeks.win.to_string()),
    ];
    for (chapter, id, answer) in keys {
        let Some(quiz) = course::quiz::read(&COURSE.root, chapter).unwrap() else {
            continue;
        };
        let question = quiz.questions.iter().find(|question| question.id == id);
        let question = question.unwrap_or_else(|| panic!("{id} has gone: take it off this list"));
        for option in &question.options {
            let number = option.text.split([' ', ',']).next();
            assert_eq!(
                option.right,
                number == Some(&answer),
                "{id}: {}",
                option.text
            );
        }
    }
}

#[test]
fn a_longer_number_is_not_taken_for_a_shorter() {
    assert!(says("a chance\n> of 2.1%. That", "chance of 2.1%"));
    assert!(says("so 27, plus", "so 27"));
    for (text, words) in [
        ("of 21%", "of 2.1%"),
        ("12.1%", "2.1%"),
        ("is 1.55", "is 1.5"),
        ("is 1.5", "is 1"),
        ("1,243 entries", "243 entries"),
    ] {
        assert!(!says(text, words), "{text}");
    }
}
