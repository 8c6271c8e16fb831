"""A game of Feel the Fish in sentences."""

from collections.abc import Iterator

from lookalive.games.actions import Action
from lookalive.games.fish.actions import Feel, Flip, Give, Guess, Missing, Place
from lookalive.games.fish.rules import FeelTheFish
from lookalive.games.fish.view import Check

VERDICTS = {
    "point": "scores",
    "too-late": "matches too late, and returns",
    "wrong": "is wrong, and is taken face up",
}


def tell(game: FeelTheFish, action: Action) -> Iterator[str]:
    names = game.players
    match action:
        case Flip(seat) if game.over:
            yield f"{names[seat]} flips the last card."
        case Flip(seat):
            target = game.turn.target
            shown = f"{target.front}-{target.back}" if target else "Bonus"
            touch = f" ({target.touch})" if target and target.touch else ""
            yield f"Turn {game.flips}"
            yield f"  {names[seat]} flips: {shown}{touch}."
        case Feel(seat, tile):
            yield f"  {names[seat]} feels tile {tile}, a {game.deal.tiles[tile]}."
        case Place(seat, tile):
            yield f"  {names[seat]} places tile {tile}."
        case Missing(seat):
            yield f"  {names[seat]} says that the fish is missing."
        case Give(seat, tile):
            yield f"  {names[seat]} gives tile {tile} to {names[game.left_of(seat)]}."
        case Guess(seat, back):
            yield f"  {names[seat]} guesses {back}."
        case _:
            yield "  Time is up."
    if game.last:
        yield from _tell_check(game, game.last)


def _tell_check(game: FeelTheFish, check: Check) -> Iterator[str]:
    if not check.tiles:
        yield "  The turn is skipped."
    for tile in check.tiles:
        yield f"  {game.players[tile.seat]}'s {tile.front}-{tile.back} {VERDICTS[tile.verdict]}."
