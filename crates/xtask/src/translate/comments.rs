//! The comments in code that a page shows.

use std::ops::Range;

/// A comment, or a run of them on lines of their own.
struct Comment {
    /// The words on each of its lines.
    lines: Vec<Range<usize>>,
    english: String,
}

/// The English of the comments in `code`, which is from the file `path`.
pub fn messages(path: &str, code: &str) -> impl Iterator<Item = String> {
    find(path, code).into_iter().map(|comment| comment.english)
}

/// The comments that have words.
fn find(path: &str, code: &str) -> Vec<Comment> {
    let sign = match path.rsplit('.').next() {
        Some("rs" | "js" | "mjs") => "//",
        Some("py") => "#",
        _ => return Vec::new(),
    };
    let mut found: Vec<Comment> = Vec::new();
    let (mut at, mut is_open) = (0, false);
    for line in code.split_inclusive('\n') {
        let outside_quotes = |&(at, _): &(usize, _)| line[..at].matches('"').count() % 2 == 0;
        let start = line.match_indices(sign).find(outside_quotes);
        let (before, rest) = line.split_at(start.map_or(line.len(), |(at, _)| at));
        let words = rest.trim_start_matches(['/', '!', '#', ' ']);
        let span = at + line.len() - words.len()..at + line.trim_end().len();
        let is_alone = before.trim_matches([' ', '>']).is_empty();
        let has_words = words.contains(char::is_alphabetic);
        match found.last_mut() {
            Some(comment) if has_words && is_alone && is_open => {
                comment.english += &format!(" {}", words.trim_end());
                comment.lines.push(span);
            }
            _ if has_words => found.push(Comment {
                lines: vec![span],
                english: words.trim_end().to_owned(),
            }),
            _ => {}
        }
        (at, is_open) = (at + line.len(), has_words && is_alone);
    }
    found
}

/// `code` with its comments translated. Every line keeps its number.
pub fn translate(path: &str, code: &str, lookup: impl Fn(&str) -> Option<String>) -> String {
    let mut translated = code.to_owned();
    for Comment { lines, english } in find(path, code).into_iter().rev() {
        if let Some(words) = lookup(&english) {
            let pieces = share(&words.replace(['\n', '\r'], " "), lines.len());
            for (line, piece) in lines.into_iter().zip(pieces).rev() {
                translated.replace_range(line, piece.trim());
            }
        }
    }
    translated
}

/// `text` in `count` pieces of about one length, cut after spaces and stops.
fn share(mut text: &str, count: usize) -> Vec<String> {
    let mut pieces = Vec::new();
    for left in (2..=count).rev() {
        let stops = text.match_indices([' ', '、', '。', '：', '？']);
        let ends = stops.map(|(at, stop)| at + stop.len());
        let end = ends.min_by_key(|end| end.abs_diff(text.len() / left));
        let (piece, rest) = text.split_at(end.unwrap_or(text.len()));
        pieces.push(piece.to_owned());
        text = rest;
    }
    pieces.push(text.to_owned());
    pieces
}

#[test]
fn comments_are_translated_and_the_code_stays_on_its_lines() {
    let code = "/// One\n/// and two.\nf(\"http://a\"); // rock\n// 101\n// left\n";
    let lookup = |english: &str| match english {
        "One and two." => Some("一つ目、そして\n二つ目。".to_owned()),
        "rock" => Some("グー".to_owned()),
        _ => None,
    };
    assert_eq!(
        translate(".rs", code, lookup),
        "/// 一つ目、\n/// そして 二つ目。\nf(\"http://a\"); // グー\n// 101\n// left\n"
    );
}
