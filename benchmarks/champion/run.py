"""Measures the learning opponents. docs/measurements.md gives the method."""

import argparse
import csv
import ctypes
import re
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Protocol

import pyspiel  # type: ignore[import-not-found]

OURS = ("frequency", "markov", "champion")
THROWS = 1000
# OpenSpiel numbers rock 0, paper 1, scissors 2: each beats the one before.
LETTERS = "rps"
GAME = pyspiel.load_game(
    f"repeated_game(stage_game=matrix_rps(),num_repetitions={THROWS})"
)
BOTS: list[str] = pyspiel.roshambo_bot_names()
LIBC = ctypes.CDLL(None)
# The champion was tuned on seeds below this.
FIRST_SEED = 100_000_000


class Player(Protocol):
    def step(self, state: Any) -> int:
        """Returns the next hand, given the match so far."""


class LinePlayer:
    """Our opponents, behind crates/janken-cli/examples/line_player.rs."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.process = process
        self.opening = ""

    def ask(self, line: str) -> str:
        assert self.process.stdin
        assert self.process.stdout
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()
        reply = self.process.stdout.readline().decode().strip()
        if not reply:
            sys.exit(f"line_player stopped at {line!r}")
        return reply

    def step(self, state: Any) -> int:
        history = state.history()
        reply = self.ask(LETTERS[history[-1]]) if history else self.opening
        return LETTERS.index(reply)

    def resident_kib(self) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0])


class Recording:
    """A person's throws, replayed whatever the other player does."""

    def __init__(self, throws: str) -> None:
        self.throws = iter(throws)

    def step(self, state: Any) -> int:
        return LETTERS.index(next(self.throws))


def seat(name: str, seed: int, ours: LinePlayer) -> Player:
    """Makes a fresh first player, and seeds everyone's chance."""
    # The bots draw on the C library's generator.
    LIBC.srandom(seed)
    if name in OURS:
        ours.opening = ours.ask(f"new {name} {seed}")
        return ours
    bot: Player = pyspiel.make_roshambo_bot(0, name, THROWS)
    return bot


def net_wins(first: Player, second: Player, throws: int) -> float:
    state = GAME.new_initial_state()
    for _ in range(throws):
        state.apply_actions([first.step(state), second.step(state)])
    return float(state.returns()[0])


def against_bots(name: str, matches: int, ours: LinePlayer) -> Iterator[float]:
    """Yields the mean net wins of each pass through all the bots."""
    for match in range(matches):
        total = 0.0
        for number, bot in enumerate(BOTS):
            first = seat(name, FIRST_SEED + match * len(BOTS) + number, ours)
            second = pyspiel.make_roshambo_bot(1, bot, THROWS)
            total += net_wins(first, second, THROWS)
        yield total / len(BOTS)


def against_people(name: str, games: list[str], ours: LinePlayer) -> Iterator[float]:
    """Yields the net wins per 100 throws against each recording."""
    for number, throws in enumerate(games):
        first = seat(name, FIRST_SEED + number, ours)
        yield 100 * net_wins(first, Recording(throws), len(throws)) / len(throws)


def mean_and_error(samples: Sequence[float]) -> list[str]:
    error = statistics.stdev(samples) / len(samples) ** 0.5
    return [f"{statistics.mean(samples):.1f}", f"{error:.1f}"]


def scores(args: argparse.Namespace, ours: LinePlayer) -> Iterator[list[str]]:
    yield ["opponent"] + [
        column + suffix
        for column in ("bots", "people_held_out", "people_all")
        for suffix in ("", "_error")
    ]
    for name in (*OURS, "greenberg"):
        bots = list(against_bots(name, args.matches, ours))
        people = list(against_people(name, args.people, ours))
        # The champion was tuned on the first, third, fifth... recordings.
        columns = (bots, people[1::2], people)
        yield [name] + [cell for c in columns for cell in mean_and_error(c)]


def cost(ours: LinePlayer) -> Iterator[list[str]]:
    yield ["opponent", "after_throws", "ns_per_throw", "resident_kib"]
    batch, batches = 1000, 100
    for name in OURS:
        ours.ask(f"new {name} {FIRST_SEED}")
        for tenth in range(1, 11):
            times = [int(ours.ask(f"time {batch}")) for _ in range(batches)]
            if tenth in (1, 10):
                # The median ignores batches that another process interrupted.
                each = round(statistics.median(times) / batch)
                throws = tenth * batch * batches
                yield [name, str(throws), str(each), str(ours.resident_kib())]


def recordings(path: str) -> list[str]:
    try:
        games = Path(path).read_text(encoding="utf-8").splitlines()
    except (OSError, UnicodeError) as error:
        raise argparse.ArgumentTypeError(str(error)) from error
    for number, throws in enumerate(games, start=1):
        if not re.fullmatch(f"[{LETTERS}]{{1,{THROWS}}}", throws):
            message = f"line {number} must be 1 to {THROWS} of the letters r, p, s"
            raise argparse.ArgumentTypeError(message)
    if len(games) < 4:
        raise argparse.ArgumentTypeError("standard errors need at least 4 lines")
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--player",
        type=Path,
        default=Path(__file__).parents[2] / "target/release/examples/line_player",
        help="the built line_player example",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    scoring = commands.add_parser("scores", help="play the bots and the recordings")
    scoring.add_argument("people", type=recordings, help="a file of recorded throws")
    scoring.add_argument("--matches", type=int, default=50, help="against each bot")
    commands.add_parser("cost", help="time and memory over a million throws")
    args = parser.parse_args()
    if args.command == "scores" and args.matches < 2:
        parser.error("standard errors need --matches of at least 2")
    if not args.player.is_file():
        parser.error(
            f"{args.player} is missing; build it with "
            "`cargo build --release -p janken-cli --example line_player`"
        )

    pipe = subprocess.PIPE
    with subprocess.Popen([args.player.resolve()], stdin=pipe, stdout=pipe) as process:
        ours = LinePlayer(process)
        rows = scores(args, ours) if args.command == "scores" else cost(ours)
        csv.writer(sys.stdout, lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    main()
