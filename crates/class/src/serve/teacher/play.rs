//! Choosing a game for the whole room, and then the game itself.

use anyhow::Result;
use finding::view::prose;
use marking::page::logo;
use maud::{Markup, html};
use server::lock;

use super::context::Teacher;

pub fn page(teacher: &Teacher) -> Result<Markup> {
    Ok(html! {
        div #stage data-live="?game" data-often { (live(teacher)?) }
        button #whole .plain type="button" { (t!("Full screen")) }
    })
}

pub fn live(teacher: &Teacher) -> Result<Markup> {
    let here = teacher.class.here();
    let table = lock(&teacher.class.table);
    let (turn, game) = (table.turn(), table.for_projector(&here));
    drop(table);
    let content = game.map_or_else(|| menu(teacher, here.len()), Ok)?;
    Ok(html! { .turn data-turn=(turn) { (content) } })
}

/// It may be on the projector, so it shows no option and no answer.
fn menu(teacher: &Teacher, here: usize) -> Result<Markup> {
    let now = teacher.class.register.settings().now.items;
    let is_set = |chapter: u32| {
        now.iter()
            .any(|it| it.split('.').next() == Some(&chapter.to_string()))
    };
    Ok(html! { .games {
        section.card {
            p.trio { (logo()) }
            h2 { (t!("Jan, ken, pon")) }
            p { (t!("Each pupil throws on their own device. The hands turn over on this screen, and go through chapter 5's mask.")) }
            p.moves {
                button.button.primary data-move="call" data-groups="0" { (t!("Call a round")) }
                @for size in [2, 3, 4] { button.button data-move="call" data-groups=(size) { (t!("In groups of {size}", size = size)) } }
            }
            p.quiet { (t!("Here: {here} of {all}", here = here, all = teacher.class.pupils().len())) }
        }
        section.card {
            h2 { (t!("A vote")) }
            p { (t!("Choose a question. Pupils vote, argue, and vote again before they see the answer.")) }
            @for quiz in teacher.course().quizzes()? { details id={ "quiz-" (quiz.chapter) } open[is_set(quiz.chapter)] {
                summary { (t!("Chapter {number}", number = quiz.chapter)) }
                @for question in &quiz.questions {
                    button.button.question data-question=(quiz.name_of(question)) {
                        (prose(&words::fill(&question.ask, &[])))
                        @if let Some(code) = &question.code { code.quiet translate="no" { (code) } }
                    }
                }
            } }
        }
    } })
}
