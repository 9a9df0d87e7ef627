//! A platform's download as a whole: its versions and its receipts.

use std::collections::{BTreeMap, HashMap, HashSet};

use course::Course;
use register::names::in_order;

use crate::file::File;
use crate::platforms::Sender;

/// Leaves only the last version of each answer, and says which platforms were seen.
pub fn sum_up(files: &mut Vec<File>, course: &Course) -> Vec<String> {
    let (mut counts, mut names) = (BTreeMap::<_, usize>::new(), HashMap::new());
    let mut last = HashMap::<_, Vec<String>>::new();
    let place = |by: &Sender, id: &str| [&by.key, &by.task, id].map(str::to_owned);
    for file in &*files {
        let Some(by) = &file.sender else { continue };
        *counts.entry(by.platform).or_default() += 1;
        if by.is_receipt() {
            names.insert(by.key.clone(), by.name.clone());
        }
        for exercise in course.all().filter(|one| file.work.has_begun(one)) {
            let version = last.entry(place(by, &exercise.id)).or_default();
            *version = in_order(&by.version).max(version.clone());
        }
    }
    // A receipt is needed only to give a row to a sender who has nothing else.
    let others = files
        .iter()
        .flat_map(|file| &file.sender)
        .filter(|by| !by.is_receipt());
    let others = HashSet::<String>::from_iter(others.map(|by| by.key.clone()));
    let is_spare = |by: &Sender| by.is_receipt() && others.contains(&by.key);
    files.retain(|file| !file.sender.as_ref().is_some_and(is_spare));
    for File {
        sender, work, path, ..
    } in files
    {
        let Some(by) = sender else { continue };
        by.name = names.get(&by.key).unwrap_or(&by.name).clone();
        let count = work.answers.len();
        let is_last = |id: &str| last.get(&place(by, id)) <= Some(&in_order(&by.version));
        work.answers.retain(|id, _| is_last(id));
        if work.answers.len() < count {
            work.note(&path.join("/"), &t!("gives way to a later version"));
        }
    }
    let say = |(platform, count)| {
        t!(
            "Files named as {platform} names them: {count}. Each is its sender's.",
            platform = platform,
            count = count
        )
    };
    counts.into_iter().map(say).collect()
}
