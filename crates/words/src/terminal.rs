//! What a command says. Work goes on though nobody is reading, so unlike
//! `println!` these do not panic on a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn say(message: impl Display) {
    let _ = writeln!(io::stdout(), "{message}");
}

pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Reports the error that ends a command, with its causes.
pub fn fail(error: impl Display) -> ExitCode {
    warn(format!("error: {error:#}"));
    ExitCode::from(2)
}
