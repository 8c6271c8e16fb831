"""The few ways to play that a lobby offers in place of its switches."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

Preset = Literal["classic", "little", "quick", "expert"]
PRESETS: tuple[Preset, ...] = get_args(Preset)


class Recipe(NamedTuple):
    """How a preset differs from the printed game."""

    options: Mapping[str, object] = {}
    settings: Mapping[str, object] = {}
    shuffle: Callable[[int, int, Random], Struct] | None = None
    """Deals for so many players and that first seat, in place of the rules' own shuffle."""
