//! Which exercise a file answers, by its path and by what it defines.

use std::collections::BTreeSet;

use course::{Course, Exercise};
use finding::LONGEST_CODE;
use runner::sandbox::tokens;

use crate::found::{Answer, Found};
use crate::names;

/// The exercises, each with the public items that its check uses.
pub struct Signatures<'a>(Vec<(&'a Exercise, BTreeSet<String>)>);

/// Such as `fn judge`.
fn items(code: &str, only_public: bool) -> BTreeSet<String> {
    let tokens = tokens(code);
    let defined = (1..tokens.len()).filter(|&at| {
        let is_public = at > 1 && tokens[at - 2].text == "pub";
        ["fn", "struct", "enum", "const"].contains(&tokens[at - 1].text)
            && tokens[at].is_word()
            && (is_public || !only_public)
    });
    defined
        .map(|at| format!("{} {}", tokens[at - 1].text, tokens[at].text))
        .collect()
}

/// A platform's text box turns indentation into spaces that Rust refuses.
fn with_plain_spaces(code: String) -> String {
    const NO_BREAK: &str = "\u{a0}";

    let (mut plain, mut done) = (String::new(), 0);
    for space in tokens(&code).iter().filter(|token| token.text == NO_BREAK) {
        plain.extend([&code[done..space.at], " "]);
        done = space.at + NO_BREAK.len();
    }
    plain + &code[done..]
}

impl<'a> Signatures<'a> {
    pub fn new(course: &'a Course) -> Signatures<'a> {
        Signatures(
            course
                .all()
                .map(|one| (one, items(&one.starter, true)))
                .collect(),
        )
    }

    /// The exercises that `code` has all the items of.
    fn fitting(&self, code: &str, only_public: bool) -> Vec<&'a Exercise> {
        let defined = items(code, only_public);
        let fits = Vec::from_iter(
            self.0
                .iter()
                .filter(|(_, needed)| !needed.is_empty() && needed.is_subset(&defined)),
        );
        // `fn judge` alone is one exercise, and with `enum Hand` another.
        let is_part = |needed: &BTreeSet<_>| {
            fits.iter()
                .any(|(_, more)| needed.len() < more.len() && needed.is_subset(more))
        };
        fits.iter()
            .filter(|(_, needed)| !is_part(needed))
            .map(|&&(one, _)| one)
            .collect()
    }

    /// The work in a file of code. Any other text is `None`.
    pub fn read(&self, file: &str, code: &str, is_rust: bool) -> Option<Found> {
        // Nothing so long is compiled, so its start is enough to tell what it is.
        let code = with_plain_spaces(code.chars().take(2 * LONGEST_CODE).collect());
        let all = || self.0.iter().map(|&(one, _)| one);
        let named = file
            .rsplit('/')
            .find_map(|part| all().find(|one| names::names_exercise(part, one)));
        let heading = code
            .lines()
            .find(|line| line.starts_with("//!"))
            .unwrap_or_default();
        let titled = all().find(|one| heading.contains(&one.title));
        let mut fitting = self.fitting(&code, true);
        if fitting.is_empty() {
            fitting = self.fitting(&code, false);
        }
        let fits = |one: &&Exercise| {
            self.0
                .iter()
                .any(|(other, needed)| other.id == one.id && needed.is_subset(&items(&code, false)))
        };

        let mut work = Found::default();
        let chosen = match (named, &fitting[..]) {
            (Some(named), _) if fits(&named) => vec![named],
            (Some(named), &[other]) => {
                let problem = t!(
                    "is named as {named} but holds the code of {other}, and is marked as {other}",
                    named = named.id,
                    other = other.id
                );
                work.note(file, &problem);
                vec![other]
            }
            (_, []) if !is_rust => return None,
            (_, []) => Vec::from_iter(named.or(titled)),
            (_, &[only]) => vec![only],
            (_, several) => {
                let ids = Vec::from_iter(several.iter().map(|one| &*one.id)).join(", ");
                work.note(
                    file,
                    &t!(
                        "could answer any of {ids}, and is marked as each",
                        ids = ids
                    ),
                );
                several.to_vec()
            }
        };
        if code.trim().is_empty() {
            work.note(file, &t!("is empty"));
        } else if chosen.is_empty() {
            work.note(file, &t!("answers no exercise that can be told: put the exercise's number, such as 5.2, in its name"));
        }
        for exercise in chosen {
            let (code, file) = (code.clone(), file.to_owned());
            work.add(exercise, Answer { code, file });
        }
        Some(work)
    }
}
