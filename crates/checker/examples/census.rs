//! Plants every kind of slip wherever it fits, and counts how the advice does.
//! Any arguments choose the kinds whose names contain them.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/planting/mod.rs"]
mod planting;

use std::process::ExitCode;

use planting::{Verdict, details};

fn main() -> ExitCode {
    let words = Vec::from_iter(std::env::args().skip(1));
    let mut plants = planting::plants();
    plants.retain(|it| words.is_empty() || words.iter().any(|word| it.kind.name.contains(word)));
    if plants.is_empty() {
        eprintln!("No kind has such a name. They are in crates/checker/tests/planting/kinds.rs.");
        return ExitCode::from(2);
    }
    eprintln!("Trying {} plants.", plants.len());
    let trials = planting::try_all(&plants);
    let wrong = details(&trials, Verdict::Wrong);
    print!(
        "{}{wrong}{}",
        details(&trials, Verdict::Absent),
        planting::table(&trials)
    );
    ExitCode::from(u8::from(!wrong.is_empty()))
}
