//! A process with all that it starts: a process group, or on Windows a job.

pub use system::{has_ended, kill, spawn};

#[cfg(unix)]
mod system {
    use std::io::Result;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use nix::sys::signal::{Signal, killpg};

    pub fn spawn(mut command: Command) -> Result<Child> {
        command.process_group(0).spawn()
    }

    pub fn has_ended(child: &mut Child) -> Result<bool> {
        Ok(child.try_wait()?.is_some())
    }

    /// There may be nobody left to stop.
    pub fn kill(child: &mut Child) {
        let _ = killpg(
            nix::unistd::Pid::from_raw(child.id() as i32),
            Signal::SIGKILL,
        );
    }
}

#[cfg(windows)]
mod system {
    use std::io::Result;
    use std::process::Command;

    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

    pub fn spawn(command: Command) -> Result<Box<dyn ChildWrapper>> {
        CommandWrap::from(command).wrap(JobObject).spawn()
    }

    /// The first process alone, since MSVC leaves helpers running in the job.
    pub fn has_ended(child: &mut Box<dyn ChildWrapper>) -> Result<bool> {
        Ok(child.inner_mut().try_wait()?.is_some())
    }

    pub fn kill(child: &mut Box<dyn ChildWrapper>) {
        let _ = child.start_kill();
    }
}
