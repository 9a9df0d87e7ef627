//! A teacher's classes, which are folders side by side. Pupils reach one at a time.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, mem};

use anyhow::{Context, Result, ensure};
use course::files;
use register::list::fold;
use register::names::in_order;
use register::{OURS, Secrets, Settings, tidy};
use serde::{Deserialize, Serialize};
use server::lock;

use super::class::Class;

pub struct Classes {
    /// The folder that the server was started with. New ones are named after it.
    first: PathBuf,
    /// The teacher's. It is the same whichever class is open.
    pub secret: String,
    current: Mutex<Arc<Class>>,
    /// By their folders' names. One stays open after a switch, for its last saves.
    opened: Mutex<BTreeMap<String, Arc<Class>>>,
    memory: Mutex<Memory>,
}

/// What the teacher has chosen on their page, for the next start.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct Memory {
    open: String,
    language: Option<String>,
    /// The `room` of each class that was deleted, so that browsers forget it too.
    deleted: Vec<String>,
}

/// A class, which need not be open.
pub struct Listing {
    /// Its folder's name.
    pub id: String,
    pub folder: PathBuf,
    pub name: String,
}

pub fn id_of(folder: &Path) -> String {
    folder
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

fn memory_file(first: &Path) -> PathBuf {
    first.with_file_name(id_of(first) + ".server.json")
}

impl Classes {
    /// If it `resumes`, the class that was open last time is opened in place of `first`.
    pub fn start(first: &Path, resumes: bool) -> Result<Classes> {
        let first = match first.file_name() {
            Some(_) => path::absolute(first)?,
            None => first.canonicalize()?,
        };
        let file = memory_file(&first);
        let memory: Memory = match file.exists() {
            true => serde_json::from_str(&files::read(&file)?)
                .with_context(|| format!("{} is damaged: delete it", file.display()))?,
            false => Memory::default(),
        };
        let last = first.with_file_name(&memory.open);
        let resumes = resumes && !memory.open.is_empty() && Secrets::file(&last).exists();
        let folder = if resumes { &last } else { &first };
        let class = Arc::new(Class::open(folder)?);
        // A page that was left open goes on working.
        let firsts = files::read(&Secrets::file(&first)).unwrap_or_default();
        let firsts = serde_json::from_str::<Secrets>(&firsts);
        Ok(Classes {
            secret: firsts.map_or(class.register.secrets.teacher.clone(), |it| it.teacher),
            opened: Mutex::new([(id_of(folder), Arc::clone(&class))].into()),
            current: Mutex::new(class),
            memory: Mutex::new(memory),
            first,
        })
    }

    pub fn current(&self) -> Arc<Class> {
        Arc::clone(&lock(&self.current))
    }

    pub fn is_current(&self, class: &Class) -> bool {
        std::ptr::eq(&**lock(&self.current), class)
    }

    pub fn opened(&self) -> Vec<Arc<Class>> {
        lock(&self.opened).values().cloned().collect()
    }

    fn remember(&self, change: impl FnOnce(&mut Memory)) -> Result<()> {
        let mut memory = lock(&self.memory);
        change(&mut memory);
        files::write(&memory_file(&self.first), serde_json::to_string(&*memory)?)
    }

    pub fn language(&self) -> Option<String> {
        lock(&self.memory).language.clone()
    }

    pub fn remember_language(&self, code: String) -> Result<()> {
        self.remember(|memory| memory.language = Some(code))
    }

    pub fn deleted(&self) -> Vec<String> {
        lock(&self.memory).deleted.clone()
    }

    /// All of them, by name.
    pub fn list(&self) -> Vec<Listing> {
        let beside = self.first.parent().and_then(|it| it.read_dir().ok());
        let folders = beside.into_iter().flatten().flatten().map(|it| it.path());
        let listing = |folder: PathBuf| {
            let settings = Settings::peek(&folder);
            let (id, name) = (id_of(&folder), settings.title(&folder));
            Listing { id, folder, name }
        };
        let is_class = |folder: &PathBuf| folder.join(OURS).is_dir();
        let mut all = Vec::from_iter(folders.filter(is_class).map(listing));
        all.sort_by_cached_key(|it| (in_order(&it.name), it.id.clone()));
        all
    }

    /// Only a class on the [`Classes::list`] is opened, so `id` is never a path.
    pub fn open(&self, id: &str) -> Result<Arc<Class>> {
        let found = self.list().into_iter().find(|it| it.id == id);
        let found = found.with_context(|| t!("There is no such class. Load this page again."))?;
        self.open_at(&found.folder)
    }

    fn open_at(&self, folder: &Path) -> Result<Arc<Class>> {
        let mut opened = lock(&self.opened);
        if let Some(class) = opened.get(&id_of(folder)) {
            return Ok(Arc::clone(class));
        }
        let class = Arc::new(Class::open(folder)?);
        opened.insert(id_of(folder), Arc::clone(&class));
        Ok(class)
    }

    pub fn switch(&self, class: Arc<Class>) -> Result<()> {
        let (id, room) = (
            id_of(&class.register.folder),
            class.register.settings().room,
        );
        self.remember(|memory| {
            memory.open = id;
            // Its folder may have been put back by hand.
            memory.deleted.retain(|it| *it != room);
        })?;
        let old = mem::replace(&mut *lock(&self.current), class);
        old.bell.ring();
        Ok(())
    }

    /// The name, tidied, unless it is empty or a class other than `own` has it.
    pub fn free_name(&self, name: &str, own: &str) -> Result<String> {
        let name = tidy(name);
        ensure!(!name.is_empty(), t!("Type a name."));
        let is_same =
            |other: &str| other == name || !fold(other).is_empty() && fold(other) == fold(&name);
        ensure!(
            !self
                .list()
                .iter()
                .any(|it| it.id != own && is_same(&it.name)),
            t!("There is a class called {name} already.", name = name)
        );
        Ok(name)
    }

    /// Its folder starts with `files`, each by its path in it.
    pub fn create(&self, name: &str, files: &[(PathBuf, Vec<u8>)]) -> Result<Arc<Class>> {
        let name = self.free_name(name, "")?;
        let safe = |c: char| if c.is_alphanumeric() { c } else { '-' };
        let slug = String::from_iter(name.to_lowercase().chars().take(30).map(safe));
        let start = format!("{}-{}", id_of(&self.first), slug.trim_matches('-'));
        let names = [start.clone()]
            .into_iter()
            .chain((2..).map(|n| format!("{start}-{n}")));
        let mut folders = names.map(|name| self.first.with_file_name(name));
        let folder = folders.find(|it| !it.exists()).unwrap_or_default();
        let written = files
            .iter()
            .try_for_each(|(path, bytes)| files::write(&folder.join(path), bytes));
        let opened = written.and_then(|()| self.open_at(&folder));
        let class = opened.inspect_err(|_| drop(fs::remove_dir_all(&folder)))?;
        // Browsers may have more of a class that has come back.
        let room = class.register.settings().room;
        self.remember(|memory| memory.deleted.retain(|it| *it != room))?;
        class.register.set(|settings| settings.name = name)?;
        Ok(class)
    }

    /// Deletes what the server wrote in the class's folder, and the folder if that is
    /// all. Says whether it was. If the class was open, another is then.
    pub fn delete(&self, class: &Class) -> Result<bool> {
        let (folder, room) = (&class.register.folder, class.register.settings().room);
        self.remember(|memory| memory.deleted.push(room))?;
        class.register.close();
        lock(&self.opened).remove(&id_of(folder));
        let erased = register::erase(folder).map(|()| fs::remove_dir(folder).is_ok());
        if self.is_current(class) {
            let other = self
                .list()
                .iter()
                .find_map(|it| self.open_at(&it.folder).ok());
            self.switch(other.map_or_else(|| self.open_at(&self.first), Ok)?)?;
        }
        erased
    }
}
