//! The page's side of stepping through code: one JSON request in, one JSON reply
//! out. It is a WebAssembly of its own, which no page fetches until a press.

#[macro_use]
extern crate words;

mod code;
mod listing;
mod tables;
mod value;
mod view;

use finding::{Recording, Transcript};
use serde::{Deserialize, Serialize};
use steps::{Plan, Run};
use words::Catalog;

pub use listing::{Input, Listing};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Catalog(Catalog),
    /// The code, and how it did untouched.
    Plain(String, Transcript),
    /// How it did with probes.
    Probed(Transcript),
    Listing(Listing),
    /// A control's action and value.
    Send(String, String),
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply {
    /// What to send to a runner.
    Run {
        code: String,
        steps: Recording,
    },
    Html(String),
    /// Why there are no steps.
    Why(String),
}

/// One run, and the reader's place in it.
#[derive(Default)]
pub struct Stepper {
    plan: Option<Plan>,
    plain: Transcript,
    listing: Option<Listing>,
    run: Option<Run>,
    now: usize,
}

impl Stepper {
    /// Answers a request, or says `null`.
    pub fn answer(&mut self, request: &[u8]) -> Vec<u8> {
        let request = serde_json::from_slice(request).ok();
        let reply =
            request.and_then(|it| self.reply(it).unwrap_or_else(|why| Some(Reply::Why(why))));
        serde_json::to_vec(&reply).unwrap_or_default()
    }

    fn reply(&mut self, request: Request) -> Result<Option<Reply>, String> {
        match request {
            Request::Catalog(catalog) => words::set_catalog(catalog),
            Request::Plain(code, plain) => {
                let steps = steps::wanted(&plain)?;
                let code = self.plan.insert(steps::plan(&code)?).probed.clone();
                self.plain = plain;
                return Ok(Some(Reply::Run { code, steps }));
            }
            Request::Probed(probed) => {
                let plan = self.plan.as_ref().ok_or_else(steps::cannot)?;
                self.run = Some(Run::new(plan, &self.plain, &probed)?);
            }
            Request::Listing(listing) => {
                self.run = listing.run(self.plan.insert(steps::plan(&listing.code)?));
                self.listing = Some(listing);
            }
            Request::Send(action, value) => self.send(&action, value.parse().unwrap_or(0)),
        }
        Ok(self.run.as_ref().map(|run| {
            self.now = self.now.min(run.steps.len() - 1);
            Reply::Html(view::stepper(run, self.now, self.listing.as_ref()).into_string())
        }))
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
