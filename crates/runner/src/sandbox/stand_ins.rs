//! Words that the compiler is given in place of the pupil's. Each is as long as
//! its original, which is put back in all that the pupil is shown.

use finding::Program;

use super::tokens::tokens;

/// A variable works as well under another name, and the macro that reads a file
/// does not, whatever the compiler makes of the code around it.
const INCLUDE: (&str, &str) = ("include", "inc1ude");
/// The harness's printing macros, under names that `use std::*` does not bring.
const PRINTERS: [(&str, &str); 5] = [
    ("print", "pr1nt"),
    ("println", "pr1ntln"),
    ("eprint", "epr1nt"),
    ("eprintln", "epr1ntln"),
    ("dbg", "d6g"),
];

pub fn put_in(program: &Program) -> Program {
    let mut changed = program.clone();
    // In strings too, since `"{include}"` names the variable.
    changed.code = program.code.replace(INCLUDE.0, INCLUDE.1);
    let tokens = tokens(&program.code);
    // Without a `*` to import by, the usual names reach the harness's macros.
    if !(tokens.windows(2)).any(|two| [":", "{", ","].contains(&two[0].text) && two[1].text == "*")
    {
        return changed;
    }
    let texts = Vec::from_iter(tokens.iter().map(|token| token.text));
    for (word, stand_in) in PRINTERS {
        if texts
            .windows(3)
            .any(|three| three == ["macro_rules", "!", word])
        {
            continue;
        }
        for (index, token) in tokens.iter().enumerate() {
            let is_called =
                matches!(texts[index..], [name, "!", "(" | "[" | "{", ..] if name == word);
            if is_called && !texts[..index].ends_with(&[":", ":"]) {
                changed.code.replace_range(token.place(), stand_in);
            }
        }
    }
    changed
}

/// `text`, from the compiler or the program, in the pupil's own words.
pub fn take_out(text: &str) -> String {
    let pairs = PRINTERS.into_iter().chain([INCLUDE]);
    pairs.fold(text.to_owned(), |text, (word, stand_in)| {
        text.replace(stand_in, word)
    })
}
