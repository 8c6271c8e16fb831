"""Freezes that grow, so that slapping cards without reading them loses.

A freeze within one race is not enough: the first slap is ahead of everybody, and often right.
"""

FORGIVEN_A_RACE = 0.5
TOO_MANY = 2
"""With so many recent slips, a seat begins its next race frozen."""
CARELESS = 1
"""With so many, a little player has no head start: it would only buy more slaps."""
MOST_FREEZES = 5


class Slips:
    """Counts each seat's recent mistakes, through one game. A crash forgives them all."""

    def __init__(self) -> None:
        self._recent: dict[int, float] = {}

    def note(self, seat: int) -> int:
        """Returns how many times the usual freeze this slip costs."""
        recent = self._recent[seat] = min(self._recent.get(seat, 0) + 1, MOST_FREEZES)
        return int(recent)

    def begin_race(self) -> dict[int, float]:
        """By seat: for how many times the usual freeze it must sit still first."""
        self._recent = {s: n - FORGIVEN_A_RACE for s, n in self._recent.items() if n > 0}
        return {seat: n + 1 for seat, n in self._recent.items() if n >= TOO_MANY}

    def is_careless(self, seat: int) -> bool:
        return self._recent.get(seat, 0) >= CARELESS
