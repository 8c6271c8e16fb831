"""The address at which other people reach this node, and its QR code."""

import re
from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Address, ip_address

import ifaddr
import segno
from yarl import URL

from lookalive.server.settings import Settings

_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|zt|tailscale|cni|lxc|lxd|podman)"
    r"|virtual|vpn|vmware|wsl",
    re.IGNORECASE,
)
"""Adapters of containers, virtual machines and VPNs, which no phone in the house can reach."""


def lan_addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """This machine's IPv4 addresses, the likeliest home network first. No packet is sent."""
    found = []
    for adapter in ifaddr.get_adapters() if adapters is None else adapters:
        virtual = _VIRTUAL.search(adapter.nice_name) is not None
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                usual = str(address).startswith("192.168.")
                found.append((virtual, not address.is_private, not usual, str(address)))
    return [address for *_, address in sorted(found)]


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
