"""Feel the Fish, a race of touch: find the tile whose back feels like the card."""

from lookalive.games.fish.actions import Feel, Flip, Give, Guess, Missing, Place
from lookalive.games.fish.bot import FishBot
from lookalive.games.fish.encoding import FishEncoding
from lookalive.games.fish.pacing import FishPacing
from lookalive.games.fish.pieces import BACKS, FRONTS, PATTERNS
from lookalive.games.fish.relief import RELIEFS
from lookalive.games.fish.rules import FeelTheFish
from lookalive.games.fish.story import tell
from lookalive.games.fish.tries import tries
from lookalive.games.fish.view import View
from lookalive.games.kit import Kit

__all__ = ["Feel", "Flip", "Give", "Guess", "Missing", "Place", "View"]

KIT = Kit(
    rules=FeelTheFish,
    pacing=FishPacing,
    bot=FishBot,
    tell=tell,
    tries=tries,
    encoding=FishEncoding,
    page_constants={"FRONTS": FRONTS, "BACKS": BACKS, "PATTERNS": PATTERNS, "RELIEFS": RELIEFS},
)
