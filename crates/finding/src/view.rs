//! A finding as HTML, for the reader and for their teacher. `finding.css` in
//! `theme/editor` dresses it.

use maud::{Markup, html};

use crate::finding::{Finding, Picture, Status};

/// Text in which backticks mark code.
pub fn prose(text: &str) -> Markup {
    html! {
        @for (index, piece) in text.split('`').enumerate() {
            @if index % 2 == 0 { (piece) } @else { code { (piece) } }
        }
    }
}

/// `picture` is its [`Picture`], where there is a kit to draw one with.
pub fn finding(finding: &Finding, heading: &str, picture: Option<Markup>) -> Markup {
    let (tone, sign) = match finding.status {
        Status::Passed => ("win", "✓"),
        Status::Unreachable | Status::Unfinished => ("draw", "…"),
        _ => ("lose", "✗"),
    };
    // What follows the first paragraph is the compiler's.
    let (message, compiler) =
        (finding.message.split_once("\n\n")).unwrap_or((&finding.message, ""));
    let advice = html! { @if !finding.advice.is_empty() { p.advice { (prose(&finding.advice)) } } };
    let is_league = matches!(finding.picture, Some(Picture::League(_)));
    html! {
        .finding.(tone) {
            p.finding-status { span.finding-sign aria-hidden="true" { (sign) } b { (heading) } }
            @if finding.status == Status::CompileError {
                (advice)
                @if compiler.is_empty() || finding.marks.is_empty() { p { (prose(message)) } }
                @if !compiler.is_empty() { (block(&t!("The compiler's first complaint:"), compiler)) }
            } @else {
                @if !message.is_empty() { p.finding-case { (finding.message) } }
                (advice)
            }
            @if let Some(picture) = &picture { (picture) }
            // A league's note is its picture as a table of text.
            @if is_league && picture.is_none() { pre.finding-text tabindex="0" { (finding.note) } }
            @if !is_league && !finding.note.is_empty() { p.finding-case { (finding.note) } }
            @if !finding.printed.is_empty() { (block(&t!("It printed:"), &finding.printed)) }
            @if !finding.warnings.is_empty() { (block(&t!("The compiler also warns:"), &finding.warnings)) }
        }
    }
}

fn block(label: &str, text: &str) -> Markup {
    html! {
        div {
            .label { (label) }
            // It may scroll, so the keyboard must reach it.
            pre.finding-text tabindex="0" translate="no" { (text) }
        }
    }
}
