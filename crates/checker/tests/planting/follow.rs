//! Following advice to the letter.

use finding::Finding;

/// `code` after the change that the advice spells out, if it does. As a reader
/// would, this goes by the words alone, and by what is nearest to the mark.
pub fn followed(code: &str, finding: &Finding) -> Option<String> {
    let (_, change) = finding.advice.rsplit_once("Change `")?;
    let (old, new) = change.strip_suffix("`.")?.split_once("` to `")?;
    let mark = finding.marks.first()?;
    let above = code.split_inclusive('\n').take(mark.line - 1);
    let marked = above.map(str::len).sum::<usize>() + mark.column - 1;
    let distance =
        |&at: &usize| at.saturating_sub(marked) + marked.saturating_sub(at + old.len() - 1);
    let at = code
        .match_indices(old)
        .map(|(at, _)| at)
        .min_by_key(distance);
    let at = at.unwrap_or_else(|| panic!("`{old}` is not in {code}"));
    Some(format!("{}{new}{}", &code[..at], &code[at + old.len()..]))
}
