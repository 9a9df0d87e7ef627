//! One pupil, as the marks name and order them.

use std::collections::BTreeSet;

use course::Course;
use register::names::one_line;

use crate::found::Found;
use register::list::{Listed, fold};

/// One row of the marks.
#[derive(Debug, Default)]
pub struct Pupil {
    /// No two are alike.
    pub name: String,
    /// The files and folders that are theirs, from the folder of hand-ins.
    pub entries: Vec<String>,
    pub work: Found,
    /// What the class list says of them, if they are on it.
    pub listed: Option<Listed>,
}

impl Pupil {
    pub(crate) fn take(&mut self, entry: String, work: Found, course: &Course) {
        if !self.entries.contains(&entry) {
            self.entries.push(entry);
        }
        self.work.merge(work, course);
    }

    /// Adds the notes that need all of their files to have been read.
    pub(crate) fn sum_up(&mut self) {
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
        if self.entries.is_empty() {
            work.notes.push(t!("Nothing was handed in."));
        } else if work.is_empty() && work.notes.is_empty() {
            work.notes.push(t!("There is no work in it."));
        }
        let mut seen = BTreeSet::new();
        work.notes.retain(|note| seen.insert(note.clone()));
        for note in &mut work.notes {
            *note = one_line(note, 500);
        }
        self.name = one_line(&self.name, 100);
    }
}

/// Two hand-ins under one name may be two pupils, so both keep their row.
pub(crate) fn tell_apart(pupils: &mut [Pupil]) {
    let all = Vec::from_iter(
        pupils
            .iter()
            .map(|it| (it.name.clone(), it.listed.is_some())),
    );
    let folded = Vec::from_iter(all.iter().map(|it| fold(&it.0)));
    let mut taken = BTreeSet::from_iter(all.iter().map(|it| it.0.clone()));
    for pupil in pupils {
        let name = fold(&pupil.name);
        if pupil.listed.is_none() && folded.iter().filter(|&it| *it == name).count() > 1 {
            (pupil.work.notes).push(t!("Another row has the same name."));
        }
        let mut namesakes = all.iter().filter(|it| it.0 == pupil.name);
        let mut marks = Vec::new();
        match &pupil.listed {
            Some(_) if namesakes.clone().filter(|it| it.1).count() == 1 => continue,
            Some(listed) => marks.extend([&listed.id, &listed.address].map(|it| one_line(it, 100))),
            None if namesakes.nth(1).is_none() => continue,
            None => {}
        }
        let marks = marks.into_iter().filter(|mark| !mark.is_empty());
        let marks = marks.chain((1..).map(|number| number.to_string()));
        let mut names = marks.map(|mark| format!("{} ({mark})", pupil.name));
        pupil.name = (names.find(|name| taken.insert(name.clone()))).unwrap_or_default();
    }
}
