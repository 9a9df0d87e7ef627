//! Holding a cup, and those that have been held.

use std::path::PathBuf;

use anyhow::Result;
use maud::{Markup, html};

use super::context::{Teacher, order, time};
use crate::serve::chores::Chore;
use crate::serve::cups::{self, Held};

fn all(teacher: &Teacher) -> Vec<Held> {
    cups::of(
        &teacher.school.classes,
        &[teacher.class.register.settings().room],
    )
}

/// The file of the cup that was held `at` this moment. It is empty if there is none.
pub fn page_of(teacher: &Teacher, at: &str) -> PathBuf {
    let found = all(teacher)
        .into_iter()
        .find(|cup| cup.at.to_string() == at);
    found.map(|cup| cup.page).unwrap_or_default()
}

pub fn page(teacher: &Teacher) -> Result<Markup> {
    let (id, register) = (
        &cup::exercise(teacher.course())?.id,
        &teacher.class.register,
    );
    let mut others = teacher.school.classes.list();
    others.retain(|class| class.folder != register.folder);
    Ok(html! { .around {
        h2 { (t!("Hold a cup")) }
        p { (t!("Every answer to exercise {id} in {name} plays every other, as it stands now.", id = id, name = register.title())) }
        .choosing id={ "cup-" (register.settings().room) } data-keep { (order("cup", &[], html! {
            @for class in &others { label.tick { input type="checkbox" name="classes[]" value=(class.id); (t!("{name} plays too", name = class.name)) } }
            label.tick { input type="checkbox" name="samples"; (t!("Add the sample bots, which take no pupil's medal")) }
            button.button.primary { (t!("Hold a cup")) }
        })) }
        div data-live="?held" { (held(teacher)) }
    } })
}

/// It gives away no result.
pub fn held(teacher: &Teacher) -> Markup {
    let cups = all(teacher);
    html! {
        (teacher.chore(Chore::Cup))
        @if !cups.is_empty() {
            h2 { (t!("Cups")) }
            .card { @for (at, cup) in cups.iter().enumerate().rev() { .person data-cup=(at + 1) {
                @let title = t!("Cup {number}", number = at + 1);
                b { (title) }
                span.name { (Vec::from_iter(cup.classes.iter().map(|it| &*it.1)).join(", ")) " " span.quiet { (time(cup.at)) } }
                a.button.primary[at + 1 == cups.len()] href={ "?cup=" (cup.at) } target="projector" { (t!("Watch")) " ↗" }
                a.button href={ "?cup=" (cup.at) } download={ (title) ".html" } { (t!("Download")) }
            } } }
        }
    }
}
