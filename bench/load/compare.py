"""``make bench-load BEFORE=COMMIT``: what an action costs here and at that commit, by turns.

Both get this tree's load, of clients that know only protocol 1. Pings are counted in.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.load.matchsticks import ROUND_ACTIONS, MatchsticksTable
from bench.load.rig import ACTIONS_PER_S, IDLE_S, PLAY_S, ROOMS, load, pin
from bench.load.trial import Timetable
from bench.report import QUICK, report
from tests.support.server import NO_LIMITS, ROOT, serving

TURNS = 1 if QUICK else 5


def compare_with(commit: str) -> None:
    with TemporaryDirectory() as before:
        git = ["git", "archive", commit, "src"]
        archive = subprocess.run(git, cwd=ROOT, check=True, stdout=subprocess.PIPE)
        subprocess.run(["tar", "-x", "-C", before], input=archive.stdout, check=True)
        turns = [(_cost_us(Path(before)), _cost_us(ROOT)) for _ in range(TURNS)]
    figures = {
        "before_cpu_us_with_pings": round(median(then for then, _ in turns)),
        "cpu_us_with_pings": round(median(now for _, now in turns)),
        "cpu_vs_before": round(median(now / then for then, now in turns), 3),
    }
    rows = [(round(then), round(now), f"{now / then:.3f}") for then, now in turns]
    report((f"µs an action at {commit}", "here", "ratio"), rows, figures)


def _cost_us(tree: Path) -> float:
    timetable = Timetable(IDLE_S, ROOMS / ACTIONS_PER_S * ROUND_ACTIONS, 1, PLAY_S)
    path = f"PYTHONPATH={os.fspath(tree / 'src')}"
    launcher = ["env", path, sys.executable, "-m", "tests.support.server"]
    pin(to_servers_core=True)
    with (
        TemporaryDirectory(dir="/var/tmp") as data,
        serving(data=data, limits=NO_LIMITS, launcher=launcher) as server,
    ):
        pid, port = server.process.pid, server.port
        return load(pid, port, MatchsticksTable, ROOMS, ACTIONS_PER_S, timetable)[
            0
        ].cpu_with_idle_us
