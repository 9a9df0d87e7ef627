//! A hand-in as a tree in memory, in which a zip is one more folder. Only what
//! could be an answer is read.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read};

use janken_text::decode;

pub const MEGABYTE: u64 = 1_000_000;
/// The most that the book loads as a "My work" file.
const LARGEST_TEXT: u64 = 20 * MEGABYTE;
pub const DEEPEST_PATH: usize = 60;

pub enum Node {
    Folder(BTreeMap<String, Node>),
    Text(String),
    /// A kind of file that holds no answer, such as a picture.
    Other,
    /// Why it could not be read.
    Unread(String),
    /// The fault is the disk's, and no pupil is to be marked down for it.
    Fault(io::Error),
}

/// A file's name without its ending, and the ending in lower case.
pub fn split_ending(name: &str) -> (&str, String) {
    let known = |(_, end): &(&str, &str)| end.len() <= 6 && end.starts_with(char::is_alphabetic);
    let (stem, ending) = name.rsplit_once('.').filter(known).unwrap_or((name, ""));
    (stem, ending.to_lowercase())
}

/// What a system or a tool leaves lying about.
pub fn is_litter(name: &str) -> bool {
    let is_work = [".rs", ".zip", ".janken.json"]
        .iter()
        .any(|end| name.ends_with(end));
    let hidden = name.starts_with("._") || name.starts_with('.') && !is_work;
    hidden || ["__MACOSX", "Thumbs.db", "desktop.ini", "node_modules"].contains(&name)
}

/// Whether `name`, in a folder that `has` these other things, is the project's
/// and not the pupil's. The project's solutions must not be taken for answers.
pub fn is_ours(name: &str, has: impl Fn(&str) -> bool) -> bool {
    const PROJECT: &str =
        "benchmarks book course crates dist docs examples po src target tests theme tools";
    let is_project =
        || has("book.toml") || has("course.toml") || has("crates") && has("Cargo.toml");
    name == "target" && has("Cargo.toml")
        || PROJECT.split(' ').any(|ours| ours == name) && is_project()
}

pub fn unread(error: impl Into<io::Error>) -> Node {
    match error.into() {
        // A damaged zip can ask for a place before its own start.
        why if why.raw_os_error().is_some() && why.kind() != ErrorKind::InvalidInput => {
            Node::Fault(why)
        }
        why => Node::Unread(t!("could not be read: {why}", why = why)),
    }
}

pub fn text(ending: &str, file: impl Read) -> Node {
    if !["rs", "json", "txt", ""].contains(&ending) {
        return Node::Other;
    }
    let mut bytes = Vec::new();
    match file.take(LARGEST_TEXT + 1).read_to_end(&mut bytes) {
        Err(error) => unread(error),
        Ok(length) if length as u64 > LARGEST_TEXT => Node::Unread(t!(
            "is too large: the limit is {most} MB",
            most = LARGEST_TEXT / MEGABYTE
        )),
        Ok(_) => Node::Text(decode(&bytes)),
    }
}

impl Node {
    /// A zip can use one name twice. Both are kept.
    pub fn insert(&mut self, path: &[String], node: Node) {
        let (Node::Folder(children), [name, rest @ ..]) = (self, path) else {
            return;
        };
        let mut name = name.clone();
        while children
            .get(&name)
            .is_some_and(|old| rest.is_empty() || !matches!(old, Node::Folder(_)))
        {
            name.insert(0, '_');
        }
        if rest.is_empty() {
            children.insert(name, node);
        } else {
            let folder = children
                .entry(name)
                .or_insert(Node::Folder(BTreeMap::new()));
            folder.insert(rest, node);
        }
    }
}

#[test]
fn a_fault_of_the_disk_is_not_taken_for_a_damaged_file() {
    struct Failing(fn() -> io::Error);
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(self.0())
        }
    }
    let disk = Failing(|| io::Error::from_raw_os_error(5));
    assert!(matches!(text("rs", disk), Node::Fault(_)));
    let damage = Failing(|| ErrorKind::InvalidData.into());
    assert!(matches!(text("rs", damage), Node::Unread(_)));
}
