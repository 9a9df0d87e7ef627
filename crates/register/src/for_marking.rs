//! What `mark` and `cup` learn from a class's folder. They change nothing in it.

use std::path::Path;

use anyhow::Result;
use course::Course;
use work::Work;

use crate::folder::{self, OURS};
use crate::list::List;
use crate::member::Member;

/// The pupils that a class's server knows of, if `folder` is a server's.
pub fn list_of(folder: &Path, course: &Course) -> Result<Option<List>> {
    if !folder.join(OURS).is_dir() {
        return Ok(None);
    }
    let (members, mut notes) = pupils_of(folder)?;
    for member in &members {
        let text = folder::read_text(&member.work_file(folder))?;
        let work = text.and_then(|text| Work::read(&text).ok());
        notes.extend(lost_passes(member, &work.unwrap_or_default(), course));
    }
    let pupils = Vec::from_iter(members.iter().map(Member::as_listed));
    Ok(Some(List { pupils, notes }))
}

/// Those who have a row, in the order of [`list_of`], and notes on any damage.
pub fn pupils_of(folder: &Path) -> Result<(Vec<Member>, Vec<String>)> {
    let (mut members, mut notes) = (Vec::<Member>::new(), folder::damage(folder));
    for file in folder::members_files(folder)? {
        match serde_json::from_str(&course::files::read(&file)?) {
            Ok(member) => members.push(member),
            Err(_) => notes.push(t!("{file} is damaged.", file = file.display())),
        }
    }
    members.retain(Member::is_present);
    members.sort_by_cached_key(Member::order);
    Ok((members, notes))
}

/// The release 32e6bb6 kept a Check's verdict without its code.
fn lost_passes(member: &Member, work: &Work, course: &Course) -> Option<String> {
    let lost = course.all().filter(|exercise| {
        let piece = work.exercises.get(&exercise.name);
        member.has_passed(&exercise.id) && !piece.is_some_and(|piece| piece.has_passed())
    });
    let lost = Vec::from_iter(lost.map(|exercise| &*exercise.id));
    (!lost.is_empty()).then(|| {
        t!(
            "{name} passed {exercises} in class, but the code that passed is not here. It may still be in their browser.",
            name = member.name,
            exercises = lost.join(", ")
        )
    })
}
