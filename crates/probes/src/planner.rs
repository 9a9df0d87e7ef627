//! The walk through the code: its state, and statements.

use syn::visit::{self, Visit};
use syn::{Block, Expr, Item, Local, Pat, Stmt, Type};

use crate::known::Known;
use crate::spans::{between, invocation, span};
use crate::{Kind, Operand, Plan, Site, Span, Variable};

/// What becomes of an expression's value.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Read,
    /// It may be assigned to, or lent with `&mut`.
    Place,
    Dropped,
    Returned,
}

pub struct Planner<'a> {
    code: &'a str,
    pub known: Known,
    /// Text at one byte goes in in the order given, so probes nest as the code does.
    insertions: Vec<(usize, String)>,
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
    pub scope: Vec<usize>,
    pub loops: usize,
    pub nesting: usize,
    /// What a `return` does with its value here.
    pub returns: Use,
}

impl<'a> Planner<'a> {
    pub fn new(code: &'a str, statements: &[Stmt]) -> Planner<'a> {
        Planner {
            code,
            known: Known::of(code, statements),
            insertions: Vec::new(),
            sites: Vec::new(),
            variables: Vec::new(),
            scope: Vec::new(),
            loops: 0,
            nesting: 0,
            returns: Use::Read,
        }
    }

    pub fn finish(self) -> Plan {
        let (mut probed, mut done) = (String::new(), 0);
        for (at, text) in &self.insertions {
            probed.extend([&self.code[done..*at], text]);
            done = *at;
        }
        Plan {
            code: self.code.to_owned(),
            probed: probed + &self.code[done..],
            sites: self.sites,
            variables: self.variables,
        }
    }

    pub fn text(&self, span: Span) -> &'a str {
        &self.code[span]
    }

    pub fn insert(&mut self, at: usize, text: &str) {
        let place = self.insertions.partition_point(|it| it.0 <= at);
        self.insertions.insert(place, (at, text.to_owned()));
    }

    /// Adds a site, and gives its number.
    pub fn site(&mut self, kind: Kind, span: Span, subject: Operand, sets: &[usize]) -> usize {
        self.sites.push(Site {
            kind,
            span,
            subject,
            sets: sets.to_vec(),
            visible: self.scope.clone(),
            loops: self.loops,
            nesting: self.nesting,
        });
        self.sites.len() - 1
    }

    fn names(&self, value: Option<&str>, site: usize) -> String {
        let names = self.sites[site]
            .sets
            .iter()
            .map(|&id| &*self.variables[id].name);
        Vec::from_iter(value.into_iter().chain(names)).join(", ")
    }

    /// Inserts a statement that reports `site`.
    pub fn report(&mut self, at: usize, site: usize) {
        self.report_with(at, site, None);
    }

    /// The same, with the name of its value.
    pub fn report_with(&mut self, at: usize, site: usize, value: Option<&str>) {
        self.insert(
            at,
            &format!(" st3p!({site}; {}); ", self.names(value, site)),
        );
    }

    /// Makes the expression at `around` report `site` with its value.
    pub fn wrap(&mut self, around: Span, site: usize, inside: impl FnOnce(&mut Self)) {
        self.insert(around.start, &format!(" st3p!({site}, "));
        inside(self);
        self.insert(around.end, &format!("; {})", self.names(None, site)));
    }

    /// The same for a place, which must not be moved.
    pub fn wrap_place(&mut self, around: Span, site: usize, inside: impl FnOnce(&mut Self)) {
        self.insert(around.start, &format!("(*st3p!({site}, &"));
        inside(self);
        self.insert(around.end, ";))");
    }

    /// Whatever `inside` binds is gone afterwards.
    pub fn scoped(&mut self, inside: impl FnOnce(&mut Self)) {
        let outer = self.scope.clone();
        self.nesting += 1;
        inside(self);
        self.nesting -= 1;
        self.scope = outer;
    }

    pub fn declare(&mut self, name: String, can_change: bool) -> usize {
        self.scope.retain(|&id| self.variables[id].name != name);
        self.scope.push(self.variables.len());
        self.variables.push(Variable {
            name,
            can_change,
            ..Variable::default()
        });
        self.variables.len() - 1
    }

    /// Declares the names in a pattern, whose type may be written.
    pub fn bind(&mut self, pattern: &Pat, written: Option<&Type>) -> Vec<usize> {
        struct Names(Vec<(String, bool)>);
        impl Visit<'_> for Names {
            fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
                let name = pattern.ident.to_string();
                // With a capital it is a constant or a variant, such as `None`.
                if !name.starts_with(char::is_uppercase) && self.0.iter().all(|it| it.0 != name) {
                    self.0.push((name, pattern.mutability.is_some()));
                }
                visit::visit_pat_ident(self, pattern);
            }
        }
        let mut names = Names(Vec::new());
        names.visit_pat(pattern);
        let is_loan = matches!(written, Some(Type::Reference(it)) if it.mutability.is_some());
        let declare = |(name, is_mut)| {
            let id = self.declare(name, is_mut || is_loan);
            self.variables[id].is_loan = is_loan;
            id
        };
        names.0.into_iter().map(declare).collect()
    }

    pub fn block(&mut self, block: &Block, last: Use) {
        self.scoped(|this| this.statements(&block.stmts, last));
    }

    pub fn statements(&mut self, statements: &[Stmt], last: Use) {
        for (index, statement) in statements.iter().enumerate() {
            self.refresh(statement);
            match statement {
                Stmt::Local(local) => self.local(local),
                Stmt::Item(item) => self.item(item),
                Stmt::Expr(value, None) if index + 1 == statements.len() => self.expr(value, last),
                Stmt::Expr(value, _) => self.expr(value, Use::Dropped),
                Stmt::Macro(call) => self.invocation(&call.mac),
            }
        }
    }

    /// A statement with a block in it is left alone, since a loan may last into that.
    fn refresh(&mut self, statement: &Stmt) {
        let whole = match statement {
            Stmt::Local(it) => between(it.let_token.span, it.semi_token.span),
            Stmt::Expr(value, _) => span(value),
            Stmt::Macro(call) => invocation(&call.mac),
            Stmt::Item(_) => return,
        };
        let text = self.text(whole.clone());
        let sets = self.taken_back(text);
        if !sets.is_empty() && !text.split('"').step_by(2).any(|code| code.contains('{')) {
            let site = self.site(Kind::Refresh, whole.clone(), Operand::default(), &sets);
            self.report(whole.start, site);
        }
    }

    fn local(&mut self, local: &Local) {
        let value = local.init.as_ref().map(|init| &*init.expr);
        let subject = value.map(|value| self.operand(value)).unwrap_or_default();
        let borrows = value.and_then(|value| self.loan(value));
        if let Some(init) = &local.init {
            self.expr(&init.expr, Use::Read);
            if let Some((_, otherwise)) = &init.diverge {
                self.expr(otherwise, Use::Dropped);
            }
        }
        if let Some((id, _)) = borrows {
            self.variables[id].was_lent = true;
        }
        let sets = self.bind(&local.pat, None);
        let Some(value) = value else { return };
        for &id in &sets {
            self.variables[id].borrows = borrows;
            self.variables[id].can_change |= borrows.is_some();
            self.variables[id].is_loan = matches!(borrows, Some((_, true)));
            self.variables[id].is_mask = self.is_binary(value);
        }
        let whole = between(local.let_token.span, local.semi_token.span);
        let moves = match (&local.pat, value) {
            (Pat::Ident(new), Expr::Path(_))
                if subject.variable.is_some() && new.by_ref.is_none() && !sets.is_empty() =>
            {
                Some(format!("st3p!(owns {})", new.ident))
            }
            _ => None,
        };
        let site = self.site(Kind::Bind, whole.clone(), subject, &sets);
        self.report_with(whole.end, site, moves.as_deref());
    }
}

/// Takes the walk to the expressions inside one that needs no probe of its own.
impl Visit<'_> for Planner<'_> {
    fn visit_expr(&mut self, value: &Expr) {
        self.expr(value, Use::Read);
    }

    fn visit_block(&mut self, block: &Block) {
        self.block(block, Use::Read);
    }

    // What the compiler works out can hold no probe.
    fn visit_type(&mut self, _: &Type) {}
    fn visit_path(&mut self, _: &syn::Path) {}
    fn visit_attribute(&mut self, _: &syn::Attribute) {}
    fn visit_item(&mut self, _: &Item) {}
    fn visit_expr_const(&mut self, _: &syn::ExprConst) {}
    fn visit_expr_repeat(&mut self, list: &syn::ExprRepeat) {
        self.expr(&list.expr, Use::Read);
    }
}
