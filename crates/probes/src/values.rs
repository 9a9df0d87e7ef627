//! Probes for operators, calls, indexes and assignments.

use syn::punctuated::Punctuated;
use syn::{BinOp, Expr, ExprIndex, Macro, Token, UnOp, visit};

use crate::known::{Effect, last_name};
use crate::places::{is_among, unbracketed};
use crate::planner::{Planner, Use};
use crate::spans::{self, span};
use crate::{Kind, Operand, Operator};

/// Methods whose result tells a beginner nothing.
const ITERATORS: &str = "bytes chain chars chunks cloned copied cycle drain entry enumerate filter \
    filter_map flat_map flatten into_iter iter iter_mut keys lines map rev skip split \
    split_whitespace step_by take values windows zip";
const PANIC_ELSEWHERE: &str = "abs pow product random_range sum";
const NEVER: &str = "panic todo unimplemented unreachable";

impl Operator {
    pub fn is_on_bits(&self) -> bool {
        is_among("& | ^ << >>", self.sign)
    }
}

impl Planner<'_> {
    pub fn expr(&mut self, value: &Expr, used: Use) {
        if self.control(value, used) {
            return;
        }
        let never = matches!(value, Expr::Macro(it) if is_among(NEVER, &last_name(&it.mac.path)));
        if used == Use::Returned && !never && !matches!(value, Expr::Closure(_)) {
            let site = self.site(Kind::Return, span(value), self.operand(value), &[]);
            return self.wrap(span(value), site, |this| this.expr(value, Use::Read));
        }
        let inside = |this: &mut Self| visit::visit_expr(this, value);
        match value {
            Expr::Paren(brackets) => {
                let first = self.sites.len();
                self.expr(&brackets.expr, used);
                let inner = span(&brackets.expr);
                for site in &mut self.sites[first..] {
                    if site.span == inner && matches!(site.kind, Kind::Value(_) | Kind::Cast) {
                        site.subject.span = span(value);
                    }
                }
            }
            Expr::Assign(it) => self.assign(value, [&it.left, &it.right], None),
            Expr::Binary(it) => match self.operator(&it.op, [&it.left, &it.right]) {
                (operator, true) => self.assign(value, [&it.left, &it.right], Some(operator)),
                (operator, _) => self.value(value, Kind::Value(Some(operator)), &[], inside),
            },
            Expr::Unary(it) if matches!(it.op, UnOp::Deref(_)) => self.expr(&it.expr, used),
            Expr::Unary(it) if matches!(*it.expr, Expr::Lit(_)) => {}
            Expr::Unary(_) => self.value(value, Kind::Value(None), &[], inside),
            Expr::Cast(it) => {
                let from = self.variable(&it.expr);
                let site = self.sites.len();
                self.value(value, Kind::Cast, &[], inside);
                self.sites[site].subject.variable = from;
            }
            // Inside a probe, a loan would not keep a value with no name alive.
            Expr::Reference(it) if it.mutability.is_some() || is_part_of_a_result(&it.expr) => {
                self.expr(&it.expr, Use::Place)
            }
            Expr::Field(it) if used == Use::Place => self.expr(&it.base, used),
            Expr::Range(it)
                if [&it.start, &it.end]
                    .into_iter()
                    .flatten()
                    .any(|end| !matches!(**end, Expr::Lit(_))) =>
            {
                self.value(value, Kind::Value(None), &[], inside);
            }
            Expr::Index(it) => self.index(value, it, used),
            // `Some(x)` is no sum.
            Expr::Call(it) if matches!(&*it.func, Expr::Path(it) if last_name(&it.path).starts_with(char::is_uppercase)) =>
            {
                inside(self);
            }
            Expr::Call(it) => self.value(value, Kind::Value(None), &self.lent(&it.args), inside),
            Expr::MethodCall(it) => {
                let inside = |this: &mut Self| {
                    let (whole, is_risky) = (
                        span(value),
                        is_among(PANIC_ELSEWHERE, &it.method.to_string()),
                    );
                    if is_risky {
                        let site = this.site(
                            Kind::Attempt,
                            it.method.span().byte_range(),
                            Operand::default(),
                            &[],
                        );
                        this.insert(whole.start, "{");
                        this.report(whole.start, site);
                    }
                    this.expr(&it.receiver, Use::Place);
                    it.args.iter().for_each(|it| this.expr(it, Use::Read));
                    this.insert(whole.end, if is_risky { "}" } else { "" });
                };
                let sets = [self.changed_by(it, used), self.lent(&it.args)].concat();
                if self.effect(it) == Effect::Lends {
                    self.mark_as_lent(&it.receiver);
                }
                match is_among(ITERATORS, &it.method.to_string()) {
                    true => inside(self),
                    false => self.value(value, Kind::Value(None), &sets, inside),
                }
            }
            Expr::Macro(it) => self.invocation(&it.mac),
            _ => inside(self),
        }
    }

    fn value(&mut self, value: &Expr, kind: Kind, sets: &[usize], inside: impl FnOnce(&mut Self)) {
        let site = self.site(kind, span(value), self.operand(value), sets);
        self.wrap(span(value), site, inside);
    }

    /// Also says whether it assigns.
    fn operator(&mut self, sign: &BinOp, [left, right]: [&Expr; 2]) -> (Operator, bool) {
        let (sign, assigns) = self::sign(sign);
        let operator = Operator {
            sign,
            operands: [self.operand(left), self.operand(right)],
        };
        if operator.is_on_bits() || self.is_binary(left) || self.is_binary(right) {
            self.mark_as_mask(left);
            if !["<<", ">>"].contains(&operator.sign) {
                self.mark_as_mask(right);
            }
        }

        (operator, assigns)
    }

    fn assign(&mut self, whole: &Expr, [left, right]: [&Expr; 2], operator: Option<Operator>) {
        let (sets, whole) = (self.roots(left), span(whole));
        let site = self.site(
            Kind::Assign(operator),
            whole.clone(),
            self.operand(right),
            &sets,
        );
        self.insert(whole.start, "{ ");
        self.expr(left, Use::Place);
        self.expr(right, Use::Read);
        self.insert(whole.end, ";");
        self.report(whole.end, site);
        self.insert(whole.end, " }");
    }

    fn index(&mut self, whole: &Expr, it: &ExprIndex, used: Use) {
        let list = self.operand(&it.expr);
        let is_read = used != Use::Place;
        let inside = |this: &mut Self| {
            if is_read
                && list.variable.is_none()
                && matches!(*it.expr, Expr::Path(_) | Expr::Field(_) | Expr::Array(_))
            {
                let site = this.site(Kind::List, list.span.clone(), list.clone(), &[]);
                this.wrap_place(list.span.clone(), site, |this| {
                    this.expr(&it.expr, Use::Place)
                });
            } else {
                this.expr(&it.expr, if is_read { Use::Read } else { Use::Place });
            }
            let site = this.site(Kind::Position, span(&it.index), list.clone(), &[]);
            this.wrap(span(&it.index), site, |this| {
                this.expr(&it.index, Use::Read)
            });
        };
        if is_read {
            let site = self.site(Kind::Value(None), span(whole), self.operand(whole), &[]);
            self.wrap_place(span(whole), site, inside);
        } else {
            inside(self);
        }
    }

    /// Only the macros that never quote their arguments' text are looked into.
    pub fn invocation(&mut self, call: &Macro) {
        let name = last_name(&call.path);
        let prints = is_among("print println eprint eprintln", &name);
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        let (true, Ok(arguments)) = (prints || is_among("format vec", &name), arguments) else {
            return;
        };
        let brackets = call.delimiter.span();
        let (open, close) = (brackets.open().byte_range(), brackets.close().byte_range());
        if prints {
            let (ends_line, whole) = (name.ends_with("ln"), spans::invocation(call));
            let site = self.site(Kind::Print { ends_line }, whole, Operand::default(), &[]);
            let nothing = if arguments.is_empty() { "\"\"" } else { "" };
            self.insert(
                open.end,
                &format!("\"{{}}\", st3p!(print {site}, {nothing}"),
            );
        }
        for argument in &arguments {
            match argument {
                Expr::Assign(named) => self.expr(&named.right, Use::Read),
                _ => self.expr(argument, Use::Read),
            }
        }
        if prints {
            self.insert(close.start, ")");
        }
    }
}

fn is_part_of_a_result(value: &Expr) -> bool {
    match unbracketed(value) {
        Expr::Path(_) => false,
        Expr::Field(it) => is_part_of_a_result(&it.base),
        Expr::Index(it) => is_part_of_a_result(&it.expr),
        _ => true,
    }
}

/// An operator's sign if it is needed, and whether it assigns, as `+=` does.
fn sign(operator: &BinOp) -> (&'static str, bool) {
    use BinOp::*;
    let sign = match operator {
        Add(_) | AddAssign(_) => "+",
        Sub(_) | SubAssign(_) => "-",
        Mul(_) | MulAssign(_) => "*",
        Div(_) | DivAssign(_) => "/",
        Rem(_) | RemAssign(_) => "%",
        BitXor(_) | BitXorAssign(_) => "^",
        BitAnd(_) | BitAndAssign(_) => "&",
        BitOr(_) | BitOrAssign(_) => "|",
        Shl(_) | ShlAssign(_) => "<<",
        Shr(_) | ShrAssign(_) => ">>",
        And(_) => "&&",
        Or(_) => "||",
        Eq(_) => "==",
        Ne(_) => "!=",
        _ => "",
    };
    let assigns = matches!(
        operator,
        AddAssign(_) | SubAssign(_) | MulAssign(_) | DivAssign(_) | RemAssign(_)
    ) || matches!(
        operator,
        BitXorAssign(_) | BitAndAssign(_) | BitOrAssign(_) | ShlAssign(_) | ShrAssign(_)
    );
    (sign, assigns)
}
