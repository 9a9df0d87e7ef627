//! The shell of a page that is one file, needs no network, and looks like the book.

use std::iter::once;
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use janken::Hand;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};
use words::Catalog;

const FONTS: [(&str, &[u8], &str); 2] = [
    (
        "Bricolage Grotesque",
        include_bytes!("../../../src/fonts/bricolage-grotesque-latin-wght-normal.woff2"),
        include_str!("../../../src/fonts/LICENSE-bricolage-grotesque.txt"),
    ),
    (
        "Source Code Pro",
        include_bytes!("../../../src/fonts/source-code-pro-latin-wght-normal.woff2"),
        include_str!("../../../src/fonts/LICENSE-source-code-pro.txt"),
    ),
];

/// All of a page but its content. `styles` and `script` must be our own text.
#[derive(Default)]
pub struct Page<'a> {
    pub title: &'a str,
    /// Such as `en`.
    pub language: &'a str,
    /// Added to `page.css`.
    pub styles: &'a str,
    /// Runs after the content. The page can run no other of its own.
    pub script: &'a str,
    /// Whether that script may fetch the stepper from the page's server.
    pub may_step: bool,
}

impl Page<'_> {
    /// Writes a page part by part, so that a long one is never whole in memory.
    pub fn write(&self, path: &Path, content: impl IntoIterator<Item = Markup>) -> Result<()> {
        const HOLE: &str = "<!-- content -->";

        let shell = self.around(PreEscaped(HOLE.into()));
        let (start, end) = shell.split_once(HOLE).unwrap_or((&shell, ""));
        let content = content.into_iter().map(Markup::into_string);
        course::files::write_parts(
            path,
            once(start.to_owned())
                .chain(content)
                .chain([end.to_owned()]),
        )
    }

    pub fn around(&self, content: Markup) -> String {
        // A browser hashes the script as it has read it, with one kind of line end.
        let script = self.script.replace("\r\n", "\n");
        let hash = BASE64_STANDARD.encode(Sha256::digest(&script));
        let [styles, scripts] = match self.may_step {
            true => [" 'self'", " 'strict-dynamic' 'wasm-unsafe-eval'"],
            false => ["", ""],
        };
        let policy = format!(
            "default-src 'none'; style-src 'unsafe-inline'{styles}; font-src data:; img-src data:; \
             script-src 'sha256-{hash}'{scripts}; connect-src 'self'"
        );
        let page = html! {
            (DOCTYPE)
            html lang=(self.language) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(policy);
                    title { (self.title) }
                    link rel="icon" href=(data("image/svg+xml", include_bytes!("../../../theme/favicon.svg")));
                    style { (PreEscaped(fonts())) (PreEscaped(include_str!("page.css"))) (PreEscaped(self.styles)) }
                }
                body {
                    (hands())
                    (content)
                    @if !self.script.is_empty() { script { (PreEscaped(&script)) } }
                }
            }
        };
        page.into_string()
    }
}

/// The three hands, to stand before a title.
pub fn logo() -> Markup {
    html! { @for hand in Hand::ALL { svg aria-hidden="true" { use href={ "#hand-" (hand.name()) } {} } } }
}

/// The translations of a script's messages, each of which is a plain string in it.
pub fn script_catalog(script: &str) -> Catalog {
    let texts = script
        .split('"')
        .map(|text| (text.to_owned(), words::fill(text, &[])));
    texts.filter(|(english, text)| english != text).collect()
}

fn data(kind: &str, bytes: &[u8]) -> String {
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))
}

fn fonts() -> String {
    let face = |(name, font, licence): (&str, &[u8], &str)| {
        let (font, licence) = (data("font/woff2", font), licence.replace("*/", "* /"));
        format!(
            "/* {licence} */\n@font-face {{ font-family: \"{name}\"; font-weight: 200 900; src: url({font}); }}\n"
        )
    };
    FONTS.map(face).concat()
}

/// The book's drawings, for `<use href="#hand-rock">`.
fn hands() -> PreEscaped<&'static str> {
    let header = include_str!("../../../theme/header.hbs");
    PreEscaped(header.split_inclusive("</svg>").next().unwrap_or(header))
}
