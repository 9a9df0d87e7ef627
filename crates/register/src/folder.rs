//! A class's folder. A file that cannot be understood is set aside, and never written over.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use course::files;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Our part of the folder. Its dot hides it from `mark` and `cup`.
pub const OURS: &str = ".class";
/// Where the files go that a teacher drops on their page.
pub const FROM_HOME: &str = "from-home";
const DAMAGED: &str = "damaged";
const IGNORED: &str = "/.class\n/.gitignore\n*.janken.json\n";

/// Makes the folder, and keeps other servers out of it while the file is open.
pub fn claim(folder: &Path) -> Result<File> {
    let (ours, shown) = (folder.join(OURS), folder.display());
    let lock = fs::create_dir_all(&ours).and_then(|()| File::create(ours.join("lock")));
    let lock = lock.with_context(|| format!("cannot write in {shown}"))?;
    // A drive that has no locks is still good for a class.
    if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
        bail!("another server is using {shown}: stop it, or give another --dir");
    }
    // Whatever the folder is called, names and keys stay out of Git.
    let ignored = folder.join(".gitignore");
    if !ignored.exists() {
        files::write(&ignored, IGNORED)?;
    }
    Ok(lock)
}

/// Deletes all that a server has written in `folder`, and any other "My work" file beside it.
pub fn erase(folder: &Path) -> Result<()> {
    let attempt = || -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name == FROM_HOME {
                fs::remove_dir_all(&path)?;
            } else if name.ends_with(".janken.json")
                || name == ".gitignore" && files::read(&path)? == IGNORED
            {
                fs::remove_file(&path)?;
            }
        }
        // It goes last, so that a class that is half deleted is still on the list.
        Ok(fs::remove_dir_all(folder.join(OURS))?)
    };
    attempt().with_context(|| format!("cannot delete all of {}", folder.display()))
}

/// Writes JSON, and waits until the disk has it.
pub fn write(file: &Path, value: &impl Serialize) -> Result<()> {
    write_text(file, &serde_json::to_string(value)?)
}

pub fn write_text(file: &Path, text: &str) -> Result<()> {
    files::write(file, text)?;
    let opened = File::options().write(true).open(file);
    (opened.and_then(|it| it.sync_all()))
        .with_context(|| format!("cannot write {}", file.display()))
}

/// The text of a file, if there is one. A fault of the disk is an error.
pub fn read_text(file: &Path) -> Result<Option<String>> {
    file.try_exists()?.then(|| files::read(file)).transpose()
}

/// What a file holds, if it is there and sound.
pub fn read<T: DeserializeOwned>(folder: &Path, file: &Path) -> Result<Option<T>> {
    match read_text(file)?.map(|text| serde_json::from_str(&text)) {
        Some(Err(_)) => {
            copy_aside(folder, file)?;
            fs::remove_file(file)?;
            Ok(None)
        }
        read => Ok(read.transpose()?),
    }
}

/// Keeps a damaged file as it is, and tells the teacher.
pub fn copy_aside(folder: &Path, file: &Path) -> Result<()> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let mut places = (1..).map(|n| folder.join(OURS).join(DAMAGED).join(format!("{n}-{name}")));
    let place = places.find(|place| !place.exists()).unwrap_or_default();
    files::write(&place, fs::read(file)?)?;
    words::warn(report(&place));
    Ok(())
}

fn report(file: &Path) -> String {
    t!(
        "A damaged file was set aside as {file}",
        file = file.display()
    )
}

/// A sentence about each file that was set aside.
pub fn damage(folder: &Path) -> Vec<String> {
    let aside = files::under(&folder.join(OURS).join(DAMAGED));
    aside.map(|(_, file)| report(&file)).collect()
}

pub fn members_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder.join(OURS))?;
    let mut all = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    all.retain(|file| file.to_string_lossy().ends_with(".pupil.json"));
    Ok(all)
}
