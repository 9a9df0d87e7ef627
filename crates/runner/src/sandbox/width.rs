//! `usize` has 32 bits in the sandbox, and 64 on the pupil's machine.

use finding::{Finding, Program, Status};

use super::tokens::{Token, tokens};

/// `program` with `u64` in the place of `usize`, if that could change its `finding`.
pub fn widened(program: &Program, finding: &Finding) -> Option<Program> {
    let may_be_why = match finding.status {
        Status::Wrong | Status::Panicked => true,
        Status::CompileError => says(finding, &["overflow", "out of range"]),
        _ => false,
    };
    let mut wide = program.clone();
    for token in tokens(&program.code).iter().filter(|_| may_be_why) {
        for (narrow, wider) in [("usize", "u64  "), ("isize", "i64  ")] {
            if token.text == narrow || token.is_number() && token.text.ends_with(narrow) {
                let end = token.place().end;
                wide.code.replace_range(end - narrow.len()..end, wider);
            }
        }
    }
    (wide.code != program.code).then_some(wide)
}

/// Whether a `usize` and numbers too large for it are both in sight. An ordinary
/// mistake is not to be blamed on the sandbox.
pub fn is_width_suspect(program: &Program, finding: &Finding) -> bool {
    let overflows = [
        "add with",
        "multiply with",
        "left with",
        "<<",
        "out of range",
        "compute `",
    ];
    let is_large = |token: &Token| {
        let digits = token.text.bytes().filter(u8::is_ascii_hexdigit).count();
        token.is_number() && digits > 9 || token.text.starts_with("wrapping_mul")
    };
    widened(program, finding).is_some()
        && (says(finding, &overflows) && finding.status != Status::Wrong
            || tokens(&program.code).iter().any(is_large))
}

fn says(finding: &Finding, words: &[&str]) -> bool {
    words.iter().any(|word| finding.message.contains(word))
}
