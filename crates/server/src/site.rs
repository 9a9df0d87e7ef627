//! A built book. It is served from memory, so no path can reach the disk.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::sync::{Arc, Mutex, OnceLock};

use flate2::{Compression, read::GzEncoder};
use hyper::body::Bytes;
use percent_encoding::percent_decode_str;

use crate::connections::lock;
use crate::reply::{Reply, reply, with};
use crate::request::Visit;

/// What stands in for every page until a build has succeeded.
const BLANK: &[u8] = b"<!doctype html><title>Janken</title></head><body>";

#[derive(Default)]
pub struct Site {
    /// By their paths, with forward slashes.
    files: BTreeMap<String, Vec<u8>>,
    /// By the path, and by what was added to the page's head.
    packed: Mutex<HashMap<[String; 2], Arc<OnceLock<Packed>>>>,
}

/// A file as it is sent. It is made once, however many ask for it together.
struct Packed {
    /// From its content, so that a browser's copy outlasts the server.
    tag: String,
    plain: Bytes,
    gzip: Option<Bytes>,
}

impl Site {
    pub fn new(files: BTreeMap<String, Vec<u8>>) -> Site {
        let packed = Mutex::default();
        Site { files, packed }
    }

    /// `head` goes at the end of a page's head.
    pub fn get(&self, visit: &Visit, head: &str) -> Reply {
        self.get_under("/", visit, head)
    }

    pub fn has(&self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    /// [`Site::get`], for a site whose addresses begin with `top`.
    pub fn get_under(&self, top: &str, visit: &Visit, head: &str) -> Reply {
        let path = visit.head.uri.path().strip_prefix(top).unwrap_or_default();
        let path = path.trim_start_matches('/');
        let mut name = percent_decode_str(path).decode_utf8_lossy().into_owned();
        if name.is_empty() || name.ends_with('/') {
            name += "index.html";
        } else if self.files.contains_key(&format!("{name}/index.html")) {
            let folder = format!("{top}{path}/");
            return with(reply(302, "text/plain", ""), &[("location", &folder)]);
        }
        let Some(file) = self.files.get(&name) else {
            let edition = name.split('/').next().unwrap_or_default();
            let own = self.files.get(&format!("{edition}/404.html"));
            return match own.or(self.files.get("404.html")) {
                None if self.files.is_empty() => reply(503, "text/html", page(BLANK, head)),
                found => reply(404, "text/html", page(found.map_or(BLANK, |it| it), head)),
            };
        };

        let added = if name.ends_with(".html") { head } else { "" };
        let key = [name.clone(), added.to_owned()];
        let packed = Arc::clone(lock(&self.packed).entry(key).or_default());
        let Packed { tag, plain, gzip } = packed.get_or_init(|| Packed::new(&name, file, head));
        let kind = mime_guess::from_path(&name).first_or_octet_stream();
        let send = |status, body: &Bytes| reply(status, kind.as_ref(), body.clone());
        let reply = match gzip {
            _ if visit.header("if-none-match") == tag => send(304, &Bytes::new()),
            Some(gzip) if visit.header("accept-encoding").contains("gzip") => {
                with(send(200, gzip), &[("content-encoding", "gzip")])
            }
            _ => send(200, plain),
        };
        let caching = [("cache-control", "no-cache"), ("vary", "accept-encoding")];
        with(with(reply, &caching), &[("etag", tag)])
    }
}

impl Packed {
    fn new(name: &str, file: &[u8], head: &str) -> Packed {
        let ending = name.rsplit('.').next().unwrap_or_default();
        let plain = match ending {
            "html" => page(file, head),
            _ => Bytes::copy_from_slice(file),
        };
        let (mut hasher, mut gzip) = (DefaultHasher::new(), Vec::new());
        hasher.write(&plain);
        let is_text = !["woff2", "zip", "png", "pdf"].contains(&ending);
        let mut encoder = GzEncoder::new(&plain[..], Compression::best());
        let is_packed = is_text && encoder.read_to_end(&mut gzip).is_ok();
        Packed {
            // Weak, as it stands for both forms.
            tag: format!("W/\"{:x}\"", hasher.finish()),
            gzip: is_packed.then(|| gzip.into()),
            plain: plain.clone(),
        }
    }
}

fn page(html: &[u8], head: &str) -> Bytes {
    let html = String::from_utf8_lossy(html);
    (html.replacen("</head>", &format!("{head}</head>"), 1)).into()
}
