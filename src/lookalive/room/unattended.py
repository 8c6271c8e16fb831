"""A game among bots, on a clock that jumps: the same timing and referee as a live room."""

from collections.abc import Sequence
from math import inf
from random import Random

from msgspec import convert

from lookalive.games.bot import AnyBot
from lookalive.room import journal
from lookalive.room.devices import Devices
from lookalive.room.ledger import Ledger
from lookalive.room.match import Match
from lookalive.room.setup import complete
from lookalive.room.sitting import Sitting
from lookalive.wire.setup import Setup


def play_out(
    setup: Setup,
    bots: Sequence[AnyBot],
    names: Sequence[str],
    rng: Random,
    handicaps_ms: Sequence[int] = (),
) -> tuple[Sitting, float]:
    """Play a game in which seat 0 starts, and return it with the milliseconds that it took.

    The game is not over if the bots stalled it, or it ran past the room's limit on length.
    """
    ledger = Ledger(complete(setup))
    rules = ledger.kit.rules
    for seat, name in enumerate(names):
        ledger.write(journal.Joined(seat, name, avatar=seat))
    ledger.write(journal.Handicapped(dict(enumerate(handicaps_ms))))
    options = convert(ledger.setup.options, rules.options_type)
    ledger.write(journal.Started(list(ledger.order), rules.shuffle(len(names), options, 0, rng)))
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
