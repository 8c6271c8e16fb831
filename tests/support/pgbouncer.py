"""A real PgBouncer on loopback, in transaction mode."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.support.ports import listens, reserved_port, wait_for_start
from tests.support.postgres import RUN_AS, Postgres
from tools.install_programs import find_pgbouncer

# Wiping the session after each transaction fails any client that relies on keeping one.
_CONFIG = """
[databases]
* = host=127.0.0.1 port={postgres_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 2
server_reset_query_always = 1
"""


@contextmanager
def pgbouncer(postgres: Postgres) -> Iterator[int]:
    """Yields its port."""
    program = find_pgbouncer()
    if program is None:
        raise RuntimeError("PgBouncer is not installed: run `make programs`")
    with (
        tempfile.TemporaryDirectory(prefix="lookalive-pgbouncer-") as name,
        reserved_port() as port,
    ):
        folder = Path(name)
        (folder / "users").write_text(f'"lookalive" "{postgres.password}"\n')
        (folder / "config").write_text(_CONFIG.format(postgres_port=postgres.port, port=port))
        folder.chmod(0o755)
        with (
            (folder / "log").open("wb") as log,
            subprocess.Popen([program, "config"], cwd=folder, user=RUN_AS, stderr=log) as process,
        ):
            try:
                wait_for_start(process, lambda: listens(port), folder / "log")
                yield port
            finally:
                process.kill()
