//! From a transcript to a finding.

use crate::advice;
use crate::diagnostic::{self, Diagnostic};
use crate::message::worded;
use crate::transcript::Log;
use crate::{Finding, Mark, Picture, Program, Status, Stop, Transcript, excerpt};

const MOST_WARNINGS: usize = 3;
const MOST_MARKS: usize = 20;

/// Says what the run of `program` shows. The words of its check play no part.
pub fn read(program: &Program, transcript: &Transcript) -> Finding {
    if let Some(fault) = &transcript.broken_check {
        let why = t!(
            "This exercise's check has a mistake of its own, so it says nothing about the answer. Its author has to mend it."
        );
        return Finding::new(Status::Unreachable, format!("{why}\n\n{fault}"));
    }
    let mut finding = read_as_it_is(program, transcript);
    if transcript.is_narrow {
        finding.advice = narrow_usize();
    }
    finding
}

/// The line of the check at which a run failed, and how. An answer can cause that too.
pub fn fault_in_check(program: &Program, transcript: &Transcript) -> Option<(usize, String)> {
    if let Some(output) = &transcript.output {
        let [line, _, text] = fields(Log::read(output).get("panicked")?);
        return Some((program.check_line(line.parse().ok()?)?, excerpt(&text, 2)));
    }
    let diagnostics = diagnostic::parse(&transcript.compiler);
    let mut errors = diagnostics.iter().filter(|one| one.is_error);
    errors.find_map(|error| Some((program.check_line(error.place?.0)?, error.summary())))
}

/// What to say where [`Transcript::is_narrow`] holds.
pub fn narrow_usize() -> String {
    t!(
        "In class a `usize` has 32 bits, and stops at about four billion. Work out large numbers as `u64`, and turn only the small result into a `usize`."
    )
}

fn read_as_it_is(program: &Program, transcript: &Transcript) -> Finding {
    let diagnostics = diagnostic::parse(&transcript.compiler);
    let Some(output) = &transcript.output else {
        return refused(program, transcript, &diagnostics);
    };
    let log = Log::read(output);
    let mut finding = ran(program, &log, transcript.stopped);
    if matches!(
        finding.status,
        Status::Passed | Status::Unfinished | Status::Unreachable
    ) {
        return finding;
    }

    let mut warnings: Vec<&Diagnostic> = diagnostics.iter().collect();
    warnings.retain(|warning| warning.line(program).is_some());
    // A warning about tidiness seldom names the bug.
    let tidy = [
        "unused import",
        "unnecessary",
        "case name",
        "need to be mutable",
    ];
    warnings.sort_by_key(|warning| tidy.iter().any(|word| warning.summary().contains(word)));
    warnings.truncate(MOST_WARNINGS);

    let about =
        |warning: &&Diagnostic| advice::on(program, &warning.words(), warning.line(program));
    let line = finding.marks.first().map(|mark| mark.line);
    // The table knows English only.
    let answer = (log.get("differs")).map(|both| format!("you said {both}"));
    let said = answer.as_deref().or(log.get("panicked"));
    let slip =
        advice::on(program, said.unwrap_or_default(), line).or(warnings.iter().find_map(about));
    finding.advice = slip.unwrap_or_default();
    let shown: Vec<String> = warnings.iter().map(|w| w.shown(program, false)).collect();
    finding.warnings = shown.join("\n\n");
    (finding.marks).extend(warnings.iter().filter_map(|warning| warning.mark(program)));
    finding
}

/// The finding on a program that did not compile.
fn refused(program: &Program, transcript: &Transcript, diagnostics: &[Diagnostic]) -> Finding {
    if transcript.stopped.is_some() {
        let message = t!("The compiler could not finish with this code, so it was stopped.");
        return Finding::new(Status::CompileError, message);
    }
    let errors = || diagnostics.iter().filter(|one| one.is_error);
    // Later errors are often echoes of the first.
    let own = errors().find(|error| error.line(program).is_some());
    // Line 1 holds our crates, where they are written in.
    let is_ours = |error: &Diagnostic| error.place.is_some_and(|(line, _)| line == 1);
    let placed = errors().find(|error| error.place.is_some());

    let Some(error) = own
        .or(placed)
        .filter(|_| own.is_some() || !errors().any(is_ours))
    else {
        let fault = t!(
            "The book's own code did not compile there, perhaps because Rust has moved on. That is our fault, not yours."
        );
        let detail = (errors().next()).map_or(excerpt(&transcript.compiler, 5), |e| e.summary());
        return Finding::new(Status::Unreachable, format!("{fault}\n\n{detail}"));
    };
    let (advice, lead, text) = if own.is_some() {
        let advice = advice::on(program, &error.words(), error.line(program));
        // Beside our advice, rustc's would be a second opinion, and may mislead.
        let text = error.shown(program, advice.is_none());
        (advice, t!("The compiler's first complaint:"), text)
    } else if program.has_check() {
        let lead = t!("The check cannot use your code. Keep the starter's names, types and `pub`.");
        (None, lead, error.summary().replace("crate::", ""))
    } else {
        (None, t!("The compiler's first complaint:"), error.summary())
    };
    let marks = errors().filter_map(|error| error.mark(program));
    Finding {
        advice: advice.unwrap_or_default(),
        marks: marks.take(MOST_MARKS).collect(),
        ..Finding::new(Status::CompileError, format!("{lead}\n\n{text}"))
    }
}

/// The finding on a program that ran.
fn ran(program: &Program, log: &Log, stopped: Option<Stop>) -> Finding {
    let panic = log.get("panicked").map(|panic| {
        let [line, column, text] = fields(panic);
        let line = line.parse().ok().and_then(|line| program.own_line(line));
        (line, column.parse().unwrap_or(1), text)
    });
    let (status, why) = match &panic {
        Some((line, _, text)) => panicked(*line, text),
        None => ended(program, log, stopped),
    };
    let message = match (status, log.get("case").map(worded)) {
        (Status::Passed | Status::Unfinished | Status::Unreachable, _) | (_, None) => why,
        (_, Some(case)) => t!("{case}: {why}", case = case, why = why),
    };
    let mut finding = Finding::new(status, excerpt(&message, 10));
    if let Some((Some(line), column, _)) = panic {
        finding.marks.push(Mark {
            line,
            column,
            length: 1,
            error: status == Status::Panicked,
            text: finding.message.clone(),
        });
    }
    if !program.has_check() {
        finding.printed = excerpt(&log.printed, 200);
    } else if status != Status::Passed {
        finding.printed = excerpt(&log.printed, 10);
        finding.case = excerpt(&log.get("case").map(worded).unwrap_or_default(), 1);
    }

    let games = (log.get("games")).map(|games| Picture::Games(games.lines().map(fields).collect()));
    let league: Option<Vec<_>> = (log.get("league")).map(|rows| rows.lines().map(fields).collect());
    let note = league.as_deref().map(league_table);
    finding.note = excerpt(
        &note.or(log.get("note").map(worded)).unwrap_or_default(),
        20,
    );
    finding.picture = (games.or(league.map(Picture::League)))
        .or(log.get("masks").map(|masks| Picture::Masks(fields(masks))));
    finding
}

/// The parts of a message, which has tabs between them.
fn fields<const N: usize>(text: &str) -> [String; N] {
    let mut parts = text.splitn(N, '\t');
    std::array::from_fn(|_| parts.next().unwrap_or_default().to_owned())
}

fn panicked(line: Option<usize>, text: &str) -> (Status, String) {
    let is_todo = text.starts_with("not yet implemented");
    let why = match (line, is_todo) {
        (Some(line), true) => t!("replace the todo!() on line {line}", line = line),
        (None, true) => t!("replace the todo!()"),
        (Some(line), false) => t!(
            "the program panicked on line {line}: {text}",
            line = line,
            text = text
        ),
        (None, false) => t!("the program panicked: {text}", text = text),
    };
    let status = if is_todo {
        Status::Unfinished
    } else {
        Status::Panicked
    };
    (status, why)
}

/// How a program that did not panic came to its end.
fn ended(program: &Program, log: &Log, stopped: Option<Stop>) -> (Status, String) {
    if let Some([yours, right]) = log.get("differs").map(fields) {
        let why = t!(
            "you said {yours}, the rules say {right}",
            yours = worded(&yours),
            right = worded(&right)
        );
        return (Status::Wrong, why);
    } else if let Some(why) = log.get("wrong") {
        return (Status::Wrong, worded(why));
    } else if log.get("passed").is_some() {
        return (Status::Passed, String::new());
    }
    let stopped = match log.get("stopped") {
        Some("time") => Some(Stop::Time),
        Some("memory") => Some(Stop::Memory),
        Some(_) => {
            return (
                Status::Unreachable,
                t!(
                    "The Playground was too slow to finish this time. That says nothing about your code: try again in a moment."
                ),
            );
        }
        None if log.printed.contains("overflowed its stack") => Some(Stop::Stack),
        None => stopped,
    };
    match stopped {
        Some(Stop::Time) => (
            Status::Endless,
            t!(
                "your code was taking too long, so it was stopped. Is there a loop that never ends, or a slow one?"
            ),
        ),
        Some(Stop::Output) => (
            Status::Endless,
            t!(
                "your code kept printing, so it was stopped. Is there a loop that never ends, or a println! too many?"
            ),
        ),
        Some(Stop::Memory) => (
            Status::Crashed,
            t!(
                "your code ran out of memory. Does it build something enormous, or push in a loop that never ends?"
            ),
        ),
        Some(Stop::Stack) => (
            Status::Crashed,
            t!("the stack overflowed. Does a function call itself for ever, or hold a huge array?"),
        ),
        None if program.has_check() => (
            Status::Crashed,
            t!("the program ended before the check did. Return the answer, and do not exit."),
        ),
        // A snippet is free to exit.
        None => (Status::Passed, String::new()),
    }
}

fn league_table(rows: &[[String; 3]]) -> String {
    let mut table = t!("Net wins per 100 rounds    on average   you against it");
    for (place, [name, average, against]) in (1..).zip(rows) {
        table += format!("\n{place}. {name:<23}{average:>11}{against:>17}").trim_end();
    }
    table
}
