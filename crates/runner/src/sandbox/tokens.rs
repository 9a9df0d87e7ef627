//! A pupil's code as rustc's own lexer sees it, which never gives up.

use std::ops::Range;

use ra_ap_rustc_lexer::{FrontmatterAllowed, LiteralKind, TokenKind, tokenize};

/// A word, a literal, or one character of punctuation.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// A raw identifier is without its `r#`.
    pub text: &'a str,
    /// Where `text` starts, in bytes.
    pub at: usize,
    kind: TokenKind,
}

impl Token<'_> {
    /// The bytes of the code that `text` is.
    pub fn place(&self) -> Range<usize> {
        self.at..self.at + self.text.len()
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, TokenKind::Ident | TokenKind::RawIdent)
    }

    pub fn is_number(&self) -> bool {
        matches!(
            self.kind,
            TokenKind::Literal {
                kind: LiteralKind::Int { .. },
                ..
            }
        )
    }

    /// Whether rustc will complain of it, and then guess what was meant.
    pub fn is_faulty(&self) -> bool {
        use LiteralKind::*;
        use TokenKind::*;
        match self.kind {
            Literal { kind, .. } => match kind {
                Int { .. } | Float { .. } => false,
                Char { terminated }
                | Byte { terminated }
                | Str { terminated }
                | ByteStr { terminated }
                | CStr { terminated } => !terminated,
                RawStr { n_hashes } | RawByteStr { n_hashes } | RawCStr { n_hashes } => {
                    n_hashes.is_none()
                }
            },
            BlockComment { terminated, .. } => !terminated,
            Unknown | InvalidIdent | UnknownPrefix | UnknownPrefixLifetime | GuardedStrPrefix => {
                true
            }
            _ => false,
        }
    }
}

/// The tokens of `code`, without its spaces and comments.
pub fn tokens(code: &str) -> Vec<Token<'_>> {
    let (mut found, mut end) = (Vec::new(), 0);
    for token in tokenize(code, FrontmatterAllowed::No) {
        let (kind, start) = (token.kind, end);
        end += token.len as usize;
        let at = match kind {
            TokenKind::Whitespace
            | TokenKind::LineComment { .. }
            | TokenKind::BlockComment {
                terminated: true, ..
            } => continue,
            TokenKind::RawIdent => start + "r#".len(),
            _ => start,
        };
        let text = &code[at..end];
        found.push(Token { text, at, kind });
    }
    found
}
