//! Reading a figure as a reader would, from its view alone.

use figures::Frame;
use figures::random_reader::{Control, controls};
use janken::Hand;

/// A figure just after an event.
pub struct Seen {
    pub action: String,
    pub value: String,
    pub html: String,
    pub status: String,
    pub running: bool,
}

impl Seen {
    pub fn new(frame: &Frame, action: &str, value: &str) -> Seen {
        Seen {
            action: action.to_owned(),
            value: value.to_owned(),
            html: frame.view().into_string(),
            status: frame.status(),
            running: frame.next_tick().is_some(),
        }
    }

    /// Whether the event was one that starts the figure again.
    pub fn is_new(&self) -> bool {
        ["reset", "reseed", "seed"].contains(&self.action.as_str())
    }

    pub fn count(&self, text: &str) -> usize {
        self.html.matches(text).count()
    }

    /// Each piece of the view that lies between `start` and the next `end`.
    pub fn all(&self, start: &str, end: &str) -> Vec<&str> {
        pieces(&self.html, start, end)
    }

    /// The numbers that are shown between each `start` and the next `end`.
    pub fn shown(&self, start: &str, end: &str) -> Vec<f64> {
        let pieces = self.all(start, end).into_iter();
        pieces.flat_map(|html| numbers(&words(html))).collect()
    }

    /// The numbers in the status.
    pub fn said<const N: usize>(&self) -> [f64; N] {
        numbers(&self.status).try_into().expect(&self.status)
    }

    /// Where a slider stands, or which of a row of buttons is pressed.
    pub fn setting(&self, action: &str) -> usize {
        let is_it = |it: &Control| it.action == action && (it.is_pressed || !it.is_button);
        let control = controls(&self.html).into_iter().find(is_it);
        control.expect(action).value.parse().unwrap()
    }

    pub fn hand(&self, action: &str) -> Hand {
        Hand::ALL[self.setting(action)]
    }

    pub fn looks_live(&self, action: &str) -> bool {
        let mut controls = controls(&self.html).into_iter();
        controls.any(|it| it.action == action && it.looks_live)
    }
}

pub fn pieces<'a>(html: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let rests = html.split(start).skip(1);
    rests.filter_map(|rest| rest.split(end).next()).collect()
}

/// The hands that are drawn in `html`.
pub fn hands(html: &str) -> Vec<Hand> {
    let names = pieces(html, "href=\"#hand-", "\"").into_iter();
    names.map(|name| name.parse().unwrap()).collect()
}

/// `html` without its tags. It may begin inside one.
pub fn words(html: &str) -> String {
    let texts = html.split('<').filter_map(|it| it.rsplit('>').next());
    Vec::from_iter(texts).join(" ")
}

/// The numbers in a text, where `1,000`, `−7` and `51/160` are one each.
pub fn numbers(text: &str) -> Vec<f64> {
    let text = text.replace('−', "-");
    let words = text.split(|c: char| !c.is_ascii_digit() && !"-.,/".contains(c));
    let number = |word: &str| {
        let word = word.replace(',', "");
        let word = word.trim_end_matches('.');
        let (top, bottom) = word.split_once('/').unwrap_or((word, "1"));
        Some(top.parse::<f64>().ok()? / bottom.parse::<f64>().ok()?)
    };
    words.filter_map(number).collect()
}

/// Whether `shown` is `exact` to so many decimals, with a half rounded up.
pub fn rounds_to(exact: f64, shown: f64, places: i32) -> bool {
    let scale = 10_f64.powi(places);
    (exact * scale + 1e-7).round() == (shown * scale).round()
}
