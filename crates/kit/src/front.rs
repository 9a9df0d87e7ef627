//! The first page, with its two choices.

use class::serve::{Language, Languages};
use marking::page::{Page, logo, script_catalog};
use maud::{Markup, html};
use serde_json::json;

use crate::installed::Kit;

const SCRIPT: &str = include_str!("../../../theme/bundles/kit.js");

pub struct Front<'a> {
    pub kit: &'a Kit,
    pub language: &'a Language,
    pub languages: &'a Languages,
    pub token: &'a str,
    pub is_teaching: bool,
    /// The user has just started a different one, perhaps to upgrade.
    pub is_another_kit: bool,
}

impl Front<'_> {
    pub fn page(&self) -> String {
        let code = &self.language.course.language;
        let others = self.languages.all.iter().map(|it| &it.course.language);
        let page = Page {
            title: "Janken",
            language: code,
            styles: include_str!("page/front.css"),
            script: SCRIPT,
            may_step: false,
        };
        page.around(html! { main.front data-token=(self.token) data-catalog=(json!(script_catalog(SCRIPT))) {
            header {
                h1 { (logo()) "Janken" }
                @for other in others.filter(|it| *it != code) { a href={ "/?lang=" (other) } lang=(other) data-language { (other) } }
            }
            p #told role="alert" {}
            #running {
                p.quiet { (t!("Learn to program through rock-paper-scissors, in Rust.")) }
                @if self.is_another_kit {
                    p.note.warn { (t!("Another kit is still running, and this is its page. To use the one that you have just started, press Quit, and start it again.")) }
                }
                #trouble.note.lose hidden {
                    p { (t!("This computer does not let the kit's compiler run, so Run and Check will not work. The book and its figures still do. Show this to whoever looks after the computer:")) }
                    pre {}
                }
                (self.choices())
                (self.places())
            }
        } })
    }

    fn choices(&self) -> Markup {
        let hand = |name| html! { svg aria-hidden="true" { use href={ "#hand-" (name) } {} } };
        html! { .choices {
            .card {
                (hand("paper"))
                a.button href={ "/" (self.language.folder()) "index.html" } { (t!("Read on my own")) }
                p { (t!("The whole book, with its solutions. Your code runs on this computer, and no other can reach it.")) }
            }
            .card {
                (hand("scissors"))
                button.button data-order="teach" { (t!("Teach a class")) }
                @if self.is_teaching {
                    p.note.win #teaching { (t!("Your class is open. Pupils can reach it until you quit.")) }
                } @else {
                    p { (t!("Pupils open the book from this computer, in any browser on the school's network. If the firewall asks, allow it.")) }
                }
            }
        } }
    }

    fn places(&self) -> Markup {
        let row = |about: String, folder: Markup, order: &str, label: String| {
            html! { .row { p { (about) (folder) } button.button data-order=(order) { (label) } } }
        };
        let (home, pdfs) = (&self.kit.home.folder, self.kit.parts.path("pdf"));
        html! {
            (row(t!("Your work, your classes and your own course are kept here, outside the kit. To upgrade, quit, unpack the new kit, and start that."), html! { code #home { (home.display()) } }, "folder", t!("Open this folder")))
            (row(t!("For paper: the book, a handout for each chapter, and the worksheet."), html! { code { (pdfs.display()) } }, "pdfs", t!("Open the PDFs")))
            (row(t!("Closing this tab leaves Janken running."), html! {}, "quit", t!("Quit")))
        }
    }
}
