"""A summary in words, for the terminal and the HTML report alike."""

import json

from lookalive.games import kit_for
from lookalive.lab.summary import Summary


def title(summary: Summary) -> str:
    games = f"{summary.games:,} game{'s' * (summary.games != 1)}"
    return f"{kit_for(summary.game).rules.title}: {games}, seed {summary.seed}"


def conditions(summary: Summary) -> str:
    chosen = [
        f"{name}={value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
        for name, value in summary.options.items()
    ]
    chosen.append(f"time limits {summary.time_limits}")
    if summary.even_out:
        chosen.append("evened out")
    if summary.preset != "classic":
        chosen.insert(0, f"preset {summary.preset}")
    first = kit_for(summary.game).help.first_seat(0, summary.little, len(summary.bots))
    return f"Seat {first} starts; {', '.join(chosen)}."


def table(summary: Summary) -> list[list[str]]:
    """The headings, and then a row for each seat."""
    handicapped = summary.even_out or any(summary.handicaps_ms)
    rows = [["seat", "bot", "wins", "95% interval", "score", *["handicap"] * handicapped]]
    for seat, bot in enumerate(summary.bots):
        (low, high), score = summary.win_share_ci95[seat], summary.scores[seat]
        wins = [f"{summary.win_share[seat]:.1%}", f"{low:.1%} to {high:.1%}"]
        moved = f" to {summary.final_handicaps_ms[seat]:.0f}" if summary.even_out else ""
        handicap = [f"{summary.handicaps_ms[seat]}{moved} ms"] * handicapped
        name = f"{bot} (little)" if seat in summary.little else bot
        rows.append([str(seat), name, *wins, f"{score.mean:.1f} (sd {score.sd:.1f})", *handicap])
    return rows


def length_and_ties(summary: Summary) -> list[str]:
    seconds = summary.seconds
    return [
        f"Length: {clock(seconds.mean)} and {summary.actions.mean:.0f} actions on average; "
        f"90% of games last {clock(seconds.p5)} to {clock(seconds.p95)}.",
        f"Ties: {summary.tie_share:.1%} of games, each split among its winners.",
    ]


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"
