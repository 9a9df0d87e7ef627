//! Cutting code into words, numbers, texts and signs, however wrong it is.

use std::ops::Range;

const LONG_SIGNS: &str = "=== !== ..= ... :: -> => == != <= >= && || += -= |= &= ++ ** .. << >>";

pub fn in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The bytes of each token of `code`, which has been stripped.
pub fn cut(code: &str) -> Vec<Range<usize>> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = code[at..].chars().next() {
        let rest = &code[at..];
        let word = |text: &str| text.find(|c| !in_word(c)).unwrap_or(text.len());
        let is_digit = |c: char| c.is_ascii_digit();
        let length = if in_word(first) {
            let whole = word(rest);
            match rest[whole..].strip_prefix('.') {
                Some(part) if is_digit(first) && part.starts_with(is_digit) => {
                    whole + 1 + word(part)
                }
                _ => whole,
            }
        } else if first == '"' {
            rest[1..].find('"').map_or(1, |end| end + 2)
        } else {
            let sign = LONG_SIGNS.split(' ').find(|sign| rest.starts_with(sign));
            sign.map_or(first.len_utf8(), str::len)
        };
        if !first.is_ascii_whitespace() {
            tokens.push(at..at + length);
        }
        at += length;
    }
    tokens
}

#[test]
fn a_fraction_is_one_token_and_a_range_is_three() {
    let code = "0..=n 0.5_f64.powi(\"  \")；";
    let tokens = Vec::from_iter(cut(code).into_iter().map(|token| &code[token]));
    assert_eq!(tokens.join("|"), "0|..=|n|0.5_f64|.|powi|(|\"  \"|)|；");
}
