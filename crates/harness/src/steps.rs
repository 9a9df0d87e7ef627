//! Records the steps of one case. The `probes` crate puts [`st3p!`] into a
//! reader's code, and the `steps` crate reads the tape.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::{self, Debug, Display, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::{mem, thread};

/// How many events are kept from each end of a long run.
const START: usize = 600;
const END: usize = 300;
/// Where a run that is known not to end is stopped, well before the stack is full.
const ENDLESS: usize = 3000;
/// Past this, writing values down would take longer than a check may.
const MOST: usize = 2_000_000;
const LONGEST_VALUE: usize = 240;
/// With no case named, the longest of the first `CANDIDATES` that is `SMALL` is kept.
const CANDIDATES: usize = 40;
const SMALL: usize = 60;

static IS_ON: AtomicBool = AtomicBool::new(false);
static DEPTH: AtomicUsize = AtomicUsize::new(0);
static RECORDER: Mutex<Option<Recorder>> = Mutex::new(None);

/// Its odd name is one that no reader's macro has.
#[macro_export]
#[allow(
    clippy::crate_in_macro_def,
    reason = "on the Playground the harness is a module"
)]
macro_rules! st3p {
    (call $leave:literal) => { let _call = crate::harness::steps::Call::new($leave); };
    (owns $place:expr) => { crate::harness::steps::Seen(&$place).is_owner() };
    (traits) => { use crate::harness::steps::{Known as _, Unknown as _}; };
    (show $place:expr) => { (&crate::harness::steps::Seen(&$place)).or_placeholder() };
    (print $site:literal, $($text:tt)*) => {
        match format!($($text)*) { text => { st3p!($site; format_args!("{text}")); text } }
    };
    ($site:literal; $($place:expr),*) => {
        if crate::harness::steps::is_on() {
            st3p!(traits);
            crate::harness::steps::note($site, &[$(st3p!(show $place)),*]);
        }
    };
    ($site:literal, $value:expr; $($place:expr),*) => {
        match $value { value => { st3p!($site; value $(, $place)*); value } }
    };
}

/// Looking a method up through one more `&` finds `Known` where a type has `Debug`.
pub struct Seen<'a, T: ?Sized>(pub &'a T);

impl<T> Seen<'_, T> {
    /// Such a value cannot be copied, only given away.
    pub fn is_owner(&self) -> bool {
        mem::needs_drop::<T>()
    }
}

pub trait Known {
    fn or_placeholder(&self) -> &dyn Debug;
}

impl<T: Debug + ?Sized> Known for Seen<'_, T> {
    fn or_placeholder(&self) -> &dyn Debug {
        &self.0
    }
}

pub trait Unknown {
    fn or_placeholder(&self) -> &dyn Debug {
        &..
    }
}

impl<T: ?Sized> Unknown for &Seen<'_, T> {}

/// A call in progress, which notes its own end.
pub struct Call(u32);

impl Call {
    pub fn new(leave: u32) -> Call {
        DEPTH.fetch_add(1, Relaxed);
        Call(leave)
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        if is_on() {
            note(self.0, &[]);
        }
        DEPTH.fetch_sub(1, Relaxed);
    }
}

pub fn is_on() -> bool {
    IS_ON.load(Relaxed)
}

/// Which cases to record.
pub enum Wanted {
    /// The case with these words, or a small one if that runs none of the reader's code.
    Case(&'static str),
    /// The same, when it is known never to end.
    Endless(&'static str),
    Small,
    Every,
}

struct Recorder {
    wanted: Wanted,
    tape: Tape,
    kept: Vec<Tape>,
    tried: usize,
}

/// The depth of the call, the site, and the values.
type Event = ((usize, u32), String);

#[derive(Default)]
struct Tape {
    case: String,
    is_wanted: bool,
    /// Past this many events it is given up.
    most: usize,
    count: usize,
    start: Vec<Event>,
    /// The latest from each site in between, which is all that the variables depend on.
    between: BTreeMap<(usize, u32), (usize, String)>,
    end: VecDeque<Event>,
}

/// Makes this run send its steps as it ends.
pub fn record(wanted: Wanted) {
    let mut recorder = Recorder {
        wanted,
        tape: Tape::default(),
        kept: Vec::new(),
        tried: 0,
    };
    recorder.begin(String::new());
    *RECORDER.lock().unwrap() = Some(recorder);
    super::LISTENER.get_or_init(|| listen);
    super::be_patient();
}

/// It gives up, since the harness may end a run from inside an allocation.
fn recorder() -> Option<MutexGuard<'static, Option<Recorder>>> {
    let attempt = |_| {
        RECORDER
            .try_lock()
            .inspect_err(|_| thread::yield_now())
            .ok()
    };
    (0..100_000).find_map(attempt)
}

/// Hears each of the harness's messages before it is sent.
fn listen(kind: &str, text: &dyn Display) {
    let is_last = ["passed", "differs", "wrong", "panicked", "stopped"].contains(&kind);
    let Some(mut guard) = (kind == "case" || is_last).then(recorder).flatten() else {
        return;
    };
    let Some(recorder) = &mut *guard else { return };
    recorder.begin(text.to_string());
    if is_last {
        IS_ON.store(false, Relaxed);
        let tapes = Vec::from_iter(recorder.kept.iter().map(Tape::written));
        *guard = None;
        super::host::send("steps", &tapes.join("\u{1d}"));
    }
}

impl Recorder {
    fn begin(&mut self, case: String) {
        let old = mem::take(&mut self.tape);
        let has_wanted = |kept: &[Tape]| kept.iter().any(|tape| tape.is_wanted);
        if old.count > 0 {
            self.tried += 1;
            if let Wanted::Every = self.wanted {
                self.kept.push(old);
            } else if self
                .kept
                .first()
                .is_none_or(|kept| old.beats(kept, self.tried == 2))
            {
                self.kept = vec![old];
            }
        }
        self.tape.is_wanted = match self.wanted {
            Wanted::Case(words) | Wanted::Endless(words) => words == case,
            Wanted::Small => false,
            Wanted::Every => true,
        };
        self.tape.most = match self.tried {
            _ if self.tape.is_wanted => MOST,
            0 => MOST,
            1..CANDIDATES if !has_wanted(&self.kept) => SMALL,
            _ => 0,
        };
        self.tape.case = case;
        IS_ON.store(self.tape.most > 0, Relaxed);
    }
}

/// Takes text until it is full.
struct Short<'a>(&'a mut String, usize);

impl Write for Short<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for c in text.chars() {
            self.1 = self.1.checked_sub(1).ok_or(fmt::Error)?;
            self.0.push(if c < ' ' && c != '\n' { ' ' } else { c });
        }
        Ok(())
    }
}

pub fn note(site: u32, values: &[&dyn Debug]) {
    // A reader's own `Debug` may call their functions.
    IS_ON.store(false, Relaxed);
    let mut text = String::new();
    for value in values {
        text.push('\u{1f}');
        if write!(Short(&mut text, LONGEST_VALUE), "{value:?}").is_err() {
            text.push('…');
        }
    }
    let Some(mut guard) = recorder() else { return };
    let Some(Recorder { wanted, tape, .. }) = &mut *guard else {
        return;
    };
    tape.add(((DEPTH.load(Relaxed), site), text));
    IS_ON.store(tape.count <= tape.most, Relaxed);
    if matches!(wanted, Wanted::Endless(_)) && tape.is_wanted && tape.count == ENDLESS {
        drop(guard);
        super::end("stopped", "time");
    }
}

impl Tape {
    /// A check's first case is its plainest, so the second wins a tie.
    fn beats(&self, kept: &Tape, is_second: bool) -> bool {
        let is_better = kept.count > SMALL || self.count + usize::from(is_second) > kept.count;
        self.is_wanted || self.count <= SMALL && is_better
    }

    fn add(&mut self, event: Event) {
        self.count += 1;
        if self.start.len() < START {
            return self.start.push(event);
        }
        if self.end.len() == END
            && let Some((place, values)) = self.end.pop_front()
        {
            self.between.insert(place, (self.count, values));
        }
        self.end.push_back(event);
    }

    /// The case, and then a record for each event. What lies between `(` and `)` is
    /// not to be shown, and a last `!` says that the end is missing.
    fn written(&self) -> String {
        let mut text = self.case.replace(['\u{1d}', '\u{1e}'], " ");
        let record = |((depth, site), values): (&(usize, u32), &String)| {
            format!("\u{1e}{depth} {site}{values}")
        };
        text.extend(self.start.iter().map(|it| record((&it.0, &it.1))));
        if !self.between.is_empty() {
            let in_order = self.between.iter().map(|(at, it)| (it.0, (at, &it.1)));
            let in_order = BTreeMap::from_iter(in_order);
            let older = in_order.len().saturating_sub(START);
            text += "\u{1e}(";
            text.extend(in_order.into_values().skip(older).map(record));
            text += "\u{1e})";
        }
        text.extend(self.end.iter().map(|it| record((&it.0, &it.1))));
        text + if self.count > self.most {
            "\u{1e}!"
        } else {
            ""
        }
    }
}
