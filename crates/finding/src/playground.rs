//! Talking to the Rust Playground's `/execute`.

use serde::{Deserialize, Serialize};

use crate::{Program, Programs, Stop, Transcript};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Request<'a> {
    channel: &'a str,
    mode: &'a str,
    edition: &'a str,
    crate_type: &'a str,
    tests: bool,
    code: &'a str,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reply {
    exit_detail: Option<String>,
    stdout: Option<String>,
    stderr: Option<String>,
    error: Option<String>,
}

/// Why a reply says nothing about the reader's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Timeout,
    Busy,
    Garbled,
}

/// The JSON that asks for `program` to be run.
pub fn request(program: &Program, programs: &Programs) -> String {
    let request = Request {
        channel: "stable",
        mode: if program.release { "release" } else { "debug" },
        edition: "2024",
        crate_type: "bin",
        tests: false,
        code: &program.source_with(Some(&programs.crates)),
    };
    serde_json::to_string(&request).unwrap_or_default()
}

/// Reads the reply, which came with an HTTP `status`.
pub fn transcript(status: u16, body: &str) -> Result<Transcript, Failure> {
    let reply = serde_json::from_str::<Reply>(body).ok();
    let error = reply.as_ref().and_then(|reply| reply.error.as_deref());
    let detail = reply.as_ref().and_then(|one| one.exit_detail.as_deref());
    if detail.is_some_and(|detail| detail.contains("SIGKILL")) {
        return Err(Failure::Timeout);
    }
    match (status, error.unwrap_or_default()) {
        (_, error) if error.contains("bytes of output") => {
            return Ok(Transcript {
                compiler: String::new(),
                output: Some(String::new()),
                stopped: Some(Stop::Output),
                ..Transcript::default()
            });
        }
        (status, error) if matches!(status, 408 | 504) || error.contains("timed out") => {
            return Err(Failure::Timeout);
        }
        (429 | 500.., _) => return Err(Failure::Busy),
        _ => {}
    }
    let texts = reply.and_then(|reply| reply.stdout.zip(reply.stderr));
    let (stdout, stderr) = texts.filter(|_| status == 200).ok_or(Failure::Garbled)?;

    // Cargo's line stands between what rustc said and what the program did.
    let (compiler, output) = match format!("\n{stderr}").split_once("\n     Running `") {
        // The harness speaks first, so without it the program never ran.
        Some(_) if !stdout.contains(crate::MARK) => return Err(Failure::Timeout),
        Some((compiler, rest)) => {
            let printed = rest.split_once('\n').unwrap_or_default().1;
            (compiler.to_owned(), Some(stdout + printed))
        }
        None if stderr.contains("\nerror") || stderr.starts_with("error") => (stderr, None),
        None if stderr.contains("Compiling") => return Err(Failure::Timeout),
        None => return Err(Failure::Garbled),
    };
    Ok(Transcript {
        compiler,
        output,
        stopped: None,
        ..Transcript::default()
    })
}
