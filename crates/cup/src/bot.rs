//! A bot, and one match. Each side is a new machine in the sandbox, which is
//! given its own seed, and the other's hands only once both have been thrown.

use anyhow::Result;
use finding::{Finding, Program, Stop, Transcript};
use janken::tournament::Seeds;
use janken::{Hand, Score, formula};
use runner::Runner;
use runner::sandbox::{self, Effort, Machine, Module};

/// As in the exercise's own league.
pub const ROUNDS: usize = 600;
/// An endless loop costs the cup only one round's fuel in each match.
const FUEL_FOR_A_ROUND: u64 = 80_000_000;
/// What the exercise's check has for each of its eight.
const FUEL_FOR_A_MATCH: u64 = 6_000_000_000;

pub struct Bot {
    pub program: Program,
    module: Module,
}

/// What happened in a match.
pub struct Match {
    /// The hands of each round that both sides finished.
    pub rounds: Vec<[Hand; 2]>,
    /// Why each side forfeited, if it did.
    pub faults: [Option<String>; 2],
}

impl Bot {
    /// From code that has a `Challenger`. The inner error says why it does not compile.
    pub fn compile(runner: &Runner, code: &str) -> Result<Result<Bot, Finding>> {
        let program = Program::exercise(code, include_str!("seat.rs"));
        let built = sandbox::build(&runner.compiler, &program, Effort::Optimised)?;
        Ok(match built.module {
            Some(module) => Ok(Bot { program, module }),
            None => {
                let mut finding = finding::read(&program, &built.transcript);
                finding.message += &caveat(&program, &finding);
                Err(finding)
            }
        })
    }

    fn excuse(&self, output: &str, stopped: Option<Stop>) -> String {
        let transcript = Transcript {
            output: Some(output.to_owned()),
            stopped,
            ..Transcript::default()
        };
        let finding = finding::read(&self.program, &transcript);
        finding::excerpt(&finding.message, 2) + &caveat(&self.program, &finding)
    }
}

/// A further line, for a bot that may well play on its author's machine.
fn caveat(program: &Program, finding: &Finding) -> String {
    let is_narrow = sandbox::is_width_suspect(program, finding);
    String::from_iter(is_narrow.then(|| format!("\n{}", finding::narrow_usize())))
}

/// A bot during a match. In what its functions return, the inner error is why it
/// forfeits.
struct Side<'a> {
    bot: &'a Bot,
    machine: Machine,
    fuel: u64,
}

impl Side<'_> {
    fn sit(bot: &Bot, seed: u64) -> Result<Result<Side<'_>, String>> {
        let Ok(mut machine) = Machine::new(&bot.module) else {
            return Ok(Err(bot.excuse("", Some(Stop::Memory))));
        };
        let sat = match machine.start(FUEL_FOR_A_ROUND)? {
            Ok(_) => machine.call("cup_sit", seed, FUEL_FOR_A_ROUND)?,
            Err(stopped) => Err(stopped),
        };
        let sat = sat.map_err(|stopped| bot.excuse(&sandbox::output(&machine), stopped));
        let fuel = FUEL_FOR_A_MATCH;
        Ok(sat.map(|_| Side { bot, machine, fuel }))
    }

    fn throw(&mut self, theirs_before: Option<Hand>) -> Result<Result<Hand, String>> {
        let theirs = theirs_before.map_or(u64::MAX, |hand| hand as u64);
        let fuel = self.fuel.min(FUEL_FOR_A_ROUND);
        let thrown = self.machine.call("cup_throw", theirs, fuel)?;
        self.fuel -= fuel.saturating_sub(self.machine.fuel());
        let hand = thrown.and_then(|number| Hand::from_number(number as usize).ok_or(None));
        Ok(hand.map_err(|stopped| self.bot.excuse(&sandbox::output(&self.machine), stopped)))
    }
}

impl Match {
    /// An error is never a bot's fault.
    pub fn play(bots: [&Bot; 2], seeds: Seeds) -> Result<Match> {
        let mut sides = [Side::sit(bots[0], seeds[0])?, Side::sit(bots[1], seeds[1])?];
        let mut rounds: Vec<[Hand; 2]> = Vec::with_capacity(ROUNDS);
        while rounds.len() < ROUNDS {
            let mut throw = |me: usize| match &mut sides[me] {
                Ok(side) => side.throw(rounds.last().map(|hands| hands[1 - me])),
                Err(why) => Ok(Err(why.clone())),
            };
            match [throw(0)?, throw(1)?] {
                [Ok(a), Ok(b)] => rounds.push([a, b]),
                thrown => {
                    let faults = thrown.map(Result::err);
                    return Ok(Match { rounds, faults });
                }
            }
        }
        let faults = [None, None];
        Ok(Match { rounds, faults })
    }

    /// The first side's wins less its losses. A forfeit loses every round, so that
    /// a bot cannot keep a lead by crashing.
    pub fn net(&self) -> i64 {
        match self.faults.each_ref().map(Option::is_some) {
            [false, false] => {
                let mut score = Score::default();
                for &[a, b] in &self.rounds {
                    score.record(formula::judge(a, b));
                }
                score.net()
            }
            [first, second] => ROUNDS as i64 * (i64::from(second) - i64::from(first)),
        }
    }
}
