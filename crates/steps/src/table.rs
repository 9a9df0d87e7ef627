//! A run as a pupil would trace it on paper.

use crate::{Event, Run, Seen, Step, Turn, Value};

pub struct Table {
    /// The loop's. The table of calls has none.
    pub line: Option<usize>,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

pub struct Row {
    /// A turn's number or a function's name. Empty before a loop, and `…` for a gap.
    pub label: String,
    /// The last step that it covers.
    pub step: usize,
    pub cells: Vec<Option<Value>>,
}

/// The column for what a call returns.
pub const RETURNED: &str = "return";

fn latest<'a>(steps: impl DoubleEndedIterator<Item = &'a Step>, name: &str) -> Option<Value> {
    let mut variables = steps.rev().flat_map(|step| &step.variables);
    variables
        .find(|seen| seen.name == name)
        .map(|seen| seen.value.clone())
}

fn add(columns: &mut Vec<String>, seen: &Seen) {
    if !columns.contains(&seen.name) {
        columns.push(seen.name.clone());
    }
}

impl Run {
    /// Up to step `now`: its loops or else the last loop of its call, and then the check's calls.
    pub fn tables(&self, now: usize) -> Vec<Table> {
        let depth = self.steps[now].depth;
        let in_call = self.steps[..=now]
            .iter()
            .rev()
            .filter(|step| step.depth == depth);
        let mut turns = &[][..];
        for step in in_call {
            turns = if turns.is_empty() { &step.turns } else { turns };
            if !turns.is_empty() || matches!(step.event, Event::Called) {
                break;
            }
        }
        let loops = turns.iter().map(|turn| self.turns(turn, now));
        loops
            .chain(self.calls(now))
            .filter(|table| !table.columns.is_empty())
            .collect()
    }

    /// A row for each turn, with the variables as that turn left them.
    fn turns(&self, of: &Turn, now: usize) -> Table {
        let number = |step: &Step| {
            step.turns
                .iter()
                .find(|it| it.id == of.id)
                .map(|it| it.number)
        };
        let is_direct = |step: &&Step| step.turns.last().is_some_and(|it| it.id == of.id);
        let all = self
            .steps
            .iter()
            .enumerate()
            .filter(|(_, step)| number(step).is_some());
        let all = Vec::from_iter(all);
        let steps = || all.iter().map(|(_, step)| *step);
        let mut columns = Vec::new();
        // An inner loop's own variables are left to its table.
        let set = steps()
            .flat_map(|step| &step.variables)
            .filter(|seen| seen.is_set);
        set.for_each(|seen| add(&mut columns, seen));
        columns.retain(|name| latest(steps().filter(is_direct), name).is_some());
        let mut rows = Vec::new();
        if let Some(&(index, first)) = all.first() {
            let before = |name: &String| {
                first
                    .variables
                    .iter()
                    .find(|it| it.name == *name && !it.is_set)
            };
            let cells = Vec::from_iter(
                columns
                    .iter()
                    .map(|name| before(name).map(|it| it.value.clone())),
            );
            if number(first) == Some(1) && cells.iter().any(Option::is_some) {
                rows.push(Row {
                    label: String::new(),
                    step: index.saturating_sub(1),
                    cells,
                });
            }
        }
        let so_far = &all[..all.partition_point(|(index, _)| *index <= now)];
        for turn in so_far.chunk_by(|a, b| number(a.1) == number(b.1)) {
            let (step, last) = turn[turn.len() - 1];
            let cells = columns
                .iter()
                .map(|name| latest(turn.iter().map(|it| it.1), name));
            let label = number(last).unwrap_or_default().to_string();
            rows.push(Row {
                label,
                step,
                cells: cells.collect(),
            });
            rows.extend(gap(turn.iter().copied(), &columns));
        }
        Table {
            line: Some(of.line),
            columns,
            rows,
        }
    }

    /// A row for each call that the check made, if it made several.
    fn calls(&self, now: usize) -> Option<Table> {
        let outermost = Vec::from_iter(
            self.steps
                .iter()
                .enumerate()
                .filter(|(_, step)| step.depth == 1 || matches!(step.event, Event::LeftOut(_))),
        );
        let is_call = |step: &Step| matches!(step.event, Event::Called);
        let calls = Vec::from_iter(outermost.iter().map(|it| it.1).filter(|step| is_call(step)));
        if calls.len() < 2 || self.steps.iter().any(|step| step.depth == 0) {
            return None;
        }
        let variables = || calls.iter().flat_map(|step| &step.variables);
        let mut columns = Vec::new();
        let is_field = |seen: &&Seen| seen.name.starts_with("self");
        variables()
            .filter(|seen| !is_field(seen))
            .for_each(|seen| add(&mut columns, seen));
        columns.push(RETURNED.to_owned());
        variables()
            .filter(is_field)
            .for_each(|seen| add(&mut columns, seen));

        let mut rows = Vec::new();
        let so_far = &outermost[..outermost.partition_point(|(index, _)| *index <= now)];
        let is_gap = |step: &Step| matches!(step.event, Event::LeftOut(_));
        for call in so_far.chunk_by(|a, b| !is_call(b.1) && !is_gap(a.1)) {
            let (first, steps) = (call[0].1, || call.iter().map(|it| it.1));
            let cell = |name: &String| match &**name {
                RETURNED => steps().find_map(|step| match &step.event {
                    Event::Returned(value) => value.clone(),
                    _ => None,
                }),
                name if name.starts_with("self") => latest(steps(), name),
                name => latest([first].into_iter().filter(|step| is_call(step)), name),
            };
            rows.push(Row {
                label: first
                    .calls
                    .first()
                    .map_or(String::new(), |name| name.to_string()),
                step: call[call.len() - 1].0,
                cells: columns.iter().map(cell).collect(),
            });
            rows.extend(gap(call.iter().copied(), &columns));
        }
        Some(Table {
            line: None,
            columns,
            rows,
        })
    }
}

fn gap<'a>(mut steps: impl Iterator<Item = (usize, &'a Step)>, columns: &[String]) -> Option<Row> {
    let (step, _) = steps.find(|(_, step)| matches!(step.event, Event::LeftOut(_)))?;
    Some(Row {
        label: "…".to_owned(),
        step,
        cells: vec![None; columns.len()],
    })
}
