//! Walking over the parts of some code, and saying how to change one.

use std::ops::Range;

use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Arm, Attribute, Block, Expr, Field, FnArg, Macro, Pat, Signature, Stmt, Token, Type};

#[derive(Clone, Copy)]
pub enum Node<'a> {
    Expr(&'a Expr),
    Stmt(&'a Stmt),
    Block(&'a Block),
    Arm(&'a Arm),
    Pat(&'a Pat),
    Type(&'a Type),
    Field(&'a Field),
    Macro(&'a Macro),
    Signature(&'a Signature),
    Argument(&'a FnArg),
    /// The last expression of a function that gives a value.
    Answer(&'a Expr),
    /// The bytes of a `//`.
    Comment(usize),
}

/// Some bytes of the code, and what takes their place.
pub type Edit = (Range<usize>, String);

pub fn text(part: &impl Spanned) -> String {
    part.span().source_text().unwrap_or_default()
}

pub fn put(part: &impl Spanned, new: impl Into<String>) -> Edit {
    (part.span().byte_range(), new.into())
}

/// Changes the first `old` in `part`.
pub fn swap(part: &impl Spanned, old: &str, new: &str) -> Edit {
    put(part, text(part).replacen(old, new, 1))
}

/// What is between the braces.
pub fn inside(block: &impl Spanned) -> String {
    let text = text(block);
    text[1..text.len() - 1].trim_end().to_owned()
}

pub fn walk(code: &str, each: &mut dyn FnMut(Node)) {
    for (at, _) in code.match_indices("// ") {
        each(Node::Comment(at - usize::from(code[..at].ends_with('/'))));
    }
    let mut walker = Walker(each);
    let statements = |input: ParseStream| {
        Attribute::parse_inner(input)?;
        Block::parse_within(input)
    };
    for statement in statements.parse_str(code).unwrap() {
        walker.visit_stmt(&statement);
    }
}

struct Walker<'a>(&'a mut dyn FnMut(Node));

macro_rules! visit {
    ($($method:ident $type:ident $node:ident,)*) => {$(
        fn $method(&mut self, part: &$type) {
            self.0(Node::$node(part));
            visit::$method(self, part);
        }
    )*};
}

impl Walker<'_> {
    fn function(&mut self, signature: &Signature, body: &Block) {
        if let (syn::ReturnType::Type(..), Some(Stmt::Expr(last, None))) =
            (&signature.output, body.stmts.last())
        {
            self.0(Node::Answer(last));
        }
    }
}

impl Visit<'_> for Walker<'_> {
    visit! {
        visit_expr Expr Expr,
        visit_stmt Stmt Stmt,
        visit_block Block Block,
        visit_arm Arm Arm,
        visit_pat Pat Pat,
        visit_type Type Type,
        visit_field Field Field,
        visit_signature Signature Signature,
        visit_fn_arg FnArg Argument,
    }

    /// To `syn`, a doc comment is an attribute with a string in it.
    fn visit_attribute(&mut self, _: &Attribute) {}

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(&function.sig, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(&function.sig, &function.block);
        visit::visit_impl_item_fn(self, function);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.0(Node::Macro(call));
        let values = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        for value in values.iter().flatten() {
            self.visit_expr(value);
        }
    }
}
