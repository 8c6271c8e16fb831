"""Each stolen object is a try of the family's memory."""

from collections.abc import Iterator

from lookalive.games.actions import Action
from lookalive.games.thieves.rules import StopThief
from lookalive.games.tries import Try


def tries(game: StopThief, action: Action) -> Iterator[Try]:
    if turn := game.last:
        yield from (Try(turn.family, right=True) for _ in turn.found)
        yield from (Try(turn.family, right=False, forgot=loot.item.object) for loot in turn.kept)
