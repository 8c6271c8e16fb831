"""Who is asking, and from which site. Forwarded headers count only from a trusted proxy."""

from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

from aiohttp import hdrs, web
from yarl import URL

from lookalive.server.settings import Settings

HOUSEHOLD_BITS = 64
"""One IPv6 customer has at least this network, so its addresses count as one."""


class Origins:
    def __init__(self, settings: Settings) -> None:
        self._proxies = [ip_network(proxy, strict=False) for proxy in settings.trusted_proxies]
        self._public = URL(settings.public_url) if settings.public_url else None

    def address(self, request: web.Request) -> str:
        """What the limits are counted by."""
        address = _parse(request.remote or "")
        hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
        # From the right: a client can write anything to the left of what our own proxies add.
        while hops and self._trusts(address) and (hop := _parse(hops.pop())):
            address = hop
        return _household(address)

    def direct_address(self, peer: str) -> str | None:
        """The same for a bare connection; None for a trusted proxy, which speaks for many."""
        address = _parse(peer)
        return None if self._trusts(address) else _household(address)

    def is_ours(self, url: str, request: web.Request) -> bool:
        """Whether a URL is on this site: the one that the request names, or the public one."""
        host = request.host
        if self._trusts(_parse(request.remote or "")):
            host = request.headers.get(hdrs.X_FORWARDED_HOST, host).split(",")[0].strip()
        try:
            theirs = URL(url)
            if theirs.scheme not in ("http", "https") or not theirs.host or theirs.user:
                return False
            if self._public and _site(theirs) == _site(self._public):
                return True
            ours = URL(f"{theirs.scheme}://{host}")
            # A proxy often passes the host on without its port.
            return ours.host == theirs.host and ours.explicit_port in (None, theirs.port)
        except ValueError:
            return False

    def _trusts(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self._proxies)


def _household(address: IPv4Address | IPv6Address | None) -> str:
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), HOUSEHOLD_BITS), strict=False))
    return str(address)


def _site(url: URL) -> tuple[str, str | None, int | None]:
    return url.scheme, url.host, url.port


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
