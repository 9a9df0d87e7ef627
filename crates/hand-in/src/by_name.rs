//! Whose each file is when no class list says. `docs/class.md` gives the rules.
//! Whatever is joined or split here gets a note.

use std::collections::{BTreeMap, BTreeSet};

use course::Course;

use crate::file::File;
use crate::names::{self, is_personal, stem, words};
use crate::pupil::Pupil;
use register::list::fold;

/// How many must answer one exercise before they are taken for a class.
const A_CLASS: usize = 3;

/// Whom the name of a file or folder stands for.
#[derive(Clone, Copy, PartialEq)]
enum Says {
    /// `week 2`, `5.2.rs`.
    Nobody,
    /// `Ann.rs` or `first.rs`, `1001` or `5`.
    Perhaps,
    /// `Ann`, `Ann 5.2.rs`.
    Somebody,
    /// A "My work" file with a name in it.
    Signed,
    /// One without, which is still the whole of one person's work.
    Unsigned,
}

struct Row {
    pupil: Pupil,
    says: Says,
    /// It is made of files of code with no folder of their own.
    is_loose: bool,
}

struct Rules<'a> {
    course: &'a Course,
    notes: &'a mut Vec<String>,
}

/// `root` is the name of the folder of hand-ins.
pub fn gather(
    files: Vec<File>,
    root: &str,
    course: &Course,
    notes: &mut Vec<String>,
) -> Vec<Pupil> {
    let (mut senders, mut unsent) = (BTreeMap::<_, Pupil>::new(), Vec::new());
    for file in files {
        let Some(sender) = &file.sender else {
            unsent.push(file);
            continue;
        };
        let pupil = senders.entry(sender.key.clone()).or_default();
        pupil.name = sender.label();
        pupil.take(file.path[..sender.depth].join("/"), file.work, course);
    }

    let is_a_copy = |name: &str| name == "exercises" || course.all().any(|one| one.name == name);
    let may_be_ones = stem(root) != root || unsent.iter().any(|file| is_a_copy(&file.path[0]));
    let mut rules = Rules { course, notes };
    let rows = rules.children(unsent, 0);
    let is_part = |row: &Row| row.says == Says::Nobody && row.pupil.name == row.own_name();
    if may_be_ones
        && senders.is_empty()
        && with_work(&rows).count() > 0
        && with_work(&rows).all(is_part)
        && rules.most_for_one_exercise(with_work(&rows)) < 2
    {
        return vec![rules.as_one(root, root, rows).pupil];
    }
    let mut pupils = Vec::from_iter(
        senders
            .into_values()
            .chain(rows.into_iter().map(|row| row.pupil)),
    );
    for pupil in pupils.iter_mut().filter(|pupil| pupil.entries.len() > 1) {
        pupil.work.notes.push(joined(&pupil.entries));
    }
    pupils
}

fn joined(files: &[String]) -> String {
    t!("Taken as one pupil's: {files}", files = files.join(", "))
}

fn with_work(rows: &[Row]) -> impl Iterator<Item = &Row> + Clone {
    rows.iter().filter(|row| !row.pupil.work.is_empty())
}

fn shares_a_word(one: &str, other: &str) -> bool {
    let others = words(other);
    fold(one) == fold(other)
        || words(one)
            .iter()
            .any(|it| is_personal(it) && others.contains(it))
}

impl Row {
    /// Whether a file has put a person's name to it.
    fn is_sure(&self) -> bool {
        self.says == Says::Signed || self.says == Says::Somebody && self.is_loose
    }

    fn own_name(&self) -> String {
        stem(self.pupil.entries[0].rsplit('/').next().unwrap_or_default())
    }

    /// Loose files of one name, unless they lie apart and answer the same exercise.
    fn goes_with(&self, other: &Row) -> bool {
        let (mine, theirs) = (&self.pupil, &other.pupil);
        let folder = |pupil: &Pupil| pupil.entries[0].rsplit_once('/').map(|it| it.0.to_owned());
        let mut answered = theirs.work.answers.keys();
        self.is_loose
            && other.is_loose
            && fold(&mine.name) == fold(&theirs.name)
            && (folder(mine) == folder(theirs)
                || !answered.any(|id| mine.work.answers.contains_key(id)))
    }
}

impl Rules<'_> {
    fn says(&self, name: &str, if_personal: Says) -> Says {
        let words = words(&names::without_exercise(name, self.course));
        let is_number = |word: &String| word.starts_with(char::is_numeric);
        if words.iter().any(|word| is_personal(word)) {
            if_personal
        } else if !words.is_empty() && words.iter().all(is_number) || stem(name).ends_with(')') {
            Says::Perhaps
        } else {
            Says::Nobody
        }
    }

    /// The rows for `files`, whose paths have their first `depth` parts in common.
    fn children(&mut self, files: Vec<File>, depth: usize) -> Vec<Row> {
        let mut children = BTreeMap::<_, Vec<File>>::new();
        for file in files {
            children
                .entry(file.path[depth].clone())
                .or_default()
                .push(file);
        }
        let mut rows: Vec<Row> = Vec::new();
        for (name, mut files) in children {
            let path = files[0].path[..=depth].join("/");
            let new = if files[0].path.len() == depth + 1 {
                vec![self.file(&name, path, files.remove(0))]
            } else {
                let inside = self.children(files, depth + 1);
                self.folder(&name, &path, inside)
            };
            for row in new {
                match rows.iter_mut().find(|old| old.goes_with(&row)) {
                    Some(old) => {
                        old.pupil.entries.extend(row.pupil.entries);
                        old.pupil.work.merge(row.pupil.work, self.course);
                    }
                    None => rows.push(row),
                }
            }
        }
        rows
    }

    fn file(&self, name: &str, path: String, file: File) -> Row {
        let mut answered = self
            .course
            .all()
            .filter(|one| file.work.answers.contains_key(&one.id));
        let owner = answered
            .next()
            .and_then(|exercise| names::owner(name, exercise));
        let (owner, says) = match (&file.signed, owner) {
            (Some(signed), _) if !signed.name.is_empty() => (signed.name.clone(), Says::Signed),
            (Some(_), _)
                if name.ends_with(".janken.json")
                    && self.says(name, Says::Signed) == Says::Signed =>
            {
                (stem(name), Says::Signed)
            }
            (Some(_), _) => (stem(name), Says::Unsigned),
            (None, Some(owner)) => (owner, Says::Somebody),
            (None, None) => (stem(name), self.says(name, Says::Perhaps)),
        };
        let mut pupil = Pupil {
            name: owner,
            ..Pupil::default()
        };
        let is_loose = matches!(says, Says::Somebody | Says::Perhaps) && !file.work.is_empty();
        pupil.take(path, file.work, self.course);
        Row {
            pupil,
            says,
            is_loose,
        }
    }

    fn most_for_one_exercise<'a>(&self, rows: impl Iterator<Item = &'a Row> + Clone) -> usize {
        let count = |one| {
            rows.clone()
                .filter(|row| row.pupil.work.has_begun(one))
                .count()
        };
        self.course.all().map(count).max().unwrap_or(0)
    }

    /// A folder or a zip is one pupil's, unless what it holds names several.
    fn folder(&mut self, name: &str, path: &str, mut rows: Vec<Row>) -> Vec<Row> {
        let people = BTreeSet::from_iter(with_work(&rows).filter_map(|row| match row.says {
            Says::Somebody | Says::Signed => Some(fold(&row.pupil.name)),
            Says::Unsigned => Some(row.pupil.entries.concat()),
            Says::Nobody | Says::Perhaps => None,
        }));
        let named =
            with_work(&rows).filter(|row| ![Says::Nobody, Says::Signed].contains(&row.says));
        let is_a_class = self.most_for_one_exercise(named) >= A_CLASS;
        if people.len() < 2 && !is_a_class {
            return vec![self.as_one(name, path, rows)];
        }
        let note = t!(
            "{folder} is taken to hold several pupils' work.",
            folder = path
        );
        let is_group = stem(name) == name && self.says(name, Says::Somebody) != Says::Nobody;
        for row in &mut rows {
            if row.says != Says::Signed && !is_a_class {
                row.pupil.work.notes.push(note.clone());
            }
            if !row.is_sure() && (is_group || row.says != Says::Somebody) {
                row.pupil.name = format!("{}/{}", stem(name), row.pupil.name);
            }
            if row.says != Says::Signed {
                row.says = Says::Somebody;
            }
        }
        self.notes.push(note);
        rows
    }

    /// It goes by the folder's name, unless one thing in it says better.
    fn as_one(&self, name: &str, path: &str, rows: Vec<Row>) -> Row {
        let (mut says, mut is_loose) = (self.says(name, Says::Somebody), false);
        let mut pupil = Pupil {
            name: stem(name),
            ..Pupil::default()
        };
        let named = Vec::from_iter(with_work(&rows).filter(|row| row.says != Says::Nobody));
        match named[..] {
            [] => {}
            [only] if shares_a_word(name, &only.pupil.name) => {}
            [only] if only.is_sure() && (only.says == Says::Signed || says == Says::Nobody) => {
                pupil.name.clone_from(&only.pupil.name);
                if says != Says::Nobody {
                    let problem = t!(
                        "is taken for {name}'s, by the name inside",
                        name = pupil.name
                    );
                    pupil.work.note(path, &problem);
                }
                (says, is_loose) = (only.says, only.is_loose);
            }
            // `late/Ann/`. It could as well be `week 2/dice/`, so it splits nothing.
            [only] if only.says == Says::Somebody && says == Says::Nobody => {
                pupil.name.clone_from(&only.pupil.name);
            }
            [only] if !only.is_sure() => {}
            _ => {
                let files = Vec::from_iter(named.iter().flat_map(|row| row.pupil.entries.clone()));
                pupil.work.notes.push(joined(&files));
            }
        }
        for row in rows {
            pupil.take(path.to_owned(), row.pupil.work, self.course);
        }
        Row {
            pupil,
            says,
            is_loose,
        }
    }
}
