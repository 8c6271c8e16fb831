"""The address at which the other nodes reach this one."""

import re

from lookalive.server.http.invitations import is_everywhere
from lookalive.server.settings import Settings


def node_address(settings: Settings, port: int) -> str:
    """As `host:port`: the one that was chosen, or else the likeliest that the node listens on."""
    if chosen := settings.node_address:
        return chosen if re.search(r":\d+$", chosen) else f"{chosen}:{port}"
    host = (settings.lan_address or "127.0.0.1") if is_everywhere(settings.host) else settings.host
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
