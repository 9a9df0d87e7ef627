//! Words in the reader's language. `docs/translating.md` says where the
//! translations come from.

mod terminal;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::sync::OnceLock;

pub use terminal::{fail, say, warn};

/// Translations, by their English text.
pub type Catalog = BTreeMap<String, String>;

thread_local! {
    static CATALOG: RefCell<Catalog> = const { RefCell::new(Catalog::new()) };
    static SPOKEN: Cell<Option<&'static Catalog>> = const { Cell::new(None) };
}

static FOR_ALL_THREADS: OnceLock<Catalog> = OnceLock::new();

/// Marks text for translation and fills in its blanks:
/// `t!("{n} players", n = 5)`. Keep a sentence whole, since another language
/// will want the blanks in another order.
#[macro_export]
macro_rules! t {
    ($english:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::fill($english, &[$((stringify!($name), &$value)),*])
    };
}

/// Makes [`t!`] use `catalog` on this thread. An empty one means English.
pub fn set_catalog(catalog: Catalog) {
    CATALOG.set(catalog);
}

/// Makes [`t!`] use `catalog` on every thread, for the rest of the program.
pub fn set_catalog_for_all_threads(catalog: Catalog) {
    FOR_ALL_THREADS.get_or_init(|| catalog);
}

/// Makes [`t!`] use `catalog` and no other on this thread, until the result is
/// dropped. A server answers each request in its own language so.
#[must_use]
pub fn speak(catalog: Option<&'static Catalog>) -> Speaking {
    Speaking(SPOKEN.replace(catalog))
}

/// What [`speak`] was given on this thread, for handing to another.
pub fn spoken() -> Option<&'static Catalog> {
    SPOKEN.get()
}

pub struct Speaking(Option<&'static Catalog>);

impl Drop for Speaking {
    fn drop(&mut self) {
        SPOKEN.set(self.0);
    }
}

/// The work of [`t!`]. Values are never searched for blanks of their own.
pub fn fill(english: &str, values: &[(&str, &dyn Display)]) -> String {
    let template = match spoken() {
        Some(catalog) => catalog.get(english).cloned(),
        None => (CATALOG.with_borrow(|catalog| catalog.get(english).cloned()))
            .or_else(|| FOR_ALL_THREADS.get()?.get(english).cloned()),
    };
    let mut pieces = template.as_deref().unwrap_or(english).split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let filled = piece.split_once('}').and_then(|(blank, rest)| {
            let (_, value) = values.iter().find(|(name, _)| *name == blank)?;
            write!(text, "{value}{rest}").ok()
        });
        if filled.is_none() {
            text.push('{');
            text.push_str(piece);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translation_may_reorder_the_blanks() {
        set_catalog([("{a} against {b}".into(), "{b}←{a}".into())].into());
        assert_eq!(t!("{a} against {b}", a = 1, b = 2), "2←1");
    }

    #[test]
    fn a_spoken_catalog_lasts_for_its_scope_and_may_be_english() {
        static ENGLISH: Catalog = Catalog::new();
        set_catalog([("rock".into(), "グー".into())].into());
        let speaking = speak(Some(&ENGLISH));
        assert_eq!(t!("rock"), "rock");
        drop(speaking);
        assert_eq!(t!("rock"), "グー");
    }

    #[test]
    fn a_value_that_looks_like_a_blank_stays_text() {
        assert_eq!(fill("{a} {b} {c", &[("a", &"{b}"), ("b", &1)]), "{b} 1 {c");
    }
}
