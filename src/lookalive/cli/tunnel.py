"""A public address for the server, through cloudflared's quick tunnel."""

import logging
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from ipaddress import ip_address, ip_network
from pathlib import Path

from msgspec.structs import replace
from yarl import URL

from lookalive.cli.flags import environment_for_others
from lookalive.cli.terminal import say
from lookalive.games.errors import LookaliveError
from lookalive.server.settings import Settings

log = logging.getLogger(__name__)

COMPANY = "Cloudflare"
OPEN_WITHIN_S = 40.0
"""cloudflared itself waits 15 s for an address."""
HOW_TO_GET = {
    "win32": "run `winget install --id Cloudflare.cloudflared`, and open a new terminal",
    "darwin": "run `brew install cloudflared`",
}
RELEASES = "https://github.com/cloudflare/cloudflared/releases"
HERE = Path(__file__).parent

# Its errors name api.trycloudflare.com, where it asks for the address.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_INTERRUPTED = re.compile("Retrying connection")


class NoTunnel(LookaliveError):
    """The tunnel program is missing, or gave no address."""


@contextmanager
def sharing(settings: Settings, host: str, port: int, ended: threading.Event) -> Iterator[Settings]:
    """Opens a tunnel to the IP address and port that are bound, and gives the settings behind it.

    It sets `ended` when the tunnel does.
    """
    target = ip_address(host)
    loopback = ip_address("127.0.0.1" if target.version == 4 else "::1")
    target = loopback if target.is_unspecified else target
    program = _find_program()
    say(f"Asking {COMPANY} for a public address...")
    sys.stdout.flush()
    origin = URL.build(scheme="http", host=str(target), port=port)
    with closing(_Tunnel(program, origin, ended)) as tunnel:
        # Cloudflare puts the guest last in X-Forwarded-For, after whatever the guest wrote there.
        proxy = str(ip_network(loopback if target.is_loopback else target))
        yield replace(
            settings,
            public_url=f"{tunnel.address()}/",
            trusted_proxies=(*settings.trusted_proxies, proxy),
            tunnel=COMPANY,
        )


def _find_program() -> str:
    if program := shutil.which("cloudflared"):
        return program
    how = HOW_TO_GET.get(sys.platform, f"install the package for your system from {RELEASES}")
    raise NoTunnel(
        f"--share needs {COMPANY}'s program cloudflared on the PATH. To get it, {how}. "
        "It needs no account."
    )


def _environment() -> dict[str, str]:
    """Without the settings of other tunnels, but for the one that gets round a ban on UDP."""
    return {
        name: value
        for name, value in environment_for_others().items()
        if not name.startswith("TUNNEL_") or name == "TUNNEL_TRANSPORT_PROTOCOL"
    }


class _Tunnel:
    def __init__(self, program: str, origin: URL, ended: threading.Event) -> None:
        self._ended = ended
        self._address: str | None = None
        self._last_line = ""
        self._connected = self._in_use = False
        self._settled = threading.Event()
        self._handover = threading.Lock()
        command = [program, "tunnel", "--config", str(HERE / "cloudflared.yml")]
        self._process = subprocess.Popen(
            [sys.executable, "-I", str(HERE / "tether.py"), *command, "--url", str(origin)],
            env=_environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            # Out of Ctrl-C's reach, so that the server's farewell still gets through.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        threading.Thread(target=self._follow, daemon=True).start()

    def address(self) -> str:
        """Waits until the tunnel is open."""
        deadline = time.monotonic() + OPEN_WITHIN_S
        while not self._settled.is_set() and time.monotonic() < deadline:
            self._settled.wait(0.1)  # On Windows, Ctrl-C does not end a wait.
        with self._handover:
            said = f"It last said: {self._last_line}" if self._last_line else "It said nothing."
            if self._ended.is_set():
                raise NoTunnel(f"cloudflared ended before the tunnel was open. {said}")
            if not self._address:
                raise NoTunnel(f"cloudflared gave no address in {OPEN_WITHIN_S:g} s. {said}")
            if not self._connected:
                log.warning("the tunnel has not connected yet: a firewall may block port 7844")
            self._in_use = True
            return self._address

    def close(self) -> None:
        self._in_use = False
        assert self._process.stdin
        self._process.stdin.close()
        self._process.wait()

    def _follow(self) -> None:
        """Reads all that it prints, or a full pipe would stop it. Its lines can name guests and
        rooms, so none goes to the log."""
        assert self._process.stdout
        with self._process.stdout as output:
            for line in filter(None, map(str.strip, output)):
                with self._handover:
                    self._read(line)
        status = self._process.wait()
        with self._handover:
            self._ended.set()
            self._settled.set()
            if self._in_use:
                log.error(
                    "the tunnel has ended (cloudflared's status was %d), so the public link no "
                    "longer works. Play at home goes on, with new QR codes. For a new link, start "
                    "Lookalive again: the games are saved",
                    status,
                )

    def _read(self, line: str) -> None:
        self._last_line = line
        if not self._address and (found := _ADDRESS.search(line)):
            self._address = found[0]
        elif not self._connected and _CONNECTED.search(line):
            self._connected = True
            if self._in_use:
                log.info("the tunnel is connected")
        elif self._connected and _INTERRUPTED.search(line):
            self._connected = False
            if self._in_use:
                log.warning("the tunnel has lost its connection, and is trying again")
        if self._address and self._connected:
            self._settled.set()
