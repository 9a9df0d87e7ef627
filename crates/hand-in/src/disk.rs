//! Reading hand-ins from the disk, to which nothing is written or unpacked.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;

use janken_text::decode;
use unicode_normalization::UnicodeNormalization;

use crate::node::{DEEPEST_PATH, Node, is_litter, is_ours, split_ending, text, unread};
use crate::unzip;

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
            "zip" => unzip::read(BufReader::new(File::open(path)?)),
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
