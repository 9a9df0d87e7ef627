//! The members of a class, and who a key leads to.

use std::collections::HashMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError, RwLock};

use anyhow::{Context, Result, ensure};
use server::{lock, secret};

use crate::folder;
use crate::list::fold;
use crate::member::{Member, tag};
use crate::names::numbered;
use crate::record::Record;
use crate::settings::{Secrets, Settings};

pub(crate) const MOST_PUPILS: usize = 500;

pub enum Joining {
    As(usize),
    /// Somebody has this name already.
    Taken(String),
    Full,
}

pub struct Register {
    pub folder: PathBuf,
    pub secrets: Secrets,
    settings: Mutex<Settings>,
    /// A member's number is their place in this. One pupil's saving holds up no other's.
    members: RwLock<Vec<Mutex<Member>>>,
    /// Each number, by the tag of a key. Nobody holds this while the disk is written.
    numbers: Mutex<HashMap<String, usize>>,
    /// `None` once the class is closed.
    claim: Mutex<Option<File>>,
}

impl Register {
    pub fn open(folder: &Path) -> Result<Register> {
        let claim = Mutex::new(Some(folder::claim(folder)?));
        let file = Secrets::file(folder);
        if !file.exists() {
            let (code, teacher) = (secret(2)?, secret(8)?);
            folder::write(&file, &Secrets { code, teacher })?;
        }
        let secrets = serde_json::from_str(&course::files::read(&file)?).with_context(|| {
            format!(
                "{} is damaged: delete it, for a new join code",
                file.display()
            )
        })?;
        let mut settings: Settings =
            folder::read(folder, &Settings::file(folder))?.unwrap_or_default();
        if settings.room.is_empty() {
            settings.room = secret(3)?;
        }
        let register = Register {
            folder: folder.to_owned(),
            secrets,
            settings: Mutex::new(settings),
            members: RwLock::default(),
            numbers: Mutex::default(),
            claim,
        };
        register.set(|_| {})?;
        register.alone(|members| {
            for file in folder::members_files(folder)? {
                members.extend(folder::read(folder, &file)?);
            }
            for member in members {
                member.move_work(folder)?;
                // Damage is reported now, and not when that pupil next comes.
                Record { member, folder }.read()?;
            }
            Ok(())
        })?;
        Ok(register)
    }

    pub fn settings(&self) -> Settings {
        lock(&self.settings).clone()
    }

    pub fn title(&self) -> String {
        lock(&self.settings).title(&self.folder)
    }

    pub fn set(&self, change: impl FnOnce(&mut Settings)) -> Result<()> {
        let mut settings = lock(&self.settings);
        self.ensure_open()?;
        let mut changed = settings.clone();
        change(&mut changed);
        folder::write(&Settings::file(&self.folder), &changed)?;
        *settings = changed;
        Ok(())
    }

    pub fn ensure_open(&self) -> Result<()> {
        ensure!(
            lock(&self.claim).is_some(),
            t!("This class has been deleted.")
        );
        Ok(())
    }

    /// Lets go of the folder. No request that is under way writes in it afterwards.
    pub fn close(&self) {
        let _members = self.members.write().unwrap_or_else(PoisonError::into_inner);
        let _settings = lock(&self.settings);
        *lock(&self.claim) = None;
    }

    /// A sentence about each file that was set aside.
    pub fn damage(&self) -> Vec<String> {
        folder::damage(&self.folder)
    }

    /// The number of whoever has the key with this tag.
    pub fn find(&self, tag: &str) -> Option<usize> {
        lock(&self.numbers).get(tag).copied()
    }

    /// Those who have a row or were removed, as they are now, in the list's order.
    pub fn members(&self) -> Vec<Member> {
        let members = self.members.read().unwrap_or_else(PoisonError::into_inner);
        let mut members = Vec::from_iter(members.iter().map(|member| lock(member).clone()));
        members.retain(|member| member.merged_into.is_none());
        members.sort_by_cached_key(Member::order);
        members
    }

    /// Uses the record that a number leads to, unless that pupil has been removed.
    pub fn with<T>(&self, number: usize, task: impl FnOnce(Record) -> T) -> Option<T> {
        let members = self.members.read().unwrap_or_else(PoisonError::into_inner);
        self.ensure_open().ok()?;
        let target = lock(&members[number]).merged_into.clone();
        let member = match target {
            Some(id) => members.iter().find(|member| lock(member).id == id)?,
            None => &members[number],
        };
        let (member, folder) = (&mut *lock(member), &*self.folder);
        member.is_present().then(|| task(Record { member, folder }))
    }

    /// [`Register::with`], for the pupil whose [`Member::id`] this is.
    pub fn with_id<T>(&self, id: &str, task: impl FnOnce(Record) -> Result<T>) -> Result<T> {
        let members = self.members.read().unwrap_or_else(PoisonError::into_inner);
        let number = members.iter().position(|member| lock(member).id == id);
        drop(members);
        let done = number.and_then(|number| self.with(number, task));
        done.with_context(|| t!("There is no such pupil. Load this page again."))?
    }

    /// Changes the members while nobody is saving. It may add some, and takes none away.
    pub(crate) fn alone<T>(&self, task: impl FnOnce(&mut Vec<Member>) -> Result<T>) -> Result<T> {
        let mut shared = self.members.write().unwrap_or_else(PoisonError::into_inner);
        self.ensure_open()?;
        let mut members = Vec::from_iter(shared.iter().map(|member| lock(member).clone()));
        let done = task(&mut members);
        let added = members.iter().enumerate().skip(shared.len());
        lock(&self.numbers).extend(added.map(|(number, member)| (tag(&member.key), number)));
        *shared = members.into_iter().map(Mutex::new).collect();
        done
    }

    /// A name is never a way to be somebody else. Unless the caller `asks` first, one
    /// that is taken gets a number.
    pub fn join(&self, name: &str, asks: bool) -> Result<Joining> {
        self.alone(|members| {
            let present = members.iter().filter(|member| member.is_present());
            let names = HashMap::<_, _>::from_iter(present.map(|it| (fold(&it.name), &it.name)));
            if let Some(&taken) = names.get(&fold(name)).filter(|_| asks) {
                return Ok(Joining::Taken(taken.clone()));
            }
            if members.iter().filter(|it| it.is_present()).count() >= MOST_PUPILS {
                return Ok(Joining::Full);
            }
            let name = numbered(name).find(|name| !names.contains_key(&fold(name)));
            let member = Member::new(name.unwrap_or_default())?;
            member.save(&self.folder)?;
            members.push(member);
            Ok(Joining::As(members.len() - 1))
        })
    }
}
