//! What is remembered of one call in progress: its variables, and the lists
//! that it is indexing.

use std::collections::BTreeMap;
use std::sync::Arc;

use probes::{Kind, Operand, Plan, Site, Span};

use crate::{Seen, Turn, Value};

#[derive(Default)]
pub struct Frame {
    pub name: Arc<str>,
    pub values: BTreeMap<usize, Value>,
    /// Each with the variable that it goes through.
    pub turns: Vec<(Turn, Option<usize>)>,
    pub has_returned: bool,
    /// Where the name is of a method that has not answered yet.
    pub attempt: Option<usize>,

    pub sums: Vec<Part>,
    lists: Vec<(Span, Value)>,
    /// A list's name, the list unless it is a variable, and an index into it.
    indexes: Vec<(Operand, Option<Value>, usize)>,
}

/// A value that no larger expression has taken yet.
pub struct Part {
    pub span: Span,
    pub nesting: usize,
    pub value: Value,
    /// What stands for it where its value is too much to read inside a sum.
    pub instead: Option<String>,
}

pub fn is_inside(inner: &Span, outer: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

pub fn one_line(text: &str) -> String {
    Vec::from_iter(text.lines().map(str::trim))
        .join(" ")
        .replace(" .", ".")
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
            if !is_same || matches!(site.kind, Kind::Assign(_)) || value.is_cut() {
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
