"""A real server, in a process of its own, on loopback."""

import json
import logging
import signal
import subprocess
import sys
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from tests.support.ports import reserved_port, wait_for_start

ROOT = Path(__file__).resolve().parents[2]
PATIENCE_S = 60
READY = "ready on port"
NO_LIMITS = dict.fromkeys(
    ["sockets_per_address", "rooms_per_hour", "wrong_codes_per_hour", "requests_per_minute"], 10**7
)
"""For loads that stand for many addresses."""

_http = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    process: subprocess.Popen[bytes]

    def __init__(self, settings: dict[str, Any], log: Path, launcher: Sequence[str]) -> None:
        self.settings = settings
        """The fields of `Settings`. A change counts from the next start."""
        self._log, self._launcher = log, launcher

    @property
    def port(self) -> int:
        return int(self.settings["port"])

    @property
    def url(self) -> str:
        """With a closing slash."""
        return f"http://127.0.0.1:{self.port}/"

    @property
    def log(self) -> str:
        """All that it has printed, over all its starts."""
        return self._log.read_text() if self._log.exists() else ""

    def start(self) -> None:
        """Start it, again on the same port if it has run before, and wait until it serves."""
        starts = self.log.count(READY)
        with self._log.open("ab") as log:
            command = [*self._launcher, json.dumps(self.settings)]
            self.process = subprocess.Popen(command, cwd=ROOT, stdout=log, stderr=log)
        wait_for_start(self.process, lambda: self.log.count(READY) > starts, self._log)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self) -> int:
        """Send SIGTERM, and return the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE_S)

    def restart(self) -> None:
        """After SIGKILL."""
        self.kill()
        self.start()

    def freeze(self) -> None:
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self.process.send_signal(signal.SIGCONT)

    def create_room(self, game: str, **setup: object) -> str:
        body = json.dumps({"game": game, **setup}).encode()
        with _http.open(f"{self.url}api/rooms", body, PATIENCE_S) as response:
            return str(json.load(response)["code"])

    def metrics(self) -> dict[str, float]:
        """By name, without the `lookalive_`."""
        with _http.open(f"{self.url}metrics", timeout=PATIENCE_S) as response:
            lines = response.read().decode().splitlines()
        samples = (line.rsplit(" ", 1) for line in lines if not line.startswith("#"))
        return {name.removeprefix("lookalive_"): float(value) for name, value in samples}


@contextmanager
def serving(
    *,
    page: Path | str | None = None,
    tempo: float = 1,
    data: Path | str | None = None,
    database: str | None = None,
    limits: Mapping[str, int] | None = None,
    launcher: Sequence[str] = (sys.executable, "-m", "tests.support.server"),
    **settings: object,
) -> Iterator[Server]:
    """Any other field of `Settings` can be given too. Without a place, the data is temporary."""
    with TemporaryDirectory(prefix="lookalive-") as scratch, reserved_port() as port:
        chosen = {
            "host": "127.0.0.1",
            "port": port,
            "data": str(data or Path(scratch, "data")),
            "database": database,
            "page": page and str(page),
            "tempo": tempo,
            "limits": dict(limits or {}),
            "metrics": True,
        }
        server = Server(chosen | settings, Path(scratch, "log"), launcher)
        server.start()
        try:
            yield server
        finally:
            server.kill()
            # pytest shows this when a test fails.
            sys.stderr.writelines(x for x in server.log.splitlines(True) if READY not in x)


def main() -> None:
    from lookalive.server.logs import log_to_stderr
    from lookalive.server.node import run
    from lookalive.server.settings import Settings

    log_to_stderr(logging.INFO)
    settings = msgspec.json.decode(sys.argv[-1], type=Settings)
    run(settings, on_ready=lambda port: print(READY, port, flush=True))


if __name__ == "__main__":
    main()
