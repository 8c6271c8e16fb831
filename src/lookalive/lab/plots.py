"""The few plots that a report needs, as inline SVG that follows the page's colours.

A plotting library would weigh more than the rest of an installation.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from math import floor, log10

WIDTH, HEIGHT = 480, 260
LEFT, RIGHT, TOP, BOTTOM = 52, 22, 14, 46
MOST_TICKS = 7
MOST_BARS = 30
DASHES = ("none", "9 4", "2 4", "12 4 2 4", "5 8")
"""By seat, so that colour is not the only cue."""

Point = tuple[float, float]


@dataclass(frozen=True)
class Axis:
    name: str
    low: float
    high: float
    label: Callable[[float], str] = "{:,.0f}".format
    step: float | None = None

    def ticks(self) -> list[float]:
        step = self.step or round_step((self.high - self.low) / MOST_TICKS)
        first, last = -floor(-self.low / step), floor(self.high / step + 1e-9)
        return [number * step for number in range(first, last + 1)]

    def along(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


class Plot:
    def __init__(self, description: str, x: Axis, y: Axis) -> None:
        self._description, self._x, self._y = description, x, y
        self._marks: list[str] = []
        for tick in y.ticks():
            self.line([(x.low, tick), (x.high, tick)], "grid")
            self._text(LEFT - 6, self._at(x.low, tick)[1] + 4, y.label(tick), "end")
        for tick in x.ticks():
            self._text(self._at(tick, y.low)[0], HEIGHT - BOTTOM + 18, x.label(tick), "middle")
        self._text((LEFT + WIDTH - RIGHT) / 2, HEIGHT - 6, x.name, "middle")
        turned = f"translate(11 {(TOP + HEIGHT - BOTTOM) / 2}) rotate(-90)"
        self._marks.append(f'<text transform="{turned}" text-anchor="middle">{y.name}</text>')

    def line(self, points: Sequence[Point], kind: str, dashes: str = "none") -> None:
        path = " ".join("{:.1f},{:.1f}".format(*self._at(*point)) for point in points)
        self._marks.append(
            f'<polyline class="{kind}" points="{path}" stroke-dasharray="{dashes}"/>'
        )

    def bar(self, left: float, right: float, height: float, kind: str) -> None:
        (x0, y0), (x1, y1) = self._at(left, height), self._at(right, self._y.low)
        box = f'x="{x0:.1f}" y="{y0:.1f}" width="{x1 - x0:.1f}" height="{y1 - y0:.1f}"'
        self._marks.append(f'<rect class="{kind}" {box}/>')

    def svg(self) -> str:
        label = f'role="img" aria-label="{escape(self._description)}"'
        return f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" {label}>{"".join(self._marks)}</svg>'

    def _at(self, x: float, y: float) -> Point:
        return (
            LEFT + self._x.along(x) * (WIDTH - LEFT - RIGHT),
            HEIGHT - BOTTOM - self._y.along(y) * (HEIGHT - TOP - BOTTOM),
        )

    def _text(self, x: float, y: float, text: str, anchor: str) -> None:
        self._marks.append(
            f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'
        )


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, 20… that is at least `least`."""
    power = 10.0 ** floor(log10(max(least, 1)))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)


def percents(values: Sequence[float], width: float = 1) -> dict[float, float]:
    """A histogram: how many in a hundred values lie in the bin that begins at each key."""
    counts = Counter(floor(value / width) * width for value in values)
    return {start: 100 * count / len(values) for start, count in counts.items()}
