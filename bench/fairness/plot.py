"""Win share against the difference in lag, as SVG."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import mean

from bench.fairness.duel import Outcome

BIN_MS = 80
SPAN_MS = 400
LEFT, TOP, WIDTH, HEIGHT = 60, 40, 520, 240
METHODS: list[tuple[str, str, str, Callable[[Outcome], int]]] = [
    ("by reaction time", "#1f7a45", "none", lambda race: race.winner),
    ("one ping subtracted", "#1c5fd1", "8 4", lambda race: race.winner_less_a_ping),
    ("by arrival", "#b8321f", "2 4", lambda race: race.winner_by_arrival),
]


def plot(races: Sequence[Outcome]) -> str:
    bins: dict[float, list[Outcome]] = defaultdict(list)
    for race in races:
        extra_lag_ms = race.round_trips_ms[race.faster] - race.round_trips_ms[1 - race.faster]
        bins[(extra_lag_ms // BIN_MS + 0.5) * BIN_MS].append(race)
    parts = ['<rect width="610" height="335" fill="#fffdf7"/>']
    for percent in range(0, 101, 25):
        y = _y(percent / 100)
        parts.append(f'<path d="M{LEFT} {y}h{WIDTH}" stroke="#ddd"/>')
        parts.append(_text(LEFT - 25, y + 4, f"{percent}%"))
    parts += [_text(_x(ms), TOP + HEIGHT + 20, str(ms)) for ms in range(-SPAN_MS, SPAN_MS + 1, 200)]
    title = "the faster player's round trip, less the slower player's (ms)"
    parts.append(_text(LEFT + WIDTH / 2, TOP + HEIGHT + 42, title))
    for number, (name, colour, dashes, winner) in enumerate(METHODS):
        shares = {ms: mean(winner(r) == r.faster for r in bins[ms]) for ms in sorted(bins)}
        points = " ".join(f"{_x(ms)},{_y(share)}" for ms, share in shares.items())
        pen = f'fill="none" stroke="{colour}" stroke-width="3" stroke-dasharray="{dashes}"'
        key_x = LEFT + 178 * number
        parts.append(f'<polyline points="{points}" {pen}/><path d="M{key_x} 18h28" {pen}/>')
        parts.append(f'<text x="{key_x + 34}" y="22">{name}</text>')
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 610 335" width="610"'
    return "\n".join([f'{svg} font-family="sans-serif" font-size="13">', *parts, "</svg>\n"])


def _x(ms: float) -> float:
    return round(LEFT + WIDTH * (ms + SPAN_MS) / (2 * SPAN_MS), 1)


def _y(share: float) -> float:
    return round(TOP + HEIGHT * (1 - share), 1)


def _text(x: float, y: float, text: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="middle">{text}</text>'
