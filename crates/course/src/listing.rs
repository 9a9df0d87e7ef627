//! Cutting listings out of source files.

/// The lines of `source` between `ANCHOR: name` and `ANCHOR_END: name`, or the
/// whole of it when there is no name. Doc comments and anchors are left out,
/// and so is the indentation that all the lines share.
///
/// Returns `None` if either anchor is missing or nothing lies between them.
pub fn cut(source: &str, anchor: Option<&str>) -> Option<String> {
    let mut lines: Vec<&str> = source.lines().collect();
    if let Some(name) = anchor {
        let find = |mark| {
            let is_mark =
                |line: &&str| line.split_once(mark).is_some_and(|(_, n)| n.trim() == name);
            lines.iter().position(is_mark)
        };
        lines = lines
            .get(find("ANCHOR:")? + 1..find("ANCHOR_END:")?)?
            .to_vec();
    }
    lines.retain(|line| {
        let hidden = ["///", "//!", "// ANCHOR"];
        !hidden
            .iter()
            .any(|start| line.trim_start().starts_with(start))
    });

    let indent = |line: &&str| line.len() - line.trim_start_matches(' ').len();
    let shared = lines
        .iter()
        .filter(|line| !line.trim().is_empty())
        .map(indent)
        .min()?;
    let lines: Vec<&str> = lines
        .iter()
        .map(|line| line.get(shared..).unwrap_or(""))
        .collect();
    Some(lines.join("\n").trim_matches('\n').to_owned())
}

#[cfg(test)]
mod tests {
    use super::cut;

    const SOURCE: &str = "impl A {\r\n  // ANCHOR: ab\r\n  // ANCHOR: a\r\n  /// Doc.\r\n  fn a() {\r\n\r\n    1\r\n  }\r\n  // ANCHOR_END: a\r\n}";

    #[test]
    fn cuts_dedents_and_drops_docs() {
        assert_eq!(cut(SOURCE, Some("a")).unwrap(), "fn a() {\n\n  1\n}");
    }

    #[test]
    fn a_missing_or_unclosed_anchor_gives_nothing() {
        assert_eq!(cut(SOURCE, Some("b")), None);
        assert_eq!(cut(SOURCE, Some("ab")), None);
    }
}
