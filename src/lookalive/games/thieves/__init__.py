"""Stop, Thief, a game of memory: name what the thieves took from the house in the night."""

from lookalive.games.kit import Kit
from lookalive.games.presets import Recipe
from lookalive.games.thieves.actions import GiveUp, Name, Sleep, Steal
from lookalive.games.thieves.bot import ThievesBot
from lookalive.games.thieves.encoding import ThievesEncoding
from lookalive.games.thieves.help import ThievesHelp
from lookalive.games.thieves.houses import MAX_NAME_LETTERS
from lookalive.games.thieves.pacing import ThievesPacing
from lookalive.games.thieves.pieces import BOARDS, HOMES, OBJECTS
from lookalive.games.thieves.rules import StopThief
from lookalive.games.thieves.story import tell
from lookalive.games.thieves.tries import feats, tries
from lookalive.games.thieves.view import View

__all__ = ["GiveUp", "Name", "Sleep", "Steal", "View"]

KIT = Kit(
    rules=StopThief,
    pacing=ThievesPacing,
    bot=ThievesBot,
    tell=tell,
    tries=tries,
    feats=feats,
    help=ThievesHelp,
    presets={"expert": Recipe({"topsy_turvy": True})},
    encoding=ThievesEncoding,
    page_constants={
        "BOARDS": BOARDS,
        "OBJECTS": OBJECTS,
        "HOMES": HOMES,
        "MAX_NAME_LETTERS": MAX_NAME_LETTERS,
    },
)
