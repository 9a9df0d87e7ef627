//! What came of compiling and running a program, before anyone has read it.

use serde::{Deserialize, Serialize};

/// Stands on both sides of each of the harness's messages, to set them apart
/// from whatever the reader prints.
pub const MARK: &str = "\u{1}janken\u{1}";

/// Why a program was stopped from outside.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    Time,
    Output,
    Memory,
    Stack,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Transcript {
    /// What rustc printed.
    pub compiler: String,
    /// What the program printed, or `None` if it did not compile.
    pub output: Option<String>,
    /// Why the program, or else the compiler, had to be stopped.
    pub stopped: Option<Stop>,
    /// It may have failed only because the sandbox's `usize` has 32 bits.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_narrow: bool,
    /// Where and how the check fails even with its author's solution.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub broken_check: Option<String>,
}

impl Transcript {
    /// The harness's last message of this kind.
    pub fn message(&self, kind: &str) -> Option<&str> {
        Log::read(self.output.as_ref()?).get(kind)
    }

    /// The same in less room, for keeping or sending. It reads the same.
    pub fn condensed(mut self) -> Transcript {
        self.compiler.truncate(floor(&self.compiler, 100_000));
        self.output = self.output.map(|output| {
            let log = Log::read(&output);
            let (start, end) = (floor(&log.printed, 60_000), log.printed.len());
            // The end is where a stack overflow is told of.
            let end = start.max(floor(&log.printed, end.saturating_sub(500)));
            let messages = log.messages.iter();
            let messages = messages.map(|(kind, text)| format!("{MARK}{kind} {text}{MARK}"));
            messages.collect::<String>() + &log.printed[..start] + &log.printed[end..]
        });
        self
    }
}

/// The last place up to `most` at which `text` can be cut.
fn floor(text: &str, most: usize) -> usize {
    let mut places = 0..=most.min(text.len());
    places.rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

/// A program's output, sorted out.
#[derive(Default)]
pub(crate) struct Log<'a> {
    /// The harness's last message of each kind.
    messages: Vec<(&'a str, &'a str)>,
    /// What the reader's code has printed since the last case began.
    pub printed: String,
}

impl<'a> Log<'a> {
    pub fn read(output: &'a str) -> Log<'a> {
        let (mut log, mut earlier) = (Log::default(), String::new());
        for (index, part) in output.split(MARK).enumerate() {
            if index % 2 == 0 {
                log.printed += part;
            } else if let Some((kind, text)) = part.split_once(' ') {
                if kind == "case" && !log.printed.is_empty() {
                    earlier = std::mem::take(&mut log.printed);
                } else if kind == "passed" && log.printed.is_empty() {
                    // A pass shows the last case that printed anything.
                    log.printed = std::mem::take(&mut earlier);
                }
                log.messages.retain(|message| message.0 != kind);
                log.messages.push((kind, text));
            }
        }
        log
    }

    pub fn get(&self, kind: &str) -> Option<&'a str> {
        Some(self.messages.iter().find(|message| message.0 == kind)?.1)
    }
}
