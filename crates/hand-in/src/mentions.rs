//! Where a text has the name, the id or the address of somebody on a class list.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::names::{gaps_and_words, is_personal, words};
use register::list::{Listed, fold};

/// In characters. A shorter id could be a week, a chapter or a copy.
const LONG_ID: usize = 4;

/// One pupil of the list. All is folded, and a key is [`words`] run together.
pub struct Person {
    name: String,
    /// The keys of the name as it is listed, and of it begun at each later word.
    turns: Vec<String>,
    id: String,
    address: Option<String>,
    /// The keys of the id, and of whatever else a platform knows them by.
    ids: Vec<String>,
}

fn key(text: &str) -> String {
    words(text).concat()
}

/// Each run of `words` that spells `key`.
fn places(words: &[String], key: &str) -> impl Iterator<Item = Range<usize>> {
    (0..words.len()).filter_map(move |start| {
        let mut rest = key;
        for (end, word) in (start + 1..).zip(&words[start..]) {
            rest = rest.strip_prefix(word)?;
            if rest.is_empty() {
                return Some(start..end);
            }
        }
        None
    })
}

impl Person {
    pub fn new(listed: &Listed) -> Person {
        let name = words(&listed.name);
        let turn = |at| [&name[at..], &name[..at]].concat().concat();
        let login = listed.address.split('@').next().unwrap_or_default();
        let ids = [&listed.id, login].into_iter().chain(listed.logins());
        Person {
            name: fold(&listed.name),
            turns: (0..name.len()).map(turn).collect(),
            id: key(&listed.id),
            address: Some(key(&listed.address)).filter(|it| !it.is_empty()),
            ids: ids.map(key).filter(|id| !id.is_empty()).collect(),
        }
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.name == fold(name)
    }

    pub fn has_id(&self, id: &str) -> bool {
        self.ids.contains(&key(id))
    }

    pub fn has_number(&self, number: &str) -> bool {
        let bare = self.id.trim_start_matches('0');
        !bare.is_empty() && bare == key(number).trim_start_matches('0')
    }

    pub fn has_id_among(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.has_number(word)) || places(words, &self.id).next().is_some()
    }

    /// Where `words` name this pupil, each with whether the name is turned round.
    pub fn in_words(&self, words: &[String]) -> Vec<(Range<usize>, bool)> {
        // A login such as `ann` could be any Ann.
        let is_long = |id: &&String| id.len() >= LONG_ID && id.contains(char::is_numeric);
        let ids = self
            .ids
            .iter()
            .filter(is_long)
            .chain(&self.address)
            .map(|id| (id, false));
        let names = self
            .turns
            .iter()
            .zip(0..)
            .map(|(name, turn)| (name, turn > 0));
        let each =
            |(key, is_turned)| places(words, key as &String).map(move |place| (place, is_turned));
        names.chain(ids).flat_map(each).collect()
    }
}

/// One run of words in a text.
pub struct Mention {
    /// The places on the list that it could mean.
    pub pupils: BTreeSet<usize>,
    /// The text has other words that could belong to a name.
    pub is_partial: bool,
}

impl Mention {
    pub fn all(text: &str, people: &[Person]) -> Vec<Mention> {
        let (gaps, words) = gaps_and_words(text);
        let mut found = BTreeMap::<_, BTreeSet<usize>>::new();
        for (at, person) in people.iter().enumerate() {
            for (place, is_turned) in person.in_words(&words) {
                found
                    .entry((place.start, place.end, is_turned))
                    .or_default()
                    .insert(at);
            }
        }
        let all = Vec::from_iter(found.keys().copied());
        // "Mary Ann Lee" does not mention Ann Lee too, nor "Ann Lee" Lee Ann.
        found.retain(|&(start, end, is_turned), _| {
            let mut around = all.iter().filter(|it| it.0 <= start && end <= it.1);
            !around.any(|it| it.1 - it.0 > end - start || is_turned && !it.2)
        });
        let is_covered = |at| all.iter().any(|it| (it.0..it.1).contains(&at));
        // A lone Latin letter is a class, as in 3B.
        let is_more =
            |(at, word): (usize, &String)| word.len() > 1 && is_personal(word) && !is_covered(at);
        // Nor does it if no Mary is listed, and nor does "help from Ann Lee".
        found.retain(|&(start, end, _), _| {
            let is_name = !words[start..end].concat().contains(char::is_numeric);
            let runs_on = gaps[start] == " " || end - start > 1 && gaps[start] == gaps[start + 1];
            !(is_name && runs_on && start > 0 && is_more((start - 1, &words[start - 1])))
        });
        let is_partial = words.iter().enumerate().any(is_more);
        let mention = |pupils| Mention { pupils, is_partial };
        found.into_values().map(mention).collect()
    }
}
