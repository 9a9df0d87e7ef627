//! What each chapter declares with `{{#lesson}}`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use course::Course;
use maud::html;
use mdbook_preprocessor::book::{Book, Chapter};
use words::t;

use super::embed::raw;
use super::settings::Settings;
use crate::directive;
use crate::teaching::chapter_of;

/// What a page may need to know of the whole book.
pub struct Syllabus<'a> {
    pub root: &'a Path,
    pub course: &'a Course,
    pub settings: Settings,
    pub lessons: Vec<Lesson>,
    /// The chapters that course.toml leaves out.
    pub skipped: Vec<u32>,
}

/// A chapter, as the course sees it.
pub struct Lesson {
    pub number: u32,
    /// As the table of contents has it.
    pub title: String,
    /// Its file, from `src/`.
    pub page: String,
    /// Those of each `{{#lesson}}`. A long chapter has several.
    pub minutes: Vec<u32>,
    /// The exercises that `{{#exercises}}` shows early, each with the lesson
    /// that it ends, counted from 0.
    pub early: BTreeMap<String, usize>,
    pub optional: bool,
    /// Whether its page shows its quiz and exercises.
    pub has_practice: bool,
}

impl Lesson {
    /// The id of the line that begins one of its lessons, counted from 0.
    pub fn anchor(&self, part: usize) -> String {
        format!("lesson-{}-{}", self.number, part + 1)
    }
}

/// The book's lessons in order. A faulty one is left to its own page to report.
pub fn all(book: &Book) -> Vec<Lesson> {
    let lesson = |chapter: &Chapter| {
        let page = chapter.source_path.as_ref()?.to_str()?;
        let title = chapter.name.clone();
        Some(Lesson {
            title,
            ..read(page, &chapter.content)?
        })
    };
    book.chapters().filter_map(lesson).collect()
}

fn read(file: &str, text: &str) -> Option<Lesson> {
    let mut directives = directive::find(text).skip_while(|found| found.name != "lesson");
    let mut lesson = parse(file, directives.next()?.argument).ok()?;
    for found in directives.filter(|found| matches!(found.name, "lesson" | "exercises")) {
        if found.name == "lesson" {
            let next = parse(file, found.argument).map(|next| next.minutes);
            lesson.minutes.extend(next.unwrap_or_default());
        } else {
            let ids = found.argument.split_whitespace();
            let part = lesson.minutes.len() - 1;
            lesson.early.extend(ids.map(|id| (id.to_owned(), part)));
        }
    }
    lesson.has_practice = directive::find(text).any(|found| found.name == "practice");
    Some(lesson)
}

/// `argument` is the minutes, and perhaps the word `optional`.
fn parse(file: &str, argument: &str) -> Result<Lesson> {
    let page = file.rsplit('/').next().unwrap_or(file);
    let (minutes, optional) = match argument.split_once(' ') {
        None => (argument, false),
        Some((minutes, "optional")) => (minutes, true),
        Some(_) => bail!("a lesson takes its minutes, and perhaps the word `optional`"),
    };
    Ok(Lesson {
        number: chapter_of(page).context("only a chapter, named NN-slug.md, is a lesson")?,
        title: String::new(),
        page: page.to_owned(),
        minutes: vec![
            minutes
                .parse()
                .context("a lesson's minutes must be a number")?,
        ],
        early: BTreeMap::new(),
        optional,
        has_practice: false,
    })
}

/// The line under a lesson's title. Its directive is at byte `at` of `text`.
pub fn line(file: &str, argument: &str, text: &str, at: usize) -> Result<String> {
    let lesson = parse(file, argument)?;
    let count = |text| {
        directive::find(text)
            .filter(|found| found.name == "lesson")
            .count()
    };
    let (part, parts) = (count(&text[..at]), count(text));
    Ok(raw(html! {
        p.lesson id=(lesson.anchor(part)) {
            b { (t!("Chapter {number}", number = lesson.number)) } " "
            @if parts > 1 { span { (t!("lesson {part} of {parts}", part = part + 1, parts = parts)) } " " }
            span { (t!("about {minutes} minutes", minutes = lesson.minutes[0])) } " "
            @if lesson.optional { span { (t!("optional")) } }
        }
    }))
}
