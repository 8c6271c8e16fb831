"""Each tap is a try. One that comes too late is right all the same."""

from collections.abc import Iterator

from lookalive.games.actions import Action
from lookalive.games.matchsticks.actions import Choose, Tap
from lookalive.games.matchsticks.rules import Matchsticks
from lookalive.games.tries import Feat, Try


def tries(game: Matchsticks, action: Action) -> Iterator[Try]:
    race = game.race or game.last
    if isinstance(action, Tap) and race:
        right = action.slot in race.matching
        claims = race.claims.values() if isinstance(race.claims, dict) else race.claims
        # The time of a second card includes that of the first, and so says little.
        second = any(claim.seat == action.seat and claim.slot != action.slot for claim in claims)
        yield Try(action.seat, right, timed=right and not second)


def feats(game: Matchsticks, action: Action) -> Iterator[Feat]:
    if isinstance(action, Choose):
        yield Feat(action.seat, "sticks")
    elif game.last:
        for seat in game.seats:
            cards = sum(claim.seat == seat for claim in game.last.claims)
            yield Feat(seat, "handful", cards, "greatest")
