"""A phone whose owner plays against a robot."""

from tests.support.browser import Device
from tests.support.server import Server

PRESS_MS = 60
"""How long a finger stays down."""


def meet_a_robot(phone: Device, server: Server, game: str, level: str, **setup: object) -> None:
    """As far as the lobby."""
    phone.join(server.create_room(game, **setup), "Ana")
    phone.add_bot(level)
