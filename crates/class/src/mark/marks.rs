//! The class as a grid: a row for each pupil, and a column for each exercise.

use course::Exercise;
use course::quiz::Quiz;
use finding::{Finding, Status};

use super::check::Findings;
use crate::hand_in::{Answer, Pupil};

pub struct Marks<'a> {
    pub pupils: &'a [Pupil],
    pub exercises: Vec<&'a Exercise>,
    pub findings: Findings<'a>,
    pub quizzes: Vec<Quiz>,
}

/// What one pupil handed in for one exercise.
pub struct Cell<'a> {
    /// Its row and column.
    pub place: (usize, usize),
    pub pupil: &'a Pupil,
    pub exercise: &'a Exercise,
    /// Usually one. More than one differ.
    pub answers: Vec<(&'a Answer, &'a Finding)>,
}

impl Marks<'_> {
    pub fn cell(&self, row: usize, column: usize) -> Cell<'_> {
        let (pupil, exercise) = (&self.pupils[row], self.exercises[column]);
        let answers = pupil.work.answers.get(&exercise.id).into_iter().flatten();
        Cell {
            place: (row, column),
            pupil,
            exercise,
            answers: answers
                .map(|answer| (answer, &self.findings[&(&*exercise.id, &*answer.code)]))
                .collect(),
        }
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = Cell<'_>> {
        (0..self.exercises.len()).map(move |column| self.cell(row, column))
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = Cell<'_>> {
        (0..self.pupils.len()).map(move |row| self.cell(row, column))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        (0..self.pupils.len()).flat_map(|row| self.row(row))
    }

    pub fn begun(&self) -> impl Iterator<Item = Cell<'_>> {
        self.cells().filter(Cell::is_begun)
    }

    pub fn passed(&self) -> impl Iterator<Item = Cell<'_>> {
        self.cells().filter(Cell::passed)
    }
}

impl Cell<'_> {
    /// Whether it has answers with different verdicts, and so needs the teacher.
    pub fn is_undecided(&self) -> bool {
        self.answers
            .windows(2)
            .any(|pair| pair[0].1.status != pair[1].1.status)
    }

    pub fn status(&self) -> Status {
        let decided = self.answers.first().filter(|_| !self.is_undecided());
        decided.map_or(Status::Missing, |(_, finding)| finding.status)
    }

    pub fn passed(&self) -> bool {
        self.status() == Status::Passed
    }

    /// Whether there is more than the starter.
    pub fn is_begun(&self) -> bool {
        self.answers
            .iter()
            .any(|(answer, _)| self.exercise.is_started(&answer.code))
    }
}
