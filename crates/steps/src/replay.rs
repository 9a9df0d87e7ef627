//! From a tape's events to steps. A probe reports only what has just been
//! bound or changed, and the rest is remembered here.

use std::sync::Arc;

use finding::worded;
use probes::{Kind, Plan, Site, Span};

use crate::frame::Frame;
use crate::{Ending, Event, Gap, MOVED, Run, Seen, Step, Sum, Turn, Value};

/// How many of the calls in progress a step names.
const CALLS: usize = 6;
/// Deeper than any stack.
const DEEPEST: usize = 200_000;

struct Replay<'a> {
    plan: &'a Plan,
    /// The first is for statements outside any function.
    frames: Vec<Frame>,
    steps: Vec<Step>,
    printed: String,
    loops: usize,
    /// These events only bring the variables up to date.
    is_unseen: bool,
    /// So do those up to the end of the statement that a gap has cut into.
    is_resuming: bool,
}

pub fn replay(plan: &Plan, tape: &str, ending: Ending) -> Run {
    let mut replay = Replay {
        plan,
        frames: vec![Frame::default()],
        steps: Vec::new(),
        printed: String::new(),
        loops: 0,
        is_unseen: false,
        is_resuming: false,
    };
    let mut records = tape.split('\u{1e}');
    let case = worded(records.next().unwrap_or_default());
    for record in records {
        match record {
            "(" => replay.is_unseen = true,
            ")" => replay.is_resuming = true,
            "!" => replay.leave_out(Gap::Rest),
            _ => _ = replay.event(record),
        }
    }
    let failed = replay.end(ending);
    Run {
        code: plan.code.clone(),
        case,
        is_another_case: false,
        steps: replay.steps,
        printed: replay.printed,
        failed,
    }
}

impl Replay<'_> {
    fn frame(&mut self) -> &mut Frame {
        let last = self.frames.len() - 1;
        &mut self.frames[last]
    }

    /// The last step again, with nothing happening in it.
    fn still(&self, event: Event) -> Step {
        let mut step = (self.steps.last().cloned()).unwrap_or(self.step(0..0, None, Event::Ran));
        for seen in &mut step.variables {
            (seen.is_set, seen.before) = (false, None);
            seen.in_use.clear();
        }
        step.lists.clear();
        (step.sum, step.event) = (None, event);
        step
    }

    fn leave_out(&mut self, gap: Gap) {
        (self.is_unseen, self.is_resuming) = (false, false);
        self.frames.iter_mut().for_each(Frame::forget_sums);
        if !self.printed.is_empty() {
            self.printed += if self.printed.ends_with('\n') {
                "…\n"
            } else {
                "…"
            };
        }
        let mut step = self.still(Event::LeftOut(gap));
        step.variables.clear();
        step.printed = self.printed.len();
        self.steps.push(step);
    }

    /// Adds the last step, and gives the sum that panicked if one did.
    fn end(&mut self, ending: Ending) -> Option<String> {
        let (code, place) = (&self.plan.code, ending.place(&self.plan.code));
        let (mut step, mut failed) = (self.still(Event::End(ending)), None);
        if let (Some((line, column)), Some(frame)) = (place, self.frames.last()) {
            let start: usize = code
                .split_inclusive('\n')
                .take(line - 1)
                .map(str::len)
                .sum();
            let text = code[start..].lines().next().unwrap_or_default().trim_end();
            let at = text.char_indices().nth(column.saturating_sub(1));
            failed = at.and_then(|(at, _)| frame.failed(self.plan, start + at));
            let whole = start + text.len() - text.trim_start().len()..start + text.len();
            (step.line, step.span) = (line, failed.as_ref().map_or(whole, |it| it.0.clone()));
            // The index that it failed at has been reported, and is in no step yet.
            step.lists = frame.use_indexes(self.plan, &mut step.variables);
        } else if let (Event::End(Ending::Panicked(..)), Some(frame)) =
            (&step.event, self.frames.last())
        {
            failed = frame.attempt.and_then(|at| frame.failed(self.plan, at));
            if let Some((span, _)) = &failed {
                (step.line, step.span) = (self.plan.line(span.start), span.clone());
            }
        }
        self.steps.push(step);
        failed.map(|(_, text)| text)
    }

    fn step(&self, span: Span, sum: Option<Sum>, event: Event) -> Step {
        let names = self.frames[1..].iter().rev().take(CALLS).rev();
        Step {
            line: self.plan.line(span.start),
            span,
            sum,
            event,
            variables: Vec::new(),
            lists: Vec::new(),
            calls: names.map(|frame| Arc::clone(&frame.name)).collect(),
            depth: self.frames.len() - 1,
            turns: Vec::new(),
            printed: self.printed.len(),
        }
    }

    /// Does nothing with a record that makes no sense, since a reader's code can send one.
    fn event(&mut self, record: &str) -> Option<()> {
        let mut fields = record.split('\u{1f}');
        let (depth, site) = fields.next()?.split_once(' ')?;
        let (plan, depth) = (self.plan, depth.parse().ok().filter(|&it| it < DEEPEST)?);
        let site: &Site = plan.sites.get(site.parse::<usize>().ok()?)?;
        let fields = Vec::from_iter(fields);
        let (own, given) = fields.split_at_checked(fields.len().checked_sub(site.sets.len())?)?;
        let value = own.first().map(|text| Value::new(text, false));

        if let Kind::Call(name) = &site.kind {
            self.frames
                .resize_with(usize::max(depth, 1), Frame::default);
            self.frames.push(Frame::called(name));
        }
        self.frames.resize_with(depth + 1, Frame::default);
        self.frame().turns.truncate(site.loops);

        let mut sum = self.frame().sum_of_assignment(plan, site, given);
        let event = self.happening(site, value, &mut sum);
        // A statement shares its step with the sum that it acts on.
        let acts_on = |last: &Step| {
            matches!(last.event, Event::Worked)
                && last.depth == depth
                && self.frames[depth].is_last_sum(&site.subject.span)
        };
        let mut earlier = Vec::new();
        if !matches!(event, None | Some(Event::Worked))
            && sum.is_none()
            && !self.is_unseen
            && let Some(last) = self.steps.pop_if(|last| acts_on(last))
        {
            (sum, earlier) = (last.sum, last.variables);
        }
        let is_mask = matches!(site.kind, Kind::Bind | Kind::Assign(_))
            && sum.as_ref().is_some_and(|sum| sum.value.is_mask);
        let replaced = self.frame().set(plan, site, given, is_mask);

        let mut step = self.step(site.span.clone(), sum, event?);
        let frame = self.frame();
        step.variables = frame.variables(plan, site, &replaced);
        for old in earlier.into_iter().filter(|old| old.is_set) {
            let is_it = |seen: &&mut Seen| seen.name == old.name && !seen.is_set;
            if let Some(seen) = step.variables.iter_mut().find(is_it) {
                *seen = old;
            }
        }
        step.lists = frame.use_indexes(plan, &mut step.variables);
        step.turns = frame.turns.iter().map(|(turn, _)| *turn).collect();
        if !matches!(step.event, Event::Worked) {
            frame.finish_statement(site);
        }
        if !self.is_unseen {
            self.steps.push(step);
        } else if self.is_resuming && !matches!(step.event, Event::Worked) {
            let mut both = self.steps.last()?.turns.iter().zip(&step.turns);
            let turns = both.find(|(then, now)| then.id == now.id && then.number < now.number);
            self.leave_out(turns.map_or(Gap::Middle, |(then, now)| {
                Gap::Turns(then.number, now.number)
            }));
        }
        Some(())
    }

    /// What a site's report means, or `None` if it is no step of its own.
    fn happening(
        &mut self,
        site: &Site,
        value: Option<Value>,
        sum: &mut Option<Sum>,
    ) -> Option<Event> {
        let plan = self.plan;
        let count = || value.as_ref()?.text.parse().ok();
        Some(match &site.kind {
            Kind::Call(_) => Event::Called,
            Kind::Leave | Kind::Return => {
                let frame = self.frame();
                let value = value.map(|value| frame.like(plan, &site.subject, value));
                // A panic does not unwind here, so a call that ends has returned.
                (!std::mem::replace(&mut frame.has_returned, true))
                    .then_some(Event::Returned(value))?
            }
            Kind::Value(_) | Kind::Cast if value.as_ref().is_some_and(|it| &*it.text == "()") => {
                *sum = None;
                self.frame().forget_sums();
                Event::Ran
            }
            Kind::Value(_) | Kind::Cast => {
                let mut value = value?;
                if let Some(Event::Returned(Some(answer))) = self.steps.last().map(|it| &it.event) {
                    value.is_mask = answer.is_mask && answer.text == value.text;
                }
                *sum = Some(self.frame().work_out(plan, site, value)?);
                Event::Worked
            }
            Kind::List | Kind::Position => {
                self.frame().index(plan, site, value?);
                return None;
            }
            Kind::Attempt => {
                self.frame().attempt = Some(site.span.start);
                return None;
            }
            Kind::Refresh => return None,
            Kind::Bind | Kind::Assign(_) => {
                if let (Some("true"), Some(id)) =
                    (value.as_ref().map(|it| &*it.text), site.subject.variable)
                {
                    self.frame().values.insert(id, Value::new(MOVED, false));
                }
                Event::Ran
            }
            Kind::Branch {
                test,
                taken,
                skipped,
            } => Event::Branched {
                test: *test,
                taken: taken.clone(),
                skipped: skipped.clone(),
            },
            Kind::Turn { list } => {
                let (number, line) = (count()?, plan.line(site.span.start));
                self.loops += 1;
                let fresh = self.loops;
                let turns = &mut self.frame().turns;
                let same = turns
                    .get(site.loops - 1)
                    .filter(|(it, _)| it.line == line && it.number < number);
                let id = same.map_or(fresh, |(turn, _)| turn.id);
                turns.truncate(site.loops - 1);
                turns.push((Turn { id, line, number }, *list));
                Event::Turned(number)
            }
            Kind::LoopEnd => {
                let has_broken = matches!(self.steps.last()?.event, Event::Broke);
                (!has_broken).then_some(Event::LoopEnded(count()?))?
            }
            Kind::Break => Event::Broke,
            Kind::Continue => Event::Continued,
            Kind::Print { ends_line } => {
                let value = value?;
                if !self.is_unseen {
                    self.printed
                        .extend([&*value.text, if *ends_line { "\n" } else { "" }]);
                }
                Event::Printed(value)
            }
        })
    }
}
