//! A reader's code without its comments and strings. A real lexer gives up on
//! the very code that needs advice, such as a curly quote or a `#` comment.

/// Code in which comments, and the insides of quotes, have become spaces,
/// byte for byte.
pub struct Stripped {
    pub code: String,
    /// Whether every bracket, string and comment that opens also closes.
    pub is_closed: bool,
}

impl Stripped {
    pub fn new(code: &str) -> Stripped {
        let (mut stripped, mut rest, mut is_closed) = (String::new(), code, true);
        let mut closers = Vec::new();
        while let Some(c) = rest.chars().next() {
            let length = match hidden_length(&stripped, rest) {
                Some(0) => {
                    match c {
                        '(' => closers.push(')'),
                        '[' => closers.push(']'),
                        '{' => closers.push('}'),
                        ')' | ']' | '}' => is_closed &= closers.pop() == Some(c),
                        _ => {}
                    }
                    stripped.push(c);
                    c.len_utf8()
                }
                length => {
                    let ends = length.is_some();
                    is_closed &= ends;
                    let length = length.unwrap_or(rest.len());
                    for (at, inside) in rest[..length].bytes().enumerate() {
                        let is_quote = c != '/' && (at == 0 || ends && at + 1 == length);
                        stripped.push(match inside {
                            b'\n' => '\n',
                            _ if is_quote => c,
                            _ => ' ',
                        });
                    }
                    length
                }
            };
            rest = &rest[length..];
        }
        Stripped {
            code: stripped,
            is_closed: is_closed && closers.is_empty(),
        }
    }
}

/// The length of the comment or literal that `rest` starts with: 0 if there is
/// none, and `None` if it never ends.
fn hidden_length(before: &str, rest: &str) -> Option<usize> {
    match rest.as_bytes() {
        [b'/', b'/', ..] => Some(rest.find('\n').unwrap_or(rest.len())),
        [b'/', b'*', ..] => {
            let (mut depth, mut at) = (1, 2);
            while depth > 0 {
                (depth, at) = match rest.as_bytes().get(at..at + 2)? {
                    b"/*" => (depth + 1, at + 2),
                    b"*/" => (depth - 1, at + 2),
                    _ => (depth, at + 1),
                };
            }
            Some(at)
        }
        [b'"', ..] if before.trim_end_matches('#').ends_with('r') => {
            let end = format!("\"{}", &before[before.trim_end_matches('#').len()..]);
            Some(1 + rest[1..].find(&end)? + end.len())
        }
        [b'"', ..] | [b'\'', b'\\', ..] => {
            let (bytes, mut at) = (rest.as_bytes(), 1);
            while *bytes.get(at)? != bytes[0] {
                at += if bytes[at] == b'\\' { 2 } else { 1 };
            }
            Some(at + 1)
        }
        // Any other quote starts a lifetime, or a string in another language.
        [b'\'', ..] => match rest.char_indices().nth(2) {
            Some((at, '\'')) => Some(at + 1),
            _ => Some(0),
        },
        _ => Some(0),
    }
}

#[cfg(test)]
mod tests {
    use super::Stripped;

    #[test]
    fn brackets_count_only_in_code() {
        for code in [
            "f('{', '\\'', '（', \"}\\\"\") // )",
            "fn f<'a>(x: &'a str) -> &'static str { r#\"a\" } \\\"# }",
            "/* ( /* ] */ } */ []",
        ] {
            assert!(Stripped::new(code).is_closed, "{code}");
        }
        for code in ["{", "} {", "(]", "\"", "/* /* */", "r#\"a\""] {
            assert!(!Stripped::new(code).is_closed, "{code}");
        }
    }

    #[test]
    fn lines_and_bytes_stay_where_they_were() {
        let stripped = Stripped::new("a /* é\n*/ \"elif\" // and\nb");
        assert_eq!(stripped.code, "a      \n   \"    \"       \nb");
    }
}
