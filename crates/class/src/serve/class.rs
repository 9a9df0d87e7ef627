//! A class that the server has opened.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::Result;
use register::{Member, OURS, Register};
use together::{Player, Table};

use super::bell::Bell;
use super::chores::Chores;

pub struct Class {
    pub register: Register,
    /// A game lasts until the server stops.
    pub table: Mutex<Table>,
    /// Rung whenever what a pupil's page shows may have changed.
    pub bell: Bell,
    pub chores: Chores,
}

impl Class {
    pub fn open(folder: &Path) -> Result<Class> {
        Ok(Class {
            register: Register::open(folder)?,
            table: Mutex::new(Table::new(janken::dice(getrandom::u64()?))),
            bell: Bell::default(),
            chores: Chores::default(),
        })
    }

    /// A file or folder of ours, which is no hand-in.
    pub fn hidden(&self, name: &str) -> PathBuf {
        self.register.folder.join(OURS).join(name)
    }

    /// Those who have a row.
    pub fn pupils(&self) -> Vec<Member> {
        let mut members = self.register.members();
        members.retain(Member::is_present);
        members
    }

    /// Those whose pages are open.
    pub fn here(&self) -> Vec<Player> {
        let here = self
            .pupils()
            .into_iter()
            .filter(|it| self.bell.is_listening(&it.id));
        here.map(|Member { id, name, .. }| Player { id, name })
            .collect()
    }
}
