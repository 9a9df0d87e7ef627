//! What stands round each view: the class, the way to the other views, and how to join.

use anyhow::Result;
use marking::page::{Page, logo, script_catalog};
use maud::{Markup, html};
use serde_json::json;
use server::lock;

use super::context::{Teacher, order};
use crate::serve::classes::id_of;

const SCRIPT: &str = include_str!("../../../../../theme/bundles/teacher.js");

/// A whole page, with the styles and script of them all.
pub fn bare(teacher: &Teacher, title: &str, content: Markup) -> String {
    let styles = [
        marking::panel::STYLES,
        together::STYLES,
        include_str!("../page/frame.css"),
        include_str!("../page/lesson.css"),
        include_str!("../page/around.css"),
    ];
    let page = Page {
        title,
        language: &teacher.course().language,
        styles: &styles.concat(),
        script: SCRIPT,
        may_step: true,
    };
    page.around(content)
}

/// `view` is the query that leads here.
pub fn around(teacher: &Teacher, view: &str, content: Markup) -> Result<String> {
    let (school, register) = (&teacher.school, &teacher.class.register);
    let views = [
        ("", t!("Lesson")),
        ("play", t!("Everybody plays")),
        ("marks", t!("Marks")),
        ("cups", t!("Cups")),
        ("pupils", t!("Class list")),
        ("classes", t!("Classes")),
        ("course", t!("Course")),
    ];
    let settings = register.settings();
    let chapter =
        (settings.now.items.iter()).find_map(|it| it.split('.').next()?.parse::<u32>().ok());
    let notes = chapter.map_or(String::new(), |number| format!("#notes-{number}"));
    let others = school
        .taught()
        .languages
        .all
        .iter()
        .map(|it| &it.course.language);
    let page = html! { main.teacher data-view=(view) data-room=(settings.room) data-catalog=(json!(script_catalog(SCRIPT))) {
        header.top {
            h1 { (logo()) span.unseen { (register.title()) } }
            (order("open", &[], html! {
                select name="class" data-sends aria-label=(t!("The class that is open")) { @for class in school.classes.list() {
                    option value=(class.id) selected[class.id == id_of(&register.folder)] { (class.name) }
                } }
            }))
            nav {
                @for (query, label) in &views { a href={ "?" (query) } aria-current=[(*query == view).then_some("page")] { (label) } }
                a href=(teacher.in_book(&format!("teachers.html{notes}"))) target="notes" { (t!("Teachers' edition")) " ↗" }
            }
            @for code in others.filter(|code| **code != teacher.course().language) {
                (order("language", &[("code", code)], html! { button.plain lang=(code) data-language { (code) } }))
            }
            @if let Some(page) = &school.start_page { a href=(page) { (t!("Quit")) "…" } }
            a.button.primary href="#poster" title=(t!("Join code")) { span { (t!("Join code")) " " } code translate="no" { (register.secrets.code) } }
        }
        p #lost .note.lose hidden role="alert" { (t!("The server is not answering. This page carries on when it is back.")) }
        @if let Some(warning) = school.door.port_warning().filter(|_| view.is_empty()) { p.note.warn { (warning) } }
        @if view.is_empty() && lock(&school.mistake).is_some() {
            p.note.warn { a href="?course" { (t!("Your own course has a mistake, so pupils have it as it was. See what is wrong.")) } }
        }
        div #told role="status" data-keep {}
        (content)
        section #poster tabindex="-1" { (poster(teacher)?) a.button href=(marking::panel::CLOSED) { (t!("Close")) } }
    } };
    Ok(bare(teacher, &register.title(), page))
}

/// How to join, large enough to project.
fn poster(teacher: &Teacher) -> Result<Markup> {
    let (invitation, register) = (teacher.school.door.invitation(), &teacher.class.register);
    Ok(html! {
        img src=(invitation.qr_as_data(&register.secrets.code)?) alt=(t!("A QR code of the address and the join code"));
        dl {
            dt { (t!("The class")) }
            dd { bdi { (register.title()) } }
            dt { (t!("Address")) }
            dd { (invitation.urls[0]) }
            @for url in &invitation.urls[1..] { dd.quiet { (t!("If that fails, try {url}", url = url)) } }
            @if let Some(warning) = &invitation.warning { dd.quiet { (warning) } }
            dt { (t!("Join code")) }
            dd.join-code { (register.secrets.code) }
            dd.quiet { a href="?network" { (t!("When pupils cannot connect")) } }
        }
    })
}
