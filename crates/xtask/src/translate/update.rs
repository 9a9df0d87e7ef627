//! Comparing a translation with today's English, and bringing it up to date.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use course::Course;
use course::po::{self, Entry};

use super::extract::{self, Scope};
use super::literals::Message;
use crate::project::{self, say};

/// How many gaps a report names before it only counts them.
const LISTED: usize = 10;

/// `cargo xtask translate`: rewrites each po file, after starting one for `new`.
pub fn update(course: &Course, new: Option<&str>) -> Result<()> {
    let messages = extract::all(course, Scope::default())?;
    let mut codes = po::languages(&course.root);
    if let Some(code) = new {
        ensure!(
            po::is_language(code),
            "{code:?} is not a language to translate into; give a tag such as fr or pt-BR"
        );
        codes = vec![code.to_owned()];
    }
    ensure!(
        !codes.is_empty(),
        "there is no translation in po/ yet; start one with, say, cargo xtask translate fr"
    );
    for code in codes {
        let path = course.root.join(format!("po/{code}.po"));
        let old = if path.exists() {
            po::load(&course.root, &code)?
        } else {
            Vec::new()
        };
        let merged = merge(&code, &old, &messages);
        project::write(&path, po::text(&merged))?;
        say(gaps_in(course, &code, &merged).unwrap_or(format!("po/{code}.po is complete")));
    }
    Ok(())
}

/// Each of `languages` that has missing or outdated messages, with a report of
/// them. The chapters that the course leaves out do not count.
pub fn gaps(course: &Course, languages: &[String], pupils: bool) -> Result<Vec<(String, String)>> {
    if languages.iter().all(|code| code == "en") {
        return Ok(Vec::new());
    }
    let messages = extract::all(
        course,
        Scope {
            course_only: true,
            pupils,
        },
    )?;
    let mut reports = Vec::new();
    for code in languages.iter().filter(|code| *code != "en") {
        let merged = merge(code, &po::load(&course.root, code)?, &messages);
        reports.extend(gaps_in(course, code, &merged).map(|report| (code.clone(), report)));
    }
    Ok(reports)
}

/// The text of `po/CODE.po` with only the messages that pupils are shown.
pub fn po_for_pupils(course: &Course, code: &str) -> Result<String> {
    let messages = extract::all(
        course,
        Scope {
            course_only: false,
            pupils: true,
        },
    )?;
    let shown: BTreeSet<&str> = messages.iter().map(|message| &*message.english).collect();
    let mut entries = po::load(&course.root, code)?;
    entries.retain(|entry| {
        entry.english.is_empty() || entry.is_ready() && shown.contains(&*entry.english)
    });
    Ok(po::text(&entries))
}

fn gaps_in(course: &Course, code: &str, entries: &[Entry]) -> Option<String> {
    let is_gap = |entry: &&Entry| !entry.obsolete && !entry.english.is_empty() && !entry.is_ready();
    let gaps: Vec<&Entry> = entries.iter().filter(is_gap).collect();
    let outdated = gaps.iter().filter(|entry| entry.is_fuzzy()).count();
    let mut report = format!(
        "po/{code}.po: {} missing and {outdated} outdated (see docs/translating.md)",
        gaps.len() - outdated
    );
    for entry in gaps.iter().take(LISTED) {
        let kind = if entry.is_fuzzy() {
            "outdated"
        } else {
            "missing"
        };
        let start: String = entry.english.chars().take(50).collect();
        let (file, words) = (&entry.places[0], String::from_iter(start.chars().take(20)));
        let text = project::read(&course.root.join(file)).unwrap_or_default();
        let line = text
            .find(&words)
            .map(|at| format!(":{}", project::line_at(&text, at)));
        report += &format!("\n  {file}{}: {kind}: {start}", line.unwrap_or_default());
    }
    if gaps.len() > LISTED {
        report += &format!("\n  and {} more", gaps.len() - LISTED);
    }
    (!gaps.is_empty()).then_some(report)
}

/// An entry for each of `messages`, then the old translations that none wants.
fn merge(code: &str, old: &[Entry], messages: &[Message]) -> Vec<Entry> {
    let mut places: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for Message { place, english } in messages {
        places.entry(english).or_default().push(place.clone());
    }
    let mut known: BTreeMap<&str, Vec<&Entry>> = BTreeMap::new();
    let mut orphans = Vec::new();
    for entry in old {
        if entry.english.is_empty() || places.contains_key(&*entry.english) {
            known.entry(&entry.english).or_default().push(entry);
        } else if !entry.translation.is_empty() || !entry.comments.is_empty() {
            orphans.push((words(&entry.english), entry));
        }
    }

    let mut merged: Vec<Entry> = known
        .get("")
        .into_iter()
        .flatten()
        .copied()
        .cloned()
        .collect();
    if merged.iter().all(|header| header.translation.is_empty()) {
        let translation = format!(
            "Language: {code}\nX-Language-Name: {code}\nContent-Type: text/plain; charset=UTF-8\n"
        );
        let comments = merged
            .drain(..)
            .flat_map(|header| header.comments)
            .collect();
        merged.push(Entry {
            translation,
            comments,
            ..Entry::default()
        });
    }
    let mut reused = BTreeSet::new();
    for Message { english, .. } in messages {
        let Some(mut places) = places.remove(&**english) else {
            continue;
        };
        places.sort();
        places.dedup();
        let mut found: Vec<Entry> = known
            .remove(&**english)
            .into_iter()
            .flatten()
            .cloned()
            .collect();
        if found.iter().all(|entry| !entry.page.is_empty()) {
            let mut entry = Entry::default();
            if let Some(like) = closest(english, &orphans) {
                reused.insert(like.line);
                entry = like.clone();
                if !entry.is_fuzzy() {
                    entry.flags.push("fuzzy".into());
                    entry.previous = like.english.clone();
                }
            }
            found.insert(0, entry);
        }
        merged.extend(found.into_iter().map(|entry| Entry {
            english: english.clone(),
            places: places.clone(),
            obsolete: false,
            ..entry
        }));
    }
    let unwanted = orphans
        .iter()
        .filter(|(_, entry)| !reused.contains(&entry.line));
    merged.extend(unwanted.map(|&(_, entry)| Entry {
        places: Vec::new(),
        obsolete: true,
        ..entry.clone()
    }));
    merged
}

/// The orphan that shares most of its words with `english`, if one shares half.
fn closest<'a>(english: &str, orphans: &[(BTreeSet<String>, &'a Entry)]) -> Option<&'a Entry> {
    let new = words(english);
    let usable = orphans
        .iter()
        .filter(|(_, old)| old.page.is_empty() && !old.translation.is_empty());
    let scored = usable.map(|(old, entry)| {
        (
            200 * new.intersection(old).count() / (new.len() + old.len()).max(1),
            *entry,
        )
    });
    let (percent, entry) = scored.max_by_key(|(percent, _)| *percent)?;
    (percent >= 50).then_some(entry)
}

fn words(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}
