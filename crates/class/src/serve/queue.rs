//! Whose code runs next: that of whoever has had least of the machine lately.
//! An endless loop is thus paid for by its author.

use std::net::IpAddr;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use server::lock;

use super::pace::Debts;

/// A run that has lasted this long lets another start beside it.
const SLOW: Duration = Duration::from_secs(2);
/// A second of running takes so many to pay off.
const INTEREST: u32 = 4;
const LONGEST_WAIT: Duration = Duration::from_secs(100);

/// A pupil's number, and their machine. Joining under many names gains nothing,
/// since the machine runs up a debt too.
pub type Asker = (usize, IpAddr);

pub struct Queue {
    line: Mutex<Line>,
    moved: Condvar,
}

/// The right to run, until it is dropped.
pub struct Turn<'a>(&'a Queue, Asker);

struct Line {
    places: usize,
    /// In the order in which they came.
    waiting: Vec<Asker>,
    running: Vec<(Asker, Instant)>,
    pupils: Debts<usize>,
    machines: Debts<IpAddr>,
}

impl Line {
    fn new(places: usize) -> Line {
        Line {
            places,
            waiting: Vec::new(),
            running: Vec::new(),
            pupils: Debts::new(),
            machines: Debts::new(),
        }
    }

    fn has(&self, pupil: usize) -> bool {
        let running = self.running.iter().map(|(asker, _)| asker);
        running.chain(&self.waiting).any(|asker| asker.0 == pupil)
    }

    fn next(&self, now: Instant) -> Option<Asker> {
        let quick = self.running.iter().filter(|run| now - run.1 < SLOW).count();
        if quick >= self.places || self.running.len() >= 2 * self.places {
            return None;
        }
        // The places beside slow runs are kept for those who have been quick.
        let may_start = |(pupil, _): &&Asker| {
            self.running.len() < self.places || self.pupils.of(pupil, now) < SLOW * 2
        };
        let debt = |(pupil, machine): &&Asker| {
            let busy = self
                .running
                .iter()
                .filter(|run| run.0.1 == *machine)
                .count();
            (
                busy,
                self.pupils.of(pupil, now) + self.machines.of(machine, now),
            )
        };
        self.waiting
            .iter()
            .filter(may_start)
            .min_by_key(debt)
            .copied()
    }

    fn start(&mut self, asker: Asker, now: Instant) {
        self.waiting.retain(|&other| other != asker);
        self.running.push((asker, now));
    }

    fn end(&mut self, asker: Asker, now: Instant) {
        for (_, start) in self.running.extract_if(.., |run| run.0 == asker) {
            self.pupils.add(asker.0, (now - start) * INTEREST, now);
            self.machines.add(asker.1, (now - start) * INTEREST, now);
        }
    }
}

impl Queue {
    pub fn new() -> Queue {
        // Each place may need a compiler's memory.
        let places = thread::available_parallelism()
            .map_or(1, usize::from)
            .min(4);
        Queue {
            line: Mutex::new(Line::new(places)),
            moved: Condvar::new(),
        }
    }

    /// There is no turn for a pupil who is in the line already, nor after too long a wait.
    pub fn wait(&self, asker: Asker) -> Option<Turn<'_>> {
        let (mut line, came) = (lock(&self.line), Instant::now());
        if line.has(asker.0) {
            return None;
        }
        line.waiting.push(asker);
        while line.next(Instant::now()) != Some(asker) {
            if came.elapsed() > LONGEST_WAIT {
                line.waiting.retain(|&other| other != asker);
                return None;
            }
            // Nobody tells us when a run turns slow.
            let woken = self.moved.wait_timeout(line, SLOW / 8);
            line = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
        line.start(asker, Instant::now());
        self.moved.notify_all();
        Some(Turn(self, asker))
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        lock(&self.0.line).end(self.1, Instant::now());
        self.0.moved.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The longest that a pupil with quick code waits, in tenths of a second, while
    /// `loopers` ask again and again for runs of ten seconds.
    fn longest_wait(loopers: &[Asker], quick: Asker) -> u32 {
        let (mut line, start) = (Line::new(2), Instant::now());
        let (mut asked, mut longest, mut loops) = (0, 0, 0);
        for tenth in 0..6000 {
            let now = start + Duration::from_millis(100) * tenth;
            for (asker, since) in line.running.clone() {
                if (now - since).as_millis() >= if asker == quick { 300 } else { 10_000 } {
                    line.end(asker, now);
                    loops += u32::from(asker != quick);
                }
            }
            let idle = Vec::from_iter(loopers.iter().filter(|looper| !line.has(looper.0)));
            line.waiting.extend(idle);
            if tenth % 130 == 50 && !line.has(quick.0) {
                line.waiting.push(quick);
                asked = tenth;
            }
            while let Some(next) = line.next(now) {
                line.start(next, now);
            }
            if line.waiting.contains(&quick) {
                longest = longest.max(tenth + 1 - asked);
            }
        }
        assert!(loops >= 50, "the loops run too");
        longest
    }

    fn at(pupil: usize, machine: u8) -> Asker {
        (pupil, [192, 0, 2, machine].into())
    }

    #[test]
    fn endless_loops_keep_nobody_waiting_long() {
        assert_eq!(longest_wait(&[at(1, 1)], at(0, 0)), 0);
        // Behind one address, as some schools' networks are.
        assert!(longest_wait(&[at(1, 0), at(2, 0), at(3, 0)], at(0, 0)) <= 20);
        // One machine under forty names delays the others by one run at most.
        let names = Vec::from_iter((1..=40).map(|pupil| at(pupil, 1)));
        assert!(longest_wait(&names, at(0, 0)) <= 100);
    }

    #[test]
    fn a_pupil_has_one_place_in_the_line() {
        let queue = Queue::new();
        let turn = queue.wait(at(0, 0));
        assert!(turn.is_some() && queue.wait(at(0, 1)).is_none());
        drop(turn);
        assert!(queue.wait(at(0, 0)).is_some());
    }
}
