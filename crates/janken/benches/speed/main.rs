//! Chapter 11's benchmark. `docs/measurements.md` says how to run and record it.

mod record;

use std::hint::black_box;
use std::process::ExitCode;
use std::sync::LazyLock;

use divan::Bencher;
use janken::speed::{self, MaskFinder, VARIANTS};
use janken::{Hand, Outcome, dice, formula, if_else, table};

/// Far more than any cache holds. `cargo test --benches` only checks that the
/// benchmark runs, and gets a small crowd.
const PLAYERS: usize = if cfg!(debug_assertions) {
    10_000
} else {
    200_000_000
};

/// Too many for the processor to learn which branch comes next.
const GAMES: usize = 1_000_000;

static CROWD: LazyLock<Vec<Hand>> = LazyLock::new(|| speed::two_kinds(PLAYERS, &mut dice(11)));

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().collect();
    let Some(flag) = args.iter().position(|arg| arg == "--record") else {
        divan::main();
        return ExitCode::SUCCESS;
    };
    match record::record(args.get(flag + 1)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn time_crowd(bencher: Bencher, find_mask: MaskFinder) {
    // The crowd is dealt before the clock starts.
    let hands: &[Hand] = &CROWD;
    // black_box stops the compiler from working out the answer ahead
    // of time, and from dropping work whose answer is never used.
    bencher.bench(|| black_box(find_mask(black_box(hands))));
}

#[divan::bench(args = VARIANTS.map(|(name, _)| name), sample_count = 51, sample_size = 1, max_time = 8)]
fn crowd(bencher: Bencher, name: &str) {
    if let Some(&(_, variant)) = VARIANTS.iter().find(|variant| variant.0 == name) {
        time_crowd(bencher, variant);
    }
}

#[divan::bench(sample_count = 51, sample_size = 1)]
fn plain_or(bencher: Bencher) {
    time_crowd(bencher, speed::plain_or);
}

/// Generic, so that each judge is compiled into the loop as it would be in a
/// real program, and the time is not that of a call through a pointer.
fn time_games(bencher: Bencher, judge: impl Fn(Hand, Hand) -> Outcome + Sync) {
    let mut dice = dice(11);
    let mut throw = || Hand::random(&mut dice);
    let games: Vec<(Hand, Hand)> = (0..GAMES).map(|_| (throw(), throw())).collect();
    bencher.bench(|| {
        for &(a, b) in black_box(&games) {
            black_box(judge(a, b));
        }
    });
}

#[divan::bench(args = JUDGES, sample_count = 51, sample_size = 1)]
fn game(bencher: Bencher, name: &str) {
    match name {
        "if_else" => time_games(bencher, if_else::judge),
        "table" => time_games(bencher, table::judge),
        _ => time_games(bencher, formula::judge),
    }
}

const JUDGES: [&str; 3] = ["if_else", "table", "formula"];
