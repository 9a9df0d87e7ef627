//! Running a reader's own code, as an ordinary process of theirs.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use finding::{Program, Status, Transcript};

use crate::compiler::{Compiler, PATIENCE};
use crate::libraries::Toolchain;
use crate::runner::Runner;
use crate::supervise;

impl Runner {
    /// With the library of the project in `root`.
    pub fn native(root: &Path) -> Result<Runner> {
        Ok(Runner {
            compiler: Compiler::new(root, Toolchain::native())?,
            execute,
            // These can be the computer's fault, and so get another try.
            is_certain: |_, transcript, status| {
                transcript.stopped.is_none() && !matches!(status, Status::Endless | Status::Crashed)
            },
            rules: &[],
        })
    }
}

fn execute(compiler: &Compiler, program: &Program) -> Result<Transcript> {
    let compiled = compiler.build(program, |_| {})?;
    let mut transcript = compiled.transcript;
    if let Some(path) = compiled.program {
        let ended = supervise::run(Command::new(path), &compiled.job, b"", PATIENCE)?;
        ensure!(
            !ended.was_killed(),
            "the program was ended from outside ({})",
            ended.status
        );
        (transcript.output, transcript.stopped) = (Some(ended.output), ended.stopped);
    }
    Ok(transcript)
}
