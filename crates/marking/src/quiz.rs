//! Quiz scores. They rest on the pupil's own file, so they are self-reported.

use course::quiz::{Choice, Question, Quiz};

use hand_in::Pupil;

fn picked<'a>(pupil: &Pupil, quiz: &Quiz, question: &'a Question) -> Option<&'a Choice> {
    let index = pupil.work.quiz.get(&quiz.name_of(question))?;
    question.options.get(*index)
}

/// How many questions were right first time, and how many answered.
pub fn score(pupil: &Pupil, quizzes: &[Quiz]) -> (usize, usize) {
    let each = quizzes.iter().flat_map(|quiz| {
        quiz.questions
            .iter()
            .filter_map(move |question| picked(pupil, quiz, question))
    });
    each.fold((0, 0), |(right, answered), choice| {
        (right + usize::from(choice.right), answered + 1)
    })
}

/// A wrong option, and how many fell for it.
pub struct Mistake<'a> {
    pub chapter: u32,
    pub question: &'a Question,
    pub choice: &'a Choice,
    pub count: usize,
    pub answered: usize,
}

/// Every wrong option that was picked, the commonest first.
pub fn mistakes<'a>(pupils: &[Pupil], quizzes: &'a [Quiz]) -> Vec<Mistake<'a>> {
    let mut mistakes = Vec::new();
    for quiz in quizzes {
        for question in &quiz.questions {
            let picks = Vec::from_iter(
                pupils
                    .iter()
                    .filter_map(|pupil| picked(pupil, quiz, question)),
            );
            mistakes.extend(
                question
                    .options
                    .iter()
                    .filter(|choice| !choice.right)
                    .map(|choice| Mistake {
                        chapter: quiz.chapter,
                        question,
                        choice,
                        count: picks.iter().filter(|pick| pick.text == choice.text).count(),
                        answered: picks.len(),
                    }),
            );
        }
    }
    mistakes.retain(|mistake| mistake.count > 0);
    mistakes.sort_by_key(|mistake| std::cmp::Reverse(mistake.count));
    mistakes
}
