//! Doing many jobs, and showing how far they have got.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;

static LATEST: Mutex<String> = Mutex::new(String::new());

/// How far the jobs under way have got, for a page to show.
pub fn latest() -> String {
    server::lock(&LATEST).clone()
}

/// [`runner::on_all_cores`], with one line that is rewritten on a terminal, and
/// a line now and then in a log. `doing` is such as "Marking".
pub fn each<Job: Sync, Done: Send>(
    doing: &str,
    jobs: &[Job],
    work: impl Fn(&Job) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    let (all, is_live) = (jobs.len(), io::stderr().is_terminal());
    let pause = Duration::from_millis(if is_live { 100 } else { 5000 });
    let meter = Mutex::new((0, Instant::now()));
    let language = words::spoken();
    let done = runner::on_all_cores(jobs, |job| {
        let _speaking = words::speak(language);
        let result = work(job)?;
        let (done, shown) = &mut *server::lock(&meter);
        *done += 1;
        *server::lock(&LATEST) = format!("{doing}: {done} / {all}");
        if *done == all || shown.elapsed() > pause {
            *shown = Instant::now();
            let end = if is_live && *done < all { '\r' } else { '\n' };
            // Work goes on though nobody is watching.
            let _ = write!(io::stderr(), "{doing}: {done} of {all}{end}");
        }
        Ok(result)
    });
    server::lock(&LATEST).clear();
    done
}
