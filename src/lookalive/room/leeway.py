"""How far a device is believed when a claim comes later than its usual lag explains.

A tap that a stall held up looks just like a lie. But stalls are rare and a liar lies every time, so
the doubt is paid from quotas that refill slowly.
"""

from dataclasses import dataclass, field


class Quota:
    __slots__ = ("_most_ms", "_refill_ms", "left_ms")

    def __init__(self, most_ms: float, refill_ms: float) -> None:
        self.left_ms = self._most_ms = most_ms
        self._refill_ms = refill_ms

    def refill(self) -> None:
        self.left_ms = min(self._most_ms, self.left_ms + self._refill_ms)

    def take(self, ms: float) -> float:
        """As much of it as there is."""
        taken_ms = max(0, min(ms, self.left_ms))
        self.left_ms -= taken_ms
        return taken_ms


@dataclass(slots=True)
class Leeway:
    """One key's. It lasts as long as the room is loaded, so a new socket or game adds none."""

    shown: Quota = field(default_factory=lambda: Quota(most_ms=4_000, refill_ms=200))
    """For a reveal that the device has shown to be late. A slow phone paints late every time."""
    unshown: Quota = field(default_factory=lambda: Quota(most_ms=2_000, refill_ms=100))
    """For the rest, which is a stall on the tap's own way."""

    def refill(self) -> None:
        """Once a race."""
        self.shown.refill()
        self.unshown.refill()
