//! What is sent back.

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::{Response, StatusCode};

pub type Reply = Response<Full<Bytes>>;
/// An HTTP status, and what was wrong.
pub type Refusal = (u16, String);

/// A reply that no browser keeps.
pub fn reply(status: u16, kind: &str, body: impl Into<Bytes>) -> Reply {
    let mut reply = Response::new(Full::new(body.into()));
    *reply.status_mut() = StatusCode::from_u16(status).expect("our statuses are real");
    let charset = kind.starts_with("text/").then_some("; charset=utf-8");
    let headers = [
        ("content-type", &*[kind, charset.unwrap_or("")].concat()),
        ("cache-control", "no-store"),
        ("x-content-type-options", "nosniff"),
    ];
    with(reply, &headers)
}

pub fn with(mut reply: Reply, headers: &[(&'static str, &str)]) -> Reply {
    for (name, value) in headers {
        if let Ok(value) = value.parse() {
            reply.headers_mut().insert(*name, value);
        }
    }
    reply
}
