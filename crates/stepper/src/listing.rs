//! One of the book's listings, recorded with every choice of its inputs.

use maud::{Markup, html};

use steps::{Ending, Plan, Run, Value};

use crate::value;

/// Between the fields of a request or a reply. Reading JSON would add a tenth to the download.
pub const BETWEEN: &str = "\0";

#[derive(Clone)]
pub struct Listing {
    pub code: String,
    /// The statements that use it, in terms of the inputs.
    pub call: String,
    pub inputs: Vec<Input>,
    /// In the order of counting, with the last input as the lowest digit.
    pub tapes: Vec<String>,
}

#[derive(Clone)]
pub struct Input {
    pub name: String,
    /// As Rust writes them.
    pub choices: Vec<String>,
    pub chosen: usize,
}

const ACTION: &str = "input-";

impl Listing {
    /// As the fields of a request.
    pub fn written(&self) -> String {
        let input = |it: &Input| format!("{}\t{}\t{}", it.name, it.chosen, it.choices.join("\t"));
        let inputs = Vec::from_iter(self.inputs.iter().map(input)).join("\n");
        [&self.code, &self.call, &inputs, &self.tapes.join(BETWEEN)]
            .map(String::as_str)
            .join(BETWEEN)
    }

    pub(crate) fn read(fields: &[&str]) -> Option<Listing> {
        let ([code, call, inputs], tapes) = fields.split_first_chunk()?;
        let input = |line: &str| {
            let mut fields = line.split('\t').map(str::to_owned);
            Some(Input {
                name: fields.next()?,
                chosen: fields.next()?.parse().ok()?,
                choices: fields.collect(),
            })
        };
        Some(Listing {
            code: code.to_string(),
            call: call.to_string(),
            inputs: inputs.lines().map(input).collect::<Option<_>>()?,
            tapes: tapes.iter().map(|tape| tape.to_string()).collect(),
        })
    }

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
