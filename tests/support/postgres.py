"""A throwaway PostgreSQL on loopback."""

import itertools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.support.ports import reserved_port, wait_for_start
from tools.install_programs import find_postgres

RUN_AS = "nobody" if os.geteuid() == 0 else None
"""PostgreSQL refuses to run as root."""


class Postgres:
    def __init__(self, programs: Path, folder: Path, port: int, *, fsync: bool) -> None:
        self.port = port
        self.password = secrets.token_hex(8)
        self._programs, self._folder = programs, folder
        self._fsync = fsync
        self._numbers = itertools.count(1)
        (folder / "password").write_text(self.password)
        if RUN_AS:
            shutil.chown(folder, RUN_AS)
            shutil.chown(folder / "password", RUN_AS)
        options = "-D data -U lookalive -A scram-sha-256 --pwfile password -E UTF8 --no-locale -N"
        if self._run("initdb", *options.split()).wait():
            raise RuntimeError(f"initdb failed:\n{(folder / 'log').read_text()}")
        self.start()

    def url(self, database: str) -> str:
        return f"postgresql://lookalive:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        """Make an empty database, and return its URL."""
        name = f"games_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self) -> None:
        options = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        self._server = self._run("postgres", *options.split(), "-c", f"fsync={self._fsync}")
        wait_for_start(self._server, self._answers, self._folder / "log")

    def crash(self) -> None:
        """Stop with no checkpoint, so that the next start has to recover from the log."""
        self._server.send_signal(signal.SIGQUIT)
        self._server.wait()

    def _answers(self) -> bool:
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def _run(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        with (self._folder / "log").open("ab") as log:
            command = [str(self._programs / program), *arguments]
            return subprocess.Popen(command, cwd=self._folder, user=RUN_AS, stdout=log, stderr=log)


@contextmanager
def postgres(*, fsync: bool = False) -> Iterator[Postgres]:
    """Without `fsync`, commits still survive a crash of PostgreSQL, and recovery is far quicker."""
    programs = find_postgres()
    if programs is None:
        raise RuntimeError("PostgreSQL is not installed: run `make programs`")
    with tempfile.TemporaryDirectory(prefix="lookalive-pg-") as folder, reserved_port() as port:
        server = Postgres(programs, Path(folder), port, fsync=fsync)
        try:
            yield server
        finally:
            server.crash()
