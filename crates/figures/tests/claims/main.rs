//! What the chapters claim of their figures, held through long series of random
//! events. A figure that has no claim here is still driven by `every_figure.rs`.

mod crowds;
mod judges;
mod opponents;
mod seen;

use figures::Frame;
use figures::random_reader::RandomReader;
use seen::Seen;

/// Calls `claim` with the views before and after each event. The series starts
/// with `lead_in`, which is for limits that chance would seldom reach.
fn drive(name: &str, lead_in: &[(&str, &str)], events: usize, mut claim: impl FnMut(&Seen, &Seen)) {
    let mut frame = Frame::open(name).unwrap();
    let mut reader = RandomReader::new(13);
    let mut before = Seen::new(&frame, "reset", "");
    claim(&before, &before);
    for turn in 0..lead_in.len() + events {
        let (action, value) = match lead_in.get(turn) {
            Some(&(action, value)) => (action.to_owned(), value.to_owned()),
            None => reader.event(&before.html, frame.next_tick().is_some()),
        };
        if action == "seed" && janken::parse_count(&value).is_none() {
            continue;
        }
        let now = Seen::new(frame.send(&action, &value), &action, &value);
        // A test shows what it printed only if it fails.
        println!("{action} {value}: {}", now.status);
        claim(&before, &now);
        before = now;
    }
}
