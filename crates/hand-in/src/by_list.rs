//! Matching files to a class list. What matches nobody, or two, is left over.

use std::collections::BTreeSet;

use course::Course;

use crate::file::File;
use crate::mentions::{Mention, Person};
use crate::names::{self, is_personal, words};
use crate::pupil::Pupil;
use register::list::{List, roughly};

/// What one part of a file's path, or of its contents, says.
struct Clue {
    /// The places on the list that it could mean.
    pupils: BTreeSet<usize>,
    /// How many parts of the path lead to it.
    depth: usize,
    /// There is more to it, which could make it somebody else's name.
    is_partial: bool,
}

/// A row for each pupil of the list, with the files that are theirs taken out of `files`.
pub fn claim(list: &List, files: &mut Vec<File>, course: &Course) -> Vec<Pupil> {
    let people = Vec::from_iter(list.pupils.iter().map(Person::new));
    let mut pupils = Vec::from_iter(list.pupils.iter().map(|listed| Pupil {
        name: listed.name.clone(),
        listed: Some(listed.clone()),
        ..Pupil::default()
    }));
    for mut file in std::mem::take(files) {
        let (path, clues) = (file.path.join("/"), clues(&file, &people, course));
        let all = BTreeSet::from_iter(clues.iter().flat_map(|clue| clue.pupils.clone()));
        let fits = |at: &usize| clues.iter().all(|clue| clue.pupils.contains(at));
        let mut fitting = Vec::from_iter(all.iter().copied().filter(fits));
        if fitting.len() > 1 {
            fitting.retain(|&at| has_short_id(&file, &people[at], course));
        }
        let [at] = fitting[..] else {
            if !all.is_empty() {
                let problem = t!("could belong to any of {names}", names = some_of(list, all));
                file.work.note(&path, &problem);
            }
            files.push(file);
            continue;
        };
        let depth = clues.iter().map(|clue| clue.depth).min();
        let entry = file.path[..depth.unwrap_or(1)].join("/");
        let signed = file.signed.as_ref().map_or("", |signed| &signed.name);
        if clues.iter().all(|clue| clue.is_partial) {
            let problem = t!("has this pupil's name among other words, and is taken for theirs");
            file.work.note(&entry, &problem);
        }
        if !signed.is_empty()
            && people[at].in_words(&words(signed)).is_empty()
            && !people[at].is_called(signed)
        {
            file.work
                .note(&path, &t!("has the name {name} inside", name = signed));
        }
        pupils[at].take(entry, file.work, course);
    }
    pupils
}

/// Tells the teacher that `pupil` is not on the list, and who they might be.
pub fn explain(list: &List, pupil: &mut Pupil) {
    let files = pupil.work.answers.values().flatten();
    let texts = files.map(|answer| &answer.file).chain([&pupil.name]);
    let theirs = BTreeSet::from_iter(texts.flat_map(|text| roughly(text)));
    let is_near = |&at: &usize| {
        // Japanese runs a family name and a given name together.
        let is_in =
            |word: &str, other: &str| word == other || !word.is_ascii() && other.contains(word);
        let is_shared = |word: &String| {
            word.len() > 1 && is_personal(word) && theirs.iter().any(|it| is_in(word, it))
        };
        roughly(&list.pupils[at].name).iter().any(is_shared)
    };
    let near = BTreeSet::from_iter((0..list.pupils.len()).filter(is_near));
    let mut note = t!("Not matched to the class list.");
    if !near.is_empty() {
        note += " ";
        note += &t!("The nearest on it: {names}.", names = some_of(list, near));
    }
    pupil.work.notes.insert(0, note);
}

fn some_of(list: &List, places: BTreeSet<usize>) -> String {
    let names = places.iter().take(5).map(|&at| match &list.pupils[at] {
        pupil if pupil.id.is_empty() => pupil.name.clone(),
        pupil => format!("{} ({})", pupil.name, pupil.id),
    });
    Vec::from_iter(names.chain((places.len() > 5).then(|| "…".to_owned()))).join(", ")
}

/// The parts of the path that a person chose, without exercises, each with its depth.
fn chosen(file: &File, course: &Course) -> Vec<(usize, String)> {
    let mut parts = match &file.sender {
        Some(sender) => Vec::from_iter(sender.rest.split('/').map(|part| (sender.depth, part))),
        None => Vec::from_iter((1..).zip(file.path.iter().map(String::as_str))),
    };
    // A class's server ends a file's name with twelve digits of its own, and keeps
    // that name when the pupil gets another.
    let last = names::stem(&file.path[file.path.len() - 1]);
    let is_ours = |end: &str| end.len() == 12 && end.bytes().all(|it| it.is_ascii_hexdigit());
    if let Some((name, _)) = last.rsplit_once('-').filter(|it| is_ours(it.1))
        && let Some((depth, _)) = parts.pop()
        && file.signed.is_none()
    {
        parts.push((depth, name));
    }
    let bare = |(depth, part)| (depth, names::without_exercise(part, course));
    parts.into_iter().map(bare).collect()
}

/// A number in the register, such as 12, could be anything, so it only parts namesakes.
fn has_short_id(file: &File, person: &Person, course: &Course) -> bool {
    let inside = file
        .signed
        .iter()
        .map(|signed| format!("{} {}", signed.id, signed.name));
    let mut texts = inside.chain(chosen(file, course).into_iter().map(|it| it.1));
    texts.any(|text| person.has_id_among(&words(&text)))
}

fn is_numbered(name: &str) -> bool {
    let end = name.strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
    end.is_some_and(|(_, number)| number.parse::<u8>().is_ok())
}

fn clues(file: &File, people: &[Person], course: &Course) -> Vec<Clue> {
    let (mut clues, end) = (Vec::new(), file.path.len());
    let exactly = |depth, test: &dyn Fn(&Person) -> bool| {
        let pupils = BTreeSet::from_iter((0..people.len()).filter(|&at| test(&people[at])));
        let is_partial = false;
        (!pupils.is_empty()).then_some(Clue {
            pupils,
            depth,
            is_partial,
        })
    };
    let within = |depth, text: &str| {
        let clue = move |Mention { pupils, is_partial }| Clue {
            pupils,
            depth,
            is_partial,
        };
        Mention::all(text, people).into_iter().map(clue)
    };
    // Where a whole name is asked for, a longer one is somebody else's.
    let named = |depth, name: &str| match exactly(depth, &|person| person.is_called(name)) {
        Some(clue) => vec![clue],
        // A class's server calls a second pupil of that name "Ann Lee (2)".
        None if is_numbered(name) => Vec::new(),
        None => Vec::from_iter(within(depth, name).filter(|clue| !clue.is_partial)),
    };
    if let Some(sender) = &file.sender {
        clues.extend(named(sender.depth, &sender.name));
        clues.extend(exactly(sender.depth, &|person| person.has_id(&sender.id)));
    }
    // The platform knows who sent a file, whatever they called it.
    let is_sent = !clues.is_empty();
    if let Some(signed) = &file.signed {
        clues.extend(named(end, &signed.name));
        clues.extend(within(end, &signed.id).chain(within(end, &signed.address)));
    }
    for (depth, part) in chosen(file, course).into_iter().filter(|_| !is_sent) {
        clues.extend(within(depth, &part));
    }
    if clues.is_empty() {
        // `12.zip` says nothing else, so it is number 12's.
        let top = names::without_exercise(&file.path[0], course);
        let top = top.trim_matches(|c: char| !c.is_alphanumeric());
        let is_unsigned = file.signed.as_ref().is_none_or(|it| it.name.is_empty());
        clues.extend(exactly(1, &|person| is_unsigned && person.has_number(top)));
    }
    if clues.is_empty() && file.sender.is_none() {
        // A comment that says more may be thanking a friend.
        clues.extend(file.heading.iter().flat_map(|line| named(end, line)));
    }
    clues
}
