//! A process with all that it starts: a process group, or on Windows a job.
//! They go when we do, even if we are killed outright.

pub use system::Group;

#[cfg(unix)]
mod system {
    use std::io::Result;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, ExitStatus, Stdio};

    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::Pid;

    pub struct Group {
        first: Child,
        /// Leads the group, and waits on a pipe that the system closes when we die.
        guard: Child,
    }

    impl Group {
        pub fn spawn(mut command: Command) -> Result<Group> {
            let mut guard = Command::new("/bin/sh")
                .args(["-c", "read line; kill -s KILL 0"])
                .env_clear()
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .process_group(0)
                .spawn()?;
            match command.process_group(guard.id() as i32).spawn() {
                Ok(first) => Ok(Group { first, guard }),
                // Waiting closes the pipe.
                Err(error) => guard.wait().and(Err(error)),
            }
        }

        pub fn id(&self) -> u32 {
            self.first.id()
        }

        pub fn has_ended(&mut self) -> Result<bool> {
            Ok(self.first.try_wait()?.is_some())
        }

        /// Stops whoever is left, and says how the first process ended.
        pub fn end(mut self) -> Result<ExitStatus> {
            let _ = killpg(Pid::from_raw(self.guard.id() as i32), Signal::SIGKILL);
            // It is free to have left the group.
            let _ = self.first.kill();
            self.guard.wait().and(self.first.wait())
        }
    }
}

#[cfg(windows)]
mod system {
    use std::io::Result;
    use std::process::{Command, ExitStatus};

    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

    pub struct Group(Box<dyn ChildWrapper>);

    impl Group {
        pub fn spawn(command: Command) -> Result<Group> {
            let mut command = CommandWrap::from(command);
            // The system then ends the job when our handle to it closes.
            command.wrap(KillOnDrop).wrap(JobObject).spawn().map(Group)
        }

        pub fn id(&self) -> u32 {
            self.0.id()
        }

        /// The first process alone, since MSVC leaves helpers running in the job.
        pub fn has_ended(&mut self) -> Result<bool> {
            Ok(self.0.inner_mut().try_wait()?.is_some())
        }

        /// Stops whoever is left, and says how the first process ended.
        pub fn end(mut self) -> Result<ExitStatus> {
            let _ = self.0.start_kill();
            self.0.wait()
        }
    }
}
