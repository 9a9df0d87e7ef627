//! "My work": the file that a reader saves and a pupil hands in.
//! `docs/running.md` gives its format. Keys that this book does not know are kept.

mod merge;
mod piece;

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use words::t;

pub use merge::Changes;
pub use piece::Piece;

#[derive(Clone, Debug, Serialize)]
pub struct Work {
    pub name: String,
    /// What the class list says of the pupil, where a class's server wrote the file.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub id: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub address: String,
    /// By the name of the exercise's folder.
    pub exercises: BTreeMap<String, Piece>,
    pub listings: BTreeMap<String, Piece>,
    /// The option first picked, by `chapter/question`.
    pub quiz: BTreeMap<String, usize>,
    #[serde(flatten)]
    other: Map<String, Value>,
    /// What had to be left out, in words that follow the file's name.
    #[serde(skip)]
    pub damage: Vec<String>,
}

impl Work {
    /// The error is in words that follow the file's name.
    pub fn read(text: &str) -> Result<Work, String> {
        let file = serde_json::from_str(text);
        let file: Value = file.map_err(|why| t!("is damaged or cut short: {why}", why = why))?;
        if file["version"].as_f64() > Some(1.0) && file["format"] == "janken-work" {
            return Err(t!("was saved by a newer version of the book"));
        }
        let (true, Value::Object(mut file)) = (file["format"] == "janken-work", file) else {
            return Err(t!("is not a \"My work\" file"));
        };
        let [name, id, address] = ["name", "id", "address"].map(|key| {
            let text = file.remove(key).unwrap_or_default();
            text.as_str().unwrap_or_default().trim().to_owned()
        });
        let mut damage = Vec::new();
        Ok(Work {
            name,
            id,
            address,
            exercises: part(&mut file, "exercises", &mut damage),
            listings: part(&mut file, "listings", &mut damage),
            quiz: part(&mut file, "quiz", &mut damage),
            other: file,
            damage,
        })
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(self)
    }

    /// Every piece of code, by its name.
    pub fn pieces(&self) -> impl Iterator<Item = (&String, &Piece)> {
        self.exercises.iter().chain(&self.listings)
    }

    /// Where the piece of that name belongs. Only a listing's name has a colon.
    pub fn part_for(&mut self, name: &str) -> &mut BTreeMap<String, Piece> {
        if name.contains(':') {
            &mut self.listings
        } else {
            &mut self.exercises
        }
    }
}

impl Default for Work {
    fn default() -> Work {
        Work::read(r#"{"format": "janken-work", "version": 1}"#).expect("that is a whole file")
    }
}

/// Takes the sound entries of `key` out of `file`.
fn part<T: DeserializeOwned>(
    file: &mut Map<String, Value>,
    key: &str,
    damage: &mut Vec<String>,
) -> BTreeMap<String, T> {
    let mut note = |key: &str| damage.push(t!("has a damaged part: {key}", key = key));
    let mut sound = BTreeMap::new();
    match file.remove(key).unwrap_or_default() {
        Value::Null => {}
        Value::Object(entries) => {
            for (name, entry) in entries {
                match T::deserialize(entry) {
                    Ok(entry) => _ = sound.insert(name, entry),
                    Err(_) => note(&format!("{key}, {name}")),
                }
            }
        }
        _ => note(key),
    }
    sound
}
