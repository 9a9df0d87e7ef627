//! A hand-in as a tree in memory, in which a zip is one more folder. Only what
//! could be an answer is read, and nothing is written or unpacked to disk.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::Path;

use janken_text::decode;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

const MEGABYTE: u64 = 1_000_000;
/// The most that the book loads as a "My work" file.
const LARGEST_TEXT: u64 = 20 * MEGABYTE;
/// Unpacked, together with any zips inside it.
const LARGEST_ZIP: u64 = 200 * MEGABYTE;
const MOST_IN_A_ZIP: usize = 50_000;
const MOST_NESTED_ZIPS: u32 = 3;
const DEEPEST_PATH: usize = 60;

pub enum Node {
    Folder(BTreeMap<String, Node>),
    Text(String),
    /// A kind of file that holds no answer, such as a picture.
    Other,
    /// Why it could not be read.
    Unread(String),
}

/// A file's name without its ending, and the ending in lower case.
pub fn split_ending(name: &str) -> (&str, String) {
    let known = |(_, end): &(&str, &str)| end.len() <= 6 && end.starts_with(char::is_alphabetic);
    let (stem, ending) = name.rsplit_once('.').filter(known).unwrap_or((name, ""));
    (stem, ending.to_lowercase())
}

/// What a system or a tool leaves lying about.
fn is_litter(name: &str) -> bool {
    let is_work = [".rs", ".zip", ".janken.json"]
        .iter()
        .any(|end| name.ends_with(end));
    let hidden = name.starts_with("._") || name.starts_with('.') && !is_work;
    hidden || ["__MACOSX", "Thumbs.db", "desktop.ini", "node_modules"].contains(&name)
}

/// Whether `name`, in a folder that `has` these other things, is the project's
/// and not the pupil's. The project's solutions must not be taken for answers.
fn is_ours(name: &str, has: impl Fn(&str) -> bool) -> bool {
    const PROJECT: &str =
        "benchmarks book course crates dist docs examples po src target tests theme tools";
    let is_project =
        || has("book.toml") || has("course.toml") || has("crates") && has("Cargo.toml");
    name == "target" && has("Cargo.toml")
        || PROJECT.split(' ').any(|ours| ours == name) && is_project()
}

fn unread(error: impl ToString) -> Node {
    Node::Unread(t!("could not be read: {why}", why = error.to_string()))
}

/// Everything at `path`.
pub fn read(path: &Path) -> Node {
    read_at(path, 0).unwrap_or_else(unread)
}

fn read_at(path: &Path, depth: usize) -> io::Result<Node> {
    // The teacher may name a link, but a pupil's could lead anywhere.
    let kind = if depth == 0 {
        path.metadata()
    } else {
        path.symlink_metadata()
    }?
    .file_type();
    if kind.is_file() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        return Ok(match split_ending(&name).1.as_str() {
            "zip" => unzip(BufReader::new(File::open(path)?), &mut { LARGEST_ZIP }, 1),
            ending => text(ending, File::open(path)?),
        });
    } else if !kind.is_dir() {
        return Ok(Node::Unread(t!(
            "is a link or a device, which is never followed"
        )));
    } else if depth > DEEPEST_PATH {
        return Ok(Node::Unread(t!("lies too deep in folders")));
    }
    let mut children = BTreeMap::new();
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        // A zip made on Windows and unpacked elsewhere leaves names in Shift_JIS.
        let mut name: String = decode(entry.file_name().as_encoded_bytes()).nfc().collect();
        if !is_litter(&name) && !is_ours(&name, |other| path.join(other).exists()) {
            while children.contains_key(&name) {
                name.insert(0, '_');
            }
            children.insert(
                name,
                read_at(&entry.path(), depth + 1).unwrap_or_else(unread),
            );
        }
    }
    Ok(Node::Folder(children))
}

fn text(ending: &str, file: impl Read) -> Node {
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

/// `room` is how many more bytes may be unpacked.
fn unzip(file: impl Read + Seek, room: &mut u64, nesting: u32) -> Node {
    let opened = ZipArchive::new(file).map_err(unread);
    let listed = opened.and_then(|zip| Ok((list(&zip, room, nesting)?, zip)));
    let (paths, mut zip) = match listed {
        Ok(listed) => listed,
        Err(refusal) => return refusal,
    };
    let folders = paths
        .iter()
        .flat_map(|(_, path)| (1..=path.len()).map(|depth| &path[..depth]));
    let all = std::collections::HashSet::<&[String]>::from_iter(folders);
    let is_wanted = |path: &[String]| {
        path.iter().enumerate().all(|(depth, name)| {
            let has =
                |other: &str| all.contains(&[&path[..depth], &[other.to_owned()]].concat()[..]);
            !is_litter(name) && !is_ours(name, has)
        })
    };

    let mut root = Node::Folder(BTreeMap::new());
    for (index, path) in paths.iter().filter(|(_, path)| is_wanted(path)) {
        let ending = split_ending(&path[path.len() - 1]).1;
        let node = zip.by_index(*index).map(|file| {
            // The size that it states is what was counted, so it gets no more.
            let size = file.size();
            let (mut file, mut bytes) = (file.take(size), Vec::new());
            match ending.as_str() {
                "zip" => (file.read_to_end(&mut bytes))
                    .map_or_else(unread, |_| unzip(Cursor::new(bytes), room, nesting + 1)),
                ending => text(ending, file),
            }
        });
        root.insert(path, node.unwrap_or_else(unread));
    }
    root
}

/// Each file's number and path, unless the whole zip is to be refused.
fn list(
    zip: &ZipArchive<impl Read + Seek>,
    room: &mut u64,
    nesting: u32,
) -> Result<Vec<(usize, Vec<String>)>, Node> {
    let too_large = || {
        let (megabytes, files) = (LARGEST_ZIP / MEGABYTE, janken::wall::commas(MOST_IN_A_ZIP));
        Node::Unread(t!(
            "is refused as too large: a zip may hold {megabytes} MB in {files} files",
            megabytes = megabytes,
            files = files
        ))
    };
    if nesting > MOST_NESTED_ZIPS {
        return Err(Node::Unread(t!(
            "is refused: it lies inside too many other zips"
        )));
    } else if zip.len() > MOST_IN_A_ZIP {
        return Err(too_large());
    }
    let (mut paths, mut left) = (Vec::new(), *room);
    for index in 0..zip.len() {
        let file = zip.by_index_data(index).map_err(unread)?;
        // An empty file takes some room too, or there could be no end to them.
        left = left
            .checked_sub(file.size().max(1000))
            .ok_or_else(too_large)?;
        let name: String = decode(file.name_raw()).replace('\\', "/").nfc().collect();
        let path = Vec::from_iter(
            name.split('/')
                .filter(|part| !["", "."].contains(part))
                .map(String::from),
        );
        let has_a_drive = name.as_bytes().get(1) == Some(&b':');
        let is_link = file.is_symlink() && !path.iter().any(|part| is_litter(part));
        if name.starts_with('/') || has_a_drive || is_link || path.iter().any(|part| part == "..") {
            return Err(Node::Unread(t!(
                "is refused: {name} in it points outside the zip",
                name = name
            )));
        } else if path.len() > DEEPEST_PATH {
            return Err(Node::Unread(t!("lies too deep in folders")));
        } else if !name.ends_with('/') && !path.is_empty() {
            paths.push((index, path));
        }
    }
    *room = left;
    Ok(paths)
}

impl Node {
    /// A zip can use one name twice. Both are kept.
    fn insert(&mut self, path: &[String], node: Node) {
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
