//! Files from home, and the marks.

use std::fs;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::Result;
use course::files;
use maud::{Markup, html};
use register::FROM_HOME;

use super::context::{Teacher, name, order, time};
use crate::serve::chores::Chore;
use crate::serve::home::{self, Reading};

pub const FOLDER: &str = "marks";
const TOLD: &str = "told.txt";
/// An empty file, whose time is when the marking began.
const BEGUN: &str = "begun";

pub fn mark(teacher: &Teacher, names: &[String]) -> Result<()> {
    let (course, out) = (teacher.course(), teacher.class.hidden(FOLDER));
    // A failure must not leave last week's sheet looking like today's.
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    files::write(&out.join(BEGUN), "")?;
    let title = teacher.class.register.title();
    let (hand_ins, members) = home::hand_ins(&teacher.class, course)?;
    let strays = hand_ins.pupils.len() - members.len();
    let mut marked = marking::mark(
        &teacher.school.sandbox,
        course,
        &hand_ins,
        names,
        (&out, &title),
    )?;
    let what = match names {
        [] => t!("The whole book"),
        [number] if number.parse::<u32>().is_ok() => t!("Chapter {number}", number = number),
        _ => names.join(", "),
    };
    let mut totals = marked.told.pop().unwrap_or_default();
    if strays > 0 {
        totals = format!(
            "{totals} {}",
            t!(
                "Rows for files that matched nobody: {count}.",
                count = strays
            )
        );
    }
    files::write(&out.join(TOLD), format!("{what}\n{totals}"))
}

fn changed(path: PathBuf) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

pub fn page(teacher: &Teacher) -> Markup {
    let homework = teacher.class.register.settings().homework.items;
    let homework = Vec::from_iter(
        homework
            .iter()
            .filter(|it| teacher.exercise(it).is_ok())
            .cloned(),
    )
    .join(" ");
    let course = teacher.course();
    html! { .around {
        h2 { (t!("Marks")) }
        p { (t!("Every answer is checked again, from class and from home, and the best counts.")) }
        .choice id={ "mark-" (teacher.class.register.settings().room) } data-keep { (order("mark", &[], html! {
            select name="names" aria-label=(t!("What to mark")) {
                option value="" { (t!("The whole book")) }
                @if !homework.is_empty() { option value=(homework) { (t!("Homework")) ": " (homework) } }
                @for &number in course.chapters.iter().filter(|&&it| course.in_chapter(it).next().is_some()) {
                    option value=(number) { (t!("Chapter {number}", number = number)) }
                }
            }
            button.button.primary { (t!("Mark now")) }
        })) }
        div data-live="?marked" { (marked(teacher)) }
        h2 { (t!("Files from home")) }
        label #drop .card {
            b { (t!("Drop files anywhere on this page, or choose them.")) }
            span.quiet { (t!("“My work” files, .rs files, or the zip from your school's learning platform. Each may have 20 MB.")) }
            input type="file" multiple data-from-home;
        }
        div data-live="?home" { (home(teacher)) }
    } }
}

pub fn home(teacher: &Teacher) -> Markup {
    let (class, members) = (&teacher.class, teacher.class.pupils());
    let (reading, mut files) = (Reading::of(class), home::dropped(class));
    files.sort_by_key(|file| {
        reading
            .owners
            .get(file)
            .is_none_or(|owners| !owners.is_empty())
    });
    html! {
        (teacher.chore(Chore::ReadHome))
        @if !files.is_empty() { .card { @for file in &files { .person id={ "file-" (file) } data-file=(file) {
            bdi.name { (file) }
            @match reading.owners.get(file) {
                Some(owners) if !owners.is_empty() => span.name { "→ " (owners.join(", ")) },
                Some(_) => (order("settle", &[("file", file)], html! {
                    select.warn name="pupil" required data-sends aria-label=(t!("Whose is it?")) {
                        option value="" { (t!("Whose is it?")) }
                        @for member in &members { option value=(member.id) { (name(member, &members)) } }
                    }
                })),
                None => span.name {},
            }
            (order("settle", &[("file", file)], html! {
                button.button data-confirm=(t!("Delete {file}, and the marks that come from it?", file = file)) { (t!("Delete")) }
            }))
        } } } }
        @if !reading.notes.is_empty() {
            h3 { (t!("Hand-ins that need a look")) }
            ul.notes.card { @for (name, note) in &reading.notes { li { b { bdi { (name) } } div { (note) } } } }
        }
    }
}

pub fn marked(teacher: &Teacher) -> Markup {
    let out = teacher.class.hidden(FOLDER);
    let is_idle = teacher.class.chores.state(Chore::Mark).due == 0;
    let told = files::read(&out.join(TOLD)).ok().filter(|_| is_idle);
    let begun = changed(out.join(BEGUN));
    // A save, and the coming or going of a file, each change its folder's time.
    let folder = &teacher.class.register.folder;
    let is_stale = changed(folder.clone()).max(changed(folder.join(FROM_HOME))) > begun
        || changed(teacher.class.hidden(home::READING)) > changed(out.join(TOLD));
    let at = begun
        .and_then(|at| at.duration_since(UNIX_EPOCH).ok())
        .unwrap_or_default();
    let title = teacher.class.register.title();
    html! {
        (teacher.chore(Chore::Mark))
        @if let Some((what, totals)) = told.as_ref().and_then(|it| it.split_once('\n')) { .card.result {
            p { b { (what) } " " span.quiet { (time(at.as_secs())) } }
            p { (totals) }
            @if is_stale { p.note.warn { (t!("Work has changed since, and these marks do not have it. Mark again first.")) } }
            p.moves {
                a.button.primary[!is_stale] href="?marks.csv" download={ (title) " marks.csv" } { (t!("Download the marks")) }
                @if out.join("canvas.csv").exists() { a.button href="?canvas.csv" download={ (title) " canvas.csv" } { (t!("Download them for Canvas")) } }
                a.button href="?report" target="report" { (t!("Open the report")) " ↗" }
            }
        } }
    }
}
