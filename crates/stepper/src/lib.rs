//! The page's side of stepping through code: one request in, one reply out. It is a
//! WebAssembly of its own, which no page fetches until a press.

#[macro_use]
extern crate words;

mod code;
mod listing;
mod tables;
mod value;
mod view;

use finding::{Recording, Transcript};
use steps::{Plan, Run};

pub use listing::{BETWEEN, Input, Listing};

/// One run, and the reader's place in it.
#[derive(Default)]
pub struct Stepper {
    plan: Option<Plan>,
    plain: Transcript,
    listing: Option<Listing>,
    run: Option<Run>,
    now: usize,
}

fn transcript(output: Option<&&str>) -> Transcript {
    Transcript {
        output: output.map(|it| it.to_string()),
        ..Transcript::default()
    }
}

impl Stepper {
    /// Any reply may be `why`, and the reason that there are no steps.
    ///
    /// | Request | Reply |
    /// | --- | --- |
    /// | `catalog`, and each message and its translation | Nothing |
    /// | `plain`, the code, and its output if it ran | `run`, the code with probes, a `Recording`'s name, and its case if it has one |
    /// | `probed`, and that code's output if it ran | `html`, and the first step |
    /// | `listing`, and [`Listing::written`] | The same |
    /// | `send`, and a control's action and value | `html`, and the step that it leads to |
    pub fn answer(&mut self, request: &[u8]) -> Vec<u8> {
        let request = String::from_utf8_lossy(request);
        let reply = self.reply(&Vec::from_iter(request.split(BETWEEN)));
        reply
            .unwrap_or_else(|why| ["why", &why].join(BETWEEN))
            .into()
    }

    fn reply(&mut self, request: &[&str]) -> Result<String, String> {
        match request {
            ["catalog", texts @ ..] => {
                let mut catalog = words::Catalog::new();
                for pair in texts.chunks_exact(2) {
                    catalog.insert(pair[0].to_owned(), pair[1].to_owned());
                }
                words::set_catalog(catalog);
            }
            ["plain", code, output @ ..] => {
                self.plain = transcript(output.first());
                let wanted = match steps::wanted(&self.plain)? {
                    Recording::Case(case) => ["case", &case].join(BETWEEN),
                    Recording::Endless(case) => ["endless", &case].join(BETWEEN),
                    Recording::Small | Recording::Every => "small".to_owned(),
                };
                return Ok(
                    ["run", &self.plan.insert(steps::plan(code)?).probed, &wanted].join(BETWEEN),
                );
            }
            ["probed", output @ ..] => {
                let plan = self.plan.as_ref().ok_or_else(steps::cannot)?;
                self.run = Some(Run::new(plan, &self.plain, &transcript(output.first()))?);
            }
            ["listing", fields @ ..] => {
                let listing = Listing::read(fields).ok_or_else(steps::cannot)?;
                self.run = listing.run(self.plan.insert(steps::plan(&listing.code)?));
                self.listing = Some(listing);
            }
            ["send", action, value] => self.send(action, value.parse().unwrap_or(0)),
            _ => return Err(steps::cannot()),
        }
        let Some(run) = &self.run else {
            return Ok(String::new());
        };
        self.now = self.now.min(run.steps.len() - 1);
        Ok([
            "html",
            &view::stepper(run, self.now, self.listing.as_ref()).0,
        ]
        .join(BETWEEN))
    }

    fn send(&mut self, action: &str, value: usize) {
        self.now = match action {
            "go" => value,
            "first" => 0,
            "back" => self.now.saturating_sub(1),
            "next" => self.now + 1,
            "last" => usize::MAX,
            input => {
                if let (Some(listing), Some(plan)) = (&mut self.listing, &self.plan) {
                    listing.choose(input, value);
                    self.run = listing.run(plan);
                }
                0
            }
        };
    }
}
