"""A game among bots, on a clock that jumps: the same timing and referee as a live room."""

from collections.abc import Mapping, Sequence
from math import inf
from random import Random

from lookalive.games.bot import AnyBot
from lookalive.room import journal
from lookalive.room.devices import Devices
from lookalive.room.ledger import Ledger
from lookalive.room.match import Match
from lookalive.room.setup import complete
from lookalive.room.sitting import Sitting, shuffle
from lookalive.wire.setup import Setup


def play_out(
    setup: Setup,
    bots: Sequence[AnyBot],
    names: Sequence[str],
    rng: Random,
    handicaps_ms: Sequence[int] = (),
    little: Mapping[int, float] = {},
) -> tuple[Sitting, float]:
    """Play a game, and return it with the milliseconds that it took.

    It is seat 0's turn to start. `little` is as in `Sitting.little`.
    The game is not over if the bots stalled it, or it ran past the room's limit on length.
    """
    ledger = Ledger(complete(setup))
    for seat, name in enumerate(names):
        ledger.write(journal.Joined(seat, name, avatar=seat))
    ledger.write(journal.Handicapped(dict(enumerate(handicaps_ms))))
    for seat, wins_ahead in little.items():
        ledger.players[seat].little, ledger.players[seat].wins_ahead = True, wins_ahead
    deal = shuffle(ledger.setup, list(ledger.players.values()), 0, rng)
    ledger.write(journal.Started(list(ledger.order), deal))
    sitting = ledger.sitting
    assert sitting is not None
    match = Match(ledger, sitting, Devices(0), lambda *_: None, rng, tempo=1)
    for seat, bot in enumerate(bots):
        match.seat_bot(seat, bot)
    now = 0.0
    match.run(now)
    while (due_at := match.advance(now)) < inf:
        now = due_at
    return sitting, now
