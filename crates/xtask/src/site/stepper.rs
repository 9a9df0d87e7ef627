//! The files for stepping through code, which a page fetches at the first press.

use anyhow::Result;
use course::Course;
use serde_json::json;

use crate::folder::{self, Files, script_global};
use crate::recordings::{self, Tapes};
use crate::translate::{Edition, chrome, texts};

/// `steps.js`, `steps.css`, and a script for each recorded listing.
pub fn files(course: &Course, edition: Option<&Edition>, tapes: &Tapes) -> Result<Files> {
    let mut files = folder::read(&course.root.join("theme/steps"))?;
    let Some(wasm) = files.remove("stepper.js") else {
        return Ok(Files::new());
    };
    let words = edition
        .map(|it| chrome::for_stepper(course, it))
        .transpose()?;
    let words = script_global("stepWords", json!(words.unwrap_or_default()));
    let script = std::fs::read(course.root.join("theme/bundles/steps.js"))?;
    files.insert("steps.js".into(), [words.into(), wasm, script].concat());

    for (name, mut listing) in recordings::listings(&course.root, tapes)? {
        if let Some(edition) = edition {
            listing.code = texts::code_in(edition, &listing.code);
        }
        let script = script_global(
            &format!("recorded[{}]", json!(name)),
            json!(listing.written()),
        );
        files.insert(format!("{name}.js"), script.into());
    }
    Ok(files)
}
