//! The teacher's page of who is in the class. `page/forms.js` sends its forms.

use maud::{Markup, html};

use register::{Member, Register};

use super::context::{school_id, who};

pub fn page(register: &Register) -> Markup {
    let (present, removed): (Vec<_>, Vec<_>) =
        register.members().into_iter().partition(Member::is_present);
    let has_list = present.iter().any(|member| member.listed.is_some());
    html! {
        div #people .around {
            h2 { (t!("Class list")) }
            @for damage in register.damage() { p.advice { (damage) } }
            details.card #add open[!has_list] {
                summary { (t!("Add pupils")) }
                form data-call="list" {
                    label { (t!("Type a name on each line, or paste rows from a spreadsheet.")) textarea name="list" rows="6" required {} }
                    button.button.primary { (t!("Add these")) }
                }
                label { (t!("Or choose the CSV file from Google Classroom, Moodle, Canvas, Teams or your school's office.")) input #file type="file" data-call="list"; }
            }
            @if !present.is_empty() {
                h2 { (t!("Pupils: {pupils}", pupils = present.len())) }
                p { a href="?cards" { (t!("Print their cards")) } }
                div.card { @for member in &present { (row(member, has_list)) } }
            }
            @if present.len() > 1 { (merging(&present)) }
            @if !removed.is_empty() {
                h2 { (t!("Removed")) }
                div.card { @for member in &removed {
                    div.person { bdi.name { (who(member)) } (form("restore", member, html! { button.button { (t!("Bring back")) } })) }
                } }
            }
            h2 { (t!("Shared computers")) }
            p { (t!("A page asks for the key when the browser has been closed, or after 15 minutes without use.")) }
            label.tick { input #remember type="checkbox" checked[register.settings().remembers]; (t!("Each pupil has a device of their own, so ask only once")) }
        }
    }
}

fn form(action: &str, member: &Member, content: Markup) -> Markup {
    html! { form data-call="change" data-action=(action) aria-label=(who(member)) {
        input type="hidden" name="pupil" value=(member.id);
        (content)
    } }
}

fn row(member: &Member, has_list: bool) -> Markup {
    html! { div.person id={ "pupil-" (member.id) } data-pupil=(member.name) {
        (form("rename", member, html! {
            input name="name" value=(member.name) maxlength="60" required autocomplete="off" aria-label=(t!("Name"));
            button.button { (t!("Rename")) }
        }))
        span.name.quiet {
            (school_id(member))
            @if has_list && member.listed.is_none() { span.warn { (t!("not on the list")) } }
        }
        a.button href={ "?cards=" (member.id) } { (t!("Key")) }
        (form("remove", member, html! { button.button { (t!("Remove")) } }))
    } }
}

fn merging(members: &[Member]) -> Markup {
    let choice = |name: &str| {
        html! { select name=(name) required {
            option value="" {}
            @for member in members { option value=(member.id) { (who(member)) } }
        } }
    };
    html! {
        h2 { (t!("One pupil with two names")) }
        p { (t!("Merging keeps all of the work of both, and both keys.")) }
        form.merging data-call="change" data-action="merge" {
            label { (t!("The name to drop")) (choice("pupil")) }
            label { (t!("The name to keep")) (choice("into")) }
            button.button data-confirm=(t!("Are these two the same person? A merge cannot be undone.")) { (t!("Merge")) }
        }
    }
}
