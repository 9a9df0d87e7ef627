//! One translation, and which one is being built.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use course::po;
use mdbook_driver::MDBook;
use mdbook_driver::book::BookItem;
use words::{Catalog, set_catalog};

use super::fixed;
use crate::project::no_problems;

/// The finished translations into one language.
#[derive(Default)]
pub struct Edition {
    /// The language's tag, which is also the edition's folder.
    pub code: String,
    /// The language's name for itself.
    pub name: String,
    /// By the page that they are for; most are for `""`, which is every page.
    pub(super) catalogs: BTreeMap<String, Catalog>,
    /// What to sort a translated term by, such as its reading.
    pub(super) sort_keys: BTreeMap<String, String>,
}

thread_local! {
    /// The edition being built, and the page that it has reached.
    static CURRENT: RefCell<Option<(Rc<Edition>, String)>> = const { RefCell::new(None) };
}

impl Edition {
    /// Reads `po/CODE.po`, and refuses the translations that would mislead.
    pub fn load(root: &Path, code: &str) -> Result<Rc<Edition>> {
        let mut name = code.to_owned();
        let mut catalogs: BTreeMap<String, Catalog> = BTreeMap::new();
        let (mut problems, mut sort_keys) = (Vec::new(), BTreeMap::new());
        for entry in po::load(root, code)? {
            let mut refuse = |why| problems.push(format!("po/{code}.po:{}: {why}", entry.line));
            if entry.english.is_empty() {
                let mut header = entry.translation.lines();
                let named = header.find_map(|line| line.strip_prefix("X-Language-Name:"));
                name = named.map_or(name, |name| name.trim().to_owned());
            } else if entry.is_ready() {
                let difference = fixed::difference(&entry.english, &entry.translation);
                if entry.obsolete && difference.is_some() {
                    // No fault while it is unused, and not fit to come back.
                    continue;
                } else if !entry.obsolete {
                    if let Some(difference) = difference {
                        refuse(difference);
                    }
                    if !entry.page.is_empty() && !root.join(&entry.page).is_file() {
                        refuse(format!(
                            "a msgctxt names a page, and there is no {}",
                            entry.page
                        ));
                    }
                }
                let mut comments = entry.comments.iter();
                if let Some(key) = comments.find_map(|line| line.strip_prefix("# Sort: ")) {
                    sort_keys.insert(entry.translation.clone(), key.to_owned());
                }
                let catalog = catalogs.entry(entry.page).or_default();
                if catalog.insert(entry.english, entry.translation).is_some() {
                    refuse("this message is translated twice; give one a msgctxt".into());
                }
            }
        }
        no_problems(problems)?;
        Ok(Rc::new(Edition {
            code: code.to_owned(),
            name,
            catalogs,
            sort_keys,
        }))
    }

    pub(super) fn find(&self, page: &str, english: &str) -> Option<&str> {
        let in_catalog = |page| Some(self.catalogs.get(page)?.get(english)?.as_str());
        in_catalog(page).or_else(|| in_catalog(""))
    }

    /// The translation of `english`, or else `english`.
    pub fn text<'a>(&'a self, english: &'a str) -> &'a str {
        self.find("", english).unwrap_or(english)
    }

    /// Builds `book` in this language.
    pub fn build(self: &Rc<Self>, book: &mut MDBook) -> Result<()> {
        let translate = |text: &mut String| *text = self.text(text).to_owned();
        let about = &mut book.config.book;
        about.language = Some(self.code.clone());
        about
            .title
            .iter_mut()
            .chain(&mut about.description)
            .for_each(translate);
        book.book.for_each_mut(|item| match item {
            BookItem::Chapter(chapter) => {
                translate(&mut chapter.name);
                chapter.parent_names.iter_mut().for_each(translate);
            }
            BookItem::PartTitle(title) => translate(title),
            BookItem::Separator => {}
        });
        let url: Option<String> = book.config.get("output.html.site-url")?;
        let url = format!(
            "{}/{}/",
            url.unwrap_or_default().trim_end_matches('/'),
            self.code
        );
        book.config.set("output.html.site-url", url)?;

        CURRENT.set(Some((Rc::clone(self), String::new())));
        set_current_page("");
        let built = book.build();
        CURRENT.set(None);
        set_catalog(Catalog::new());
        built
    }
}

/// Says which page is now being translated.
pub fn set_current_page(file: &str) {
    CURRENT.with_borrow_mut(|current| {
        let Some((edition, page)) = current else {
            return;
        };
        // Few pages have translations of their own, and copying is slow.
        let is_special = |page: &str| !page.is_empty() && edition.catalogs.contains_key(page);
        if file.is_empty() || is_special(file) || is_special(page) {
            let catalogs = ["", file].map(|page| edition.catalogs.get(page).cloned());
            set_catalog(catalogs.into_iter().flatten().flatten().collect());
        }
        file.clone_into(page);
    });
}

/// Calls `work` with the edition and page being built, unless they are English.
pub(super) fn in_edition<T>(work: impl FnOnce(&Edition, &str) -> T) -> Option<T> {
    CURRENT.with_borrow(|current| current.as_ref().map(|(edition, page)| work(edition, page)))
}
