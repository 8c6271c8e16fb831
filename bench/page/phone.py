"""A phone whose owner plays against a robot."""

from collections.abc import Sequence
from typing import Any

from tests.support.browser import Device, Point
from tests.support.server import Server

PRESS_MS = 60
"""How long a finger stays down."""


class Finger:
    """What the players of tests/browser need of a device."""

    def __init__(self, phone: Device) -> None:
        self.phone = phone

    def run(self, expression: str) -> Any:
        return self.phone.page.evaluate(expression)

    def touch(self, points: Sequence[Point]) -> None:
        self.phone.touch("Start", points[:1])
        for point in points[1:]:
            self.phone.touch("Move", [point])
        self.phone.page.wait_for_timeout(PRESS_MS)
        self.phone.touch("End")


def meet_a_robot(phone: Device, server: Server, game: str, level: str, **setup: object) -> None:
    """As far as the lobby."""
    phone.join(server.create_room(game, **setup), "Ana")
    phone.add_bot(level)
