//! Lets pupils' pages wait for news, and knows which are waiting.

use std::collections::HashMap;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use server::lock;

const LONGEST_WAIT: Duration = Duration::from_secs(8);
/// A page asks again at once, so one that has not by then is closed or hidden.
const GONE: Duration = Duration::from_secs(12);
/// Each takes a thread. A pupil's oldest gives way to their newest.
const MOST_WAITS: u64 = 3;

#[derive(Default)]
pub struct Bell {
    state: Mutex<State>,
    rung: Condvar,
}

#[derive(Default)]
struct State {
    rings: u64,
    /// By the pupil's id: when they last began to wait, and how often they have.
    listeners: HashMap<String, (Instant, u64)>,
}

impl Bell {
    pub fn ring(&self) {
        lock(&self.state).rings += 1;
        self.rung.notify_all();
    }

    pub fn is_listening(&self, id: &str) -> bool {
        let state = lock(&self.state);
        state
            .listeners
            .get(id)
            .is_some_and(|it| it.0.elapsed() < GONE)
    }

    /// Has a `look` now and after each ring, until it finds news or time is up. Gives the last.
    pub fn wait<T>(&self, id: &str, mut look: impl FnMut() -> (T, bool)) -> T {
        let (mut state, start) = (lock(&self.state), Instant::now());
        let listener = state.listeners.entry(id.to_owned()).or_insert((start, 0));
        *listener = (start, listener.1 + 1);
        let (mine, mut rings) = (listener.1, state.rings);
        drop(state);
        if mine > MOST_WAITS {
            self.rung.notify_all();
        }
        let is_wanted = |state: &State| state.listeners[id].1 - mine < MOST_WAITS;
        loop {
            let (seen, is_news) = look();
            if is_news {
                return seen;
            }
            let left = LONGEST_WAIT.saturating_sub(start.elapsed());
            let is_quiet = |state: &mut State| state.rings == rings && is_wanted(state);
            let woken = self
                .rung
                .wait_timeout_while(lock(&self.state), left, is_quiet);
            let (state, waited) = woken.unwrap_or_else(PoisonError::into_inner);
            if waited.timed_out() || !is_wanted(&state) {
                return seen;
            }
            rings = state.rings;
        }
    }
}
