//! The teacher's page: how to join, large enough to project, and the live grid.
//! What a pupil wrote is only ever text in it.

use std::time::UNIX_EPOCH;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use course::Course;
use finding::Status;
use maud::{Markup, html};

use super::address::Invitation;
use super::register::{Member, Register};
use crate::hand_in::in_order;
use crate::mark::Look;
use crate::page::Page;

const LEGEND: [Status; 7] = [
    Status::Passed,
    Status::Wrong,
    Status::CompileError,
    Status::Unfinished,
    Status::Panicked,
    Status::Crashed,
    Status::Endless,
];

pub fn poster(invitation: &Invitation) -> Result<Markup> {
    let qr = BASE64_STANDARD.encode(invitation.qr_in_svg()?);
    Ok(html! {
        img src={ "data:image/svg+xml;base64," (qr) } alt=(t!("A QR code of the address and the join code"));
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

pub fn page(poster: &Markup, table: Markup, language: &str) -> String {
    let title = t!("The class");
    let page = Page {
        title: &title,
        language,
        styles: concat!(
            include_str!("../mark/report.css"),
            include_str!("page/grid.css")
        ),
        script: include_str!("../../../../theme/bundles/grid.js"),
    };
    page.around(html! {
        main {
            section #poster {
                (poster)
                a.button.enlarge href="#poster" { (t!("Show to the class")) }
                a.button.shrink href="#class" { (t!("Close")) }
            }
            h1 { (title) }
            p #lost .advice hidden role="alert" { (t!("The server is not answering. This page carries on when it is back.")) }
            p.legend {
                @for status in LEGEND { (Look::Of(status).label()) }
                span.label { span.sign.idle aria-hidden="true" { "○" } (t!("handed in, but not checked here")) }
            }
            div #live { (table) }
        }
    })
}

fn check<'a>(member: &'a Member, id: &str) -> Option<(Look, &'a str)> {
    let (status, message) = member.checks.get(id)?;
    Some((Look::Of(*status), message))
}

/// The part of the page that changes. A cell is the pupil's latest Check.
pub fn table(course: &Course, register: &Register) -> Markup {
    let mut members = Vec::from_iter(&register.members);
    members.sort_by_cached_key(|member| in_order(&member.name));
    let times = Vec::from_iter(members.iter().map(|member| {
        let time = register.handed_in_at(member)?.duration_since(UNIX_EPOCH);
        Some(time.ok()?.as_millis())
    }));
    let is_touched = |id: &String| {
        members
            .iter()
            .any(|one| one.checks.contains_key(id) || one.handed_in.contains(id))
    };
    let exercises = Vec::from_iter(course.exercises.iter().filter(|one| is_touched(&one.id)));
    let passed = |id: &str| {
        members
            .iter()
            .filter_map(|member| check(member, id))
            .filter(|one| one.0 == Look::Of(Status::Passed))
            .count()
    };
    html! {
        p { (t!("Joined: {joined}. Handed in: {handed}. An exercise gets a column when somebody tries it.", joined = members.len(), handed = times.iter().flatten().count())) }
        @if !members.is_empty() {
            div.grid.card tabindex="0" { table {
                thead { tr {
                    th { (t!("Pupil")) }
                    th.sum { (t!("Handed in")) }
                    @for exercise in &exercises { th title=(exercise.title) { (exercise.id) } }
                } }
                tbody { @for (member, time) in members.iter().zip(times) { tr {
                    th scope="row" title=(member.name) { bdi { (member.name) } }
                    td.sum { @if let Some(time) = time { time data-at=(time) {} } }
                    @for exercise in &exercises { (cell(member, &exercise.id)) }
                } } }
                tfoot { tr { th { (Status::Passed.words()) } td {} @for exercise in &exercises { td { (passed(&exercise.id)) } } } }
            } }
            details #stuck {
                summary { (t!("Where they are stuck")) }
                @for member in &members { @for exercise in &exercises {
                    @if let Some((_, message)) = check(member, &exercise.id).filter(|one| !one.1.is_empty()) {
                        p { b { bdi { (member.name) } } " " (exercise.id) }
                        pre { (message) }
                    }
                } }
            }
            details #keys {
                summary { (t!("Pupils' own keys. Do not project these.")) }
                @for member in &members { p { code { (member.key) } " " bdi { (member.name) } } }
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
            span.sign.idle role="img" aria-label=(t!("handed in, but not checked here")) { "○" }
        }
    } }
}
