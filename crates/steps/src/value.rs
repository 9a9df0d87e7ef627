//! A value as `{:?}` wrote it, and its parts.

use std::fmt;
use std::sync::Arc;

/// What `{:?}` calls the book's dice, whose insides tell a reader nothing.
const DICE: &str = "Xoshiro256PlusPlus";

/// The text of a variable whose value has been given to another.
pub const MOVED: &str = "...";

#[derive(Clone, PartialEq)]
pub struct Value {
    /// It ends in `…` where it was cut short, and is `..` for a type with no `Debug`.
    pub text: Arc<str>,
    /// Whether its numbers are best read as bits.
    pub is_mask: bool,
}

pub enum Shape<'a> {
    Dice,
    List(Vec<Value>),
    /// `Some(x)` or a tuple: the name, and the parts.
    Tuple(&'a str, Vec<Value>),
    Struct(&'a str, Vec<(&'a str, Value)>),
    Plain,
}

impl Value {
    pub fn new(text: &str, is_mask: bool) -> Value {
        let text = text.into();
        Value { text, is_mask }
    }

    pub(crate) fn is_dice(&self) -> bool {
        self.text.starts_with(DICE)
    }

    pub fn is_cut(&self) -> bool {
        self.text.ends_with('…')
    }

    /// Whether it reads well inside a sum.
    pub(crate) fn is_short(&self) -> bool {
        self.text.len() <= 30 && !self.text.starts_with(['[', '.'])
    }

    /// The number, if it is to be shown as bits.
    pub fn mask(&self) -> Option<u128> {
        self.text.parse().ok().filter(|_| self.is_mask)
    }

    pub fn shape(&self) -> Shape<'_> {
        let Some(open) = self.text.find(['[', '(', '{']) else {
            return Shape::Plain;
        };
        let (name, inside) = (self.text[..open].trim_end(), &self.text[open + 1..]);
        if !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
            return Shape::Plain;
        }
        let part = |text: &str| Value::new(text, self.is_mask);
        let parts = parts(inside).into_iter();
        match self.text.as_bytes()[open] {
            _ if name == DICE => Shape::Dice,
            b'[' => Shape::List(parts.map(part).collect()),
            b'(' => Shape::Tuple(name, parts.map(part).collect()),
            _ => {
                let fields = parts.map(|it| it.split_once(": ").unwrap_or(("", it)));
                Shape::Struct(name, fields.map(|(name, it)| (name, part(it))).collect())
            }
        }
    }
}

/// What stands between the commas, up to the closing bracket. A last part that
/// was cut short is only `…`.
fn parts(inside: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    let (mut quote, mut is_escaped) = (None, false);
    for (at, c) in inside.char_indices() {
        match (quote, c) {
            (Some(open), _) => {
                quote = quote.filter(|_| is_escaped || c != open);
                is_escaped = c == '\\' && !is_escaped;
            }
            (_, '"' | '\'') => quote = Some(c),
            (_, '[' | '(' | '{') => depth += 1,
            (_, ']' | ')' | '}') if depth > 0 => depth -= 1,
            (_, ',' | ']' | ')' | '}') if depth == 0 => {
                parts.extend(Some(inside[start..at].trim()).filter(|it| !it.is_empty()));
                start = at + 1;
                if c != ',' {
                    return parts;
                }
            }
            _ => {}
        }
    }
    let rest = inside[start..].trim();
    parts.push(if rest.contains('[') { rest } else { "…" });
    parts
}

/// As Rust would have it written, with a mask in binary.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.mask(), self.shape()) {
            (Some(mask), _) => write!(out, "{mask:#05b}"),
            (_, Shape::Dice) => out.write_str("Dice"),
            (_, Shape::List(cells)) if self.is_mask => {
                let cells = Vec::from_iter(cells.iter().map(Value::to_string));
                write!(out, "[{}]", cells.join(", "))
            }
            _ => out.write_str(&self.text),
        }
    }
}

#[test]
fn only_a_comma_outside_quotes_and_brackets_parts_cells() {
    let cells = |text| match Value::new(text, false).shape() {
        Shape::List(cells) => Vec::from_iter(cells.iter().map(Value::to_string)),
        _ => panic!("{text} is a list"),
    };
    assert_eq!(
        cells(r#"["a\", ]", ',', [1, 2]]"#),
        [r#""a\", ]""#, "','", "[1, 2]"]
    );
    assert_eq!(cells("[10, 11, 1…"), ["10", "11", "…"]);
    assert!(cells("[]").is_empty());
    assert!(matches!(Value::new("\"[1]\"", false).shape(), Shape::Plain));
}
