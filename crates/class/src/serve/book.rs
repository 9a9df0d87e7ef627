//! The pupils' edition. It is served from memory, so no path can reach the disk.

use std::collections::HashMap;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use hyper::body::Bytes;
use percent_encoding::percent_decode_str;
use serde_json::json;
use walkdir::WalkDir;

use super::http::{self, Reply};
use super::room::CALLS;

pub struct Book {
    files: HashMap<String, Bytes>,
    /// Differs for each run, so that a browser need fetch a file only once in it.
    tag: String,
}

impl Book {
    /// Builds the project in `root` into `out`.
    pub fn build(root: &Path, out: &Path) -> Result<Book> {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["xtask", "build", "--pupils", "--out"]).arg(out);
        let ended = cargo.current_dir(root).stdout(io::stderr()).status();
        ensure!(
            ended.context("cannot start cargo")?.success(),
            "the pupils' book does not build"
        );
        Book::read(out)
    }

    pub fn read(folder: &Path) -> Result<Book> {
        let shown = folder.display();
        ensure!(
            folder.join("index.html").is_file(),
            "{shown} holds no book: write one with `cargo xtask build --pupils --out {shown}`"
        );
        let mut files = HashMap::new();
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        for entry in WalkDir::new(folder).into_iter().filter_entry(is_shown) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let name = entry
                    .path()
                    .strip_prefix(folder)?
                    .to_string_lossy()
                    .replace('\\', "/");
                let mut bytes = fs::read(entry.path())?;
                if name.ends_with(".html") {
                    bytes = for_the_class(&String::from_utf8_lossy(&bytes)).into();
                }
                files.insert(name, bytes.into());
            }
        }
        let tag = format!("\"{:x}\"", getrandom::u64()?);
        Ok(Book { files, tag })
    }

    /// `known` is the tag of the copy that the browser has.
    pub fn get(&self, path: &str, known: &str) -> Reply {
        let mut name = percent_decode_str(path.trim_start_matches('/'))
            .decode_utf8_lossy()
            .into_owned();
        if name.is_empty() || name.ends_with('/') {
            name += "index.html";
        } else if self.files.contains_key(&format!("{name}/index.html")) {
            let folder = format!("/{}/", path.trim_start_matches('/'));
            return http::with(http::reply(302, "text/plain", ""), "location", &folder);
        }
        let Some(file) = self.files.get(&name) else {
            let edition = name.split('/').next().unwrap_or_default();
            let page = self
                .files
                .get(&format!("{edition}/404.html"))
                .or(self.files.get("404.html"));
            return http::reply(404, "text/html", page.cloned().unwrap_or_default());
        };
        let kind = mime_guess::from_path(&name).first_or_octet_stream();
        let reply = if known == self.tag {
            http::reply(304, kind.as_ref(), "")
        } else {
            http::reply(200, kind.as_ref(), file.clone())
        };
        http::with(
            http::with(reply, "etag", &self.tag),
            "cache-control",
            "no-cache",
        )
    }
}

/// A page that sends its code here, and can join and hand in.
fn for_the_class(page: &str) -> String {
    let server = json!({ "kind": "class", "url": CALLS });
    let head = format!("<script>window.jankenServer = {server};</script></head>");
    page.replacen("</head>", &head, 1)
}
