//! What is asked for. `docs/servers.md` lists the requests.

use std::net::IpAddr;

use course::Course;
use finding::{LONGEST_CODE, Program, Recording};
use hyper::http::request::Parts;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::reply::Refusal;

/// Where a page sends its requests.
pub const CALLS: &str = "/.janken/";

/// What tells a page about the `server` that it came from.
pub fn script(server: Value) -> String {
    let server = server.to_string().replace('<', "\\u003c");
    format!("<script>window.jankenServer = {server};</script>")
}

/// `text` as a value in a query.
pub fn in_query(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

/// A request, before its body is read.
pub struct Visit {
    pub peer: IpAddr,
    /// The address of ours that it came to.
    pub local: IpAddr,
    pub head: Parts,
}

impl Visit {
    /// Empty if there is none.
    pub fn header(&self, name: &str) -> &str {
        let value = self.head.headers.get(name);
        value.map_or("", |value| value.to_str().unwrap_or_default())
    }

    /// What the query gives `name`, which is empty if it stands alone.
    pub fn query(&self, name: &str) -> Option<String> {
        let pairs = self.head.uri.query()?.split('&');
        let mut pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        let (_, value) = pairs.find(|pair| pair.0 == name)?;
        Some(percent_decode_str(value).decode_utf8_lossy().into())
    }

    /// Whether a browser says that another site's page sent it.
    pub fn is_from_another_site(&self) -> bool {
        let origin = self.header("origin");
        !origin.is_empty() && origin.strip_prefix("http://") != Some(self.header("host"))
    }

    /// What follows [`CALLS`] in its path.
    pub fn call(&self) -> &str {
        self.head.uri.path().strip_prefix(CALLS).unwrap_or_default()
    }

    /// The address that its `Host` names, on any port. Any name but `localhost`
    /// has none, since a web site could point its own at this machine.
    pub fn host_address(&self) -> Option<IpAddr> {
        let host = self.header("host");
        let name = match host.rsplit_once(':') {
            Some((name, port)) if port.parse::<u16>().is_ok() => name,
            _ => host,
        };
        if name.eq_ignore_ascii_case("localhost") {
            return self.local.is_loopback().then_some(self.local);
        }
        name.trim_matches(['[', ']']).parse().ok()
    }

    /// Whether it comes from the very address that it was sent to, and names that.
    pub fn is_from_this_machine(&self) -> bool {
        self.peer == self.local && self.host_address() == Some(self.local)
    }
}

pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|error| (400, format!("The request is garbled: {error}")))
}

/// The request `run`, which both servers answer.
#[derive(Deserialize)]
pub struct Run {
    pub task: String,
    pub code: String,
    /// The page saves the code by itself, so a class's server need not.
    #[serde(default)]
    pub saved: bool,
    /// The code has probes in it, and its run is no Check.
    pub steps: Option<Recording>,
}

impl Run {
    /// JSON may take six bytes for one.
    pub const MOST_BYTES: usize = 6 * LONGEST_CODE + 1000;

    pub fn program(&self, course: &Course) -> Result<Program, Refusal> {
        if self.code.len() > LONGEST_CODE {
            return Err((413, format!("Code may have {LONGEST_CODE} bytes at most.")));
        }
        let program = course.program(&self.task, &self.code);
        let program = program.map_err(|error| (400, format!("{error:#}")))?;
        Ok(match self.steps.clone() {
            Some(wanted) => program.probed(&self.code, wanted),
            None => program,
        })
    }
}

#[test]
fn only_this_machine_under_its_own_name_counts_as_it() {
    for (peer, local, host, is_own) in [
        ("127.0.0.1", "127.0.0.1", "localhost:8000", true),
        ("::1", "::1", "[::1]:8000", true),
        ("192.0.2.1", "192.0.2.1", "192.0.2.1", true),
        ("192.0.2.7", "192.0.2.1", "192.0.2.1:8000", false),
        ("192.0.2.7", "192.0.2.1", "localhost:8000", false),
        ("127.0.0.2", "127.0.0.1", "127.0.0.1:8000", false),
        ("127.0.0.1", "127.0.0.1", "localhost.example:8000", false),
        ("127.0.0.1", "127.0.0.1", "192.0.2.1:8000", false),
        ("127.0.0.1", "127.0.0.1", "", false),
    ] {
        let request = hyper::Request::builder().header("host", host).body(());
        let (head, ()) = request.unwrap().into_parts();
        let [peer, local] = [peer, local].map(|address| address.parse().unwrap());
        let visit = Visit { peer, local, head };
        assert_eq!(visit.is_from_this_machine(), is_own, "{peer} {host}");
    }
}
