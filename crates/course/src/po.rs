//! Reading and writing gettext's PO format. The `polib` crate would drop
//! obsolete entries and line numbers, and panics on a stray quote.

use std::fmt::{self, Display};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::files::read;

/// The tags of the languages that have a po file, such as `ja`.
pub fn languages(root: &Path) -> Vec<String> {
    let files = fs::read_dir(root.join("po"))
        .into_iter()
        .flatten()
        .flatten();
    let names = files.filter_map(|entry| entry.file_name().into_string().ok());
    let codes = names.filter_map(|name| Some(name.strip_suffix(".po")?.to_owned()));
    let mut codes: Vec<String> = codes.filter(|code| is_language(code)).collect();
    codes.sort();
    codes
}

/// English, and then the [`languages`].
pub fn editions(root: &Path) -> Vec<String> {
    [vec!["en".into()], languages(root)].concat()
}

/// Whether `code` is the tag of a language to translate into.
pub fn is_language(code: &str) -> bool {
    let is_part = |part: &str| part.len() > 1 && part.chars().all(|c| c.is_ascii_alphanumeric());
    code != "en" && code.split('-').all(is_part) && code.find('-').unwrap_or(code.len()) <= 3
}

/// One message and its translation. The header is the entry with no English.
#[derive(Clone, Default)]
pub struct Entry {
    /// The line of its `msgstr`.
    pub line: usize,
    /// The translator's own comment lines, as written.
    pub comments: Vec<String>,
    /// The files that have the English. Line numbers would change with every edit.
    pub places: Vec<String>,
    pub flags: Vec<String>,
    /// The English that a fuzzy translation was made from.
    pub previous: String,
    /// The `msgctxt`: the one page that this translation is for, if any.
    pub page: String,
    pub english: String,
    pub translation: String,
    /// The book no longer has this English.
    pub obsolete: bool,
}

impl Entry {
    /// Whether the English has changed under the translation.
    pub fn is_fuzzy(&self) -> bool {
        self.flags.iter().any(|flag| flag == "fuzzy")
    }

    /// Whether the book may show the translation.
    pub fn is_ready(&self) -> bool {
        !self.is_fuzzy() && !self.translation.trim().is_empty()
    }
}

/// The entries of `po/CODE.po`.
pub fn load(root: &Path, code: &str) -> Result<Vec<Entry>> {
    let file = format!("po/{code}.po");
    let text = read(&root.join(&file))?;
    let mut reader = Reader::default();
    for (index, line) in text.lines().enumerate() {
        let read = reader.read(index + 1, line.trim());
        read.with_context(|| format!("{file}:{}", index + 1))?;
    }
    ensure!(
        reader.keyword.is_empty() || reader.keyword == "msgstr",
        "{file}:{}: the last msgid has no msgstr",
        text.lines().count()
    );
    reader.entries.push(reader.entry);
    Ok(reader.entries)
}

/// The text of a po file.
pub fn text(entries: &[Entry]) -> String {
    let entries: Vec<String> = entries.iter().map(Entry::to_string).collect();
    entries.join("\n")
}

#[derive(Default)]
struct Reader<'a> {
    entries: Vec<Entry>,
    entry: Entry,
    /// The last keyword in `entry`, which a bare string continues.
    keyword: &'a str,
}

impl<'a> Reader<'a> {
    fn read(&mut self, number: usize, whole: &'a str) -> Result<()> {
        let line = whole.strip_prefix("#~").unwrap_or(whole).trim_start();
        if line.is_empty() {
            return Ok(());
        }
        if self.keyword == "msgstr" && !line.starts_with('"') {
            self.entries.push(std::mem::take(&mut self.entry));
            self.keyword = "";
        }
        let entry = &mut self.entry;
        if let Some(old) = line.strip_prefix("#|").or(line.strip_prefix('|')) {
            if let (Some(start), false) = (old.find('"'), old.contains("msgctxt \"")) {
                entry.previous += &unquote(&old[start..])?;
            }
        } else if let Some(places) = line.strip_prefix("#:") {
            entry
                .places
                .extend(places.split_whitespace().map(String::from));
        } else if let Some(flags) = line.strip_prefix("#,") {
            entry
                .flags
                .extend(flags.split(',').map(|flag| flag.trim().to_owned()));
        } else if line.starts_with('#') {
            entry.comments.push(line.to_owned());
        } else {
            let (keyword, string) = line.split_at(line.find('"').unwrap_or(line.len()));
            match (self.keyword, keyword.trim()) {
                ("msgctxt" | "msgid" | "msgstr", "") => {}
                ("", "msgctxt") | ("" | "msgctxt", "msgid") | ("msgid", "msgstr") => {
                    self.keyword = keyword.trim();
                    entry.line = number;
                    entry.obsolete = whole.starts_with("#~");
                }
                _ => bail!("an entry is `msgid \"...\"` and then `msgstr \"...\"`"),
            }
            *match self.keyword {
                "msgctxt" => &mut entry.page,
                "msgid" => &mut entry.english,
                _ => &mut entry.translation,
            } += &unquote(string)?;
        }
        Ok(())
    }
}

/// PO's strings are, for any text that a book holds, JSON's.
fn unquote(string: &str) -> Result<String> {
    serde_json::from_str(string)
        .ok()
        .context("text goes between two quotes, with \\\" for a quote and \\\\ for a backslash")
}

impl Display for Entry {
    /// Lines are not wrapped, so that `grep` finds any phrase.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quote = |text: &str| {
            let lines = text.split_inclusive('\n').map(serde_json::Value::from);
            let mut lines: Vec<String> = lines.map(|line| line.to_string()).collect();
            if lines.len() != 1 {
                lines.insert(0, "\"\"".into());
            }
            lines.join("\n")
        };
        let mut field = |prefix: &str, text: &str| {
            text.lines()
                .try_for_each(|line| writeln!(f, "{prefix}{line}"))
        };
        let (old, dead) = if self.obsolete {
            ("#~| ", "#~ ")
        } else {
            ("#| ", "")
        };

        field("", &self.comments.join("\n"))?;
        for places in self.places.chunks(2) {
            field("#: ", &places.join(" "))?;
        }
        field("#, ", &self.flags.join(", "))?;
        if self.is_fuzzy() && !self.previous.is_empty() {
            field(old, &format!("msgid {}", quote(&self.previous)))?;
        }
        if !self.page.is_empty() {
            field(dead, &format!("msgctxt {}", quote(&self.page)))?;
        }
        field(dead, &format!("msgid {}", quote(&self.english)))?;
        field(dead, &format!("msgstr {}", quote(&self.translation)))
    }
}
