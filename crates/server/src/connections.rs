//! Connections, and their limits. Each has deadlines, so a slow or silent
//! machine holds up nobody else.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::net::{IpAddr, TcpListener};
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Result, anyhow};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request};
use hyper_util::rt::{TokioIo, TokioTimer};
use serde_json::{Value, json};
use tokio::task::{JoinError, spawn_blocking};
use tokio::time::{sleep, timeout};
use words::t;

use crate::reply::{Refusal, Reply, reply};
use crate::request::Visit;

/// Which is also how long an idle connection is kept.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);
const TIME_FOR_A_BODY: Duration = Duration::from_secs(30);
/// Enough to wait in a queue, and then to run. A connection takes requests for
/// this long, and its last one then has as long again.
const TIME_IN_ALL: Duration = Duration::from_secs(180);
const LONGEST_HEADERS: usize = 32_000;
/// Two classes may be behind one address, with six connections for each pupil.
const MOST_FROM_AN_ADDRESS: usize = 500;
const MOST_CONNECTIONS: usize = 2000;

/// What a server's requests mean, and who may make them.
pub trait Service: Send + Sync + 'static {
    /// A POST that has been let in.
    type Call: Send;

    fn get(&self, visit: &Visit) -> Reply;

    /// Decides on a POST before its body is kept, and says how many bytes that
    /// may have. No other site's page can send a header of ours, since no reply
    /// allows it.
    fn admit(&self, visit: &Visit) -> Result<(Self::Call, usize), Refusal>;

    /// This has a thread of its own, and may wait.
    fn post(&self, call: Self::Call, visit: &Visit, body: &[u8]) -> Result<Value, Refusal>;
}

/// One request's panic must not end the lesson.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The error speaks of the flags `--hostname` and `--port`.
pub fn listen(hostname: &str, port: u16) -> Result<TcpListener> {
    let listener = TcpListener::bind((hostname.trim_matches(['[', ']']), port));
    listener.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is already in use. Stop the program that has it, or pick another: --port {}",
            port.checked_add(1).unwrap_or(3000)
        ),
        _ => anyhow!(
            "cannot listen on {hostname:?}, port {port}: {error}. --hostname takes an address \
             of this machine, and --port another port"
        ),
    })
}

/// Answers requests until the process is stopped.
pub fn answer_all(listener: TcpListener, service: Arc<impl Service>) -> Result<()> {
    // macOS starts at 256 files, and hand-ins need some when connections have the rest.
    let files = rlimit::increase_nofile_limit(2 * MOST_CONNECTIONS as u64).unwrap_or(0);
    let most = (files as usize / 2).clamp(100, MOST_CONNECTIONS);
    listener.set_nonblocking(true)?;
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().max_blocking_threads(most);
    runtime.build()?.block_on(accept(listener, service, most))
}

async fn accept(listener: TcpListener, service: Arc<impl Service>, most: usize) -> Result<()> {
    let listener = tokio::net::TcpListener::from_std(listener)?;
    // Each connection holds a clone of its address's `Arc`, which counts them.
    let mut open: HashMap<IpAddr, Arc<()>> = HashMap::new();
    let count = |held: &Arc<()>| Arc::strong_count(held) - 1;
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Ok(local) = stream.local_addr() else {
            continue;
        };
        let (peer, local) = (peer.ip().to_canonical(), local.ip().to_canonical());
        open.retain(|_, held| count(held) > 0);
        let is_full = open.values().map(count).sum::<usize>() >= most;
        let held = Arc::clone(open.entry(peer).or_default());
        if is_full || count(&held) > MOST_FROM_AN_ADDRESS.min(most / 2) {
            continue;
        }
        let service = Arc::clone(&service);
        let service = service_fn(move |request: Request<Incoming>| {
            let (head, body) = request.into_parts();
            answer(Arc::clone(&service), Visit { peer, local, head }, body)
        });
        // A short reply must not wait for the last one's acknowledgement.
        let _ = stream.set_nodelay(true);
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(TIME_FOR_HEADERS)
            .max_buf_size(LONGEST_HEADERS)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            let mut connection = pin!(connection);
            // A browser that has gone is no fault of ours.
            if timeout(TIME_IN_ALL, connection.as_mut()).await.is_err() {
                connection.as_mut().graceful_shutdown();
                let _ = timeout(TIME_IN_ALL, connection).await;
            }
            drop(held);
        });
    }
}

async fn answer(
    service: Arc<impl Service>,
    visit: Visit,
    body: Incoming,
) -> Result<Reply, JoinError> {
    let answered = match visit.head.method {
        Method::GET | Method::HEAD => return spawn_blocking(move || service.get(&visit)).await,
        Method::POST => post(service, visit, body).await,
        _ => Err((405, "Only GET and POST are answered.".into())),
    };
    let (status, json) = match answered {
        Ok(json) => (200, json),
        Err((status, error)) => (status, json!({ "error": error })),
    };
    Ok(reply(status, "application/json", json.to_string()))
}

async fn post(service: Arc<impl Service>, visit: Visit, body: Incoming) -> Result<Value, Refusal> {
    let admitted = service.admit(&visit);
    let most = admitted.as_ref().map_or(0, |(_, most)| *most);
    let body = timeout(TIME_FOR_A_BODY, read(body, most)).await;
    let (call, _) = admitted?;
    let body = body.map_err(|_| (408, t!("The request took too long to arrive.")))??;
    let work = spawn_blocking(move || service.post(call, &visit, &body));
    work.await.map_err(|error| (500, error.to_string()))?
}

/// Too long a body is heard out and not kept, because a browser that is cut off
/// never sees why.
async fn read(mut body: Incoming, most: usize) -> Result<Vec<u8>, Refusal> {
    const MOST_HEARD: usize = 20_000_000;

    let (mut kept, mut length) = (Vec::new(), 0);
    while length <= MOST_HEARD
        && let Some(frame) = body.frame().await
    {
        let frame = frame.map_err(|error| (400, error.to_string()))?;
        let bytes = frame.into_data().unwrap_or_default();
        length += bytes.len();
        if length <= most {
            kept.extend_from_slice(&bytes);
        }
    }
    (length <= most)
        .then_some(kept)
        .ok_or((413, t!("The request is too long.")))
}
