"""The games of an experiment as CSV, one row each."""

import csv
import io
from collections.abc import Iterable

from lookalive.lab.experiment import Experiment, Outcome

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_csv(experiment: Experiment, outcomes: Iterable[Outcome]) -> str:
    text = io.StringIO()
    rows = csv.writer(text)
    seats = range(len(experiment.bots))
    by_seat = [f"{column}_{seat}" for seat in seats for column in ("bot", "score", "win")]
    rows.writerow(["game", "seconds", "actions", "tie", *by_seat])
    for outcome in outcomes:
        row: list[object] = [outcome.number, outcome.seconds, outcome.actions]
        row.append(int(len(outcome.winners) > 1))
        for seat, bot in enumerate(experiment.bots):
            row += [_as_text(bot), outcome.scores[seat], f"{outcome.share(seat):g}"]
        rows.writerow(row)
    written = text.getvalue()
    # Without a byte order mark, Excel reads any other letters in a legacy encoding.
    return written if written.isascii() else f"\ufeff{written}"


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from running a name as a formula."""
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell
