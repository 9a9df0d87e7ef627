//! The teacher's pages and requests, once they have been let in.

use course::Course;
use maud::html;
use serde_json::{Value, json};
use server::{Refusal, parse};

use super::address::Invitation;
use super::{cards, grid, people};
use crate::list::List;
use crate::page::Page;
use crate::register::Register;

pub struct Teacher<'a> {
    pub course: &'a Course,
    pub register: &'a Register,
    pub invitation: &'a Invitation,
}

fn refuse(error: anyhow::Error) -> Refusal {
    (422, format!("{error:#}"))
}

impl Teacher<'_> {
    /// The page that the end of the address asks for.
    pub fn page(&self, query: &str) -> Result<String, Refusal> {
        let (view, pupil) = query.split_once('=').unwrap_or((query, ""));
        let table = || grid::table(self.course, self.register);
        let (view, content) = match view {
            "table" => return Ok(table().into_string()),
            "pupils" => (1, Ok(people::page(self.register))),
            "cards" => (2, cards::page(self.register, self.invitation, pupil)),
            _ => (0, grid::page(self.invitation, table())),
        };
        let views = [
            ("?", t!("The class")),
            ("?pupils", t!("Class list")),
            ("?cards", t!("Cards")),
        ];
        let page = Page {
            title: &views[view].1,
            language: &self.course.language,
            styles: concat!(
                include_str!("../mark/report.css"),
                include_str!("page/grid.css"),
                include_str!("page/people.css")
            ),
            script: include_str!("../../../../theme/bundles/teacher.js"),
        };
        Ok(page.around(html! { main {
            nav.views { @for (number, (href, label)) in views.iter().enumerate() {
                a href=(href) aria-current=[(number == view).then_some("page")] { (label) }
            } }
            (content.map_err(refuse)?)
        } }))
    }

    /// The body is the list's own bytes.
    pub fn enrol(&self, body: &[u8]) -> Result<Value, Refusal> {
        let told = List::from_bytes(body).and_then(|list| self.register.enrol(list));
        Ok(json!({ "told": told.map_err(refuse)? }))
    }

    pub fn change(&self, body: &[u8]) -> Result<Value, Refusal> {
        let told = self.register.change(self.course, parse(body)?);
        Ok(json!({ "told": [told.map_err(refuse)?] }))
    }
}
