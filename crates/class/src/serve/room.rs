//! Who may make each request. `docs/servers.md` lists them.

use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Instant;

use course::Course;
use runner::Runner;
use serde_json::{Value, json};
use server::{Refusal, Reply, Run, Service, Site, Visit, is_secret, lock, reply};

use super::address::Invitation;
use super::pace::{Debts, Pace};
use super::pupil::{self, Pupil};
use super::queue::Queue;
use super::teacher::Teacher;
use crate::list;
use crate::register::{LARGEST_WORK, Register, tag};

/// The teacher's secret follows this.
pub const GRID: &str = "/teacher/";

const LARGEST_JOIN: usize = 2000;
/// For an address, which a whole class may share. A wrong code counts too.
const JOINS: Pace = Pace {
    burst: 100,
    seconds: 5,
};
const RUNS: Pace = Pace {
    burst: 40,
    seconds: 1,
};
const SAVES: Pace = Pace {
    burst: 100,
    seconds: 1,
};
const HAND_INS: Pace = Pace {
    burst: 10,
    seconds: 3,
};

/// A request that has been let in. A pupil's has their number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Call {
    Join(IpAddr),
    Return(usize),
    Me(usize),
    Run(usize),
    Save(usize),
    Deliver(usize),
    HandIn(usize),
    List,
    Change,
}

pub struct Room {
    course: Course,
    sandbox: Runner,
    book: Site,
    invitation: Invitation,
    register: Register,
    paces: Mutex<Debts<Call>>,
    queue: Queue,
}

impl Room {
    pub fn new(
        course: Course,
        sandbox: Runner,
        book: Site,
        register: Register,
        invitation: Invitation,
    ) -> Room {
        Room {
            course,
            sandbox,
            book,
            invitation,
            register,
            paces: Mutex::new(Debts::new()),
            queue: Queue::new(),
        }
    }

    fn teacher(&self) -> Teacher<'_> {
        Teacher {
            course: &self.course,
            register: &self.register,
            invitation: &self.invitation,
        }
    }

    fn pupil(&self, number: usize) -> Pupil<'_> {
        Pupil {
            course: &self.course,
            register: &self.register,
            number,
        }
    }

    /// Behind a forwarded port, everybody seems to be on this machine.
    fn admit_teacher(&self, visit: &Visit, secret: &str) -> Result<(), Refusal> {
        if visit.is_from_this_machine() && is_secret(secret, &self.register.secrets.teacher) {
            return Ok(());
        }
        let why = t!(
            "The grid opens only on the teacher's machine, at the address that the server printed."
        );
        Err((403, why))
    }
}

impl Service for Room {
    type Call = Call;

    fn get(&self, visit: &Visit) -> Reply {
        let reply = match visit.head.uri.path().strip_prefix(GRID) {
            Some(secret) => {
                let query = visit.head.uri.query().unwrap_or_default();
                match (self.admit_teacher(visit, secret)).and_then(|()| self.teacher().page(query))
                {
                    Ok(html) => reply(200, "text/html", html),
                    Err((status, why)) => reply(status, "text/plain", why),
                }
            }
            None => {
                let mut about = json!(self.register.settings());
                (about["kind"], about["url"]) = ("class".into(), server::CALLS.into());
                self.book.get(visit, &server::script(about))
            }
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
            is_allowed.then_some(call).ok_or_else(pupil::too_many)
        };
        let token = visit.header("x-janken-token");
        let member = self.register.find(&tag(token)).ok_or_else(pupil::stranger);
        Ok(match visit.call() {
            "join" => {
                let join = at_pace(Call::Join(visit.peer), JOINS)?;
                let is_invited = is_secret(token, &self.register.secrets.code);
                let call = if is_invited {
                    join
                } else {
                    Call::Return(member?)
                };
                (call, LARGEST_JOIN)
            }
            "me" => (Call::Me(member?), LARGEST_JOIN),
            "run" => (at_pace(Call::Run(member?), RUNS)?, Run::MOST_BYTES),
            "save" => (at_pace(Call::Save(member?), SAVES)?, LARGEST_WORK),
            "deliver" => {
                let number = self.register.find(token).map_or(member, Ok)?;
                (at_pace(Call::Deliver(number), SAVES)?, LARGEST_WORK)
            }
            "hand-in" => (at_pace(Call::HandIn(member?), HAND_INS)?, LARGEST_WORK / 2),
            "list" => (self.admit_teacher(visit, token)).map(|()| (Call::List, list::LARGEST))?,
            "change" => {
                (self.admit_teacher(visit, token)).map(|()| (Call::Change, LARGEST_JOIN))?
            }
            _ => return Err((404, "There is no such request.".into())),
        })
    }

    fn post(&self, call: Call, visit: &Visit, body: &[u8]) -> Result<Value, Refusal> {
        match call {
            Call::Join(_) => pupil::join(&self.course, &self.register, body),
            Call::Me(number) => self.pupil(number).me(),
            Call::Return(number) => self.pupil(number).come_back(),
            Call::Run(number) => self.pupil(number).run(body, |program| {
                let turn = self.queue.wait((number, visit.peer));
                let _turn = turn.ok_or_else(pupil::too_many)?;
                self.sandbox.run(program).map_err(pupil::ours)
            }),
            Call::Save(number) => self.pupil(number).save(body),
            Call::Deliver(number) => self.pupil(number).deliver(body),
            Call::HandIn(number) => self.pupil(number).hand_in(body),
            Call::List => self.teacher().enrol(body),
            Call::Change => self.teacher().change(body),
        }
    }
}
