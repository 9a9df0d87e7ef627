//! `cargo class serve`: the pupils' book, on the school's network.

mod address;
mod book;
mod cards;
mod grid;
mod pace;
mod people;
mod pupil;
mod queue;
mod room;
mod teacher;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use course::Course;
use runner::Runner;

use crate::list::List;
use crate::register::Register;
use room::Room;

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on [default: all of this machine's]
    #[arg(long, default_value = "0.0.0.0", hide_default_value = true)]
    hostname: String,
    #[arg(long, default_value_t = 8000)]
    port: u16,
    /// Where pupils' work goes. Give each class its own, and the same one every time
    #[arg(long, value_name = "FOLDER", default_value = "handed-in")]
    dir: PathBuf,
    /// A class list, typed or exported. Each pupil on it gets a row and a key
    #[arg(long, value_name = "FILE")]
    list: Option<PathBuf>,
    /// Serve what `cargo xtask build --pupils --out DIR` wrote, and build nothing
    #[arg(long, value_name = "DIR")]
    book: Option<PathBuf>,
}

pub fn run(course: &Course, options: &Options) -> Result<()> {
    let Options {
        hostname,
        port,
        dir,
        list,
        book,
    } = options;
    let list = list.as_deref().map(List::read).transpose()?;
    let listener = server::listen(hostname, *port)?;
    let sandbox = Runner::sandbox(&course.root)?;
    let book = match book {
        Some(folder) => book::read(folder)?,
        None => book::build(
            &course.root,
            &sandbox.compiler.cache.with_file_name("pupils-book"),
        )?,
    };
    let register = Register::open(dir)?;
    if let Some(list) = list {
        words::say(register.enrol(list)?.join("\n"));
    }

    let listening = listener.local_addr()?;
    let invitation = address::Invitation::new(listening, &register.secrets.code);
    let mut lines = vec![invitation.qr_in_text()?];
    let mut urls = invitation.urls.iter();
    lines.extend(urls.next().map(|url| t!("Pupils open {url}", url = url)));
    lines.extend(urls.map(|url| t!("If that fails, try {url}", url = url)));
    lines.extend(invitation.warning());
    lines.push(t!("Join code: {code}", code = invitation.code));
    let grid = address::own_url(listening) + room::GRID + &register.secrets.teacher;
    lines.push(t!("Your grid, on this machine only: {url}", url = grid));
    lines.push(t!(
        "Pupils' work is saved in {folder}. Ctrl+C stops the server.",
        folder = dir.display()
    ));
    words::say(lines.join("\n"));

    let room = Room::new(course.clone(), sandbox, book, register, invitation);
    server::answer_all(listener, Arc::new(room))
}
