//! Running mdBook for one edition.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result};
use course::Course;
use mdbook_driver::MDBook;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};

use super::editor::Editor;
use super::{download, maths, search};
use crate::folder::{self, Files};
use crate::preprocess::{Janken, Settings};
use crate::project;
use crate::recordings::Tapes;
use crate::translate::{Edition, anchors};

/// Each page's path and its Markdown, with the directives expanded.
pub type Sources = BTreeMap<String, String>;

/// Whether the file `name` is made from all of an edition's pages.
pub fn is_made_from_all_pages(name: &str) -> bool {
    let name = name.rsplit('/').next().unwrap_or(name);
    name == "print.html" || name == download::FILE || name == search::INDEX
}

/// One edition to render.
pub struct Job<'a> {
    pub course: &'a Course,
    pub tapes: &'a Tapes,
    /// A translation, and the English site that it follows.
    pub translation: Option<(&'a Rc<Edition>, &'a Files)>,
    /// The pages that need not be rendered again.
    pub last: Arc<Sources>,
    pub pupils: bool,
    pub is_draft: bool,
    /// Whether files are named after their contents, for browsers' caches.
    pub is_final: bool,
}

impl Job<'_> {
    pub fn render(self) -> Result<(Files, Sources)> {
        let out = tempfile::tempdir()?;
        let mut book = MDBook::load(&self.course.root)?;
        let config = &mut book.config;
        config.build.build_dir = out.path().to_owned();
        if !self.is_final {
            config.set("output.html.hash-files", false)?;
        }
        // mdBook draws the search box, and neither indexes a page nor adds its scripts.
        config.set("output.html.search.copy-js", false)?;
        config.set(
            "output.html.search.chapter",
            serde_json::json!({ "": { "enable": false } }),
        )?;
        let top = if self.translation.is_some() {
            "../"
        } else {
            ""
        };
        config.set(
            "preprocessor.janken.download",
            [top, download::FILE].concat(),
        )?;
        config.set("preprocessor.janken.pupils", self.pupils)?;
        if self.pupils {
            let mut html: toml::Table = config.get("output.html")?.unwrap_or_default();
            download::forget_repository(&mut html);
            config.set("output.html", html)?;
        }

        let pages = Rc::default();
        let finish = Finish {
            english: self.translation.map(|(_, site)| site.clone()),
            last: Arc::clone(&self.last),
            pages: Rc::clone(&pages),
        };
        // These replace the programs of the same names in book.toml.
        let janken = Janken::new(self.course.clone());
        let outline = Rc::clone(&janken.outline);
        book.with_preprocessor(janken).with_preprocessor(finish);
        match self.translation {
            Some((edition, _)) => edition
                .build(&mut book)
                .with_context(|| format!("in book/{}/", edition.code))?,
            None => book.build()?,
        }

        let pages: Vec<(String, String)> = pages.take();
        let first = pages
            .first()
            .map(|(name, _)| name.clone())
            .unwrap_or_default();
        let sources = Sources::from_iter(pages);
        let mut site = folder::read(out.path())?;
        site.retain(|name, _| {
            let page = if name == "index.html" { &first } else { name };
            let last = self.last.get(page);
            let unchanged = last.is_some() && last == sources.get(page);
            !(unchanged || self.is_draft && is_made_from_all_pages(name))
        });
        let editor = Editor {
            course: self.course,
            edition: self.translation.map(|(edition, _)| &**edition),
            tapes: self.tapes,
            outline: &outline.take(),
            playground: &Settings::of(&book.config)?.playground,
            top,
            is_draft: self.is_draft,
            is_final: self.is_final,
        };
        editor.add_to(&mut site)?;
        Ok((site, sources))
    }
}

fn page_name(markdown: &Path) -> String {
    project::slashed(&markdown.with_extension("html"))
}

/// The last step before HTML, in mdbook-katex's place.
struct Finish {
    /// The English site, if this is a translation of it.
    english: Option<Files>,
    /// Pages that need not be rendered again.
    last: Arc<Sources>,
    /// Each page's name and Markdown, in order.
    pages: Rc<RefCell<Vec<(String, String)>>>,
}

impl Preprocessor for Finish {
    fn name(&self) -> &str {
        "katex"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let finish = |name: String, mut text: String| -> Result<String> {
            if let Some(english) = self.english.as_ref().and_then(|site| site.get(&name)) {
                text = anchors::keep(&text, str::from_utf8(english)?).context(name.clone())?;
            }
            let unchanged = self.last.get(&name) == Some(&text);
            let page = if unchanged {
                String::new()
            } else {
                maths::typeset(context, &text)?
            };
            self.pages.borrow_mut().push((name, text));
            Ok(page)
        };
        let mut problems = Vec::new();
        book.for_each_chapter_mut(|chapter| {
            let name = chapter.path.as_deref().map(page_name).unwrap_or_default();
            match finish(name, std::mem::take(&mut chapter.content)) {
                Ok(page) => chapter.content = page,
                Err(error) => problems.push(format!("{error:#}")),
            }
        });
        project::no_problems(problems)?;
        Ok(book)
    }
}
