//! One quiz being taken.

use maud::{Markup, html};

use super::key::{Key, badge, keys, restore, score};
use crate::kit::{button, prose};
use crate::{Event, Figure};
use course::quiz::{Answers, Choice, Quiz};

pub struct Sitting {
    quiz: Quiz,
    keys: Vec<Key>,
    answers: Answers,
    /// The question on show.
    current: usize,
    /// The option whose reply is on show, if not the reader's own answer.
    reviewed: Option<usize>,
    /// Whether the reader has used it since the page opened.
    begun: bool,
}

impl Sitting {
    pub fn new(quiz: Quiz) -> Sitting {
        Sitting {
            keys: keys(&quiz),
            quiz,
            answers: Answers::new(),
            current: 0,
            reviewed: None,
            begun: false,
        }
    }

    fn go_to(&mut self, question: usize) {
        (self.current, self.reviewed) = (question, None);
    }

    fn question(&self, index: usize) -> Markup {
        let question = &self.quiz.questions[index];
        let answer = self.answers.get(&self.keys[index].name).copied();
        let current = index == self.current;
        let shown = self.reviewed.filter(|_| current).or(answer);
        html! {
            .quiz-question.away[!current] {
                p.ask { span.number { (index + 1) ". " } (prose(&question.ask)) }
                @if let Some(code) = &question.code { .quiz-code { (code.trim_end()) } }
                @for (letter, place, option) in question.shown() {
                    @let marked = answer.is_some_and(|answer| answer == place || option.right);
                    button.button type="button" data-action="pick" value=(place)
                        aria-pressed=(shown == Some(place)) {
                        (badge(letter, marked.then_some(option.right)))
                        span { (prose(&option.text)) }
                    }
                }
                .quiz-reply {
                    p aria-live="polite" aria-atomic="true" {
                        @match shown {
                            Some(place) => (self.reply(&question.options[place])),
                            None => span.label { (t!("Your first pick counts. After that, press any option to see why it is right or wrong.")) },
                        }
                    }
                    // Unseen copies keep room for the longest, so that nothing moves.
                    @for option in &question.options { p.away { (self.reply(option)) } }
                }
            }
        }
    }

    fn reply(&self, option: &Choice) -> Markup {
        let mut sections = self.quiz.sections.iter();
        let section = sections.find(|section| Some(&section.name) == option.reread.as_ref());
        html! {
            @if option.right { b.win { (t!("Correct.")) } } @else { b.lose { (t!("Not this one.")) } }
            " " (prose(&option.why))
            @if let Some(section) = section {
                @let words = prose(&t!("Read again: {section}", section = section.title));
                " "
                span.reread {
                    @if let Some(link) = &section.link { a href=(link) { (words) } } @else { (words) }
                }
            }
        }
    }
}

impl Figure for Sitting {
    fn update(&mut self, event: Event) {
        let Some(key) = self.keys.get(self.current) else {
            return;
        };
        self.begun |= event.action != "restore";
        match (event.action, event.value.parse()) {
            ("pick", Ok(option)) if option < key.right.len() => {
                self.answers.entry(key.name.clone()).or_insert(option);
                self.reviewed = Some(option);
            }
            ("question", Ok(index)) if index < self.keys.len() => self.go_to(index),
            ("next", _) => self.go_to((self.current + 1) % self.keys.len()),
            ("restore", _) => {
                self.answers = restore(event.value, self.keys.iter());
                let is_open = |key: &Key| key.mark(&self.answers).is_none();
                let first_open = self.keys.iter().position(is_open).filter(|_| !self.begun);
                self.go_to(first_open.unwrap_or(self.current));
            }
            ("reset", _) => {
                self.answers.clear();
                self.go_to(0);
            }
            _ => {}
        }
    }

    fn view(&self) -> Markup {
        html! {
            .quiz-bar {
                .options role="group" aria-label=(t!("Questions")) {
                    @for (index, key) in self.keys.iter().enumerate() {
                        button type="button" data-action="question" value=(index)
                            aria-pressed=(index == self.current) {
                            (badge(index + 1, key.mark(&self.answers)))
                        }
                    }
                }
            }
            .quiz-questions { @for index in 0..self.keys.len() { (self.question(index)) } }
            .quiz-next {
                (button("next", &t!("Next question"), true))
                // The button keeps the focus, so a screen reader is told what came up.
                @if let Some(question) = self.quiz.questions.get(self.current) {
                    span.unseen aria-live="polite" aria-atomic="true" { (prose(&question.ask)) }
                }
            }
        }
    }

    fn status(&self) -> String {
        score(self.keys.iter(), &self.answers)
    }

    fn answers(&self) -> Option<&Answers> {
        Some(&self.answers)
    }
}
