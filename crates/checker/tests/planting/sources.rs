//! The right code in which slips are planted.

use std::fs;

use course::Exercise;
use finding::Program;

use crate::common::COURSE;

pub struct Source {
    /// An exercise's id, or a page and a line.
    pub name: String,
    pub code: String,
    exercise: Option<&'static Exercise>,
    release: bool,
}

impl Source {
    /// `code`, to be run as this source is.
    pub fn program(&self, code: &str) -> Program {
        match self.exercise {
            Some(exercise) => Program::exercise(code, &exercise.check),
            None => Program::snippet(code, self.release),
        }
    }
}

/// Every solution, and every snippet that compiles.
pub fn all() -> Vec<Source> {
    let solutions = COURSE.exercises.iter().filter_map(|exercise| {
        Some(Source {
            name: exercise.id.clone(),
            code: exercise.solution.clone()?,
            exercise: Some(exercise),
            release: false,
        })
    });
    let pages = fs::read_dir(COURSE.root.join("src")).unwrap();
    let mut pages = Vec::from_iter(pages.map(|page| page.unwrap().path()));
    pages.retain(|page| page.extension().is_some_and(|ending| ending == "md"));
    pages.sort();
    let snippets = pages.iter().flat_map(|page| {
        let name = page.file_name().unwrap().to_string_lossy();
        snippets(&name, &course::files::read(page).unwrap())
    });
    solutions.chain(snippets).collect()
}

fn snippets(page: &str, text: &str) -> Vec<Source> {
    let (mut found, mut lines) = (Vec::new(), text.lines().zip(1..));
    while let Some((fence, number)) = lines.find(|(line, _)| line.starts_with("```rust")) {
        let code = lines.by_ref().take_while(|(line, _)| *line != "```");
        let code = code.map(|(line, _)| line.strip_prefix("# ").unwrap_or(line).to_owned() + "\n");
        let code = code.collect();
        if !fence.contains("compile_fail") {
            found.push(Source {
                name: format!("{page}:{number}"),
                code,
                exercise: None,
                release: fence.contains("release"),
            });
        }
    }
    found
}
