//! One of the book's listings, recorded with every choice of its inputs.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};
use steps::{Ending, Plan, Run, Value};

use crate::value;

#[derive(Clone, Deserialize, Serialize)]
pub struct Listing {
    pub code: String,
    /// The statements that use it, in terms of the inputs.
    pub call: String,
    pub inputs: Vec<Input>,
    /// In the order of counting, with the last input as the lowest digit.
    pub tapes: Vec<String>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Input {
    pub name: String,
    /// As Rust writes them.
    pub choices: Vec<String>,
    pub chosen: usize,
}

const ACTION: &str = "input-";

impl Listing {
    pub(crate) fn run(&self, plan: &Plan) -> Option<Run> {
        let digit = |number, input: &Input| number * input.choices.len() + input.chosen;
        let tape = self.tapes.get(self.inputs.iter().fold(0, digit))?;
        Some(Run::of_tape(plan, tape, Ending::Done))
    }

    pub(crate) fn choose(&mut self, action: &str, choice: usize) {
        for input in &mut self.inputs {
            if action.strip_prefix(ACTION) == Some(&input.name) && choice < input.choices.len() {
                input.chosen = choice;
            }
        }
    }

    pub(crate) fn view(&self) -> Markup {
        html! {
            pre.steps-call translate="no" { (self.call.trim()) }
            .steps-inputs { @for input in &self.inputs {
                .options role="group" aria-label=(input.name) {
                    code aria-hidden="true" translate="no" { (input.name) " =" }
                    @for (index, choice) in input.choices.iter().enumerate() {
                        button.button type="button" data-action={ (ACTION) (input.name) } value=(index)
                            aria-pressed=(index == input.chosen) { (value::small(&Value::new(choice, false))) }
                    }
                }
            } }
        }
    }
}
