//! What a pupil's requests do, once they have been let in.

use anyhow::Result;
use course::Course;
use finding::{Program, Transcript};
use serde::Deserialize;
use serde_json::{Value, json};
use server::{Refusal, Run, parse};
use work::{Changes, Work};

use crate::register::{Joining, Record, Register, TooLarge, tag, tidy};

pub fn stranger() -> Refusal {
    let why = t!("Sign in first, with the button in the corner of the page.");
    (401, why)
}

pub fn too_many() -> Refusal {
    (429, t!("That was too many tries. Wait a few seconds."))
}

/// The teacher is told what went wrong. It may name their files, so the pupil is not.
pub fn ours(error: anyhow::Error) -> Refusal {
    if error.is::<TooLarge>() {
        return (413, t!("The request is too long."));
    }
    words::warn(format!("error: {error:#}"));
    let why = t!("Something went wrong on your teacher's computer. Tell your teacher.");
    (500, why)
}

pub fn join(course: &Course, register: &Register, body: &[u8]) -> Result<Value, Refusal> {
    let body: Value = parse(body)?;
    let name = tidy(body["name"].as_str().unwrap_or_default());
    if name.is_empty() {
        return Err((422, t!("Type your name.")));
    }
    match register.join(&name, body["asks"] == true).map_err(ours)? {
        Joining::As(number) => Pupil {
            course,
            register,
            number,
        }
        .me(),
        Joining::Taken(name) => Ok(json!({ "taken": name })),
        Joining::Full => Err((409, t!("The class is full. Tell your teacher."))),
    }
}

#[derive(Deserialize)]
struct Save {
    /// The revision that the browser last heard of.
    seen: Option<String>,
    #[serde(flatten)]
    changes: Changes,
}

pub struct Pupil<'a> {
    pub course: &'a Course,
    pub register: &'a Register,
    pub number: usize,
}

impl Pupil<'_> {
    fn with<T>(&self, task: impl FnOnce(Record) -> Result<T>) -> Result<T, Refusal> {
        let done = self.register.with(self.number, task);
        done.ok_or_else(stranger)?.map_err(ours)
    }

    pub fn me(&self) -> Result<Value, Refusal> {
        let room = self.register.settings().room;
        self.with(|Record { member, .. }| {
            Ok(json!({ "name": member.name, "key": member.key, "tag": tag(&member.key), "room": room }))
        })
    }

    pub fn come_back(&self) -> Result<Value, Refusal> {
        let mut me = self.me()?;
        me["work"] = json!(self.with(|mut record| record.read())?);
        Ok(me)
    }

    pub fn run(
        &self,
        body: &[u8],
        in_sandbox: impl FnOnce(&Program) -> Result<Transcript, Refusal>,
    ) -> Result<Value, Refusal> {
        let run: Run = parse(body)?;
        let program = run.program(self.course)?;
        self.with(|_| Ok(()))?;
        let transcript = in_sandbox(&program)?;
        if let Some(exercise) = self.course.all().find(|one| one.id == run.task) {
            let finding = finding::read(&program, &transcript);
            // A pass that was shown but not kept would be a mark lost in silence.
            self.with(|mut record| {
                record.checked(self.course, (exercise, &run.code), &finding, !run.saved)
            })?;
        }
        Ok(json!(transcript))
    }

    /// The reply has the work too, unless the browser knows all of it.
    pub fn save(&self, body: &[u8]) -> Result<Value, Refusal> {
        let Save { seen, changes } = parse(body)?;
        self.with(|mut record| {
            let mut is_known = seen == Some(record.revision());
            let work = match changes.is_empty() {
                true if is_known => None,
                true => Some(record.read()?.unwrap_or_default()),
                false => Some(record.change(self.course, |work| is_known &= work.take(changes))?),
            };
            let (name, work) = (&record.member.name, work.filter(|_| !is_known));
            Ok(json!({ "name": name, "revision": record.revision(), "work": work }))
        })
    }

    /// Saves what a pupil left behind. Somebody else is at that browser, and sees none of it.
    pub fn deliver(&self, body: &[u8]) -> Result<Value, Refusal> {
        let changes: Changes = parse(body)?;
        self.with(|mut record| {
            record.change(self.course, |work| _ = work.take(changes))?;
            Ok(json!({ "tag": tag(&record.member.key) }))
        })
    }

    pub fn hand_in(&self, body: &[u8]) -> Result<Value, Refusal> {
        let refuse = |why: &String| (400, format!("The hand-in {why}"));
        let given = Work::read(&janken_text::decode(body)).map_err(|why| refuse(&why))?;
        if let Some(why) = given.damage.first() {
            return Err(refuse(why));
        }
        self.with(|mut record| {
            let work = record.change(self.course, |work| work.hand_in(given))?;
            Ok(json!({ "exercises": record.member.handed_in.len(), "quiz": work.quiz.len() }))
        })
    }
}
