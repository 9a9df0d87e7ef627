//! `cargo class cup`: the class's opponents play each other.

mod bot;
mod entrants;
mod season;
mod show;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use course::Course;
use serde::Serialize;

use crate::{hand_in, mark};
use season::Season;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: hand_in::Source,
    /// Where to write index.html
    #[arg(long, value_name = "DIR", required_unless_present = "json")]
    out: Option<PathBuf>,
    /// Plays the same cup again, given the same bots [default: a new one]
    #[arg(long, value_name = "N", value_parser = count)]
    seed: Option<u64>,
    /// How many times each pair meets [default: 2 to 20, fewer in a large class]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=100))]
    matches: Option<u16>,
    /// Print the standings as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Standing<'a> {
    name: &'a str,
    net: f64,
    forfeits: usize,
}

fn count(text: &str) -> Result<u64, String> {
    janken::parse_count(text).ok_or(format!("give a whole number from 0 to {}", u64::MAX))
}

pub fn run(course: &Course, options: &Options) -> Result<()> {
    let Options { source, out, .. } = options;
    let exercise = entrants::exercise(course)?;
    let hand_in::HandIns { pupils, notes } =
        hand_in::read_with(&source.folder, source.list.as_deref(), course)?;
    let (id, shown) = (&exercise.id, source.folder.display());
    ensure!(
        pupils.iter().any(|one| one.work.answers.contains_key(id)),
        "there is no answer to exercise {id} in {shown}: course/sample-bots has some to try"
    );
    let sandbox = mark::get_ready(course, &source.folder, out.as_deref())?;

    let field = entrants::enter(&sandbox, &pupils, exercise)?;
    let seed = match options.seed {
        Some(seed) => seed,
        // Short enough to write on the board.
        None => getrandom::u64()? % 1_000_000,
    };
    let season = Season::play(&field.players, seed, options.matches.map(usize::from))?;
    let mut told = String::from_iter(notes.iter().map(|note| format!("{note}\n")));
    for pupil in pupils.iter().filter(|it| it.work.answers.contains_key(id)) {
        let notes = pupil.work.notes.iter();
        told.extend(notes.map(|note| format!("{}: {note}\n", pupil.name)));
    }
    for (name, why) in &field.absent {
        let why = Vec::from_iter(why.lines().filter(|line| !line.is_empty()).take(2)).join(" ");
        told += &t!("{name} does not play. {why}", name = name, why = why);
        told += "\n";
    }
    told += &t!("To repeat this cup, add --seed {seed}", seed = seed);
    if let Some(page) = out.as_ref().map(|out| out.join("index.html")) {
        show::write(&field, &season, &page, &course.language)?;
        // The standings are left for the page to reveal.
        told += &format!("\n  {}", page.display());
    }

    if options.json {
        let rows = season
            .league
            .standings()
            .into_iter()
            .map(|(player, net)| Standing {
                name: &field.players[player].name,
                net: season::rounded(net),
                forfeits: season.forfeits(player).count(),
            });
        let standings = serde_json::to_string(&Vec::from_iter(rows))?;
        words::warn(told);
        told = format!(r#"{{"standings":{standings}}}"#);
    }
    words::say(told);
    Ok(())
}
