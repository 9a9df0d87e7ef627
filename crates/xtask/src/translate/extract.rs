//! Gathering every message in the book.

use std::path::Path;

use anyhow::Result;
use course::Course;
use mdbook_driver::MDBook;
use mdbook_driver::book::BookItem;

use super::literals::{self, Message};
use super::texts::{comment_sign, exercise_texts, quiz_texts};
use super::{chrome, comments, markdown};
use crate::project::{cut, line_at, read};
use crate::{directive, fence, teaching};

/// How much of the book's text is wanted.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    /// Leaves out the chapters that course.toml does.
    pub course_only: bool,
    /// Leaves out what pupils are not shown.
    pub pupils: bool,
}

/// A file that messages come from.
struct Source {
    file: String,
    text: String,
}

impl Source {
    fn open(root: &Path, file: &str) -> Result<Source> {
        let text = read(&root.join(file))?;
        Ok(Source {
            file: file.replace('\\', "/"),
            text,
        })
    }

    fn at(&self, offset: usize, english: String) -> Message {
        let place = format!("{}:{}", self.file, line_at(&self.text, offset));
        Message { place, english }
    }

    /// A message that some other parser has found in this file.
    fn plain(&self, english: &str) -> Message {
        self.at(self.text.find(english).unwrap_or(0), english.to_owned())
    }

    /// The comments in `code`, which this file shows from the file `path`.
    fn comments(&self, offset: usize, path: &str, code: &str) -> Vec<Message> {
        let found = comment_sign(path).map(|sign| comments::find(code, sign));
        let found = found.into_iter().flatten();
        found.map(|one| self.at(offset, one.english)).collect()
    }

    /// The comments in this page's blocks and listings.
    fn code(&self, root: &Path) -> Vec<Message> {
        let blocks = fence::find(&self.text).into_iter();
        let mut found: Vec<Message> = (blocks.filter(|block| block.tags[0] == "rust"))
            .flat_map(|block| self.comments(block.span.start, ".rs", &block.code))
            .collect();
        for listing in directive::find(&self.text).filter(|one| one.name == "listing") {
            let path = listing.argument.split(':').next().unwrap_or_default();
            // A listing that is not there is the build's to report.
            let code = cut(root, listing.argument).unwrap_or_default();
            found.extend(self.comments(listing.span.start, path, &code));
        }
        found
    }

    /// The messages in `part`, which is some or all of this file.
    fn markdown(&self, part: &str) -> Vec<Message> {
        let start = self.text.find(part);
        let found = markdown::messages(part).into_iter();
        found
            .map(|(span, english)| self.at(start.map_or(0, |at| at + span.start), english))
            .collect()
    }
}

/// All messages, in the book's order, with repeats.
pub fn all(root: &Path, scope: Scope) -> Result<Vec<Message>> {
    let course = Course::load(root)?;
    let book = MDBook::load(root)?;
    let (settings, summary) = (
        Source::open(root, "book.toml")?,
        Source::open(root, "src/SUMMARY.md")?,
    );
    let about = [&book.config.book.title, &book.config.book.description];
    let mut messages: Vec<Message> = about
        .into_iter()
        .flatten()
        .map(|text| settings.plain(text))
        .collect();

    for item in book.iter() {
        match item {
            BookItem::PartTitle(title) => messages.push(summary.plain(title)),
            BookItem::Chapter(chapter) => {
                let number = chapter.source_path.as_ref().and_then(teaching::chapter_of);
                if scope.course_only && number.is_some_and(|n| !course.chapters.contains(&n)) {
                    continue;
                }
                messages.push(summary.plain(&chapter.name));
                if let Some(path) = &chapter.source_path {
                    let mut page = Source::open(root, &format!("src/{}", path.display()))?;
                    if scope.pupils {
                        page.text = directive::for_pupils(&page.text);
                    }
                    messages.extend(page.markdown(&page.text));
                    messages.extend(page.code(root));
                }
                if let Some(number) = number {
                    messages.extend(in_course(&course, number, scope.pupils)?);
                }
            }
            BookItem::Separator => {}
        }
    }
    messages.extend(literals::in_crates(root, |_| true)?);
    for folder in ["theme/scripts", "crates/class/src"] {
        messages.extend(literals::in_scripts(root, folder)?);
    }
    messages.extend(chrome::words().map(|english| Message {
        place: "mdBook".into(),
        english: english.into(),
    }));
    messages.retain(|message| !message.english.is_empty());
    Ok(messages)
}

/// The messages of a chapter's quiz, exercises and teaching notes.
fn in_course(course: &Course, chapter: u32, pupils: bool) -> Result<Vec<Message>> {
    let (root, mut messages) = (&course.root, Vec::new());
    if let Some(mut quiz) = teaching::quiz(root, chapter)? {
        let source = Source::open(root, &teaching::quiz_file(chapter))?;
        messages.extend(quiz_texts(&mut quiz).map(|text| source.plain(text)));
    }
    for mut exercise in course.all().filter(|one| one.chapter == chapter).cloned() {
        if pupils {
            exercise.explanation.clear();
            exercise.solution = None;
        }
        let source = Source::open(root, &(exercise.folder() + "/task.md"))?;
        messages.extend(exercise_texts(&mut exercise).flat_map(|text| source.markdown(text)));
        for code in exercise.solution.iter().chain([&exercise.starter]) {
            messages.extend(source.comments(0, ".rs", code));
        }
        messages.extend(literals::in_check(&exercise)?);
    }
    if let Some(notes) = teaching::notes(root, chapter)?.filter(|_| !pupils) {
        messages.extend(Source::open(root, &teaching::notes_file(chapter))?.markdown(&notes));
    }
    Ok(messages)
}
