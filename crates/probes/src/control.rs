//! Probes for branches, loops, jumps and closures.

use syn::{BinOp, Block, Expr, ExprClosure, ExprIf, ExprMatch, Pat};

use crate::planner::{Planner, Use};
use crate::spans::{between, braces, pattern_first, span};
use crate::{Kind, Operand, Span, Test};

/// Counts a loop's turns in the program, since a long run leaves some out.
const TURN: &str = "st3p_turn";

/// What a loop's first line has.
enum Head<'e> {
    For(&'e Pat, &'e Expr),
    While(&'e Expr),
    Loop,
}

impl Planner<'_> {
    /// Says whether `value` was one of this module's.
    pub fn control(&mut self, value: &Expr, used: Use) -> bool {
        let last = if used == Use::Place { Use::Read } else { used };
        match value {
            Expr::Block(it) if it.label.is_none() => self.block(&it.block, last),
            Expr::If(it) => self.branch(it, last),
            Expr::Match(it) => self.arms(it, last),
            Expr::ForLoop(it) => self.turns(value, Head::For(&it.pat, &it.expr), &it.body),
            Expr::While(it) => self.turns(value, Head::While(&it.cond), &it.body),
            Expr::Loop(it) if used != Use::Returned => self.turns(value, Head::Loop, &it.body),
            Expr::Break(it) => self.jump(value, Kind::Break, it.expr.as_deref()),
            Expr::Continue(_) => self.jump(value, Kind::Continue, None),
            Expr::Return(it) => match &it.expr {
                Some(answer) => self.expr(answer, self.returns),
                None if self.returns == Use::Dropped => self.jump(value, Kind::Leave, None),
                None => {}
            },
            Expr::Closure(it) => self.closure(it),
            _ => return false,
        }
        true
    }

    /// Declares what its `let`s bind, and gives what the first of them looks at.
    /// A `let` cannot stand inside a probe, so neither can an `&&` beside one.
    fn condition(&mut self, test: &Expr, sets: &mut Vec<usize>) -> Option<Operand> {
        match test {
            Expr::Let(it) => {
                let subject = self.operand(&it.expr);
                sets.extend(self.matched(&it.pat, &it.expr, |this| this.expr(&it.expr, Use::Read)));
                Some(subject)
            }
            Expr::Binary(it) if has_let(test) => {
                let first = self.condition(&it.left, sets);
                first.or(self.condition(&it.right, sets))
            }
            _ => {
                self.expr(test, Use::Read);
                None
            }
        }
    }

    /// Binds `pattern` to parts of `value`, once `first` has been through that.
    fn matched(
        &mut self,
        pattern: &Pat,
        value: &Expr,
        first: impl FnOnce(&mut Self),
    ) -> Vec<usize> {
        let loan = self.loan(value).map(|(id, _)| (id, false));
        first(self);
        if let Some((id, _)) = loan {
            self.variables[id].was_lent = true;
        }
        let sets = self.bind(pattern, None);
        for &id in &sets {
            self.variables[id].borrows = loan;
        }
        sets
    }

    fn branch(&mut self, it: &ExprIf, last: Use) {
        let (head, then) = (span(&it.cond), braces(&it.then_branch));
        let otherwise = it.else_branch.as_ref().map(|(_, other)| span(other));
        let (outer, mut sets) = (self.scope.clone(), Vec::new());
        let plain = self.operand(&it.cond);
        let (test, subject): (fn(bool) -> Test, _) = match self.condition(&it.cond, &mut sets) {
            Some(subject) => (Test::IfLet, subject),
            None => (Test::If, plain),
        };
        let way = |holds, taken, skipped: Option<Span>| Kind::Branch {
            test: test(holds),
            taken,
            skipped: Vec::from_iter(skipped),
        };
        let yes = way(true, Some(then.clone()), otherwise.clone());
        let yes = self.site(yes, head.clone(), subject.clone(), &sets);
        self.report(then.start + 1, yes);
        self.block(&it.then_branch, last);
        self.scope = outer;

        let no = self.site(
            way(false, otherwise.clone(), Some(then.clone())),
            head,
            subject,
            &[],
        );
        let (start, end) = otherwise.map_or((then.end, then.end), |it| (it.start, it.end));
        self.insert(start, if start == end { " else {" } else { "{" });
        self.report(start, no);
        if let Some((_, other)) = &it.else_branch {
            self.expr(other, last);
        }
        self.insert(end, " }");
    }

    fn arms(&mut self, it: &ExprMatch, last: Use) {
        let subject = self.operand(&it.expr);
        self.expr(&it.expr, Use::Read);
        let whole = |arm: &syn::Arm| {
            let first = pattern_first(&arm.pat).unwrap_or(arm.fat_arrow_token.spans[0]);
            first.byte_range().start..span(&arm.body).end
        };
        let all = Vec::from_iter(it.arms.iter().map(whole));
        for (arm, own) in it.arms.iter().zip(&all) {
            self.scoped(|this| {
                let sets = this.matched(&arm.pat, &it.expr, |_| {});
                if let Some((_, guard)) = &arm.guard {
                    this.condition(guard, &mut Vec::new());
                }
                let kind = Kind::Branch {
                    test: Test::Arm,
                    taken: Some(own.clone()),
                    skipped: all.iter().filter(|&other| other != own).cloned().collect(),
                };
                let head = this.up_to(own.start, arm.fat_arrow_token.spans[0].byte_range().start);
                let site = this.site(kind, head, subject.clone(), &sets);
                let body = span(&arm.body);
                this.insert(body.start, "{");
                this.report(body.start, site);
                this.expr(&arm.body, last);
                this.insert(body.end, " }");
            });
        }
    }

    fn turns(&mut self, whole: &Expr, head: Head, body: &Block) {
        let (whole, inside) = (span(whole), braces(body));
        let lit = self.up_to(whole.start, inside.start);
        self.insert(whole.start, &format!("{{ let mut {TURN} = 0_u64; "));
        let (outer, mut sets) = (self.scope.clone(), Vec::new());
        let (mut list, mut lent, mut subject) = (None, Vec::new(), Operand::default());
        match head {
            Head::For(pattern, values) => {
                list = self.list(values);
                lent.extend(self.loan(values).map(|(id, _)| id));
                sets = self.matched(pattern, values, |this| this.expr(values, Use::Read));
                if let Some(&item) = sets.last() {
                    self.variables[item].list = list;
                }
            }
            Head::While(test) => {
                self.loops += 1;
                subject = self.operand(test);
                self.condition(test, &mut sets);
                self.loops -= 1;
            }
            Head::Loop => {}
        }
        self.loops += 1;
        let turn = self.site(Kind::Turn { list }, lit.clone(), subject.clone(), &sets);
        self.insert(inside.start + 1, &format!(" {TURN} += 1;"));
        self.report_with(inside.start + 1, turn, Some(TURN));
        self.block(body, Use::Dropped);
        self.loops -= 1;
        self.scope = outer;
        if !matches!(head, Head::Loop) {
            let end = self.site(Kind::LoopEnd, lit, subject, &lent);
            self.report_with(whole.end, end, Some(TURN));
        }
        self.insert(whole.end, " }");
    }

    /// Without the spaces before `end`.
    fn up_to(&self, start: usize, end: usize) -> Span {
        start..start + self.text(start..end).trim_end().len()
    }

    fn jump(&mut self, whole: &Expr, kind: Kind, value: Option<&Expr>) {
        let whole = span(whole);
        let subject = value.map(|it| self.operand(it)).unwrap_or_default();
        let site = self.site(kind, whole.clone(), subject.clone(), &[]);
        if let Some(value) = value {
            return self.wrap(subject.span, site, |this| this.expr(value, Use::Read));
        }
        self.insert(whole.start, "{");
        self.report(whole.start, site);
        self.insert(whole.end, " }");
    }

    fn closure(&mut self, it: &ExprClosure) {
        let returns = std::mem::replace(&mut self.returns, Use::Read);
        self.scoped(|this| {
            let sets = Vec::from_iter(it.inputs.iter().flat_map(|it| this.bind(it, None)));
            let (head, body) = (
                between(it.or1_token.span, it.or2_token.span),
                span(&it.body),
            );
            let site = this.site(Kind::Bind, head, Operand::default(), &sets);
            this.insert(body.start, "{");
            this.report(body.start, site);
            this.expr(&it.body, Use::Read);
            this.insert(body.end, " }");
        });
        self.returns = returns;
    }
}

fn has_let(test: &Expr) -> bool {
    match test {
        Expr::Let(_) => true,
        Expr::Binary(it) => {
            matches!(it.op, BinOp::And(_)) && (has_let(&it.left) || has_let(&it.right))
        }
        _ => false,
    }
}
