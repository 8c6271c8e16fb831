"""The pure rules of each game: no clock, no I/O and no global randomness."""

from lookalive.games import fish, matchsticks, thieves
from lookalive.games.errors import InvalidSetup
from lookalive.games.kit import Kit

KITS: dict[str, Kit] = {
    kit.rules.id: kit
    for kit in (
        matchsticks.KIT,
        fish.KIT,
        thieves.KIT,
    )
}


def kit_for(game: str) -> Kit:
    """Look a game up by its id, in any letter case."""
    try:
        return KITS[str(game).strip().lower()]
    except KeyError:
        raise InvalidSetup(f"there is no game {game!r}: the games are {', '.join(KITS)}") from None
