//! The teacher's page: how to join, large enough to project, and the live grid.
//! What a pupil wrote is only ever text in it.

use std::time::UNIX_EPOCH;

use anyhow::Result;
use course::Course;
use finding::Status;
use maud::{Markup, html};

use super::address::Invitation;
use super::people;
use crate::mark::Look;
use crate::register::{Member, Register};

const LEGEND: [Status; 7] = [
    Status::Passed,
    Status::Wrong,
    Status::CompileError,
    Status::Unfinished,
    Status::Panicked,
    Status::Crashed,
    Status::Endless,
];

fn poster(invitation: &Invitation) -> Result<Markup> {
    Ok(html! {
        img src=(invitation.qr_as_data(&invitation.code)?) alt=(t!("A QR code of the address and the join code"));
        dl {
            dt { (t!("Address")) }
            dd { (invitation.urls[0]) }
            @for url in &invitation.urls[1..] { dd.quiet { (t!("If that fails, try {url}", url = url)) } }
            @if let Some(warning) = invitation.warning() { dd.quiet { (warning) } }
            dt { (t!("Join code")) }
            dd.join-code { (invitation.code) }
        }
    })
}

pub fn page(invitation: &Invitation, table: Markup) -> Result<Markup> {
    Ok(html! {
        section #poster {
            (poster(invitation)?)
            a.button.enlarge href="#poster" { (t!("Show to the class")) }
            a.button.shrink href="#class" { (t!("Close")) }
        }
        h1 { (t!("The class")) }
        p #lost .advice hidden role="alert" { (t!("The server is not answering. This page carries on when it is back.")) }
        p.legend {
            @for status in LEGEND { (Look::Of(status).label()) }
            span.label { span.sign.idle aria-hidden="true" { "○" } (t!("begun, but not checked here")) }
        }
        div #live { (table) }
    })
}

fn check<'a>(member: &'a Member, id: &str) -> Option<(Look, &'a str)> {
    let (status, message) = member.checks.get(id)?;
    Some((Look::Of(*status), message))
}

/// The part of the page that changes. A cell is the pupil's pass, or else their latest Check.
pub fn table(course: &Course, register: &Register) -> Markup {
    let mut members = register.members();
    members.retain(Member::is_present);
    let times = Vec::from_iter(members.iter().map(|member| {
        let about = member.work_file(&register.folder).metadata().ok()?;
        let time = about.modified().ok()?.duration_since(UNIX_EPOCH);
        Some(time.ok()?.as_millis())
    }));
    let is_touched = |id: &String| {
        members
            .iter()
            .any(|one| one.checks.contains_key(id) || one.handed_in.contains(id))
    };
    let exercises = Vec::from_iter(course.exercises.iter().filter(|one| is_touched(&one.id)));
    let name = |member: &Member| match members.iter().filter(|it| it.name == member.name).nth(1) {
        Some(_) => people::who(member),
        None => member.name.clone(),
    };
    let passed = |id: &str| members.iter().filter(|it| it.has_passed(id)).count();
    html! {
        @for damage in register.damage() { p.advice { (damage) } }
        p { (t!("Pupils: {pupils}. With saved work: {saved}. An exercise gets a column when somebody tries it.", pupils = members.len(), saved = times.iter().flatten().count())) }
        @if !members.is_empty() {
            div.grid.card tabindex="0" { table {
                thead { tr {
                    th { (t!("Pupil")) }
                    th.sum { (t!("Last saved")) }
                    @for exercise in &exercises { th title=(exercise.title) { (exercise.id) } }
                } }
                tbody { @for (member, time) in members.iter().zip(times) { tr {
                    th scope="row" title=(member.name) { bdi { (name(member)) } }
                    td.sum { @if let Some(time) = time { time data-at=(time) {} } }
                    @for exercise in &exercises { (cell(member, &exercise.id)) }
                } } }
                tfoot { tr { th { (Status::Passed.words()) } td {} @for exercise in &exercises { td { (passed(&exercise.id)) } } } }
            } }
            details #stuck {
                summary { (t!("Where they are stuck")) }
                @for member in &members { @for exercise in &exercises {
                    @if let Some((_, message)) = check(member, &exercise.id).filter(|one| !one.1.is_empty()) {
                        p { b { bdi { (name(member)) } } " " (exercise.id) }
                        pre { (message) }
                    }
                } }
            }
        }
    }
}

fn cell(member: &Member, id: &String) -> Markup {
    html! { td data-of=(id) data-status=[member.checks.get(id).map(|check| check.0.name())] {
        @if let Some((look, message)) = check(member, id) {
            @let (class, sign) = look.dress();
            span.sign.(class) role="img" aria-label=(look.words()) title=(message) { (sign) }
        } @else if member.handed_in.contains(id) {
            span.sign.idle role="img" aria-label=(t!("begun, but not checked here")) { "○" }
        }
    } }
}
