"""``make bench-load``. docs/hosting.md explains the method, and has the figures."""

import json
import os
import resource
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory

from bench.load import colyseus
from bench.load.bare import BareTable
from bench.load.compare import compare_with
from bench.load.matchsticks import ROUND_ACTIONS, BriskTable, MatchsticksTable
from bench.load.rig import ACTIONS_PER_S, IDLE_S, PLAY_S, ROOMS, load, pin
from bench.load.table import Table
from bench.load.trial import Result, Timetable
from bench.report import QUICK, report
from lookalive.store.sqlite.folder import DATABASE_NAME
from tests.support.ports import listens, reserved_port, wait_for_start
from tests.support.server import NO_LIMITS, ROOT, serving

BRISK_TEMPO = 0.01
HEADINGS = (
    "server",
    "rooms",
    "actions a second",
    "µs an action (× bare)",
    "core when idle",
    "p50 / p99 ms",
    "frames an action",
    "KiB a connection",
)


def try_lookalive(rooms: int, actions_per_s: float) -> tuple[Result, str]:
    """Also returns a frame of the average size. Fewer rooms reach a rate by shorter scenes."""
    every_s = rooms / actions_per_s
    timetable = Timetable(IDLE_S, every_s * ROUND_ACTIONS, 1, PLAY_S)
    kind, tempo = (MatchsticksTable, 1) if every_s > 0.9 else (BriskTable, BRISK_TEMPO)
    pin(to_servers_core=True)
    # The journal goes on a real disk, which the usual temporary folder may not be.
    with TemporaryDirectory(dir="/var/tmp") as data:
        notebook = Path(data, "waits.json")
        launcher = [sys.executable, "-m", "bench.load.node", str(notebook)]
        with serving(data=data, limits=NO_LIMITS, tempo=tempo, launcher=launcher) as server:
            pid, port = server.process.pid, server.port
            result, tables = load(pid, port, kind, rooms, actions_per_s, timetable)
            server.stop()
        disk_bytes = Path(data, DATABASE_NAME).stat().st_size
        waits_ms = json.loads(notebook.read_text())
    for command in result.latencies_ms.keys() & waits_ms:
        result.latencies_ms[command] -= waits_ms[command]
    result = result._replace(disk_bytes=disk_bytes / sum(table.actions for table in tables))
    frames = (frame for table in tables for frame in table.samples if b'"answers"' not in frame)
    return result, min(frames, key=lambda frame: abs(len(frame) - result.frame_bytes)).decode()


def try_rival(command: Sequence[str], kind: type[Table]) -> Result:
    """The command gets a port as its last argument."""
    idle_s, play_s = (0.5, 7) if QUICK else (IDLE_S, PLAY_S)
    timetable = Timetable(idle_s, ROOMS / ACTIONS_PER_S, 1, play_s)
    pin(to_servers_core=True)
    with reserved_port() as port, NamedTemporaryFile() as log:
        process = subprocess.Popen([*command, str(port)], cwd=ROOT, stdout=log, stderr=log)
        try:
            wait_for_start(process, lambda: listens(port), Path(log.name))
            return load(process.pid, port, kind, ROOMS, ACTIONS_PER_S, timetable)[0]
        finally:
            process.kill()
            process.wait()


def main() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if commit := os.environ.get("BEFORE"):
        compare_with(commit)
        return
    ours, frame = try_lookalive(ROOMS, ACTIONS_PER_S)
    bare = try_rival([sys.executable, "-m", "bench.load.bare", frame], BareTable)
    results = {"Lookalive": ours, "bare handler": bare}
    figures = {
        "rooms": ours.rooms,
        "actions_per_s": round(ours.actions_per_s),
        "p99_ms": round(ours.latency_ms(99), 1),
        "cpu_us_per_action": round(ours.cpu_us),
        "bare_cpu_us_per_action": round(bare.cpu_us),
        "cpu_vs_bare": round(ours.cpu_us / bare.cpu_us, 2),
        "cpu_vs_bare_with_pings": round(ours.cpu_with_idle_us / bare.cpu_with_idle_us, 2),
        "idle_ping_cores": round(ours.idle_cores, 3),
        "disk_bytes_per_action": round(ours.disk_bytes),
        "kib_per_connection": round(ours.kib_per_connection, 1),
    }
    if not QUICK:
        with TemporaryDirectory() as folder:
            rival = try_rival(colyseus.install(Path(folder)), colyseus.ColyseusTable)
        few, _ = try_lookalive(ROOMS // 10, ACTIONS_PER_S)
        quiet, _ = try_lookalive(ROOMS // 10, ACTIONS_PER_S / 10)
        results |= {"Colyseus": rival, "Lookalive, brisk": few, "Lookalive, quiet": quiet}
        figures["colyseus_cpu_vs_bare"] = round(rival.cpu_us / bare.cpu_us, 2)
        figures["cpu_1000_vs_100_rooms"] = round(ours.cpu_us / few.cpu_us, 2)
    rows = [
        (
            name,
            result.rooms,
            round(result.actions_per_s),
            f"{result.cpu_us:.0f} ({result.cpu_us / bare.cpu_us:.2f})",
            f"{result.idle_cores:.1%}",
            f"{result.latency_ms(50):.1f} / {result.latency_ms(99):.1f}",
            f"{result.frames_per_action:.1f} × {result.frame_bytes:.0f} B",
            f"{result.kib_per_connection:.1f}",
        )
        for name, result in results.items()
    ]
    report(HEADINGS, rows, figures)


if __name__ == "__main__":
    main()
