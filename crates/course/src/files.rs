//! Reading text however it was saved, and writing it whole or not at all.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// The text of a file, with Unix line ends.
pub fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(janken_text::decode(&bytes))
}

/// Writes a file, and its folder if need be. An interruption or a full disk
/// leaves the old one as it was.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    write_parts(path, [contents])
}

/// [`write()`], for a file that need never be whole in memory.
pub fn write_parts(path: &Path, parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<()> {
    let attempt = || -> io::Result<()> {
        // Through a link, and not over it.
        let path = fs::canonicalize(path).unwrap_or(path.to_owned());
        let folder = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::Builder::new().make_in(folder, |at| fs::File::create_new(at))?;
        (parts.into_iter()).try_for_each(|part| draft.write_all(part.as_ref()))?;
        if let Ok(old) = fs::metadata(&path) {
            fs::set_permissions(draft.path(), old.permissions())?;
        }
        rename(&draft.into_temp_path(), &path)
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// Renames a file or a folder. On Windows that fails while a virus scanner has
/// something new open, so a refusal is tried again for three seconds.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    for _ in (0..30).filter(|_| cfg!(windows)) {
        match fs::rename(from, to) {
            // Access is denied, or the file is in use.
            Err(error) if matches!(error.raw_os_error(), Some(5 | 32)) => {
                thread::sleep(Duration::from_millis(100));
            }
            ended => return ended,
        }
    }
    fs::rename(from, to)
}

/// The files under `dir` in a fixed order, each as its path from `dir` with
/// forward slashes, and its full path.
pub fn under(dir: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let dir = dir.to_owned();
    let entries = WalkDir::new(&dir).sort_by_file_name().into_iter().flatten();
    entries
        .filter(|entry| entry.file_type().is_file())
        .filter_map(move |entry| {
            let name = slashed(entry.path().strip_prefix(&dir).ok()?);
            Some((name, entry.into_path()))
        })
}

/// The bytes of each of the files [`under`] `dir`.
pub fn read_all(dir: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let read = |(name, path)| Ok((name, fs::read(path)?));
    under(dir).map(read).collect()
}

/// `path` with forward slashes.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
