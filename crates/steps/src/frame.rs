//! What is remembered of one call in progress: its variables, and the sums and
//! indexes of the statement that it is in.

use std::collections::BTreeMap;
use std::sync::Arc;

use probes::{Kind, Operand, Operator, Plan, Site};

use crate::{Seen, Span, Sum, Turn, Value};

#[derive(Default)]
pub struct Frame {
    pub name: Arc<str>,
    values: BTreeMap<usize, Value>,
    /// Each with the variable that it goes through.
    pub turns: Vec<(Turn, Option<usize>)>,
    pub has_returned: bool,
    /// Values that no larger expression has taken yet.
    sums: Vec<Part>,
    lists: Vec<(Span, Value)>,
    /// A list's name, the list unless it is a variable, and an index into it.
    indexes: Vec<(Operand, Option<Value>, usize)>,
}

struct Part {
    span: Span,
    nesting: usize,
    value: Value,
    /// What stands for it where its value is too much to read inside a sum.
    instead: Option<String>,
}

fn is_inside(inner: &Span, outer: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.lines().map(str::trim))
        .join(" ")
        .replace(" .", ".")
}

/// The number in a literal such as `0b101` or `7_u8`.
fn literal(text: &str) -> Option<u128> {
    let digits = text.split(['u', 'i']).next()?.replace('_', "");
    match digits.split_at_checked(2) {
        Some(("0b", bits)) => u128::from_str_radix(bits, 2).ok(),
        Some(("0x", hex)) => u128::from_str_radix(hex, 16).ok(),
        _ => digits.parse().ok(),
    }
}

impl Frame {
    pub fn called(name: &str) -> Frame {
        let name = name.into();
        Frame {
            name,
            ..Frame::default()
        }
    }

    pub fn forget_sums(&mut self) {
        self.sums.clear();
        self.lists.clear();
        self.indexes.clear();
    }

    /// What is left belongs to an expression round this statement.
    pub fn finish_statement(&mut self, site: &Site) {
        let used = [&site.span, &site.subject.span];
        (self.sums).retain(|part| !used.iter().any(|span| is_inside(&part.span, span)));
        self.indexes.clear();
    }

    pub fn is_last_sum(&self, span: &Span) -> bool {
        self.sums.last().is_some_and(|part| part.span == *span)
    }

    fn value_of(&self, plan: &Plan, operand: &Operand) -> Option<Value> {
        let part = self.sums.iter().rfind(|part| part.span == operand.span);
        let named = || self.values.get(&operand.variable?).cloned();
        let written = || {
            let text = &plan.code[operand.span.clone()];
            literal(text).map(|number| Value::new(&number.to_string(), text.starts_with("0b")))
        };
        part.map(|part| part.value.clone())
            .or_else(named)
            .or_else(written)
    }

    /// `value`, as a mask if `source` is one.
    pub fn like(&self, plan: &Plan, source: &Operand, mut value: Value) -> Value {
        value.is_mask = self.value_of(plan, source).is_some_and(|it| it.is_mask);
        value
    }

    /// The text at `span`, with the values of its sums written in.
    fn unfolded(&self, plan: &Plan, span: &Span, nesting: usize, as_bits: bool) -> String {
        let parts = Vec::from_iter(
            self.sums
                .iter()
                .filter(|part| is_inside(&part.span, span) && part.nesting == nesting),
        );

        let (mut text, mut done) = (String::new(), span.start);
        for part in parts {
            let Some(before) = plan.code.get(done..part.span.start) else {
                continue;
            };
            let value = Value::new(&part.value.text, part.value.is_mask || as_bits);
            let value = part.instead.clone().unwrap_or(value.to_string());
            // So that it does not read as `-(4.rem_euclid(3))`.
            let needs_brackets =
                value.starts_with('-') && plan.code[part.span.end..].starts_with('.');
            text += before;
            text += &if needs_brackets {
                format!("({value})")
            } else {
                value
            };
            done = part.span.end;
        }
        one_line(&(text + &plan.code[done..span.end]))
    }

    /// Each side's text and number, if `operator` is about bits.
    fn bits(
        &self,
        plan: &Plan,
        operator: &Operator,
    ) -> Option<(&'static str, [(String, u128); 2])> {
        let [Some(left), Some(right)] = operator
            .operands
            .each_ref()
            .map(|it| self.value_of(plan, it))
        else {
            return None;
        };
        let compares_masks =
            ["==", "!="].contains(&operator.sign) && (left.is_mask || right.is_mask);
        let side = |place: usize, value: Value| {
            let text = one_line(&plan.code[operator.operands[place].span.clone()]);
            Some((text, value.text.parse().ok()?))
        };
        (operator.is_on_bits() || compares_masks)
            .then_some((operator.sign, [side(0, left)?, side(1, right)?]))
    }

    /// Takes a value in. It is no sum to show if it only changes a number's type.
    pub fn work_out(&mut self, plan: &Plan, site: &Site, mut value: Value) -> Option<Sum> {
        let mut bits = None;
        let mut is_shown = true;
        match &site.kind {
            Kind::Value(Some(operator)) => {
                bits = self.bits(plan, operator);
                value.is_mask = operator.is_on_bits();
            }
            Kind::Cast => {
                let inner = self
                    .sums
                    .last()
                    .filter(|part| is_inside(&part.span, &site.span));
                let from = site.subject.variable.and_then(|id| self.values.get(&id));
                let same = from
                    .or(inner.map(|part| &part.value))
                    .filter(|from| from.text == value.text);
                (is_shown, value.is_mask) = (same.is_none(), same.is_some_and(|it| it.is_mask));
            }
            _ => {}
        }
        let as_bits = bits
            .as_ref()
            .is_some_and(|(sign, _)| !["<<", ">>"].contains(sign));
        let sum = Sum {
            text: one_line(&plan.code[site.span.clone()]),
            unfolded: self.unfolded(plan, &site.span, site.nesting, as_bits),
            value: value.clone(),
            bits,
        };
        let span = site.subject.span.clone();
        self.sums.retain(|part| !is_inside(&part.span, &span));
        let is_long = value.text.len() > 30 || value.text.starts_with('[') || &*value.text == "..";
        self.sums.push(Part {
            instead: is_long.then(|| sum.unfolded.clone()),
            span,
            nesting: site.nesting,
            value,
        });
        is_shown.then_some(sum)
    }

    /// `k |= bit` as the sum `k | bit`, where it changes a whole variable.
    pub fn sum_of_assignment(&self, plan: &Plan, site: &Site, given: &[&str]) -> Option<Sum> {
        let (Kind::Assign(Some(operator)), [after]) = (&site.kind, given) else {
            return None;
        };
        let [left, right] = &operator.operands;
        let (before, sign) = (self.values.get(&left.variable?)?, operator.sign);
        let as_bits = ["&", "|", "^"].contains(&sign);
        let mut other = self.unfolded(plan, &right.span, site.nesting, as_bits);
        // The right side is a whole `match` or `if`, whose value was not reported.
        if other.contains('{') {
            return None;
        } else if other.contains(' ') {
            other = format!("({other})");
        }
        Some(Sum {
            text: one_line(plan.code[site.span.clone()].trim_end_matches(';')),
            unfolded: format!("{before} {sign} {other}"),
            value: Value::new(after, operator.is_on_bits()),
            bits: self.bits(plan, operator),
        })
    }

    pub fn index(&mut self, plan: &Plan, site: &Site, value: Value) {
        let list = &site.subject;
        if let Kind::List = site.kind {
            self.lists.retain(|(span, _)| *span != list.span);
            self.lists.push((list.span.clone(), value));
        } else if let Ok(index) = value.text.parse() {
            let known = self.lists.iter().find(|(span, _)| *span == list.span);
            let cells = known
                .map(|(_, it)| it.clone())
                .or(self.value_of(plan, list));
            self.indexes.push((
                list.clone(),
                cells.filter(|_| list.variable.is_none()),
                index,
            ));
        }
    }

    /// Marks the cells in use among `variables`, and gives the other lists in use.
    pub fn use_indexes(&self, plan: &Plan, variables: &mut [Seen]) -> Vec<Seen> {
        let turns = self
            .turns
            .iter()
            .map(|(turn, list)| (*list, turn.number.saturating_sub(1) as usize));
        let indexed = self
            .indexes
            .iter()
            .map(|(list, _, index)| (list.variable, *index));
        for (id, index) in turns.chain(indexed) {
            let name = id.map(|id| &plan.variables[id].name);
            let seen = variables.iter_mut().find(|seen| Some(&seen.name) == name);
            seen.into_iter().for_each(|seen| seen.in_use.push(index));
        }
        let mut lists: Vec<Seen> = Vec::new();
        for (list, cells, index) in &self.indexes {
            let name = one_line(&plan.code[list.span.clone()]);
            match (lists.iter_mut().find(|it| it.name == name), cells) {
                (Some(seen), _) => seen.in_use.push(*index),
                (None, Some(cells)) => lists.push(Seen {
                    name,
                    value: cells.clone(),
                    is_set: false,
                    before: None,
                    in_use: vec![*index],
                }),
                (None, None) => {}
            }
        }
        lists
    }

    /// Gives the site's variables their values, and says what each had before.
    pub fn set(
        &mut self,
        plan: &Plan,
        site: &Site,
        given: &[&str],
        is_mask: bool,
    ) -> Vec<(usize, Option<Value>)> {
        let is_new = matches!(
            site.kind,
            Kind::Call(_) | Kind::Bind | Kind::Branch { .. } | Kind::Turn { .. }
        );
        let mut replaced = Vec::new();
        for (&id, text) in site.sets.iter().zip(given) {
            let value = Value::new(text, is_mask || plan.variables[id].is_mask);
            let before = self.values.insert(id, value.clone()).filter(|_| !is_new);
            let is_same = before.as_ref().is_some_and(|it| it.text == value.text);
            if !is_same || matches!(site.kind, Kind::Assign(_)) {
                replaced.push((id, before));
            }
            // What is lent out cannot be looked at, so a change to a part of it leaves it unknown.
            if let Some((owner, is_whole)) =
                plan.variables[id].borrows.filter(|_| !is_new && !is_same)
            {
                let before = self.values.insert(
                    owner,
                    if is_whole {
                        value
                    } else {
                        Value::new("..", false)
                    },
                );
                replaced.extend(is_whole.then_some((owner, before)));
            }
        }
        replaced
    }

    pub fn variables(
        &self,
        plan: &Plan,
        site: &Site,
        replaced: &[(usize, Option<Value>)],
    ) -> Vec<Seen> {
        let seen = |&id: &usize| {
            let set = replaced.iter().find(|it| it.0 == id);
            Some(Seen {
                name: plan.variables[id].name.clone(),
                value: self.values.get(&id).filter(|it| !it.is_dice())?.clone(),
                is_set: set.is_some(),
                before: set.and_then(|it| it.1.clone()),
                in_use: Vec::new(),
            })
        };
        site.visible.iter().filter_map(seen).collect()
    }
}
