//! Names, as they are shown, told apart and sorted.

/// Text with nothing in it that a terminal would obey, or that turns it round.
pub fn one_line(text: &str, longest: usize) -> String {
    let obeyed =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if obeyed(c) { ' ' } else { c })
        .take(longest)
        .collect()
}

/// `name`, and then what to call a second and a third of that name.
pub fn numbered(name: &str) -> impl Iterator<Item = String> {
    let others = (2..).map(move |number| format!("{name} ({number})"));
    [name.to_owned()].into_iter().chain(others)
}

/// Sorts "pupil 2" before "pupil 10".
pub fn in_order(name: &str) -> Vec<String> {
    let letters = Vec::from_iter(name.to_lowercase().chars());
    let runs = letters
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        .map(String::from_iter);
    runs.map(|run| {
        if run.starts_with(|c: char| c.is_ascii_digit()) {
            format!("{run:0>20}")
        } else {
            run
        }
    })
    .collect()
}
