//! All of the teacher's classes: making, naming, exporting and deleting them.

use maud::{Markup, html};

use super::context::{Teacher, order};

pub fn page(teacher: &Teacher) -> Markup {
    html! { .around {
        h2 { (t!("Classes")) }
        p { (t!("Pupils can reach one class at a time: the one that is open. Each class is a folder on this computer.")) }
        .card { @for class in teacher.school.classes.list() { .person id={ "class-" (class.id) } data-class=(class.name) {
            @let id = [("class", &*class.id)];
            (order("name", &id, html! {
                input name="name" value=(class.name) maxlength="60" required autocomplete="off" aria-label=(t!("Name"));
                button.button { (t!("Rename")) }
            }))
            @if class.folder == teacher.class.register.folder {
                span.chip.win { (t!("open now")) }
            } @else {
                (order("open", &id, html! { button.button.primary { (t!("Open")) } }))
            }
            a.button href={ "?export=" (server::in_query(&class.id)) } download={ (class.name) ".zip" } { (t!("Export")) }
            details.deleting {
                summary { (t!("Delete")) }
                p { (t!("This deletes its pupils, their work, marks and files, and every cup that they played in. It cannot be undone, so export the class first.")) }
                (order("delete", &id, html! {
                    label { (t!("Type its name: {name}", name = class.name)) input name="name" required autocomplete="off"; }
                    button.button.lose { (t!("Delete for good")) }
                }))
            }
            p.quiet.where { (class.folder.display()) }
        } } }
        h2 { (t!("A new class")) }
        (order("create", &[], html! {
            input name="name" maxlength="60" required autocomplete="off" aria-label=(t!("The new class's name")) placeholder=(t!("The new class's name"));
            button.button.primary { (t!("Make it, and open it")) }
        }))
        h2 { (t!("Bring a class back")) }
        label { (t!("Choose the zip that Export gave you.")) input #file type="file" accept=".zip" data-call="import"; }
    } }
}
