"""How every benchmark reports: a table for people, and then one line of JSON."""

import json
import math
import os
from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console
from rich.table import Table

QUICK = os.environ.get("QUICK", "") not in ("", "0")


def percentile(values: Iterable[float], percent: float) -> float:
    """By nearest rank, so the result is a value that was measured."""
    ordered = sorted(values)
    return ordered[max(0, math.ceil(len(ordered) * percent / 100) - 1)]


def report(
    headings: Sequence[str], rows: Iterable[Sequence[object]], figures: Mapping[str, object]
) -> None:
    table = Table(*headings)
    for row in rows:
        table.add_row(*map(str, row))
    Console(width=120, markup=False).print(table)
    print(json.dumps(figures))
