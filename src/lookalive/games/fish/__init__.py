"""Feel the Fish, a race of touch: find the tile whose back feels like the card."""

from lookalive.games.fish.actions import Feel, Flip, Give, Guess, Missing, Place
from lookalive.games.fish.bot import FishBot
from lookalive.games.fish.encoding import FishEncoding
from lookalive.games.fish.help import FishHelp
from lookalive.games.fish.pacing import FishPacing
from lookalive.games.fish.pieces import BACKS, FRONTS, PATTERNS
from lookalive.games.fish.ponds import little_pond, quick_pond
from lookalive.games.fish.relief import RELIEFS
from lookalive.games.fish.rules import FeelTheFish
from lookalive.games.fish.story import tell
from lookalive.games.fish.tries import feats, tries
from lookalive.games.fish.view import View
from lookalive.games.kit import Kit
from lookalive.games.presets import Recipe

__all__ = ["Feel", "Flip", "Give", "Guess", "Missing", "Place", "View"]

KIT = Kit(
    rules=FeelTheFish,
    pacing=FishPacing,
    bot=FishBot,
    tell=tell,
    tries=tries,
    feats=feats,
    help=FishHelp,
    presets={"little": Recipe(shuffle=little_pond), "quick": Recipe(shuffle=quick_pond)},
    encoding=FishEncoding,
    page_constants={"FRONTS": FRONTS, "BACKS": BACKS, "PATTERNS": PATTERNS, "RELIEFS": RELIEFS},
)
