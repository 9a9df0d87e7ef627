//! What a page sends to the Rust Playground with a reader's code. That has none of
//! our crates, so besides the checks it needs the library and the harness.

use std::path::Path;

use anyhow::{Result, anyhow};
use course::Course;
use finding::Programs;
use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};

use crate::project::read;

/// What the Playground, which runs Linux, would not compile.
const NOT_THERE: [&str; 3] = [
    "[cfg(test)",
    "[cfg(windows)",
    "[cfg(target_arch=\"wasm32\")",
];

pub fn gather(course: &Course) -> Result<Programs> {
    let inline = |name: &str| {
        let folder = course.root.join("crates").join(name).join("src");
        module(&folder.join("lib.rs"), &folder).map(tight)
    };
    let crates = format!(
        "extern crate self as janken; {} #[macro_use] mod harness {{ {} }}",
        inline("janken")?,
        inline("harness")?
    );
    // Only a string can still hold a line end, with or without a `\` before it.
    let pieces: Vec<&str> = crates.split("\\\n").map(str::trim_start).collect();
    let mut checks = course.checks()?;
    // The wrong answers quote the solution.
    for check in checks.values_mut() {
        *check = course::split_check(check).0;
    }
    Ok(Programs {
        crates: pieces.concat().replace('\n', "\\n"),
        checks,
    })
}

/// `code` with a space only between two words, or two signs that are not one.
fn tight(code: TokenStream) -> String {
    let (mut text, mut last) = (String::new(), None);
    for token in code {
        match (&last, &token) {
            (Some(TokenTree::Punct(sign)), TokenTree::Punct(_))
                if sign.spacing() == Spacing::Alone =>
            {
                text.push(' ')
            }
            // Nor may `0 ..` become a fraction, or `a 'b` a prefix.
            (Some(TokenTree::Literal(_)), TokenTree::Punct(sign)) if sign.as_char() == '.' => {
                text.push(' ')
            }
            (Some(TokenTree::Ident(_)), TokenTree::Punct(sign))
                if "#'".contains(sign.as_char()) =>
            {
                text.push(' ')
            }
            (
                Some(TokenTree::Ident(_) | TokenTree::Literal(_)),
                TokenTree::Ident(_) | TokenTree::Literal(_),
            ) => text.push(' '),
            _ => {}
        }
        text += &match &token {
            TokenTree::Group(group) => match group.delimiter() {
                Delimiter::Parenthesis => format!("({})", tight(group.stream())),
                Delimiter::Bracket => format!("[{}]", tight(group.stream())),
                _ => format!("{{{}}}", tight(group.stream())),
            },
            other => other.to_string(),
        };
        last = Some(token);
    }
    text
}

/// The code in `file`, with its modules from `folder` written in.
fn module(file: &Path, folder: &Path) -> Result<TokenStream> {
    let code = read(file)?.parse();
    condense(
        code.map_err(|_| anyhow!("{} is not Rust", file.display()))?,
        folder,
    )
}

/// `code` without its documentation, its lints, and what is [`NOT_THERE`].
fn condense(code: TokenStream, folder: &Path) -> Result<TokenStream> {
    use TokenTree::{Group as Brackets, Ident, Punct};

    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let says = |token: &TokenTree, text: &str| token.to_string().replace(' ', "").starts_with(text);
    let (mut kept, mut rest) = (TokenStream::new(), &tokens[..]);
    while let [first, after @ ..] = rest {
        rest = match (first, after) {
            (Punct(_), [Punct(bang), Brackets(_), after @ ..])
                if says(first, "#") && bang.as_char() == '!' =>
            {
                after
            }
            (Punct(_), [inside, after @ ..])
                if says(first, "#") && ["[doc", "[allow"].iter().any(|it| says(inside, it)) =>
            {
                after
            }
            (Punct(_), [inside, after @ ..])
                if says(first, "#") && NOT_THERE.iter().any(|it| says(inside, it)) =>
            {
                let ends = |token: &TokenTree| says(token, ";") || says(token, "{");
                match &after[after.iter().position(ends).map_or(0, |end| end + 1)..] {
                    [end, rest @ ..] if says(end, ";") => rest,
                    rest => rest,
                }
            }
            (Ident(word), [name, end, after @ ..]) if word == "mod" && says(end, ";") => {
                let inner = folder.join(name.to_string());
                let files = [inner.with_extension("rs"), inner.join("mod.rs")];
                let body = module(&files[usize::from(!files[0].exists())], &inner)?;
                let body = Brackets(Group::new(Delimiter::Brace, body));
                kept.extend([first.clone(), name.clone(), body]);
                after
            }
            (Brackets(group), _) => {
                let inside = condense(group.stream(), folder)?;
                kept.extend([Brackets(Group::new(group.delimiter(), inside))]);
                after
            }
            _ => {
                kept.extend([first.clone()]);
                after
            }
        };
    }
    Ok(kept)
}
