"""What the players need of a browser, and how a Chromium device gives it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from tests.support.browser import Device, Point


class Surface(Protocol):
    def run(self, expression: str) -> Any:
        """The value of a JavaScript expression in the page."""

    def touch(self, points: Sequence[Point]) -> None:
        """Put a pointer down at the first point, move it through the others, and lift it."""


@dataclass
class Touchscreen:
    """A `Surface` that takes real touch events."""

    device: Device
    press_ms: float = 0
    """How long a finger stays down."""

    def run(self, expression: str) -> Any:
        return self.device.page.evaluate(expression)

    def touch(self, points: Sequence[Point]) -> None:
        self.device.touch("Start", points[:1])
        for point in points[1:]:
            self.device.touch("Move", [point])
        if self.press_ms:
            self.device.page.wait_for_timeout(self.press_ms)
        self.device.touch("End")
