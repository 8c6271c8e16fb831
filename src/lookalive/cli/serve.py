"""``lookalive serve``: host the games."""

import logging
import re
import threading
import unicodedata
from contextlib import ExitStack
from ipaddress import ip_network
from math import isfinite
from typing import Annotated

import typer
from msgspec.structs import asdict
from yarl import URL

from lookalive.cli.banner import announce, local_url
from lookalive.cli.browser import open_for_a_person
from lookalive.cli.flags import Data, Database, as_given, data_folder, flag
from lookalive.cli.terminal import say
from lookalive.cli.tunnel import sharing
from lookalive.games.errors import LookaliveError
from lookalive.server.http.adapters import lan_addresses
from lookalive.server.http.invitations import is_everywhere
from lookalive.server.logs import log_to_stderr
from lookalive.server.settings import Limits, Settings
from lookalive.store.contract import StoreError

DEFAULTS = Settings(data="")


def serve(
    context: typer.Context,
    host: Annotated[
        str, flag("host", "ADDRESS", "Where to listen. 127.0.0.1 serves this machine only.")
    ] = DEFAULTS.host,
    port: Annotated[
        int, flag("port", "PORT", "0 takes any free one.", min=0, max=65535)
    ] = DEFAULTS.port,
    data: Data = None,
    public_url: Annotated[
        str | None,
        flag("public-url", "URL", "The address for links and QR codes, with any prefix."),
    ] = None,
    share: Annotated[
        bool, flag("share", None, "Get a public https link, through Cloudflare's cloudflared.")
    ] = False,
    password: Annotated[
        str | None,
        flag(
            "password",
            "TEXT",
            "Opening a room takes it. Prefer LOOKALIVE_PASSWORD: other users can see a flag.",
        ),
    ] = None,
    no_browser: Annotated[bool, flag("no-browser", None, "Do not open the browser.")] = False,
    database: Database = None,
    node_address: Annotated[
        str | None,
        flag("node-address", "HOST[:PORT]", "Where the other nodes reach this one."),
    ] = None,
    trusted_proxies: Annotated[
        list[str] | None,
        flag(
            "trusted-proxies",
            "NETWORKS",
            "Believe X-Forwarded-For from these: 127.0.0.1,10.0.0.0/8",
        ),
    ] = None,
    keep_days: Annotated[
        float, flag("keep-days", "DAYS", "Delete a room that has been unused for this long.")
    ] = DEFAULTS.keep_days,
    limits: Annotated[
        list[str] | None,
        flag("limits", "NAME=N,...", "Change limits: sockets-per-address=5000,rooms-per-hour=50"),
    ] = None,
    metrics: Annotated[
        bool, flag("metrics", None, "Serve Prometheus metrics at /metrics.")
    ] = False,
) -> None:
    """Host the games. By default, for everybody on your home network.

    Each flag is also an environment variable: --public-url is LOOKALIVE_PUBLIC_URL.
    """
    # The web server takes a while to import, and the other commands do without it.
    from lookalive.server.node import listen, run

    if not (isfinite(keep_days) and keep_days > 0):
        problem = "it must be a number more than 0, such as 30 or 36500"
        raise typer.BadParameter(problem, param_hint="--keep-days")
    if share and public_url:
        problem = "--share gets an address of its own, so leave one of the two out"
        raise typer.BadParameter(as_given(context, problem), param_hint="--public-url")
    host = host.strip().strip("[]") or DEFAULTS.host
    addresses = lan_addresses() if is_everywhere(host) else []
    settings = Settings(
        host=host,
        port=port,
        data=str(data_folder(data)),
        database=database,
        node_address=_read_node_address(node_address) if node_address else None,
        public_url=_read_public_url(public_url) if public_url else None,
        lan_address=addresses[0] if addresses else None,
        trusted_proxies=_read_networks(" ".join(trusted_proxies or ())),
        password=None if password is None else _read_password(password),
        keep_days=keep_days,
        limits=_read_limits(" ".join(limits or ())),
        metrics=metrics,
    )

    def on_ready(port: int) -> None:
        announce(settings, port, addresses[1:])
        if not no_browser:
            open_for_a_person(str(local_url(settings, port)))

    log_to_stderr(logging.INFO)
    unshared = threading.Event()
    try:
        with ExitStack() as stack:
            # The port comes first, or a tunnel could publish another program that has it.
            listener = stack.enter_context(listen(host, port))
            if share:
                bound_host, bound_port = listener.getsockname()[:2]
                settings = stack.enter_context(sharing(settings, bound_host, bound_port, unshared))
            run(settings, on_ready, listener, unshared.is_set)
    except LookaliveError as error:
        about = ("--database" if database else "--data") if isinstance(error, StoreError) else None
        say(f"Lookalive cannot start: {as_given(context, str(error), about)}", error=True)
        raise typer.Exit(1) from None


def _read_password(typed: str) -> str:
    password = typed.strip()
    if not password:
        problem = "it is blank. Leave it out to let anybody open rooms"
    elif password.startswith("--"):
        problem = "it begins with two dashes, as if the password had been left out before a flag"
    elif any(unicodedata.category(char) in ("Cc", "Cs") for char in password):
        problem = "it holds a character that nobody could type, or is not UTF-8"
    else:
        return password
    raise typer.BadParameter(problem, param_hint="--password")


def _read_public_url(typed: str) -> str:
    try:
        url = URL(typed.strip())
        sound = url.scheme in ("http", "https") and re.fullmatch(r"[\w.:-]+", url.raw_host or "")
        if sound and not (url.user or url.query or url.fragment or set(url.path) & set("{}")):
            return str(url.with_path(f"{url.path.rstrip('/')}/"))
    except ValueError:
        pass
    problem = f"{typed!r} is not an address such as https://example.org/games/"
    raise typer.BadParameter(problem, param_hint="--public-url")


def _read_node_address(typed: str) -> str:
    address = typed.strip().removeprefix("http://").removesuffix("/")
    found = re.fullmatch(r"([\w.-]+|\[[0-9a-fA-F:]+\])(?::([0-9]{1,5}))?", address, re.ASCII)
    if not found or is_everywhere(found[1].strip("[]")) or not 0 < int(found[2] or 1) < 2**16:
        problem = f"{typed!r} is not an address such as 10.0.0.5 or node1:8080"
        raise typer.BadParameter(problem, param_hint="--node-address")
    return address


def _read_networks(typed: str) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(item, strict=False)) for item in _items(typed))
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--trusted-proxies") from None


def _read_limits(typed: str) -> Limits:
    limits = asdict(DEFAULTS.limits)
    for item in _items(re.sub(r"\s*=\s*", "=", typed)):
        name, _, number = item.lower().replace("-", "_").partition("=")
        if name not in limits:
            names = ", ".join(limits).replace("_", "-")
            problem = f"{item!r} names no limit: the limits are {names}"
            raise typer.BadParameter(problem, param_hint="--limits")
        if not re.fullmatch("[1-9][0-9]{0,8}", number):
            problem = f"{item!r} needs a whole number from 1 to 999999999"
            raise typer.BadParameter(problem, param_hint="--limits")
        limits[name] = int(number)
    return Limits(**limits)


def _items(typed: str) -> list[str]:
    return typed.replace(",", " ").split()
