//! A reader who uses a figure's controls at random, for tests.

use janken::Dice;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// What the reader types into a box.
const TYPED: [&str; 8] = [
    "7",
    "４２",
    "(a + 2 * b) % 3",
    "a << 31 >> b",
    "a / (b - 1)",
    "if a == b { 0 }",
    "<img src=x>",
    "",
];

/// A button, a slider or a box in a figure's view.
pub struct Control {
    pub action: String,
    /// What it holds, or what it sends when pressed.
    pub value: String,
    /// Whether it looks as if it would do something.
    pub looks_live: bool,
    /// Whether it is the one that is chosen already.
    pub is_pressed: bool,
    pub is_button: bool,
    /// A slider's two ends.
    pub range: Option<(u32, u32)>,
}

/// The controls in a view.
pub fn controls(html: &str) -> Vec<Control> {
    let mut locked = false;
    let control = |tag: &str| {
        if tag.trim_start_matches('/').starts_with("fieldset") {
            locked = tag.contains(" disabled");
        }
        let attribute = |name: &str| tag.split_once(&format!(" {name}=\""))?.1.split('"').next();
        let number = |name| attribute(name)?.parse().ok();
        Some(Control {
            action: attribute("data-action")?.to_owned(),
            value: attribute("value").unwrap_or_default().to_owned(),
            looks_live: attribute("aria-disabled") != Some("true") && !locked,
            is_pressed: ["aria-pressed", "aria-current"]
                .map(attribute)
                .contains(&Some("true")),
            is_button: tag.starts_with("button"),
            range: number("min").zip(number("max")),
        })
    };
    let tags = html.split('<').filter_map(|rest| rest.split('>').next());
    tags.filter_map(control).collect()
}

/// The same seed gives the same reader.
pub struct RandomReader {
    dice: Dice,
    last: Option<(String, String)>,
}

impl RandomReader {
    pub fn new(seed: u64) -> RandomReader {
        let dice = janken::dice(seed);
        RandomReader { dice, last: None }
    }

    /// The next action and its value, for a figure that shows `html` and may be
    /// `running` by itself.
    pub fn event(&mut self, html: &str, running: bool) -> (String, String) {
        let dice = &mut self.dice;
        if running && dice.random_ratio(3, 4) {
            return ("tick".to_owned(), String::new());
        }
        // Limits are reached by doing one thing over and over, and seldom starting again.
        let starts_again = |action: &str| ["seed", "reseed", "reset"].contains(&action);
        let may_start_again = dice.random_ratio(1, 15);
        let mut controls = controls(html);
        controls.retain(|it| it.looks_live && (may_start_again || !starts_again(&it.action)));
        let is_last = |it: &&Control| self.last == Some((it.action.clone(), it.value.clone()));
        let again = controls.iter().find(is_last);
        let again = again.filter(|it| it.is_button && dice.random_ratio(1, 2));
        let Some(control) = again.or_else(|| controls.choose(dice)) else {
            return ("reset".to_owned(), String::new());
        };
        let value = match control.range {
            _ if control.is_button => control.value.clone(),
            Some((least, most)) => {
                let values = [least, most, dice.random_range(least..=most)];
                values[dice.random_range(0..5_usize).min(2)].to_string()
            }
            None => TYPED[dice.random_range(0..TYPED.len())].to_owned(),
        };
        self.last.insert((control.action.clone(), value)).clone()
    }
}
