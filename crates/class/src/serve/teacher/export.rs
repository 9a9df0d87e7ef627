//! A class's folder as a zip. Unpacked beside the other classes, it is a class again.

use std::fs::File;
use std::io::{self, Cursor};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use register::OURS;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::serve::classes::id_of;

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
