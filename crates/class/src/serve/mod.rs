//! `cargo class serve`: the pupils' book on the school's network, and the teacher's page.

mod address;
mod bell;
mod book;
mod chores;
mod class;
mod classes;
mod cups;
mod home;
mod languages;
mod pace;
mod pupil;
mod queue;
mod room;
mod school;
mod teacher;

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use anyhow::Result;
use course::Course;
use register::list::List;
use runner::Runner;

use address::Invitation;
use book::TeachersEdition;
use classes::Classes;
use languages::Languages;
use room::Room;
use school::School;

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on [default: all of this machine's]
    #[arg(long, default_value = "0.0.0.0", hide_default_value = true)]
    hostname: String,
    #[arg(long, default_value_t = 8000)]
    port: u16,
    /// The class to open. Other classes are the folders beside it [default: handed-in, or the one last opened from there]
    #[arg(long, value_name = "FOLDER")]
    dir: Option<PathBuf>,
    /// A class list, typed or exported. Each pupil on it gets a row and a key
    #[arg(long, value_name = "FILE")]
    list: Option<PathBuf>,
    /// Serve what `cargo xtask build --pupils --out DIR` wrote
    #[arg(long, value_name = "DIR")]
    book: Option<PathBuf>,
    /// Show the teacher what `cargo xtask build --out DIR` wrote
    #[arg(long, value_name = "DIR")]
    teachers_book: Option<PathBuf>,
}

/// `is_asked` says whether the course's language was asked for, or only the system's.
pub fn run(course: &Course, is_asked: bool, options: &Options) -> Result<()> {
    let list = options.list.as_deref().map(List::read).transpose()?;
    let listener = server::listen(&options.hostname, options.port)?;
    let sandbox = Runner::sandbox(&course.root)?;
    let beside_cache = |name| sandbox.compiler.cache.with_file_name(name);
    let book = match &options.book {
        Some(folder) => book::read(folder)?,
        None => book::build(&course.root, &beside_cache("pupils-book"), &["--pupils"])?,
    };
    let given = options
        .teachers_book
        .as_deref()
        .map(book::read)
        .transpose()?;
    let notes = TeachersEdition::new(&course.root, beside_cache("teachers-book"), given);

    let resumes = options.dir.is_none() && list.is_none();
    let classes = Classes::start(
        options.dir.as_deref().unwrap_or("handed-in".as_ref()),
        resumes,
    )?;
    let chosen = classes.language().filter(|_| !is_asked);
    let languages = Languages::load(course, chosen.as_deref())?;
    let class = classes.current();
    if let Some(list) = list {
        words::say(class.register.enrol(list)?.join("\n"));
    }

    let listening = listener.local_addr()?;
    let (invitation, code) = (Invitation::new(listening), &class.register.secrets.code);
    let mut lines = vec![invitation.qr_in_text(code)?];
    let mut urls = invitation.urls.iter();
    lines.extend(urls.next().map(|url| t!("Pupils open {url}", url = url)));
    lines.extend(urls.map(|url| t!("If that fails, try {url}", url = url)));
    lines.extend(invitation.warning());
    lines.push(t!("Join code: {code}", code = code));
    let page = address::own_url(listening) + teacher::PAGE + &classes.secret;
    lines.push(t!("Your page, on this machine only: {url}", url = page));
    lines.push(t!(
        "Pupils' work is saved in {folder}. Ctrl+C stops the server.",
        folder = class.register.folder.display()
    ));
    words::say(lines.join("\n"));
    drop(class);

    let school = Arc::new(School {
        sandbox,
        languages,
        classes,
        invitation,
        notes,
    });
    if options.book.is_none() {
        let school = Arc::clone(&school);
        // A failure is reported to whoever opens it.
        thread::spawn(move || drop(school.notes.site()));
    }
    server::answer_all(listener, Arc::new(Room::new(school, book)))
}
