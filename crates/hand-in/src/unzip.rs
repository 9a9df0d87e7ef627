//! A zip as a folder in memory, within limits.

use std::collections::{BTreeMap, HashSet};
use std::io::{Cursor, Read, Seek};

use janken_text::decode;
use unicode_normalization::UnicodeNormalization;
use zip::ZipReadOptions;
use zip::read::{Config, ZipFileEntry};
use zip::result::ZipResult;
use zip::unstable::read::ZipIterable;

use crate::node::{self, DEEPEST_PATH, MEGABYTE, Node, is_litter, is_ours, split_ending};

/// Unpacked, together with any zips inside it.
const LARGEST_ZIP: u64 = 200 * MEGABYTE;
const MOST_IN_A_ZIP: usize = 50_000;
const MOST_NESTED_ZIPS: u32 = 3;

type Entry = ZipFileEntry<'static>;

pub fn read(file: impl Read + Seek) -> Node {
    unzip(file, &mut { LARGEST_ZIP }, 1)
}

/// `room` is how many more bytes may be unpacked.
fn unzip(mut zip: impl Read + Seek, room: &mut u64, nesting: u32) -> Node {
    if nesting > MOST_NESTED_ZIPS {
        return Node::Unread(t!("is refused: it lies inside too many other zips"));
    }
    let listed = entries(&mut zip).map_err(node::unread);
    let (entries, paths) = match listed.and_then(|entries| paths(entries, room)) {
        Ok(listed) => listed.into_iter().unzip::<_, _, Vec<_>, Vec<_>>(),
        Err(refusal) => return refusal,
    };
    let folders = paths
        .iter()
        .flat_map(|path| (1..=path.len()).map(|depth| &path[..depth]));
    let all = HashSet::<&[String]>::from_iter(folders);
    let is_wanted = |path: &[String]| {
        path.iter().enumerate().all(|(depth, name)| {
            let has =
                |other: &str| all.contains(&[&path[..depth], &[other.to_owned()]].concat()[..]);
            !is_litter(name) && !is_ours(name, has)
        })
    };

    let mut root = Node::Folder(BTreeMap::new());
    let files = entries.into_iter().zip(&paths);
    for (entry, path) in files.filter(|(_, path)| is_wanted(path)) {
        let (ending, size) = (split_ending(&path[path.len() - 1]).1, entry.size());
        let file = entry.with_reader(&mut zip, ZipReadOptions::new());
        let node = file.map(|file| {
            // The size that it states is what was counted, so it gets no more.
            let (mut file, mut bytes) = (file.take(size), Vec::new());
            match ending.as_str() {
                "zip" => (file.read_to_end(&mut bytes)).map_or_else(node::unread, |_| {
                    unzip(Cursor::new(bytes), room, nesting + 1)
                }),
                ending => node::text(ending, file),
            }
        });
        root.insert(path, node.unwrap_or_else(node::unread));
    }
    root
}

/// `ZipArchive` would keep only the last of two files with one path.
fn entries(zip: impl Read + Seek) -> ZipResult<Vec<Entry>> {
    let mut zip = ZipIterable::try_new(zip, Config::default())?;
    zip.files()?.take(MOST_IN_A_ZIP + 1).collect()
}

/// Windows writes a zip's names in its own code page, and does not say which. Read
/// as the West's, 437, Japanese is not made of words with a few accents.
fn is_western(entry: &Entry) -> bool {
    let name = entry.name().unwrap_or_default();
    let mut words = name.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
    words.all(|word| {
        let accents = word.chars().filter(|c| !c.is_ascii()).count();
        word.chars().all(char::is_alphabetic) && 2 * accents < word.chars().count().max(1)
    })
}

/// Each file with its path, unless the whole zip is to be refused.
fn paths(entries: Vec<Entry>, room: &mut u64) -> Result<Vec<(Entry, Vec<String>)>, Node> {
    let too_large = || {
        let (megabytes, files) = (LARGEST_ZIP / MEGABYTE, janken::wall::commas(MOST_IN_A_ZIP));
        Node::Unread(t!(
            "is refused as too large: a zip may hold {megabytes} MB in {files} files",
            megabytes = megabytes,
            files = files
        ))
    };
    if entries.len() > MOST_IN_A_ZIP {
        return Err(too_large());
    }
    let is_western = entries.iter().all(is_western);
    let (mut paths, mut left) = (Vec::new(), *room);
    for file in entries {
        // An empty file takes some room too, or there could be no end to them.
        left = left
            .checked_sub(file.size().max(1000))
            .ok_or_else(too_large)?;
        let name = match file.name() {
            Ok(name) if is_western => name.into_owned(),
            _ => decode(file.name_raw()),
        };
        let name: String = name.replace('\\', "/").nfc().collect();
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
            paths.push((file, path));
        }
    }
    *room = left;
    Ok(paths)
}
