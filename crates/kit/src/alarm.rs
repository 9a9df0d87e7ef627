//! Saying why the kit cannot start. After a double click, its window closes too soon to be read.

use std::io::Write;

use anyhow::{Error, Result};
use marking::page::{Page, logo};
use maud::html;

pub fn show(error: &Error) {
    // The terminal gets the error in any case.
    let _ = open_page(error);
}

fn open_page(error: &Error) -> Result<()> {
    let page = Page {
        title: "Janken",
        language: "en",
        styles: include_str!("page/front.css"),
        script: "",
        may_step: false,
    };
    let html = page.around(html! { main.front {
        h1 { (logo()) "Janken" }
        @for paragraph in format!("{error:#}").split("\n\n") { p.note.lose { (paragraph) } }
    } });
    let mut file = tempfile::Builder::new()
        .prefix("janken-")
        .suffix(".html")
        .tempfile()?;
    file.write_all(html.as_bytes())?;
    Ok(opener::open_browser(file.into_temp_path().keep()?)?)
}
