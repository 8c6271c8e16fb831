"""A game of Matchsticks in sentences."""

from collections.abc import Iterator

from lookalive.games.actions import Action
from lookalive.games.matchsticks.actions import Choose, Tap
from lookalive.games.matchsticks.pieces import card_of
from lookalive.games.matchsticks.rules import Matchsticks
from lookalive.games.matchsticks.view import RoundResult


def tell(game: Matchsticks, action: Action) -> Iterator[str]:
    if isinstance(action, Choose):
        if len(game.sticks) == 1:
            yield f"Round {game.round}{' (play-off)' if game.play_off else ''}"
        yield f"  {game.players[action.seat]} chooses {action.colour}."
        return
    if isinstance(action, Tap):
        wrong = game.race is not None and action.slot not in game.race.matching
        how = " with two hands" if action.two_hands else ""
        verdict = f", but it holds {game.table[action.slot]}" if wrong else ""
        yield f"  {game.players[action.seat]} taps slot {action.slot}{how}{verdict}."
    if game.last:
        yield from _tell_result(game, game.last)


def _tell_result(game: Matchsticks, result: RoundResult) -> Iterator[str]:
    card = card_of(*result.dropped)
    if not result.matching:
        yield f"  No card shows {card}."
    for claim in result.claims:
        yield f"  {game.players[claim.seat]} claims the {card} in slot {claim.slot}."
    if len(result.claims) < len(result.matching):
        yield f"  Time is up, with {card} still on the table."
    for fine in result.fines:
        cards = "1 card" if fine.cards == 1 else f"{fine.cards} cards"
        offence = "using two hands" if fine.two_hands else "a wrong tap"
        yield f"  {game.players[fine.seat]} pays {cards} for {offence}."
