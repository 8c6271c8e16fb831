"""Matchsticks, a race of sight: find the card that shows the two dropped sticks."""

from lookalive.games.kit import Kit
from lookalive.games.matchsticks.actions import Choose, Tap
from lookalive.games.matchsticks.bot import MatchsticksBot
from lookalive.games.matchsticks.encoding import MatchsticksEncoding
from lookalive.games.matchsticks.pacing import COUNT, MatchsticksPacing
from lookalive.games.matchsticks.pieces import COLOURS, SLOTS, STICKS_ON
from lookalive.games.matchsticks.rules import Matchsticks
from lookalive.games.matchsticks.story import tell
from lookalive.games.matchsticks.tries import tries
from lookalive.games.matchsticks.view import View

__all__ = ["Choose", "Tap", "View"]

KIT = Kit(
    rules=Matchsticks,
    pacing=MatchsticksPacing,
    bot=MatchsticksBot,
    tell=tell,
    tries=tries,
    encoding=MatchsticksEncoding,
    page_constants={
        "COLOURS": COLOURS,
        "STICKS_ON": STICKS_ON,
        "SLOTS": SLOTS,
        "COUNT_MS": COUNT.ms,
    },
)
