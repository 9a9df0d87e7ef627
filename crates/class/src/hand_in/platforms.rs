//! What a learning platform's download says of who sent each file.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use course::Course;
use regex_lite::Regex;

use super::file::File;
use super::pupil::in_order;

/// How each platform begins a file's or a folder's name. An `id` may be on a
/// class list, and a `key` only tells senders apart within the download.
const PLATFORMS: [(&str, &str); 4] = [
    ("Moodle", r"(?<name>[^/]+)_(?<key>\d+)_assignsubmission_"),
    (
        "Blackboard",
        r"(?<key>[^/]+)_(?<id>[^/_]+)_attempt_(?<version>\d{4}(?:-\d\d){5})",
    ),
    (
        "Teams",
        r"(?i:(?:Submitted|Working) files)/(?<name>[^/]+)/(?:(?<task>[^/]+)/(?:Version|バージョン) ?(?<version>\d+)/)?",
    ),
    (
        "Canvas",
        r"(?<name>[^/_A-Z\d ]+)_(?:LATE_|late_)?(?<id>\d{3,})_\d{3,}_",
    ),
];

pub struct Sender {
    pub platform: &'static str,
    pub name: String,
    pub id: String,
    /// The same for all of one sender's files.
    pub key: String,
    /// How many parts of the path it takes to name the sender.
    pub depth: usize,
    /// The end of the path, which the pupil chose.
    pub rest: String,
    task: String,
    version: String,
}

/// `root` is the name of the folder that `path` starts from.
pub fn sender(root: &str, path: &[String]) -> Option<Sender> {
    static PATTERNS: LazyLock<[(&str, Regex); 4]> = LazyLock::new(|| {
        let pattern = |text| Regex::new(&format!("/{text}")).expect("a test tries each");
        PLATFORMS.map(|(platform, text)| (platform, pattern(text)))
    });

    let whole = format!("/{root}/{}", path.join("/"));
    let mut patterns = PATTERNS.iter();
    let (platform, found) = patterns.find_map(|(name, it)| Some((name, it.captures(&whole)?)))?;
    let part = |name| found.name(name).map_or("", |it| it.as_str()).to_owned();
    let named_at = found.name("name").or(found.name("id"))?.start();
    Some(Sender {
        platform,
        name: part("name"),
        id: part("id"),
        key: [part("name"), part("id"), part("key")].join("/"),
        depth: (whole[..named_at].matches('/').count() - 1).max(1),
        rest: whole[found.get(0)?.end()..].to_owned(),
        task: part("task"),
        version: part("version"),
    })
}

impl Sender {
    /// What to call them with no class list.
    pub fn label(&self) -> String {
        match self.platform {
            "Blackboard" => self.id.clone(),
            "Canvas" => format!("{}_{}", self.name, self.id),
            _ => self.name.clone(),
        }
    }

    /// Blackboard puts a text of its own beside each attempt.
    pub fn is_receipt(&self) -> bool {
        self.platform == "Blackboard" && self.rest == ".txt"
    }

    /// It begins `Name: Ann Lee (alee)`.
    pub fn read_receipt(&mut self, text: &str) {
        let line = text.lines().next().and_then(|line| line.split_once(':'));
        let name = line.and_then(|(_, rest)| rest.rsplit_once('('));
        self.name = name.map_or("", |(name, _)| name.trim()).to_owned();
    }
}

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
