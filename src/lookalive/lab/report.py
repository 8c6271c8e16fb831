"""An experiment as one HTML file, which needs no script and fetches nothing."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files
from itertools import accumulate
from string import Template

from lookalive.lab import wording
from lookalive.lab.experiment import Outcome
from lookalive.lab.plots import DASHES, MOST_BARS, MOST_TICKS, Axis, Plot, percents, round_step
from lookalive.lab.summary import Summary

MOST_POINTS = 250
HEADROOM = 1.1
PERCENT = "{:.0f}%".format
WINS = Axis("wins", 0, 100, PERCENT, step=25)


def as_html(summary: Summary, outcomes: Sequence[Outcome]) -> str:
    headings, *rows = wording.table(summary)
    head = "".join(f'<th scope="col">{cell}</th>' for cell in ["line", *headings])
    body = "".join(
        f"<tr><td>{_swatch(seat)}</td>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>"
        for seat, row in enumerate(rows)
    )
    plots = {
        "Win share, with its 95% interval": _wins(summary),
        "Win share as the games add up": _running_wins(summary, outcomes),
        "Scores": _scores(summary, outcomes),
        "Length of a game in a live room": _lengths(outcomes),
    }
    page = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    return Template(page).substitute(
        title=escape(wording.title(summary)),
        conditions=escape(wording.conditions(summary)),
        table=f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody>",
        notes=escape(" ".join(wording.length_and_ties(summary))),
        plots="\n".join(
            f"<figure><figcaption>{caption}</figcaption>{plot.svg()}</figure>"
            for caption, plot in plots.items()
        ),
    )


def _swatch(seat: int) -> str:
    line = f'class="seat-{seat}" points="2,6 46,6" stroke-dasharray="{DASHES[seat]}"'
    return f'<svg width="48" height="12" aria-hidden="true"><polyline {line}/></svg>'


def _wins(summary: Summary) -> Plot:
    seats = len(summary.bots)
    shares = ", ".join(f"seat {s} {share:.0%}" for s, share in enumerate(summary.win_share))
    x = Axis("seat (the dotted line is an even share)", -0.6, seats - 0.4, step=1)
    plot = Plot(f"Win shares: {shares}", x, WINS)
    for seat, (low, high) in enumerate(summary.win_share_ci95):
        plot.bar(seat - 0.3, seat + 0.3, 100 * summary.win_share[seat], f"seat-{seat}")
        plot.line([(seat, 100 * low), (seat, 100 * high)], "whisker")
        for end in (low, high):
            plot.line([(seat - 0.06, 100 * end), (seat + 0.06, 100 * end)], "whisker")
    plot.line([(x.low, 100 / seats), (x.high, 100 / seats)], "whisker", "1 5")
    return plot


def _running_wins(summary: Summary, outcomes: Sequence[Outcome]) -> Plot:
    games = len(outcomes)
    plot = Plot("Each seat's win share after each game", Axis("games", 0, games), WINS)
    counts = sorted({*range(games, 0, -(games // MOST_POINTS + 1))})
    for seat in range(len(summary.bots)):
        wins = list(accumulate(outcome.share(seat) for outcome in outcomes))
        points = [(count, 100 * wins[count - 1] / count) for count in counts]
        plot.line([(0, points[0][1]), *points], f"seat-{seat}", DASHES[seat])
    return plot


def _scores(summary: Summary, outcomes: Sequence[Outcome]) -> Plot:
    seats = range(len(summary.bots))
    shares = [percents([outcome.scores[seat] for outcome in outcomes]) for seat in seats]
    best = int(max(map(max, shares))) + 1
    tallest = max(max(share.values()) for share in shares)
    y = Axis("games", 0, tallest * HEADROOM, PERCENT)
    plot = Plot("How often each seat ends on each score", Axis("score", 0, best), y)
    for seat, share in enumerate(shares):
        points = [(score, share.get(score, 0)) for score in range(best + 1)]
        plot.line(points, f"seat-{seat}", DASHES[seat])
    return plot


def _lengths(outcomes: Sequence[Outcome]) -> Plot:
    seconds = [outcome.seconds for outcome in outcomes]
    width = round_step((max(seconds) - min(seconds)) / MOST_BARS)
    shares = percents(seconds, width)
    low, high = min(shares), max(shares) + width
    least_step = (high - low) / MOST_TICKS
    step = next((s for s in (1, 5, 15, 30) if s >= least_step), 60 * round_step(least_step / 60))
    x = Axis("minutes", low, high, wording.clock, step)
    y = Axis("games", 0, max(shares.values()) * HEADROOM, PERCENT)
    plot = Plot("How often a game lasts how long", x, y)
    for start, share in shares.items():
        plot.bar(start + width * 0.06, start + width * 0.94, share, "plain")
    return plot
