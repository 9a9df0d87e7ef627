//! A class's folder as a zip, and back.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Component, Path};

use anyhow::{Context, Result, bail, ensure};
use register::names::numbered;
use register::{OURS, Secrets, Settings};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::serve::classes::{Classes, id_of};

/// It is made in memory.
const MOST_MEGABYTES: u64 = 500;

pub fn zip(folder: &Path) -> Result<Vec<u8>> {
    let mut files = Vec::from_iter(course::files::under(folder));
    // Windows lets nobody read a file that is locked.
    files.retain(|file| file.0 != format!("{OURS}/lock"));
    let sizes = files
        .iter()
        .filter_map(|file| Some(file.1.metadata().ok()?.len()));
    ensure!(
        sizes.sum::<u64>() <= MOST_MEGABYTES * 1_000_000,
        t!(
            "This class has more than {most} MB. Copy its folder instead: {folder}",
            most = MOST_MEGABYTES,
            folder = folder.display()
        )
    );
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, path) in files {
        let mut file = match File::open(&path) {
            // It was the draft of a save.
            Err(why) if why.kind() == io::ErrorKind::NotFound => continue,
            opened => opened.with_context(|| format!("cannot read {}", path.display()))?,
        };
        zip.start_file(
            format!("{}/{name}", id_of(folder)),
            SimpleFileOptions::default(),
        )?;
        io::copy(&mut file, &mut zip)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The zip, and the folder in it that is a class.
fn open(bytes: &[u8]) -> Option<(ZipArchive<Cursor<&[u8]>>, String)> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let top = (0..zip.len()).find_map(|at| {
        let path = zip.by_index_raw(at).ok()?.enclosed_name()?;
        let top = path.iter().next()?.to_str()?;
        (path == Secrets::file(top.as_ref())).then(|| top.to_owned())
    })?;
    Some((zip, top))
}

pub fn is_one(bytes: &[u8]) -> bool {
    open(bytes).is_some()
}

/// Makes a new folder of an export, and says so. It never adds to a class that is here.
pub fn bring_back(classes: &Classes, bytes: &[u8]) -> Result<String> {
    let (mut zip, top) =
        open(bytes).with_context(|| t!("This is not a class that was exported here."))?;
    let (mut files, mut room) = (Vec::new(), MOST_MEGABYTES * 1_000_000);
    for at in 0..zip.len() {
        let entry = zip.by_index(at)?;
        let path = entry.enclosed_name().filter(|_| entry.is_file());
        if let Some(path) = path.and_then(|it| Some(it.strip_prefix(&top).ok()?.to_owned())) {
            let mut content = Vec::new();
            room -= entry.take(room).read_to_end(&mut content)? as u64;
            ensure!(room > 0, "it unpacks to more than {MOST_MEGABYTES} MB");
            ensure!(
                path.components()
                    .all(|it| matches!(it, Component::Normal(_))),
                "it has a path that leads out of it"
            );
            files.push((path, content));
        }
    }
    let settings = files.iter().find(|it| it.0 == Settings::file("".as_ref()));
    let settings: Settings = settings
        .and_then(|it| serde_json::from_slice(&it.1).ok())
        .unwrap_or_default();
    let mut here = classes.list().into_iter();
    if let Some(same) = here.find(|it| Settings::peek(&it.folder).room == settings.room) {
        bail!(t!(
            "This class is here already, as {name}. To go back to the export, delete that first.",
            name = same.name
        ));
    }
    let wanted = settings.title(top.as_ref());
    let name = numbered(&wanted)
        .take(100)
        .find_map(|name| classes.free_name(&name, "").ok());
    let name =
        name.with_context(|| t!("There is a class called {name} already.", name = wanted))?;
    let class = classes.create(&name, &files)?;
    Ok(t!("{name} is back.", name = class.register.title()))
}
