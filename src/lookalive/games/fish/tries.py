"""Each tile that is turned over is a try. One that comes too late is right all the same."""

from collections.abc import Iterator

from lookalive.games.actions import Action
from lookalive.games.fish.actions import Feel
from lookalive.games.fish.rules import FeelTheFish
from lookalive.games.tries import Feat, Try


def tries(game: FeelTheFish, action: Action) -> Iterator[Try]:
    for tile in game.last.tiles if game.last else ():
        right = tile.verdict != "wrong"
        yield Try(tile.seat, right, timed=right and tile.guess is None)


def feats(game: FeelTheFish, action: Action) -> Iterator[Feat]:
    if isinstance(action, Feel):
        yield Feat(action.seat, "explorer", action.tile, "different")
    for tile in game.last.tiles if game.last else ():
        if tile.back == "starry" and tile.verdict == "point":
            yield Feat(tile.seat, "starry")
