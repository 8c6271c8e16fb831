"""How often a little player wins, and how long the presets last. See docs/little.md."""

from statistics import fmean
from typing import Any

from bench.report import QUICK, report
from lookalive.games import KITS
from lookalive.games.presets import PRESETS
from tests.lab.playing import outcomes

GAMES = 24 if QUICK else 600
TABLES = {
    "sharp,casual,casual": "15-35",
    "casual,sharp": "20-45",
    "casual": "25-60",
    "sharp": "25-60",
    "expert": "25-60",
}
FOUR = "sharp,casual,casual"


def share(game: str, bot: str, rivals: str, *, little: bool = True, late_ms: int = 0) -> int:
    """In per cent, with an equal part of the games from each seat."""
    others, shares = rivals.split(","), []
    seats = range(len(others) + 1)
    for seat in seats:
        table: dict[str, Any] = {"little": [seat] * little}
        if late_ms:
            table["handicaps_ms"] = [late_ms * (other != seat) for other in seats]
        bots = ",".join([*others[:seat], bot, *others[seat:]])
        played = outcomes(game, bots, GAMES // len(seats), **table)
        shares += [outcome.share(seat) for outcome in played]
    return round(100 * fmean(shares))


def minutes(game: str, preset: str) -> float:
    played = outcomes(game, "casual,casual,child", GAMES // 6, preset=preset)
    return round(fmean(outcome.seconds for outcome in played) / 60, 1)


def main() -> None:
    rows: list[tuple[str, str, dict[str, float]]] = [
        (f"little child against {rivals}", target, {g: share(g, "child", rivals) for g in KITS})
        for rivals, target in TABLES.items()
    ]
    rows.append(("little random, of four", "under 10", {g: share(g, "random", FOUR) for g in KITS}))
    rows.append(("little blind, of four", "", {"fish": share("fish", "blind", FOUR)}))
    for name, target, table in (
        ("little slapper, of four", "under the child", {}),
        ("slapper, of four", "under 25", {"little": False}),
        ("slapper, of four, the others 2 s late", "under 25", {"little": False, "late_ms": 2_000}),
    ):
        rows.append((name, target, {"matchsticks": share("matchsticks", "slapper", FOUR, **table)}))
    for preset in PRESETS:
        target = "about 3" if preset == "quick" else ""
        rows.append((f"minutes of {preset}", target, {g: minutes(g, preset) for g in KITS}))
    report(
        ["wins in %", "target", *KITS],
        [(name, target, *(cells.get(g, "") for g in KITS)) for name, target, cells in rows],
        {name: cells for name, _, cells in rows},
    )


if __name__ == "__main__":
    main()
