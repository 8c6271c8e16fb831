"""Holds a room's journal to what its players were told."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lookalive.room import journal
from lookalive.room.devices import hash_key
from lookalive.room.ledger import Ledger
from tests.support.regulars import Regular, Sight


class Audit(NamedTuple):
    confirmed: int
    lost: int
    """Confirmed commands that the journal lacks, and screens that it contradicts."""
    doubled: int


def audit(commits: Sequence[bytes], players: Sequence[Regular]) -> Audit:
    """Raises `DamagedJournal` if the commits are not one legal history."""
    Ledger.restore(commits)
    entries = (entry for commit in commits for entry in journal.decode(commit))
    done = Counter((entry.key, entry.id) for entry in entries if isinstance(entry, journal.Done))
    confirmed = {(hash_key(one.key), command) for one in players for command in one.confirmed}
    sights = [sight for player in players for sight in player.last_sights]
    truths = {seq: _sight_after(commits[:seq]) for seq in {sight.seq for sight in sights}}
    contradicted = sum(sight != truths[sight.seq] for sight in sights)
    return Audit(
        len(confirmed), len(confirmed - done.keys()) + contradicted, done.total() - len(done)
    )


def _sight_after(commits: Sequence[bytes]) -> Sight | None:
    table = Ledger.restore(commits)
    if table.sitting is None:
        return None
    view = table.sitting.game.view(None)
    return Sight(len(commits), table.games, list(view.table), list(view.scores))
