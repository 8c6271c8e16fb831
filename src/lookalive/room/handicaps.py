""" "Even it out": handicaps that drift until every player wins some races."""

from collections.abc import Sequence

from lookalive.games.pacing import Handicap
from lookalive.room import journal
from lookalive.room.ledger import Ledger
from lookalive.room.sitting import Sitting

GRAIN_MS = 50


def even_out(
    ledger: Ledger, sitting: Sitting, scores_before: Sequence[int], terms: Handicap
) -> None:
    """Write down the new handicaps after a race."""
    gains = [now - then for now, then in zip(sitting.game.scores, scores_before, strict=True)]
    before = sitting.handicaps_ms()
    after = _nudged(before, gains, terms)
    if after != before:
        players = zip(sitting.players, after, strict=True)
        ledger.write(journal.Handicapped({p.id: ms for p, ms in players if p.id in ledger.players}))


def _nudged(handicaps_ms: Sequence[int], gains: Sequence[int], terms: Handicap) -> list[int]:
    """Hold back those who scored in a race a little more, and the others a little less.

    The nudges cancel out only when all score equally often. The slowest player has no handicap.
    """
    nudged = [
        ms + terms.nudge_ms * (gain > 0) for ms, gain in zip(handicaps_ms, gains, strict=True)
    ]
    if len({gain > 0 for gain in gains}) == 1:
        return list(handicaps_ms)
    least = min(nudged)
    return [min(terms.most_ms, round((ms - least) / GRAIN_MS) * GRAIN_MS) for ms in nudged]
