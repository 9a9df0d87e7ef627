//! Where a piece of code starts and ends. syn's own `Spanned` prints the piece to
//! find that out, and its printers are too much for a page to fetch.
//!
//! What no exercise needs, such as `async`, is put nowhere: the probes round it
//! then fail to compile, and the reader is told that it cannot be stepped.

use proc_macro2::Span as Token;
use syn::{Block, Expr, Macro, Member, Pat, Path, PathArguments, RangeLimits, Type, UnOp};

use crate::Span;

pub fn span(value: &Expr) -> Span {
    match (first(value), last(value)) {
        (Some(first), Some(last)) => between(first, last),
        _ => 0..0,
    }
}

pub fn between(first: Token, last: Token) -> Span {
    first.byte_range().start..last.byte_range().end
}

pub fn braces(block: &Block) -> Span {
    block.brace_token.span.join().byte_range()
}

pub fn invocation(call: &Macro) -> Span {
    let close = call.delimiter.span().close();
    between(path_first(&call.path).unwrap_or(close), close)
}

/// Where an arm's pattern starts.
pub fn pattern_first(pattern: &Pat) -> Option<Token> {
    Some(match pattern {
        Pat::Ident(it) => it.ident.span(),
        Pat::Lit(it) => it.lit.span(),
        Pat::Or(it) => pattern_first(it.cases.first()?)?,
        Pat::Paren(it) => it.paren_token.span.open(),
        Pat::Path(it) => path_first(&it.path)?,
        Pat::Range(it) => it
            .start
            .as_deref()
            .map_or(Some(dots(&it.limits)[0]), first)?,
        Pat::Reference(it) => it.and_token.span,
        Pat::Slice(it) => it.bracket_token.span.open(),
        Pat::Struct(it) => path_first(&it.path)?,
        Pat::Tuple(it) => it.paren_token.span.open(),
        Pat::TupleStruct(it) => path_first(&it.path)?,
        Pat::Wild(it) => it.underscore_token.span,
        _ => return None,
    })
}

fn dots(limits: &RangeLimits) -> &[Token] {
    match limits {
        RangeLimits::HalfOpen(it) => &it.spans,
        RangeLimits::Closed(it) => &it.spans,
    }
}

fn path_first(path: &Path) -> Option<Token> {
    let colons = path.leading_colon.as_ref().map(|it| it.spans[0]);
    colons.or(Some(path.segments.first()?.ident.span()))
}

fn path_last(path: &Path) -> Option<Token> {
    let last = path.segments.last()?;
    Some(match &last.arguments {
        PathArguments::AngleBracketed(it) => it.gt_token.span,
        _ => last.ident.span(),
    })
}

fn first(value: &Expr) -> Option<Token> {
    let labelled =
        |label: &Option<syn::Label>, word| label.as_ref().map_or(word, |it| it.name.apostrophe);
    Some(match value {
        Expr::Array(it) => it.bracket_token.span.open(),
        Expr::Assign(it) => first(&it.left)?,
        Expr::Binary(it) => first(&it.left)?,
        Expr::Block(it) => labelled(&it.label, it.block.brace_token.span.open()),
        Expr::Break(it) => it.break_token.span,
        Expr::Call(it) => first(&it.func)?,
        Expr::Cast(it) => first(&it.expr)?,
        Expr::Closure(it) => it.capture.as_ref().map_or(it.or1_token.span, |it| it.span),
        Expr::Const(it) => it.const_token.span,
        Expr::Continue(it) => it.continue_token.span,
        Expr::Field(it) => first(&it.base)?,
        Expr::ForLoop(it) => labelled(&it.label, it.for_token.span),
        Expr::If(it) => it.if_token.span,
        Expr::Index(it) => first(&it.expr)?,
        Expr::Infer(it) => it.underscore_token.span,
        Expr::Let(it) => it.let_token.span,
        Expr::Lit(it) => it.lit.span(),
        Expr::Loop(it) => labelled(&it.label, it.loop_token.span),
        Expr::Macro(it) => path_first(&it.mac.path)?,
        Expr::Match(it) => it.match_token.span,
        Expr::MethodCall(it) => first(&it.receiver)?,
        Expr::Paren(it) => it.paren_token.span.open(),
        Expr::Path(it) => it
            .qself
            .as_ref()
            .map(|it| it.lt_token.span)
            .or(path_first(&it.path))?,
        Expr::Range(it) => it
            .start
            .as_deref()
            .map_or(Some(dots(&it.limits)[0]), first)?,
        Expr::Reference(it) => it.and_token.span,
        Expr::Repeat(it) => it.bracket_token.span.open(),
        Expr::Return(it) => it.return_token.span,
        Expr::Struct(it) => path_first(&it.path)?,
        Expr::Try(it) => first(&it.expr)?,
        Expr::Tuple(it) => it.paren_token.span.open(),
        Expr::Unary(it) => match &it.op {
            UnOp::Deref(sign) => sign.span,
            UnOp::Not(sign) => sign.span,
            UnOp::Neg(sign) => sign.span,
            _ => return None,
        },
        Expr::Unsafe(it) => it.unsafe_token.span,
        Expr::While(it) => labelled(&it.label, it.while_token.span),
        _ => return None,
    })
}

fn last(value: &Expr) -> Option<Token> {
    let close = |block: &Block| block.brace_token.span.close();
    let or_else = |value: &Option<Box<Expr>>, word| value.as_deref().map_or(Some(word), last);
    let labelled =
        |label: &Option<syn::Lifetime>, word| label.as_ref().map_or(word, |it| it.ident.span());
    Some(match value {
        Expr::Array(it) => it.bracket_token.span.close(),
        Expr::Assign(it) => last(&it.right)?,
        Expr::Binary(it) => last(&it.right)?,
        Expr::Block(it) => close(&it.block),
        Expr::Break(it) => or_else(&it.expr, labelled(&it.label, it.break_token.span))?,
        Expr::Call(it) => it.paren_token.span.close(),
        Expr::Cast(it) => match &*it.ty {
            Type::Path(it) => path_last(&it.path)?,
            Type::Infer(it) => it.underscore_token.span,
            _ => return None,
        },
        Expr::Closure(it) => last(&it.body)?,
        Expr::Const(it) => close(&it.block),
        Expr::Continue(it) => labelled(&it.label, it.continue_token.span),
        Expr::Field(it) => match &it.member {
            Member::Named(name) => name.span(),
            Member::Unnamed(place) => place.span,
        },
        Expr::ForLoop(it) => close(&it.body),
        Expr::If(it) => {
            (it.else_branch.as_ref()).map_or(Some(close(&it.then_branch)), |it| last(&it.1))?
        }
        Expr::Index(it) => it.bracket_token.span.close(),
        Expr::Infer(it) => it.underscore_token.span,
        Expr::Let(it) => last(&it.expr)?,
        Expr::Lit(it) => it.lit.span(),
        Expr::Loop(it) => close(&it.body),
        Expr::Macro(it) => it.mac.delimiter.span().close(),
        Expr::Match(it) => it.brace_token.span.close(),
        Expr::MethodCall(it) => it.paren_token.span.close(),
        Expr::Paren(it) => it.paren_token.span.close(),
        Expr::Path(it) => path_last(&it.path)?,
        Expr::Range(it) => or_else(&it.end, *dots(&it.limits).last()?)?,
        Expr::Reference(it) => last(&it.expr)?,
        Expr::Repeat(it) => it.bracket_token.span.close(),
        Expr::Return(it) => or_else(&it.expr, it.return_token.span)?,
        Expr::Struct(it) => it.brace_token.span.close(),
        Expr::Try(it) => it.question_token.span,
        Expr::Tuple(it) => it.paren_token.span.close(),
        Expr::Unary(it) => last(&it.expr)?,
        Expr::Unsafe(it) => close(&it.block),
        Expr::While(it) => close(&it.body),
        _ => return None,
    })
}
