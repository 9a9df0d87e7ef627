//! The server from the outside, on loopback.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;
use std::thread;

use flate2::read::GzDecoder;
use serde_json::Value;
use server::{Refusal, Reply, Service, Site, Visit};

struct Echo(Site);

impl Service for Echo {
    type Call = ();

    fn get(&self, visit: &Visit) -> Reply {
        self.0.get(visit, "<ours>")
    }

    fn admit(&self, _: &Visit) -> Result<((), usize), Refusal> {
        Ok(((), 10))
    }

    fn post(&self, (): (), _: &Visit, body: &[u8]) -> Result<Value, Refusal> {
        server::parse(body)
    }
}

fn start(text: &str) -> SocketAddr {
    let page = format!("<head></head>{}", text.repeat(1000));
    let site = Site::new([("index.html".into(), page.into())].into());
    let listener = server::listen("127.0.0.1", 0).unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(|| server::answer_all(listener, Arc::new(Echo(site))));
    address
}

struct Connection(BufReader<TcpStream>);

impl Connection {
    fn new(address: SocketAddr) -> Connection {
        Connection(BufReader::new(TcpStream::connect(address).unwrap()))
    }

    /// The status, the headers and the body.
    fn ask(&mut self, head: &str, body: &str) -> (u16, HashMap<String, String>, Vec<u8>) {
        let request = format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        self.0.get_mut().write_all(request.as_bytes()).unwrap();
        let mut lines = (&mut self.0).lines().map(Result::unwrap);
        let status = lines.next().unwrap()[9..12].parse().unwrap();
        let split = |line: String| line.split_once(": ").map(|(a, b)| (a.into(), b.into()));
        let headers: HashMap<String, String> = lines.map_while(split).collect();
        let length = headers
            .get("content-length")
            .map_or(0, |it| it.parse().unwrap());
        let mut body = vec![0; length];
        self.0.read_exact(&mut body).unwrap();
        (status, headers, body)
    }
}

const GET: &str = "GET / HTTP/1.1";

#[test]
fn text_is_compressed_for_whoever_can_read_that() {
    let mut browser = Connection::new(start("rock "));
    let (_, _, plain) = browser.ask(GET, "");
    let (_, headers, packed) = browser.ask(&format!("{GET}\r\nAccept-Encoding: gzip, br"), "");
    let unpacked = std::io::read_to_string(GzDecoder::new(&packed[..])).unwrap();
    assert!(unpacked.starts_with("<head><ours></head>rock") && unpacked.as_bytes() == plain);
    assert!(headers["content-encoding"] == "gzip" && packed.len() < 200);
}

#[test]
fn a_browsers_copy_outlasts_the_server_but_not_an_edit() {
    let (_, headers, _) = Connection::new(start("rock")).ask(GET, "");
    let again = format!("{GET}\r\nIf-None-Match: {}", headers["etag"]);
    let (status, _, body) = Connection::new(start("rock")).ask(&again, "");
    assert_eq!((status, body.len()), (304, 0));
    assert_eq!(Connection::new(start("roch")).ask(&again, "").0, 200);
}

#[test]
fn a_connection_goes_on_after_a_refusal() {
    let mut browser = Connection::new(start("rock"));
    for (body, status) in [("[1]", 200), ("[1, 2, 3, 4]", 413), ("[", 400), ("2", 200)] {
        assert_eq!(browser.ask("POST / HTTP/1.1", body).0, status, "{body}");
    }
}

/// A server with a pool of threads can leave a new connection waiting for one
/// that is kept alive, when several come at once as a browser's do.
#[test]
fn connections_that_come_together_and_stay_are_all_answered() {
    let address = start("rock");
    let mut open = Vec::from_iter((0..40).map(|_| Connection::new(address)));
    for _ in 0..2 {
        for browser in open.iter_mut().rev() {
            assert_eq!(browser.ask(GET, "").0, 200);
        }
    }
}
