//! Markdown, quizzes and exercises, in the language of the edition being built.

use course::Exercise;
use course::quiz::{Question, Quiz};

use super::comments;
use super::edition::{Edition, in_edition};
use super::markdown::{messages, translate};
use crate::fence;

/// English Markdown, translated.
pub fn markdown(text: &str) -> String {
    let translated = in_edition(|edition, page| {
        translate(text, |english| {
            edition.find(page, english).map(String::from)
        })
    });
    translated.unwrap_or_else(|| text.to_owned())
}

/// A page, translated down to the comments in its blocks of Rust.
pub fn page(text: &str) -> String {
    let mut page = markdown(text);
    let blocks = fence::find(&page).into_iter();
    let spans: Vec<_> = (blocks
        .filter(|block| block.tags[0] == "rust")
        .map(|block| block.span))
    .collect();
    for span in spans.into_iter().rev() {
        let translated = code(".rs", &page[span.clone()]);
        page.replace_range(span, &translated);
    }
    page
}

/// Code from the file `path`, with its comments translated.
pub fn code(path: &str, code: &str) -> String {
    let translated = in_edition(|edition, page| {
        comments::translate(path, code, |english| {
            edition.find(page, english).map(String::from)
        })
    });
    translated.unwrap_or_else(|| code.to_owned())
}

/// Rust that belongs to no page, with its comments translated.
pub fn code_in(edition: &Edition, code: &str) -> String {
    comments::translate(".rs", code, |english| {
        edition.find("", english).map(String::from)
    })
}

/// A message with no markup, translated if it has been.
pub fn plain(text: &str) -> String {
    let found = in_edition(|edition, page| edition.find(page, text).map(String::from));
    found.flatten().unwrap_or_else(|| text.to_owned())
}

/// `quiz`, translated. A teacher's `own` questions need not be English, so they get no mark.
pub fn quiz(mut quiz: Quiz, own: &[Question]) -> Quiz {
    for question in &mut quiz.questions {
        let is_own = own.iter().any(|it| it.id == question.id);
        // A quiz holds no HTML, so its mark for English is plain text.
        let mark = if is_own { "" } else { "[EN] " };
        for text in question_texts(question) {
            let marked = |found: Option<&str>| found.map_or(format!("{mark}{text}"), String::from);
            if let Some(new) = in_edition(|edition, page| marked(edition.find(page, text))) {
                *text = new;
            }
        }
    }
    quiz
}

/// `exercise`, with its prose and comments translated. A teacher's own task gets no mark either.
pub fn exercise(mut exercise: Exercise) -> Exercise {
    let is_own = exercise.own_files.contains(&"task.md");
    let unmarked = |text: &str| {
        let translated = in_edition(|edition, page| {
            let find = |english: &str| edition.find(page, english).map(String::from);
            course::markdown::translate(text, text, find)
        });
        translated.unwrap_or_else(|| text.to_owned())
    };
    for text in exercise_texts(&mut exercise) {
        *text = if is_own {
            unmarked(text)
        } else {
            markdown(text)
        };
    }
    for text in exercise.solution.iter_mut().chain([&mut exercise.starter]) {
        *text = code(".rs", text);
    }
    exercise
}

/// The messages of a question. An option that is only code or a number is none.
pub(super) fn question_texts(question: &mut Question) -> impl Iterator<Item = &mut String> {
    let options = question.options.iter_mut();
    let options = options.flat_map(|option| [&mut option.text, &mut option.why]);
    let texts = [&mut question.ask].into_iter().chain(options);
    texts.filter(|text| !messages(text).is_empty())
}

/// The Markdown of an exercise.
pub(super) fn exercise_texts(exercise: &mut Exercise) -> impl Iterator<Item = &mut String> {
    let top = [&mut exercise.title, &mut exercise.task].into_iter();
    top.chain(&mut exercise.hints)
        .chain([&mut exercise.explanation])
}
