//! Rust's side of the conversation with the page's scripts, about figures and
//! findings: one JSON request in, one JSON reply out.

mod attempt;

use course::quiz::Answers;
use figures::Frame;
use figures::quiz::Given;
use serde::{Deserialize, Serialize};
use words::{Catalog, set_catalog};

use attempt::{Attempt, ForPlayground};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Catalog(Catalog),
    Open {
        name: String,
    },
    Given(Given),
    Send {
        id: usize,
        action: String,
        value: String,
    },
    Playground(ForPlayground),
    Finding(Attempt),
}

#[derive(Serialize)]
struct Reply {
    id: usize,
    html: String,
    tick: Option<u32>,
    answers: Option<Answers>,
}

/// The figures of one page.
#[derive(Default)]
pub struct Engine {
    frames: Vec<Frame>,
}

impl Engine {
    /// Answers a request, or says `null`.
    pub fn answer(&mut self, request: &[u8]) -> Vec<u8> {
        let reply = match serde_json::from_slice(request).ok() {
            Some(Request::Playground(asked)) => serde_json::to_vec(&asked.answer()),
            Some(Request::Finding(asked)) => serde_json::to_vec(&asked.answer()),
            request => serde_json::to_vec(&request.and_then(|request| self.reply(request))),
        };
        reply.unwrap_or_default()
    }

    /// The new view of the figure that `request` is for.
    fn reply(&mut self, request: Request) -> Option<Reply> {
        let id = match request {
            Request::Catalog(catalog) => {
                set_catalog(catalog);
                return None;
            }
            Request::Open { name } => {
                self.frames.push(Frame::open(&name)?);
                self.frames.len() - 1
            }
            Request::Given(given) => {
                self.frames.push(given.open());
                self.frames.len() - 1
            }
            Request::Send { id, action, value } => {
                self.frames.get_mut(id)?.send(&action, &value);
                id
            }
            Request::Playground(_) | Request::Finding(_) => return None,
        };
        let frame = &self.frames[id];
        Some(Reply {
            id,
            html: frame.view().into_string(),
            tick: frame.next_tick(),
            answers: frame.answers().cloned(),
        })
    }
}

/// The page writes a request into `buffer(length)`, calls `answer()`, and reads
/// the reply from `buffer` again. Three numbers' worth of interface needs no
/// bindings generator.
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code, reason = "exporting a function by name counts as unsafe")]
mod exports {
    use std::cell::RefCell;

    #[cfg(not(feature = "stepper"))]
    use super::Engine;
    #[cfg(feature = "stepper")]
    use stepper::Stepper as Engine;

    thread_local! {
        static ENGINE: RefCell<Engine> = RefCell::default();
        static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    }

    #[unsafe(no_mangle)]
    extern "C" fn buffer(length: usize) -> *mut u8 {
        BUFFER.with_borrow_mut(|buffer| {
            buffer.resize(length, 0);
            buffer.as_mut_ptr()
        })
    }

    #[unsafe(no_mangle)]
    extern "C" fn answer() -> usize {
        BUFFER.with_borrow_mut(|buffer| {
            *buffer = ENGINE.with_borrow_mut(|engine| engine.answer(buffer));
            buffer.len()
        })
    }
}
