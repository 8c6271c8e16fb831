"""The backs as reliefs. The page draws these lines, and a finger feels the same lines.

Lengths are hundredths of a tile's side. docs/touch.md says how they were tested.
"""

from math import cos, pi, sin, tau

from msgspec import Struct

from lookalive.games.fish.pieces import Back

Point = tuple[float, float]
Ridge = tuple[Point, ...]
"""A raised line with round ends. A single point is a bump."""


class Relief(Struct, frozen=True):
    ridges: tuple[Ridge, ...]
    width: float
    beat_ms: tuple[int, ...]
    """A ridge's cross-section, as a finger at an easy pace meets it: crest, dip, crest..."""
    rest_ms: int
    """How long a finger that has crossed a ridge skims before it can catch another."""
    groove: float = 0
    """The width of the dip that runs along each ridge."""
    solid: bool = False
    """Each ridge outlines a raised shape, too small for a fingertip to fit inside."""


def _around(centre: Point, radius: float, angle: float) -> Point:
    return round(centre[0] + radius * sin(angle), 1), round(centre[1] - radius * cos(angle), 1)


def _staggered(rows: range, columns: range) -> list[Point]:
    """Every other row is shifted by half a step, so that no straight stroke slips between."""
    between = [x + columns.step // 2 for x in columns[:-1]]
    return [(x, y) for row, y in enumerate(rows) for x in (between if row % 2 else columns)]


def _wave(y: float) -> Ridge:
    """So steep that a stroke along the waves crosses them too."""
    return tuple((x, round(y + 8.5 * cos(tau * x / 50), 1)) for x in (n * 2.5 for n in range(41)))


def _ring(radius: float) -> Ridge:
    return tuple(_around((50, 50), radius, tau * n / 48) for n in range(49))


def _bars(at: float) -> tuple[Ridge, Ridge]:
    return ((at, 0), (at, 100)), ((0, at), (100, at))


def _star(centre: Point) -> Ridge:
    return tuple(_around(centre, 6 if n % 2 else 12.5, pi * n / 5) for n in range(11))


RELIEFS: dict[Back, Relief] = {
    # Tick, tick.
    "dots": Relief(
        tuple((bump,) for bump in _staggered(range(10, 91, 20), range(11, 90, 26))),
        width=13,
        beat_ms=(25,),
        rest_ms=120,
    ),
    # A long hum.
    "waves": Relief(tuple(map(_wave, (18, 50, 82))), width=8, beat_ms=(280,), rest_ms=90),
    # Knock-knock.
    "rings": Relief(
        tuple(map(_ring, (14, 38, 62))), width=10, beat_ms=(30, 60, 30), rest_ms=140, groove=2.5
    ),
    # A rattle.
    "grid": Relief(
        tuple(bar for at in range(8, 93, 14) for bar in _bars(at)),
        width=3.5,
        beat_ms=(65,),
        rest_ms=25,
    ),
    # Ta-ta-daa.
    "starry": Relief(
        tuple(map(_star, _staggered(range(19, 84, 32), range(18, 83, 32)))),
        width=3,
        beat_ms=(30, 55, 30, 55, 150),
        rest_ms=140,
        solid=True,
    ),
}
