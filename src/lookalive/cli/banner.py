"""What a server says when it has started: where it is, and who can reach it."""

import sys
from collections.abc import Sequence
from ipaddress import ip_address

from rich.console import Console
from yarl import URL

from lookalive.cli.terminal import say
from lookalive.server.invitations import invitation, is_everywhere, is_loopback, qr_rows
from lookalive.server.settings import Settings

QUIET_ZONE = 2
"""In modules."""
_HALF_BLOCKS = {"00": "█", "01": "▀", "10": "▄", "11": " "}
"""By the module above and the one below. The light ones are drawn."""


def announce(settings: Settings, port: int, other_addresses: Sequence[str]) -> None:
    host = "localhost" if is_everywhere(settings.host) else settings.host
    here = URL.build(scheme="http", host=host, port=port, path="/")
    url = invitation(here, settings)
    say(f"Lookalive is running at {url}")
    _draw(qr_rows(url))
    if is_loopback(settings.host):
        say(f"It listens on {here} for this machine only.")
        if not settings.public_url:
            say("To let phones join, start it without --host.")
    elif is_everywhere(settings.host) and not settings.lan_address:
        say("This machine seems to be on no network, so phones cannot join yet.")
    else:
        address = settings.lan_address if is_everywhere(settings.host) else settings.host
        network = "the internet" if _is_public(address) else "your home network"
        say(f"Anyone on {network} can join: scan the code, or open the address.")
        if url != str(here):
            say(f"On this machine: {here}")
    if other_addresses and not settings.public_url:
        others = ", ".join(str(here.with_host(address)) for address in other_addresses)
        say(f"If phones cannot connect, try: {others}")
    place = "PostgreSQL" if settings.database else settings.data
    say(f"Rooms are saved in {place}. Press Ctrl-C to stop.")
    sys.stdout.flush()


def _is_public(host: str | None) -> bool:
    try:
        return ip_address(host or "").is_global
    except ValueError:
        return False


def _draw(rows: Sequence[str]) -> None:
    margin = "0" * QUIET_ZONE
    blank = ["0" * (len(rows) + 2 * QUIET_ZONE)] * QUIET_ZONE
    rows = [*blank, *(margin + row + margin for row in rows), *blank, blank[0]]
    console = Console(highlight=False, soft_wrap=True)
    if console.options.ascii_only:
        lines = ["".join("  " if module == "1" else "##" for module in row) for row in rows]
    else:
        pairs = zip(rows[::2], rows[1::2], strict=True)
        lines = ["".join(_HALF_BLOCKS[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
    # In set colours, because on a light terminal the code would come out as its negative.
    console.print("\n".join(lines), style="bright_white on black", markup=False)
