//! What a class list says.

use serde::{Deserialize, Serialize};

use super::headings::{self, Kind};

/// One pupil of a list. What the list does not give is empty.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Listed {
    pub name: String,
    /// The school's.
    pub id: String,
    pub address: String,
    /// All of the list's columns but the name, each under its heading.
    pub columns: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default)]
pub struct List {
    pub pupils: Vec<Listed>,
    /// What the teacher should know about how it was read.
    pub notes: Vec<String>,
}

impl Listed {
    /// This, and whatever `other` knows of the same pupil that this does not.
    pub fn with(mut self, other: Listed) -> Listed {
        for (mine, theirs) in [(&mut self.id, other.id), (&mut self.address, other.address)] {
            if mine.is_empty() {
                *mine = theirs;
            }
        }
        let is_new = |column: &(String, String)| self.columns.iter().all(|it| it.0 != column.0);
        let more = Vec::from_iter(other.columns.into_iter().filter(is_new));
        self.columns.extend(more);
        self
    }

    /// What the list's columns of ids and user names say.
    pub fn logins(&self) -> impl Iterator<Item = &str> {
        let is_login =
            |heading| matches!(headings::kind(heading), Some((Kind::Id | Kind::Login, _)));
        (self.columns.iter())
            .filter_map(move |(heading, value)| is_login(heading).then_some(&**value))
    }
}
