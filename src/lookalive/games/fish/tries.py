"""Each tile that is turned over is a try. One that comes too late is right all the same."""

from collections.abc import Iterator

from lookalive.games.actions import Action
from lookalive.games.fish.rules import FeelTheFish
from lookalive.games.tries import Try


def tries(game: FeelTheFish, action: Action) -> Iterator[Try]:
    for tile in game.last.tiles if game.last else ():
        right = tile.verdict != "wrong"
        yield Try(tile.seat, right, timed=right and tile.guess is None)
