//! One pupil, as the marks name and order them.

use std::collections::BTreeSet;

use super::found::Found;

/// One row of the marks.
#[derive(Debug)]
pub struct Pupil {
    /// No two are alike.
    pub name: String,
    /// The files and folders that are theirs, from the folder of hand-ins.
    pub entries: Vec<String>,
    pub work: Found,
}

impl Pupil {
    /// Adds the notes that need all of their files to have been read.
    pub(super) fn sum_up(&mut self) {
        const MOST_LISTED: usize = 5;

        let work = &mut self.work;
        for (id, answers) in work.answers.iter().filter(|(_, answers)| answers.len() > 1) {
            let files = Vec::from_iter(answers.iter().map(|answer| &*answer.file)).join(", ");
            work.notes.push(t!(
                "There is more than one answer to {id}: {files}",
                id = id,
                files = files
            ));
        }
        if !work.unread.is_empty() {
            let mut files =
                Vec::from_iter(work.unread.iter().take(MOST_LISTED).map(String::as_str));
            files.extend(work.unread.get(MOST_LISTED).map(|_| "…"));
            work.notes.push(t!(
                "Not read, being neither an answer in Rust, a \"My work\" file nor a zip: {files}",
                files = files.join(", ")
            ));
        }
        if work.answers.is_empty() && work.quiz.is_empty() && work.notes.is_empty() {
            work.notes.push(t!("There is no work in it."));
        }
        for note in &mut work.notes {
            *note = one_line(note, 500);
        }
        self.name = one_line(&self.name, 100);
    }
}

/// Text with nothing in it that a terminal would obey, or that turns it round.
pub(crate) fn one_line(text: &str, longest: usize) -> String {
    let obeyed =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if obeyed(c) { ' ' } else { c })
        .take(longest)
        .collect()
}

/// `name`, and then what to call a second and a third of that name.
pub(crate) fn numbered(name: &str) -> impl Iterator<Item = String> {
    let others = (2..).map(move |number| format!("{name} ({number})"));
    [name.to_owned()].into_iter().chain(others)
}

/// Two hand-ins under one name may be two pupils, so both keep their row.
pub(super) fn tell_apart(pupils: &mut [Pupil]) {
    let all = Vec::from_iter(pupils.iter().map(|pupil| pupil.name.clone()));
    let mut taken = BTreeSet::from_iter(all.iter().cloned());
    for pupil in pupils {
        if all.iter().filter(|&name| *name == pupil.name).count() > 1 {
            pupil
                .work
                .notes
                .push(t!("Another hand-in has the same name."));
            let mut numbered = (1..).map(|number| format!("{} ({number})", pupil.name));
            pupil.name = numbered
                .find(|name| taken.insert(name.clone()))
                .unwrap_or_default();
        }
    }
}

/// Sorts "pupil 2" before "pupil 10".
pub(crate) fn in_order(name: &str) -> Vec<String> {
    let letters = Vec::from_iter(name.to_lowercase().chars());
    let runs = letters
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        .map(String::from_iter);
    runs.map(|run| {
        if run.starts_with(|c: char| c.is_ascii_digit()) {
            format!("{run:0>20}")
        } else {
            run
        }
    })
    .collect()
}
