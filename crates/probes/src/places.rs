//! Which variables an expression names, changes, or treats as a mask.

use syn::{Expr, ExprMethodCall, Member, UnOp};

use crate::Operand;
use crate::known::Effect;
use crate::planner::{Planner, Use};
use crate::spans::span;

/// Methods that change what they are called on, and keep no loan of it.
const CHANGERS: &str = "choose clear extend fill insert next next_back play pop pop_back pop_front \
    push push_back push_front push_str record remember remove replace resize retain reverse \
    rotate_left rotate_right shuffle sort swap swap_remove truncate";

const TAKERS: &str = "collect count expect for_each join last map sum unwrap";

pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

pub fn unbracketed(value: &Expr) -> &Expr {
    match value {
        Expr::Paren(inner) => unbracketed(&inner.expr),
        _ => value,
    }
}

impl Planner<'_> {
    fn named(&self, name: &str) -> Option<usize> {
        (self.scope.iter().copied()).find(|&id| self.variables[id].name == name)
    }

    /// The variable that `value` is, whether it is lent or not.
    pub fn variable(&self, value: &Expr) -> Option<usize> {
        match unbracketed(value) {
            Expr::Path(path) => self.named(&path.path.get_ident()?.to_string()),
            Expr::Field(field) => match &field.member {
                Member::Named(name) if is_self(&field.base) => self.named(&format!("self.{name}")),
                _ => None,
            },
            Expr::Reference(loan) => self.variable(&loan.expr),
            Expr::Unary(it) if matches!(it.op, UnOp::Deref(_)) => self.variable(&it.expr),
            _ => None,
        }
    }

    pub fn operand(&self, value: &Expr) -> Operand {
        Operand {
            span: span(value),
            variable: self.variable(value),
        }
    }

    /// The variables that `value` is, or is a part of.
    pub fn roots(&self, value: &Expr) -> Vec<usize> {
        if let Some(id) = self.variable(value) {
            return vec![id];
        }
        match unbracketed(value) {
            Expr::Field(it) => self.roots(&it.base),
            Expr::Index(it) => self.roots(&it.expr),
            Expr::Unary(it) => self.roots(&it.expr),
            Expr::Reference(it) => self.roots(&it.expr),
            Expr::MethodCall(it) if self.effect(it) != Effect::Takes || !self.is_direct(it) => {
                self.roots(&it.receiver)
            }
            Expr::Tuple(it) => it.elems.iter().flat_map(|it| self.roots(it)).collect(),
            whole if is_self(whole) => {
                let is_field = |id: &usize| self.variables[*id].name.starts_with("self.");
                self.scope.iter().copied().filter(is_field).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The variable that `value` is a `&mut` loan of, and whether of the whole.
    pub fn loan(&self, value: &Expr) -> Option<(usize, bool)> {
        match unbracketed(value) {
            Expr::Reference(it) if it.mutability.is_some() => {
                Some((*self.roots(value).first()?, self.variable(value).is_some()))
            }
            Expr::MethodCall(it) if self.effect(it) == Effect::Lends => {
                Some((*self.roots(value).first()?, false))
            }
            Expr::MethodCall(it) => self.loan(&it.receiver).map(|(id, _)| (id, false)),
            _ => None,
        }
    }

    pub fn effect(&self, call: &ExprMethodCall) -> Effect {
        let name = call.method.to_string();
        match self.known.methods.iter().find(|it| it.0 == name) {
            Some((_, effect)) => *effect,
            None if is_among(CHANGERS, &name) => Effect::Changes,
            None if name.ends_with("_mut") || is_among("drain entry", &name) => Effect::Lends,
            None if name.starts_with("into") || is_among(TAKERS, &name) => Effect::Takes,
            None => Effect::Unknown,
        }
    }

    /// Whether it is called on a variable or a part of one, and not on another's result.
    fn is_direct(&self, call: &ExprMethodCall) -> bool {
        !matches!(unbracketed(&call.receiver), Expr::MethodCall(_))
    }

    /// Notes that `value` may now change where no probe can look at it.
    pub fn mark_as_lent(&mut self, value: &Expr) {
        for id in self.roots(value) {
            self.variables[id].was_lent = true;
        }
    }

    /// The variables that were lent, and that a statement names. So the loan is over.
    pub fn taken_back(&self, statement: &str) -> Vec<usize> {
        let is_named = |name: &str| {
            let is_word = |c: char| c.is_alphanumeric() || c == '_';
            (0..).zip(statement.split('"')).any(|(piece, text)| {
                text.match_indices(name).any(|(at, _)| {
                    let (before, after) = (&text[..at], &text[at + name.len()..]);
                    let is_whole = !before.ends_with(is_word)
                        && !before.ends_with('.')
                        && !after.starts_with(is_word);
                    let is_assigned = after.starts_with(" = ");
                    is_whole && !is_assigned && (piece % 2 == 0 || before.ends_with('{'))
                })
            })
        };
        let is_back =
            |&id: &usize| self.variables[id].was_lent && is_named(&self.variables[id].name);
        self.scope.iter().copied().filter(is_back).collect()
    }

    /// What a method may have changed, and is certain to have left free.
    pub fn changed_by(&self, call: &ExprMethodCall, used: Use) -> Vec<usize> {
        let (effect, is_direct) = (self.effect(call), self.is_direct(call));
        let mut roots = self.roots(&call.receiver);
        roots.retain(|&id| match effect {
            Effect::Changes if is_direct => true,
            Effect::Takes | Effect::Lends if is_direct => false,
            _ => used == Use::Dropped && self.variables[id].can_change,
        });
        roots
    }

    /// The variables that are lent to a call with `&mut`, or passed on as such a loan.
    pub fn lent<'e>(&self, arguments: impl IntoIterator<Item = &'e Expr>) -> Vec<usize> {
        let lent = |argument: &Expr| match argument {
            Expr::Reference(it) if it.mutability.is_some() => self.roots(argument),
            _ => Vec::from_iter(
                self.variable(argument)
                    .filter(|&id| self.variables[id].is_loan),
            ),
        };
        arguments.into_iter().flat_map(lent).collect()
    }

    /// The list variable that a `for` goes through from its start.
    pub fn list(&self, value: &Expr) -> Option<usize> {
        match value {
            Expr::MethodCall(it)
                if is_among("iter iter_mut enumerate copied", &it.method.to_string()) =>
            {
                self.list(&it.receiver)
            }
            _ => self.variable(value),
        }
    }

    pub fn is_binary(&self, value: &Expr) -> bool {
        matches!(value, Expr::Lit(_)) && self.text(span(value)).starts_with("0b")
    }

    /// Notes that the code works on the bits of `value`.
    pub fn mark_as_mask(&mut self, value: &Expr) {
        let whole = match unbracketed(value) {
            Expr::Index(it) => &it.expr,
            other => other,
        };
        if let Some(id) = self.variable(whole) {
            for id in [id].into_iter().chain(self.variables[id].list) {
                self.variables[id].is_mask = true;
            }
        }
    }
}

fn is_self(value: &Expr) -> bool {
    matches!(value, Expr::Path(path) if path.path.is_ident("self"))
}
