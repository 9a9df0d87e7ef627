//! Reading a folder of hand-ins, as pupils and learning platforms fill it, into
//! pupils. Nothing in it is passed over without a word, and nothing is changed.

#[macro_use]
extern crate words;

mod by_list;
mod by_name;
mod disk;
mod download;
mod file;
mod found;
mod identify;
mod mentions;
mod names;
mod node;
mod platforms;
mod pupil;
mod unzip;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use course::Course;

pub use found::{Answer, Found};
pub use pupil::Pupil;
use register::list::List;
use register::names::{in_order, one_line};

pub struct HandIns {
    /// Those of the list in its order, and then the others by name.
    pub pupils: Vec<Pupil>,
    /// How the list and the folder were read.
    pub notes: Vec<String>,
}

/// Everybody who has something in `folder`, which may also be a zip.
pub fn read(folder: &Path, course: &Course) -> Result<Vec<Pupil>> {
    Ok(read_with(folder, None, course)?.pupils)
}

/// [`read`], matched to the class list in the file `list`.
pub fn read_with(folder: &Path, list: Option<&Path>, course: &Course) -> Result<HandIns> {
    let shown = folder.display();
    let whole = (folder.canonicalize()).with_context(|| format!("cannot open {shown}"))?;
    let root = whole.file_name().unwrap_or_default().to_string_lossy();
    let given = list.map(List::read).transpose()?;
    let mut files = file::all(folder, &root, course)?;
    // The list itself may lie among the hand-ins.
    let list = list.map(Path::canonicalize).transpose()?;
    files.retain(|file| Some(whole.join(file.path.join("/"))) != list);

    let mut served = served_lists(folder, course)?;
    ensure!(
        !files.is_empty() || served.iter().any(|list| !list.pupils.is_empty()),
        "there are no hand-ins in {shown}"
    );
    let lists = given.iter().chain(&served);
    let mut notes = Vec::from_iter(lists.flat_map(|list| list.notes.clone()));
    let list = given.or(served.pop().filter(|_| served.is_empty()));

    notes.extend(download::sum_up(&mut files, course));
    let mut pupils = match &list {
        Some(list) => by_list::claim(list, &mut files, course),
        None => Vec::new(),
    };
    let mut others = by_name::gather(files, &root, course, &mut notes);
    others.sort_by_cached_key(|pupil| in_order(&pupil.name));
    if let Some(list) = &list {
        (others.iter_mut()).for_each(|pupil| by_list::explain(list, pupil));
    }
    pupils.extend(others);
    pupils.iter_mut().for_each(Pupil::sum_up);
    pupil::tell_apart(&mut pupils);
    let notes = notes.iter().map(|note| one_line(note, 1000)).collect();
    Ok(HandIns { pupils, notes })
}

/// The class of each server that has used `folder`, or a folder directly in it.
fn served_lists(folder: &Path, course: &Course) -> Result<Vec<List>> {
    let inside = folder.read_dir().into_iter().flatten().flatten();
    let inside = inside.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    let mut folders = Vec::from_iter(inside.map(|entry| entry.path()).chain([folder.into()]));
    folders.sort();
    let lists = folders.iter().map(|one| register::list_of(one, course));
    lists.filter_map(Result::transpose).collect()
}
