//! Who has joined, and what they have handed in. All of it is in the folder of
//! hand-ins before a pupil is told so, and a restart reads it back.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow};
use course::files;
use finding::{Finding, Status};
use serde::{Deserialize, Serialize};
use server::{is_secret, secret};
use unicode_normalization::UnicodeNormalization;
use work::Work;

use crate::hand_in::{numbered, one_line};

/// Our part of the folder. Its dot hides it from `mark` and `cup`.
const OURS: &str = ".class";
const LONGEST_NAME: usize = 60;

#[derive(Deserialize, Serialize)]
pub struct Secrets {
    /// What the whole class is shown.
    pub code: String,
    /// The end of the grid's address.
    pub teacher: String,
}

#[derive(Deserialize, Serialize)]
pub struct Member {
    /// No two are alike.
    pub name: String,
    /// Their own secret, which every request of theirs carries.
    pub key: String,
    /// In the names of their files.
    id: String,
    /// The status and the message of the latest check, by the exercise's id.
    pub checks: BTreeMap<String, (Status, String)>,
    /// The ids of the exercises that they have handed in.
    pub handed_in: Vec<String>,
}

pub struct Register {
    folder: PathBuf,
    pub secrets: Secrets,
    /// A member's number is their place in this.
    pub members: Vec<Member>,
    _lock: File,
}

/// A name on one line, with nothing in it that a terminal would obey.
pub fn tidy(name: &str) -> String {
    let name = one_line(&String::from_iter(name.nfc()), LONGEST_NAME);
    Vec::from_iter(name.split_whitespace()).join(" ")
}

impl Register {
    pub fn open(folder: &Path) -> Result<Register> {
        let (ours, shown) = (folder.join(OURS), folder.display());
        let lock = fs::create_dir_all(&ours).and_then(|()| File::create(ours.join("lock")));
        let lock = lock.with_context(|| format!("cannot write in {shown}"))?;
        // A drive that has no locks is still good for hand-ins.
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(anyhow!(
                "another server is using {shown}: stop it, or give another --dir"
            ));
        }

        let file = ours.join("secrets.json");
        if !file.exists() {
            let (code, teacher) = (secret(2)?, secret(8)?);
            files::write(&file, serde_json::to_vec(&Secrets { code, teacher })?)?;
        }
        let secrets = serde_json::from_str(&files::read(&file)?).with_context(|| {
            format!(
                "{} is damaged: delete it, for a new join code",
                file.display()
            )
        })?;

        let mut members = Vec::new();
        for entry in fs::read_dir(&ours)? {
            let file = entry?.path();
            if file.to_string_lossy().ends_with(".pupil.json") {
                match serde_json::from_str(&files::read(&file)?) {
                    Ok(member) => members.push(member),
                    Err(_) => words::warn(format!(
                        "warning: {} is damaged, so that pupil must join again",
                        file.display()
                    )),
                }
            }
        }
        Ok(Register {
            folder: folder.to_owned(),
            secrets,
            members,
            _lock: lock,
        })
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        self.members
            .iter()
            .position(|member| is_secret(key, &member.key))
    }

    /// A name that is taken gets a number: it is never a way to be somebody else.
    pub fn join(&mut self, name: &str) -> Result<usize> {
        let is_free = |name: &String| {
            self.members
                .iter()
                .all(|other| other.name.to_lowercase() != name.to_lowercase())
        };
        let member = Member {
            name: numbered(name).find(is_free).unwrap_or_default(),
            key: secret(4)?,
            id: format!("{:012x}", getrandom::u64()? >> 16),
            checks: BTreeMap::new(),
            handed_in: Vec::new(),
        };
        self.save(&member)?;
        self.members.push(member);
        Ok(self.members.len() - 1)
    }

    fn file(&self, member: &Member, folder: &str, ending: &str) -> PathBuf {
        let safe = |c: char| if c.is_alphanumeric() { c } else { '-' };
        let name = String::from_iter(member.name.chars().take(30).map(safe));
        let name = format!("{}-{}.{ending}.json", name.trim_matches('-'), member.id);
        self.folder.join(folder).join(name.trim_start_matches('-'))
    }

    fn save(&self, member: &Member) -> Result<()> {
        files::write(
            &self.file(member, OURS, "pupil"),
            serde_json::to_vec(member)?,
        )
    }

    pub fn note_check(&mut self, number: usize, id: &str, finding: &Finding) -> Result<()> {
        let check = (finding.status, finding::excerpt(&finding.message, 4));
        self.members[number].checks.insert(id.to_owned(), check);
        self.save(&self.members[number])
    }

    /// When a member last handed in, if their file is still there.
    pub fn handed_in_at(&self, member: &Member) -> Option<SystemTime> {
        self.file(member, "", "janken")
            .metadata()
            .ok()?
            .modified()
            .ok()
    }

    /// What a member last handed in.
    pub fn work(&self, number: usize) -> Option<Work> {
        let file = self.file(&self.members[number], "", "janken");
        Work::read(&files::read(&file).ok()?).ok()
    }

    pub fn hand_in(&mut self, number: usize, text: &str, exercises: Vec<String>) -> Result<()> {
        let file = self.file(&self.members[number], "", "janken");
        files::write(&file, text)?;
        File::options().write(true).open(file)?.sync_all()?;
        self.members[number].handed_in = exercises;
        self.save(&self.members[number])
    }
}
