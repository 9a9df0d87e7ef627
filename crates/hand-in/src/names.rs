//! What the name of a file or folder says: an exercise, a pupil, or neither.

use std::ops::Range;

use course::{Course, Exercise};
use unicode_normalization::UnicodeNormalization;

use crate::node::split_ending;
use register::list::fold;

/// Words about the work, which are nobody's name.
const USUAL: &str = "answer answers assignment backup ch chapter code copy download draft ex exercise exercises \
    final fixed homework hw janken late lesson main my new of old part project rust solution src task unit v \
    version week work のコピー コピー 課題 宿題 提出物 提出 演習 最終 第 回 章 週";

/// A name without the endings of files, and in letters of the usual width.
pub fn stem(name: &str) -> String {
    let mut stem = name;
    while let (shorter, ending) = split_ending(stem)
        && ["rs", "txt", "json", "janken", "zip"].contains(&&*ending)
    {
        stem = shorter;
    }
    stem.to_owned()
}

/// The runs of digits, of Latin letters and of other letters in `name`, folded,
/// each with its place.
fn runs(name: &str) -> Vec<(String, Range<usize>)> {
    let kind = |c: char| (c.is_numeric(), janken::narrow(c) < '\u{2e80}');
    let mut places: Vec<Range<usize>> = Vec::new();
    for (at, c) in name.char_indices().filter(|(_, c)| c.is_alphanumeric()) {
        let end = at + c.len_utf8();
        match places.last_mut() {
            Some(run) if run.end == at && name[..at].ends_with(|it| kind(it) == kind(c)) => {
                run.end = end;
            }
            _ => places.push(at..end),
        }
    }
    let folded = |place: Range<usize>| (fold(&name[place.clone()]), place);
    places.into_iter().map(folded).collect()
}

/// The runs of `text`, each after what parts it from the last. Japanese has no
/// spaces, so its usual words end a run too.
pub fn gaps_and_words(text: &str) -> (Vec<String>, Vec<String>) {
    let is_unspaced = |word: &&str| !word.is_ascii() && word.chars().count() > 1;
    let unspaced = USUAL.split_whitespace().filter(is_unspaced);
    let text = unspaced.fold(String::from_iter(text.nfkc()), |text, word| {
        text.replace(word, "/")
    });
    let mut end = 0;
    let with_gap = |(word, place): (String, Range<usize>)| {
        let start = std::mem::replace(&mut end, place.end);
        (text[start..place.start].to_owned(), word)
    };
    runs(&text).into_iter().map(with_gap).unzip()
}

pub fn words(text: &str) -> Vec<String> {
    gaps_and_words(text).1
}

/// Where `name` has the exercise's number (`5.2`, `05-2`), its words, or both.
fn find_exercise(name: &str, exercise: &Exercise) -> Option<Range<usize>> {
    let (found, full) = (runs(name), runs(&exercise.name));
    let number = runs(&exercise.id).len();
    let same = |(a, b): (&(String, _), &(String, _))| {
        a.0.trim_start_matches('0') == b.0.trim_start_matches('0')
    };
    // One word alone, such as "dealer", could be anything.
    let words = Some(&full[number..]).filter(|words| words.len() > 1 || found.len() == 1);
    [Some(&full[..]), Some(&full[..number]), words]
        .into_iter()
        .flatten()
        .filter(|wanted| !wanted.is_empty())
        .find_map(|wanted| {
            let place = found
                .windows(wanted.len())
                .rfind(|place| place.iter().zip(wanted).all(same))?;
            Some(place[0].1.start..place[place.len() - 1].1.end)
        })
}

pub fn names_exercise(name: &str, exercise: &Exercise) -> bool {
    find_exercise(name, exercise).is_some()
}

/// Whether one of [`words`] could be part of a person's name.
pub fn is_personal(word: &str) -> bool {
    !word.starts_with(char::is_numeric) && !USUAL.split_whitespace().any(|usual| usual == word)
}

/// A file's or folder's name, without its endings or the exercise that it names.
pub fn without_exercise(name: &str, course: &Course) -> String {
    let mut name = stem(name);
    let places = course.all().filter_map(|one| find_exercise(&name, one));
    if let Some(place) = places.max_by_key(Range::len) {
        name.replace_range(place, " ");
    }
    name
}

/// Whose a loose file is that answers `exercise`, if its name says both: `Ann`
/// for `Ann 5.2.rs` and for `exercise - Ann.rs`.
pub fn owner(name: &str, exercise: &Exercise) -> Option<String> {
    let mut owner = stem(name);
    if let Some(place) = find_exercise(&owner, exercise) {
        owner.replace_range(place, "");
    }
    for (word, place) in runs(&owner).into_iter().rev() {
        if "exercise ex final 課題 宿題 演習 提出 最終"
            .split(' ')
            .any(|it| it == word)
        {
            owner.replace_range(place, "");
        }
    }
    let is_shorter = owner != stem(name);
    let owner = owner.replace("()", "");
    let owner = owner.trim_matches(|c: char| c.is_whitespace() || "-_.".contains(c));
    let says_who =
        |word: &String| is_personal(word) || word.len() > 3 && word.parse::<u64>().is_ok();
    (is_shorter && words(owner).iter().any(says_who)).then(|| owner.to_owned())
}

#[test]
fn words_about_the_work_are_no_part_of_a_name() {
    let course = Course::load(std::path::Path::new("../..")).unwrap();
    let exercise = &course.exercises[0];
    for (file, pupil) in [
        ("Cara # final.rs", Some("Cara")),
        ("山田_課題#.rs", Some("山田")),
        ("1001 #.rs", Some("1001")),
        ("# old (2).rs", None),
        ("Cara.rs", None),
    ] {
        let file = file.replace('#', &exercise.id);
        assert_eq!(owner(&file, exercise).as_deref(), pupil);
    }
}
