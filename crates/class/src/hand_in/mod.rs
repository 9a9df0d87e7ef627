//! Reading a folder of hand-ins, as pupils and learning platforms fill it, into
//! pupils. Nothing in it is passed over without a word, and nothing is changed.

mod found;
mod identify;
mod names;
mod pupil;
mod tree;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail};
use course::Course;

pub use found::{Answer, Found};
use identify::Signatures;
pub use pupil::Pupil;
use pupil::tell_apart;
pub(crate) use pupil::{in_order, numbered, one_line};
use tree::{Node, split_ending};

/// What lies beside an answer in a copy of the project.
const BESIDE_AN_ANSWER: [&str; 4] = ["solution.rs", "starter.rs", "check.rs", "before-reset-"];
const PAPERS: [&str; 7] = [
    "task.md",
    "README",
    "LICENSE",
    "Cargo.",
    "book.toml",
    "course.toml",
    "rustfmt",
];

/// Everybody who has something in `folder`, which may also be a zip, by name.
pub fn read(folder: &Path, course: &Course) -> Result<Vec<Pupil>> {
    let shown = folder.display();
    let whole = folder
        .canonicalize()
        .with_context(|| format!("cannot open {shown}"))?;
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let reader = Reader {
        course,
        known: Signatures::new(course),
    };
    let mut pupils = match tree::read(folder) {
        Node::Unread(why) => bail!("{shown} {why}"),
        Node::Folder(children) => reader.class(&name, children),
        file => reader
            .entries("", [(name.into_owned(), file)].into())
            .into_iter()
            .flat_map(|entry| entry.pupils)
            .collect(),
    };
    pupils.iter_mut().for_each(Pupil::sum_up);
    tell_apart(&mut pupils);
    pupils.sort_by_cached_key(|pupil| in_order(&pupil.name));
    Ok(pupils)
}

/// One thing in a folder, or all of one person's loose files there.
struct Entry {
    name: String,
    /// It is a loose file of code, whose name says less than a folder's.
    is_loose: bool,
    pupils: Vec<Pupil>,
}

struct Reader<'a> {
    course: &'a Course,
    known: Signatures<'a>,
}

impl Reader<'_> {
    /// In the teacher's own folder, each entry is somebody's.
    fn class(&self, name: &str, children: BTreeMap<String, Node>) -> Vec<Pupil> {
        let is_exercise =
            |name: &String| name == "exercises" || self.course.all().any(|one| &one.name == name);
        let is_one_pupils = children.keys().any(is_exercise);
        let entries = self.entries("", children);
        let is_personal =
            |entry: &Entry| !names::is_impersonal(&entry.name, self.course) && entry.has_work();
        if is_one_pupils && !entries.iter().any(is_personal) {
            return vec![self.as_one(names::owner(name), name, entries)];
        }
        entries.into_iter().flat_map(|entry| entry.pupils).collect()
    }

    fn entries(&self, parent: &str, mut children: BTreeMap<String, Node>) -> Vec<Entry> {
        if children.contains_key("exercise.rs") && !parent.is_empty() {
            children.retain(|name, _| !BESIDE_AN_ANSWER.iter().any(|ours| name.starts_with(ours)));
        }
        let mut entries: Vec<Entry> = Vec::new();
        for (name, node) in children {
            let path = if parent.is_empty() {
                name.clone()
            } else {
                format!("{parent}/{name}")
            };
            let entry = match node {
                Node::Folder(children) => Entry {
                    pupils: self.folder(&name, &path, children),
                    name,
                    is_loose: false,
                },
                file => self.file(name, path, file),
            };
            let same = |old: &&mut Entry| {
                old.is_loose
                    && entry.is_loose
                    && old.pupils[0]
                        .name
                        .eq_ignore_ascii_case(&entry.pupils[0].name)
            };
            match entries.iter_mut().find(same) {
                Some(old) => entry.pupils.into_iter().for_each(|more| {
                    old.pupils[0].entries.extend(more.entries);
                    old.pupils[0].work.merge(more.work, self.course);
                }),
                None => entries.push(entry),
            }
        }
        entries
    }

    fn file(&self, name: String, path: String, node: Node) -> Entry {
        let ending = split_ending(&name).1;
        let work = match node {
            Node::Unread(why) => Some(Found::noted(&path, &why)),
            Node::Text(text)
                if ending == "json"
                    || text.trim_start().starts_with('{') && text.contains("janken-work") =>
            {
                Some(Found::saved(&path, &text, self.course))
            }
            Node::Text(code) => {
                self.known
                    .read(&path, &code, ending == "rs" || name.contains(".rs."))
            }
            _ => None,
        };
        let work = work.unwrap_or(Found {
            unread: vec![path.clone()],
            ..Found::default()
        });
        let answered = self
            .course
            .all()
            .find(|one| work.answers.contains_key(&one.id));
        let is_loose = answered.is_some() && work.signed.is_empty();
        let owner = match (work.signed.first(), answered) {
            (Some(signed), _) if !signed.is_empty() => signed.clone(),
            (None, Some(exercise)) => names::owner_of_answer(&name, exercise),
            _ => names::owner(&name),
        };
        let pupils = vec![Pupil {
            name: owner,
            entries: vec![path],
            work,
        }];
        Entry {
            name,
            is_loose,
            pupils,
        }
    }

    /// A folder or a zip is one pupil's, unless it holds several people's work.
    fn folder(&self, name: &str, path: &str, children: BTreeMap<String, Node>) -> Vec<Pupil> {
        let entries = self.entries(path, children);
        if !self.is_shared(&entries) {
            return vec![self.as_one(names::owner(name), path, entries)];
        }
        let says_whose =
            name.to_lowercase().ends_with(".zip") || names::is_impersonal(name, self.course);
        let mut pupils = Vec::from_iter(entries.into_iter().flat_map(|entry| entry.pupils));
        let is_doubtful = pupils.len() == 2;
        for pupil in pupils
            .iter_mut()
            .filter(|pupil| pupil.work.signed.iter().all(String::is_empty))
        {
            if is_doubtful {
                pupil.work.note(
                    path,
                    &t!("could hold two pupils' work or two versions of one's, so each has a row"),
                );
            }
            if is_doubtful || !says_whose {
                pupil.name = format!("{}/{}", names::owner(name), pupil.name);
            }
        }
        pupils
    }

    fn is_shared(&self, entries: &[Entry]) -> bool {
        let works = || {
            entries
                .iter()
                .flat_map(|entry| &entry.pupils)
                .map(|pupil| &pupil.work)
        };
        let signed = BTreeSet::from_iter(
            works()
                .flat_map(|work| &work.signed)
                .filter(|name| !name.is_empty()),
        );
        if signed.len() > 1 || entries.iter().any(|entry| entry.pupils.len() > 1) {
            return true;
        }
        let personal = entries
            .iter()
            .filter(|entry| entry.has_work() && !names::is_impersonal(&entry.name, self.course));
        // A zip and its unpacked copy have one owner.
        let owners = BTreeMap::from_iter(personal.map(|entry| (&entry.pupils[0].name, entry)));
        let (loose, kept): (Vec<&Entry>, Vec<&Entry>) =
            owners.into_values().partition(|entry| entry.is_loose);
        let most_for_one_exercise = |entries: &[&Entry]| {
            let count = |id| {
                entries
                    .iter()
                    .filter(|entry| entry.pupils[0].work.answers.contains_key(id))
                    .count()
            };
            self.course
                .all()
                .map(|one| count(&one.id))
                .max()
                .unwrap_or(0)
        };
        // A number could be a pupil's or a chapter's.
        let named = kept
            .iter()
            .filter(|entry| entry.pupils[0].name.contains(char::is_alphabetic));
        named.count() > 1
            || most_for_one_exercise(&kept) > 1
            || most_for_one_exercise(&[loose, kept].concat()) > 2
    }

    fn as_one(&self, name: String, path: &str, entries: Vec<Entry>) -> Pupil {
        let mut work = Found::default();
        for pupil in entries.into_iter().flat_map(|entry| entry.pupils) {
            work.merge(pupil.work, self.course);
        }
        work.unread.retain(|file| {
            !PAPERS.iter().any(|paper| {
                file.rsplit('/')
                    .next()
                    .is_some_and(|name| name.starts_with(paper))
            })
        });
        Pupil {
            name,
            entries: vec![path.to_owned()],
            work,
        }
    }
}

impl Entry {
    fn has_work(&self) -> bool {
        self.pupils.iter().any(|pupil| !pupil.work.is_empty())
    }
}
