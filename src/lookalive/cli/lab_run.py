"""Running a simulation at the terminal: its progress, its summary and its files."""

import json
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace
from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.progress import track

from lookalive.cli.terminal import say
from lookalive.lab import report, sheet, wording, workers
from lookalive.lab.experiment import Experiment, Outcome
from lookalive.lab.guard import BotFault
from lookalive.lab.summary import Summary, summarise

PROGRESS_LINE_EVERY_S = 5
INTERRUPTED = 130


class Outputs(NamedTuple):
    as_json: bool
    csv: Path | None
    html: Path | None
    records: Path | None


def run(experiment: Experiment, outputs: Outputs, jobs: int | None, patience_s: float) -> int:
    """Returns the exit status."""
    try:
        if objection := _objection(experiment, outputs):
            say(objection, error=True)
            return 2
        _prepare(outputs)
        outcomes = _play(experiment, outputs.records, jobs or workers.cores(), patience_s)
        summary = summarise(experiment, outcomes)
        _print(summary, outputs.as_json)
        if outputs.csv:
            _write(outputs.csv, sheet.as_csv(experiment, outcomes))
        if outputs.html:
            _write(outputs.html, report.as_html(summary, outcomes))
    except BotFault as fault:
        for line in str(fault).splitlines():
            say(line, error=True)
        return 1
    except KeyboardInterrupt:
        kept = f", but for the records so far in {outputs.records}" if outputs.records else ""
        say(f"Interrupted: nothing was written{kept}.", error=True)
        return INTERRUPTED
    except OSError as error:
        if error.filename is None:
            raise
        say(f"cannot write {error.filename}: {error.strerror}", error=True)
        return 1
    return 0


def _objection(experiment: Experiment, outputs: Outputs) -> str | None:
    """Why these outputs would lose something, or are not what was meant."""
    paths = [path for path in (outputs.csv, outputs.html, outputs.records) if path]
    if flags := [path for path in paths if str(path).startswith("--")]:
        return f"{flags[0]} is a flag, but the one before it needs a file's name"
    if len({path.resolve() for path in paths}) < len(paths):
        return "--csv, --html and --records each need a name of their own"
    folder = outputs.records
    if folder and folder.is_file():
        return f"{folder} is a file, but --records needs a folder"
    if folder and any(folder.glob(f"{_record_prefix(experiment)}*.json")):
        return f"{folder} holds records of this game and seed: empty it, or choose another folder"
    return None


def _record_prefix(experiment: Experiment) -> str:
    return f"{experiment.setup.game}-seed{experiment.seed}-"


def _prepare(outputs: Outputs) -> None:
    """Find out now, and not after a long run, that a file cannot be written."""
    if outputs.records:
        outputs.records.mkdir(parents=True, exist_ok=True)
    for file in filter(None, (outputs.csv, outputs.html)):
        file.parent.mkdir(parents=True, exist_ok=True)
        existed = file.exists() or file.is_symlink()
        file.open("ab").close()
        if not existed:
            file.unlink()


def _play(
    experiment: Experiment, records: Path | None, jobs: int, patience_s: float
) -> list[Outcome]:
    played = workers.play_all(experiment, jobs, patience_s, recorded=records is not None)
    outcomes = []
    with closing(played):
        for outcome in _with_progress(played, experiment.games):
            if records and outcome.record:
                number = str(outcome.number).zfill(len(str(experiment.games)))
                _write(records / f"{_record_prefix(experiment)}{number}.json", outcome.record)
            outcomes.append(replace(outcome, record=None))
    for seat, bot in enumerate(experiment.bots):
        if all(seat in outcome.idle for outcome in outcomes):
            say(f"{bot} in seat {seat} never moved: the time limits played for it", error=True)
    return sorted(outcomes, key=lambda outcome: outcome.number)


def _with_progress(outcomes: Iterable[Outcome], games: int) -> Iterator[Outcome]:
    """A bar on a terminal, and a line now and then in a log."""
    if sys.stderr.isatty():
        yield from track(outcomes, "Playing", games, console=Console(stderr=True), transient=True)
        return
    told_at = time.monotonic()
    for count, outcome in enumerate(outcomes, start=1):
        if count == games or time.monotonic() - told_at > PROGRESS_LINE_EVERY_S:
            say(f"Played {count} of {games}", error=True)
            told_at = time.monotonic()
        yield outcome


def _print(summary: Summary, as_json: bool) -> None:
    if as_json:
        print(json.dumps(msgspec.to_builtins(summary)))
        return
    rows = wording.table(summary)
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    table = ["  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows]
    heading = [wording.title(summary), wording.conditions(summary)]
    for line in [*heading, "", *table, "", *wording.length_and_ties(summary)]:
        say(line)


def _write(file: Path, text: str) -> None:
    try:
        file.write_bytes(text.encode(errors="backslashreplace"))
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from error
