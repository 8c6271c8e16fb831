"""Matchsticks, a race of sight: find the card that shows the two dropped sticks."""

from lookalive.games.kit import Kit
from lookalive.games.matchsticks.actions import Choose, Tap
from lookalive.games.matchsticks.bot import MatchsticksBot
from lookalive.games.matchsticks.encoding import MatchsticksEncoding
from lookalive.games.matchsticks.help import MatchsticksHelp
from lookalive.games.matchsticks.pacing import COUNT, MatchsticksPacing
from lookalive.games.matchsticks.pieces import COLOURS, SLOTS, STICKS_ON
from lookalive.games.matchsticks.rules import Matchsticks
from lookalive.games.matchsticks.story import tell
from lookalive.games.matchsticks.tries import feats, tries
from lookalive.games.matchsticks.view import View
from lookalive.games.presets import Recipe

__all__ = ["Choose", "Tap", "View"]

KIT = Kit(
    rules=Matchsticks,
    pacing=MatchsticksPacing,
    bot=MatchsticksBot,
    tell=tell,
    tries=tries,
    feats=feats,
    help=MatchsticksHelp,
    presets={
        "little": Recipe(settings={"freeze_ms": 1_000}),
        "expert": Recipe({"penalties": True}, {"layout": "scattered"}),
    },
    encoding=MatchsticksEncoding,
    page_constants={
        "COLOURS": COLOURS,
        "STICKS_ON": STICKS_ON,
        "SLOTS": SLOTS,
        "COUNT_MS": COUNT.ms,
    },
)
