//! What a teacher has said about a class as a whole.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::folder::OURS;

#[derive(Deserialize, Serialize)]
pub struct Secrets {
    /// What the whole class is shown.
    pub code: String,
    /// The end of the address of the teacher's page.
    pub teacher: String,
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Settings {
    /// Tells this class from another at the same address.
    pub room: String,
    /// Empty until the teacher gives it one.
    pub name: String,
    /// Each pupil has a device, so a browser need not ask for the key again.
    pub remembers: bool,
    pub now: Task,
    pub homework: Task,
}

/// Work that has been set. Any part may be empty.
#[derive(Clone, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Task {
    /// Chapters to read, as `5`, exercises, as `5.2`, and `first-steps`.
    pub items: Vec<String>,
    pub note: String,
    /// Such as `2027-01-15`.
    pub due: String,
}

impl Secrets {
    pub fn file(folder: &Path) -> PathBuf {
        folder.join(OURS).join("secrets.json")
    }
}

impl Settings {
    pub fn file(folder: &Path) -> PathBuf {
        folder.join(OURS).join("settings.json")
    }

    /// Those of a class that need not be open. Opening it reports any damage.
    pub fn peek(folder: &Path) -> Settings {
        let text = course::files::read(&Settings::file(folder));
        serde_json::from_str(&text.unwrap_or_default()).unwrap_or_default()
    }

    /// The class's name, or else its folder's.
    pub fn title(&self, folder: &Path) -> String {
        match &*self.name {
            "" => folder
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            name => name.to_owned(),
        }
    }
}
