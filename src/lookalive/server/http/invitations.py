"""The address at which other people reach this node, and its QR code."""

from functools import lru_cache
from ipaddress import ip_address

import segno
from yarl import URL

from lookalive.server.settings import Settings


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost" or host.lower().endswith(".localhost")


def is_everywhere(host: str) -> bool:
    """Whether to listen on this host is to listen on every network."""
    return host in ("0.0.0.0", "::")


def invitation(page: URL, settings: Settings) -> str:
    """Turn the address that the host's browser shows into one that works for their guests."""
    if settings.public_url:
        base = URL(settings.public_url)
    elif (
        settings.lan_address and page.host and (is_loopback(page.host) or is_everywhere(page.host))
    ):
        base = page.with_host(settings.lan_address)
    else:
        base = page
    fragment = f"#{page.raw_fragment}" if page.raw_fragment else ""
    return f"{base.with_query(None).with_fragment(None)}{fragment}"


@lru_cache(maxsize=128)
def qr_rows(text: str) -> tuple[str, ...]:
    """A 1 for each dark module, without the quiet zone."""
    return tuple("".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix)
