//! Names and cells as text: tidied, compared and quoted.

use unicode_normalization::UnicodeNormalization;

/// A name without what differs between two typings of it: case, width, spaces,
/// invisible characters, and the shape of an apostrophe or a hyphen.
pub fn fold(name: &str) -> String {
    let seen = name.chars().filter(|&c| !is_invisible(c)).nfkc();
    // Through capitals, since ß is SS and both σ and ς are Σ.
    let cased = (seen.flat_map(char::to_lowercase))
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase);
    let plain = cased.filter_map(|c| match c {
        '‘' | '’' | 'ʼ' => Some('\''),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        // Joiners, and the selectors of a character's variants.
        '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' => None,
        _ => (!c.is_whitespace()).then_some(c),
    });
    plain.nfc().collect()
}

/// The words of a name, folded, without accents and in the alphabet's order. Two
/// names that agree in these may be one pupil's, which is worth a hint and no more.
pub fn roughly(name: &str) -> Vec<String> {
    let plain = String::from_iter(
        name.nfkd()
            .filter(|c| !('\u{300}'..='\u{36f}').contains(c))
            .nfc(),
    );
    let words = plain
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty());
    let mut words = Vec::from_iter(words.map(fold));
    words.sort();
    words
}

/// What comes along when text is copied, and changes nothing that shows.
fn is_invisible(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
        || matches!(
            c,
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        )
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// On one line, with single spaces. A wide space stays wide.
pub fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        if !c.is_whitespace() {
            tidy.push(c);
        } else if tidy.ends_with(|last: char| !last.is_whitespace()) {
            tidy.push(if c == '\u{3000}' { c } else { ' ' });
        }
    }
    tidy.trim_end().to_owned()
}

/// Enough of `text` to know it by in a message.
pub fn excerpt(text: &str) -> String {
    let text = tidy(text);
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
