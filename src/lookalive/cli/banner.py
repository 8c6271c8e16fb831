"""What a server says when it has started: where it is, and who can reach it."""

import sys
from collections.abc import Sequence
from ipaddress import ip_address

from rich.console import Console
from yarl import URL

from lookalive.cli.terminal import say
from lookalive.server.http.invitations import invitation, is_everywhere, is_loopback, qr_rows
from lookalive.server.settings import Settings

QUIET_ZONE = 2
"""In modules."""
_HALF_BLOCKS = {"00": "█", "01": "▀", "10": "▄", "11": " "}
"""By the module above and the one below. The light ones are drawn."""


def local_url(settings: Settings, port: int) -> URL:
    host = "localhost" if is_everywhere(settings.host) else settings.host
    return URL.build(scheme="http", host=host, port=port, path="/")


def announce(settings: Settings, port: int, other_addresses: Sequence[str]) -> None:
    here = local_url(settings, port)
    url = invitation(here, settings)
    say(f"Lookalive is running at {url}")
    _draw(qr_rows(url))
    if settings.tunnel:
        say("Anyone on the internet who has this address can join. It is new at every start.")
        say(f"{settings.tunnel} carries that traffic, and can read it.")
        say("Its terms are for trials: it promises nothing, and may end the link at any time.")
        say(f"On this machine: {here}")
        if settings.lan_address:
            say(f"On your home network, without the tunnel: {here.with_host(settings.lan_address)}")
    elif is_loopback(settings.host):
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
    if settings.password:
        say("A password is set: opening a room takes it, and joining one does not.")
    elif settings.tunnel:
        say("Anyone who has the address can open rooms, unless you set LOOKALIVE_PASSWORD.")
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
