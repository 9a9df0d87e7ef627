//! What a learning platform's download says of who sent each file.

use std::sync::LazyLock;

use regex_lite::Regex;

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
    pub task: String,
    pub version: String,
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
