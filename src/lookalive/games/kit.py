"""Everything that one game brings along."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from lookalive.games.actions import Action
from lookalive.games.bot import AnyBot, Level
from lookalive.games.encoding import AnyEncoding
from lookalive.games.game import AnyGame
from lookalive.games.help import AnyHelp, Help
from lookalive.games.pacing import AnyPacing
from lookalive.games.presets import Preset, Recipe
from lookalive.games.tries import Feat, Try


@dataclass(frozen=True)
class Kit:
    rules: type[AnyGame]
    pacing: type[AnyPacing]
    bot: Callable[[int, Random, Level], AnyBot]
    """Makes the game's own bot for a seat."""
    tell: Callable[[Any, Action], Iterable[str]]
    """Puts into sentences the action that a game has just taken, and what came of it."""
    tries: Callable[[Any, Action], Iterable[Try]]
    """Marks the tries that were settled by the action that a game has just taken."""
    page_constants: Mapping[str, object]
    """What the page needs to draw the pieces. It is built into the page, beside the types."""
    encoding: type[AnyEncoding] | None = None
    """Views and actions as numbers. Without it the game has no environment in `lookalive.rl`."""
    help: type[AnyHelp] = Help
    presets: Mapping[Preset, Recipe] = field(default_factory=dict)
    """One that is left out is the printed game."""
    feats: Callable[[Any, Action], Iterable[Feat]] = lambda game, action: ()
    """Like `tries`, for the awards."""
