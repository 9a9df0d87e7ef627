//! What each request means, and who may make it. `docs/servers.md` lists them.

use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::Result;
use course::Course;
use maud::Markup;
use runner::Runner;
use serde_json::{Value, json};
use server::{Refusal, Reply, Run, Service, Site, Visit, is_secret, lock, parse, reply};
use work::Work;

use super::address::Invitation;
use super::grid;
use super::pace::{Debts, Pace};
use super::queue::Queue;
use super::register::{self, Register};

/// The teacher's secret follows this.
pub const GRID: &str = "/teacher/";

const MOST_PUPILS: usize = 500;
const LARGEST_JOIN: usize = 2000;
/// With what it keeps of the one before.
const LARGEST_HAND_IN: usize = 4_000_000;
/// For an address, which a whole class may share. A wrong code counts too.
const JOINS: Pace = Pace {
    burst: 100,
    seconds: 5,
};
const RUNS: Pace = Pace {
    burst: 40,
    seconds: 1,
};
const HAND_INS: Pace = Pace {
    burst: 10,
    seconds: 3,
};

/// A request that has been let in. Most have the pupil's number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Call {
    Join(IpAddr),
    Return(usize),
    Me(usize),
    Run(usize),
    HandIn(usize),
}

pub struct Room {
    course: Course,
    sandbox: Runner,
    book: Site,
    poster: Markup,
    register: Mutex<Register>,
    paces: Mutex<Debts<Call>>,
    queue: Queue,
}

/// The teacher is told what went wrong. It may name their files, so the pupil is not.
fn ours(error: anyhow::Error) -> Refusal {
    words::warn(format!("error: {error:#}"));
    (
        500,
        t!("Something went wrong on your teacher's computer. Tell your teacher."),
    )
}

impl Room {
    pub fn new(
        course: Course,
        sandbox: Runner,
        book: Site,
        register: Register,
        invitation: &Invitation,
    ) -> Result<Room> {
        Ok(Room {
            course,
            sandbox,
            book,
            poster: grid::poster(invitation)?,
            register: Mutex::new(register),
            paces: Mutex::new(Debts::new()),
            queue: Queue::new(),
        })
    }

    fn grid(&self, visit: &Visit, secret: &str) -> Reply {
        let register = lock(&self.register);
        // Behind a forwarded port, everybody seems to be on this machine.
        if !visit.is_from_this_machine() || !is_secret(secret, &register.secrets.teacher) {
            let why = t!(
                "The grid opens only on the teacher's machine, at the address that the server printed."
            );
            return reply(403, "text/plain", why);
        }
        let table = grid::table(&self.course, &register);
        let html = match visit.head.uri.query() {
            Some("table") => table.into_string(),
            _ => grid::page(&self.poster, table, &self.course.language),
        };
        reply(200, "text/html", html)
    }

    fn join(&self, body: &[u8]) -> Result<usize, Refusal> {
        let name = register::tidy(parse::<Value>(body)?["name"].as_str().unwrap_or_default());
        let mut register = lock(&self.register);
        if name.is_empty() {
            Err((422, t!("Type your name.")))
        } else if register.members.len() >= MOST_PUPILS {
            Err((409, t!("The class is full. Tell your teacher.")))
        } else {
            register.join(&name).map_err(ours)
        }
    }

    fn run(&self, number: usize, peer: IpAddr, body: &[u8]) -> Result<Value, Refusal> {
        let run: Run = parse(body)?;
        let (program, task) = (run.program(&self.course)?, run.task);
        let turn = self.queue.wait((number, peer));
        let turn = turn.ok_or((429, t!("That was too many tries. Wait a few seconds.")))?;
        let transcript = self.sandbox.run(&program).map_err(ours)?;
        drop(turn);
        if self.course.exercises.iter().any(|one| one.id == task) {
            let finding = finding::read(&program, &transcript);
            // A full disk need not keep the pupil from their result.
            let _ = lock(&self.register)
                .note_check(number, &task, &finding)
                .map_err(ours);
        }
        Ok(json!(transcript))
    }

    fn hand_in(&self, number: usize, body: &[u8]) -> Result<Value, Refusal> {
        let refuse = |why: &String| (400, format!("The hand-in {why}"));
        let mut work = Work::read(&janken_text::decode(body)).map_err(|why| refuse(&why))?;
        if let Some(why) = work.damage.first() {
            return Err(refuse(why));
        }
        let mut register = lock(&self.register);
        if let Some(earlier) = register.work(number) {
            work = work.over(earlier);
        }
        work.name.clone_from(&register.members[number].name);
        let text = json!(work).to_string();
        if text.len() > LARGEST_HAND_IN {
            return Err((413, t!("The request is too long.")));
        }
        let begun = self.course.all().filter(|exercise| {
            let piece = work.exercises.get(&exercise.name);
            piece.is_some_and(|piece| exercise.is_started(&piece.code))
        });
        let begun = Vec::from_iter(begun.map(|exercise| exercise.id.clone()));
        let counts = json!({ "exercises": begun.len(), "quiz": work.quiz.len() });
        register.hand_in(number, &text, begun).map_err(ours)?;
        Ok(counts)
    }
}

impl Service for Room {
    type Call = Call;

    fn get(&self, visit: &Visit) -> Reply {
        let head = server::script(json!({ "kind": "class", "url": server::CALLS }));
        let reply = match visit.head.uri.path().strip_prefix(GRID) {
            Some(secret) => self.grid(visit, secret),
            None => self.book.get(visit, &head),
        };
        let guards = [
            ("x-frame-options", "SAMEORIGIN"),
            ("referrer-policy", "no-referrer"),
        ];
        let is_page = reply.headers()["content-type"]
            .as_bytes()
            .starts_with(b"text/html");
        server::with(reply, if is_page { &guards } else { &[] })
    }

    fn admit(&self, visit: &Visit) -> Result<(Call, usize), Refusal> {
        let at_pace = |call, pace| {
            let is_allowed = lock(&self.paces).allow(call, pace, Instant::now());
            is_allowed
                .then_some(call)
                .ok_or((429, t!("That was too many tries. Wait a few seconds.")))
        };
        let (token, register) = (visit.header("x-janken-token"), lock(&self.register));
        let stranger = || {
            (
                401,
                t!("Join the class first, with the button in the corner of the page."),
            )
        };
        let member = register.find(token).ok_or_else(stranger);
        Ok(match visit.call() {
            "join" => {
                let join = at_pace(Call::Join(visit.peer), JOINS)?;
                let is_invited = is_secret(token, &register.secrets.code);
                let call = if is_invited {
                    join
                } else {
                    Call::Return(member?)
                };
                (call, LARGEST_JOIN)
            }
            "me" => (Call::Me(member?), LARGEST_JOIN),
            "run" => (at_pace(Call::Run(member?), RUNS)?, Run::MOST_BYTES),
            "hand-in" => (
                at_pace(Call::HandIn(member?), HAND_INS)?,
                LARGEST_HAND_IN / 2,
            ),
            _ => return Err((404, "There is no such request.".into())),
        })
    }

    fn post(&self, call: Call, visit: &Visit, body: &[u8]) -> Result<Value, Refusal> {
        let me = |number: usize| {
            let member = &lock(&self.register).members[number];
            json!({ "name": member.name, "key": member.key })
        };
        match call {
            Call::Join(_) => Ok(me(self.join(body)?)),
            Call::Me(number) => Ok(me(number)),
            Call::Return(number) => {
                let mut me = me(number);
                me["work"] = json!(lock(&self.register).work(number));
                Ok(me)
            }
            Call::Run(number) => self.run(number, visit.peer, body),
            Call::HandIn(number) => self.hand_in(number, body),
        }
    }
}
