"""Each stolen object is a try of the family's memory."""

from collections.abc import Iterator

from lookalive.games.actions import Action
from lookalive.games.thieves.actions import Steal
from lookalive.games.thieves.rules import AT_HOME, StopThief
from lookalive.games.thieves.view import Item
from lookalive.games.tries import Feat, Try


def tries(game: StopThief, action: Action) -> Iterator[Try]:
    if turn := game.last:
        yield from (Try(turn.family, right=True) for _ in turn.found)
        yield from (Try(turn.family, right=False, forgot=_piece(loot.item)) for loot in turn.kept)


def feats(game: StopThief, action: Action) -> Iterator[Feat]:
    if isinstance(action, Steal):
        yield Feat(action.seat, "sneak")
    elif turn := game.last:
        yield Feat(turn.family, "memory", len(turn.found), "greatest")
        yield from (Feat(loot.thief, "thief") for loot in turn.kept)


def _piece(item: Item) -> str:
    """``apple`` at home, and ``apple@garden`` on another board of a topsy-turvy house."""
    at_home = item.board == AT_HOME[item.object].board
    return item.object if at_home else f"{item.object}@{item.board}"
