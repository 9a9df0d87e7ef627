//! Running a process so that nothing of it outlives the run: not the process,
//! its children or its folder, even when we are told to stop half way.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{self, Command, ExitStatus};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use finding::Stop;
use tempfile::TempDir;

use crate::process_group::Group;

const NAP: Duration = Duration::from_millis(5);
const LARGEST_LOG: u64 = 4_000_000;

const HELD: &str = "held";

static JOBS: AtomicUsize = AtomicUsize::new(0);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Looks at a running process, by its id, and says if it has to be stopped.
pub type Watch = fn(u32) -> Option<Stop>;

/// A folder to run things in, which goes when this is dropped.
pub struct Job {
    /// Locked, to show that the folder is in use. Windows deletes no open file, so it is first.
    _held: Option<File>,
    folder: TempDir,
    /// Is asked ten times a second.
    pub(crate) watch: Watch,
    // Dropped after the folder.
    _counted: Counted,
}

/// A job's place in [`JOBS`], which Ctrl+C waits on.
struct Counted;

impl Drop for Counted {
    fn drop(&mut self) {
        JOBS.fetch_sub(1, SeqCst);
    }
}

impl Job {
    /// A new folder inside `parent`.
    pub fn new(parent: &Path) -> Result<Job> {
        static HANDLER: Once = Once::new();
        // A program that has a handler of its own keeps it.
        HANDLER.call_once(|| drop(ctrlc::set_handler(exit_when_tidy)));

        JOBS.fetch_add(1, SeqCst);
        let counted = Counted;
        ensure!(!INTERRUPTED.load(SeqCst), "interrupted");
        let folder =
            fs::create_dir_all(parent).and_then(|()| TempDir::with_prefix_in("job-", parent));
        let folder = folder.with_context(|| cannot_write(parent))?;
        // It gets its name only once it is locked.
        let [draft, held] = ["new", HELD].map(|name| folder.path().join(name));
        let hold = |file: &File| file.try_lock().is_ok() && fs::rename(&draft, &held).is_ok();
        Ok(Job {
            _held: File::create(&draft).ok().filter(hold),
            folder,
            watch: |_| None,
            _counted: counted,
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Fails, with the system's reason, unless the disk has room for this much.
    pub(crate) fn has_room(&self, bytes: usize) -> Result<()> {
        let file = tempfile::tempfile_in(self.folder());
        let written = file.and_then(|mut file| file.write_all(&vec![0; bytes]));
        written.with_context(|| cannot_write(self.folder()))
    }

    /// Clears away what a run that was killed outright left in `parent`.
    pub(crate) fn sweep(parent: &Path) {
        for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            let is_job = entry.file_name().to_string_lossy().starts_with("job-");
            let is_free =
                || File::open(entry.path().join(HELD)).is_ok_and(|it| it.try_lock().is_ok());
            // A drive may have no locks.
            if is_job && (is_free() || age() > Some(Duration::from_secs(3600))) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }
}

pub(crate) fn cannot_write(folder: &Path) -> String {
    format!("cannot write to the disk that holds {}", folder.display())
}

/// On Ctrl+C or SIGTERM, gives the jobs a moment to stop their processes.
fn exit_when_tidy() {
    INTERRUPTED.store(true, SeqCst);
    for _ in (0..400).take_while(|_| JOBS.load(SeqCst) > 0) {
        thread::sleep(NAP);
    }
    process::exit(130);
}

/// How a process ended.
pub struct Ended {
    /// Its standard output and standard error, as they came.
    pub output: String,
    /// Its exit code, if it had one.
    pub code: Option<i32>,
    pub status: ExitStatus,
    pub stopped: Option<Stop>,
}

impl Ended {
    /// Whether somebody else ended it, such as a system short of memory.
    /// Windows does not tell.
    pub(crate) fn was_killed(&self) -> bool {
        #[cfg(unix)]
        {
            use nix::sys::signal::Signal::{SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM};
            use std::os::unix::process::ExitStatusExt;

            let signals = [SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM].map(|one| Some(one as i32));
            self.stopped.is_none() && signals.contains(&self.status.signal())
        }
        #[cfg(not(unix))]
        false
    }
}

/// Runs `command` with `input`, in the job's folder unless it names another,
/// until it ends, prints too much, or has used up our `patience`.
pub fn run(mut command: Command, job: &Job, input: &[u8], patience: Duration) -> Result<Ended> {
    let name = command.get_program().to_string_lossy().into_owned();
    // A file, unlike a pipe, never makes the program wait for us.
    let disk = || cannot_write(job.folder());
    let mut log = tempfile::tempfile_in(job.folder()).with_context(disk)?;
    let mut stdin = tempfile::tempfile_in(job.folder()).with_context(disk)?;
    stdin.write_all(input).with_context(disk)?;
    stdin.rewind()?;
    if command.get_current_dir().is_none() {
        command.current_dir(job.folder());
    }
    (command.stdin(stdin).stdout(log.try_clone()?)).stderr(log.try_clone()?);

    let mut group = Group::spawn(command).with_context(|| format!("cannot start {name}"))?;
    let id = group.id();
    let stopped = wait(|| group.has_ended(), || (job.watch)(id), &log, patience);
    let (status, stopped) = (group.end()?, stopped?);

    let mut output = Vec::new();
    log.rewind()?;
    (&log).take(2 * LARGEST_LOG).read_to_end(&mut output)?;
    // If the log cannot grow, the end of what was said may be lost.
    log.write_all(&[0; 1 << 14]).with_context(disk)?;
    Ok(Ended {
        output: String::from_utf8_lossy(&output).replace("\r\n", "\n"),
        code: status.code(),
        status,
        stopped,
    })
}

/// Time is counted in naps, so that a computer that sleeps stops no program.
fn wait(
    mut has_ended: impl FnMut() -> io::Result<bool>,
    watch: impl Fn() -> Option<Stop>,
    log: &File,
    patience: Duration,
) -> Result<Option<Stop>> {
    for naps in 1..=patience.as_millis() / NAP.as_millis() {
        thread::sleep(NAP);
        ensure!(!INTERRUPTED.load(SeqCst), "interrupted");
        if log.metadata()?.len() > LARGEST_LOG {
            return Ok(Some(Stop::Output));
        } else if has_ended()? {
            return Ok(None);
        } else if let Some(stop) = (naps % 20 == 0).then(&watch).flatten() {
            return Ok(Some(stop));
        }
    }
    Ok(Some(Stop::Time))
}
