//! The expressions of one statement, as they unfold.

use probes::{Kind, Operand, Operator, Plan, Site, Span};

use crate::frame::{Frame, Part, is_inside, one_line};
use crate::{Sum, Value};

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
    pub fn is_last_sum(&self, span: &Span) -> bool {
        self.sums.last().is_some_and(|part| part.span == *span)
    }

    pub fn value_of(&self, plan: &Plan, operand: &Operand) -> Option<Value> {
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

    /// The text at `span`, with the values of its sums written in, and of `operands`.
    fn unfolded(
        &self,
        plan: &Plan,
        span: &Span,
        nesting: usize,
        as_bits: bool,
        operands: &[Operand],
    ) -> String {
        let written = |value: &Value| Value::new(&value.text, value.is_mask || as_bits).to_string();
        let piece_at = |at: usize| {
            let is_here = |part: &&Part| {
                part.span.start == at && part.span.end <= span.end && part.nesting == nesting
            };
            if let Some(part) = self.sums.iter().find(is_here) {
                return Some((
                    part.span.end,
                    part.instead.clone().unwrap_or(written(&part.value)),
                ));
            }
            let operand = operands.iter().find(|it| it.span.start == at)?;
            let value = self
                .values
                .get(&operand.variable?)
                .filter(|it| it.is_short())?;
            Some((operand.span.end, written(value)))
        };
        let (mut text, mut at) = (String::new(), span.start);
        while let Some(c) = plan
            .code
            .get(at..span.end)
            .and_then(|rest| rest.chars().next())
        {
            let (end, piece) = piece_at(at)
                .filter(|it| it.0 > at)
                .unwrap_or((at + c.len_utf8(), c.into()));
            // So that it does not read as `-(4.rem_euclid(3))`.
            let needs_brackets =
                piece.len() > 1 && piece.starts_with('-') && plan.code[end..].starts_with('.');
            text += &if needs_brackets {
                format!("({piece})")
            } else {
                piece
            };
            at = end;
        }
        one_line(&text)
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
        let (mut bits, mut operands, mut is_shown, mut skips_right) = (None, &[][..], true, false);
        match &site.kind {
            Kind::Value(Some(operator)) => {
                bits = self.bits(plan, operator);
                value.is_mask = operator.is_on_bits();
                let left = self.value_of(plan, &operator.operands[0]);
                skips_right = left.is_some_and(|it| {
                    matches!((operator.sign, &*it.text), ("&&", "false") | ("||", "true"))
                });
                operands = &operator.operands[..if skips_right { 1 } else { 2 }];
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
            unfolded: self.unfolded(plan, &site.span, site.nesting, as_bits, &[]),
            filled: self.unfolded(plan, &site.span, site.nesting, as_bits, operands),
            value: value.clone(),
            bits,
            skips_right,
        };
        self.attempt.take_if(|at| site.span.contains(at));
        let span = site.subject.span.clone();
        self.sums.retain(|part| !is_inside(&part.span, &span));
        let instead = (!value.is_short()).then(|| sum.unfolded.clone());
        self.sums.push(Part {
            instead,
            span,
            nesting: site.nesting,
            value,
        });
        is_shown.then_some(sum)
    }

    /// `k |= bit` as `k | bit` with its values written in, where it changes a whole variable.
    fn assigned(&self, plan: &Plan, site: &Site, operator: &Operator) -> Option<(String, bool)> {
        let ([left, right], sign) = (&operator.operands, operator.sign);
        let before = self
            .values
            .get(&left.variable?)
            .filter(|it| it.is_short())?;
        let as_bits = before.is_mask && !["<<", ">>"].contains(&sign);
        let other = self.unfolded(
            plan,
            &right.span,
            site.nesting,
            as_bits,
            &operator.operands[1..],
        );
        // The value of a whole `match` or `if` is not reported.
        (!other.contains('{')).then(|| (format!("{before} {sign} {other}"), before.is_mask))
    }

    pub fn sum_of_assignment(&self, plan: &Plan, site: &Site, given: &[&str]) -> Option<Sum> {
        let (Kind::Assign(Some(operator)), [after]) = (&site.kind, given) else {
            return None;
        };
        let (filled, is_mask) = self.assigned(plan, site, operator)?;
        Some(Sum {
            text: one_line(&plan.code[site.span.clone()]),
            unfolded: filled.clone(),
            filled,
            value: Value::new(after, is_mask),
            bits: self.bits(plan, operator),
            skips_right: false,
        })
    }

    /// The expression that panicked at the byte `at`, and its text with the values that it had.
    pub fn failed(&self, plan: &Plan, at: usize) -> Option<(Span, String)> {
        // A method is blamed at its name, and anything else at its start.
        let is_there =
            |span: &Span| span.start == at || span.contains(&at) && plan.code[..at].ends_with('.');
        let is_done = |span| self.sums.iter().any(|part| is_inside(span, &part.span));
        let sites = plan.sites.iter().filter(|site| {
            matches!(site.kind, Kind::Value(_) | Kind::Assign(_))
                && (is_there(&site.span)
                    || matches!(site.kind, Kind::Value(_)) && is_there(&site.subject.span))
                && !is_done(&site.span)
        });
        let site = sites.min_by_key(|site| site.span.len())?;
        let text = |operands| self.unfolded(plan, &site.span, site.nesting, false, operands);
        let text = match &site.kind {
            Kind::Value(Some(operator)) => text(&operator.operands),
            Kind::Assign(Some(operator)) => self
                .assigned(plan, site, operator)
                .map_or_else(|| text(&[]), |it| it.0),
            _ => text(&[]),
        };
        Some((site.span.clone(), text))
    }
}
