"""A room's choices for its next game."""

from typing import Any, Literal

from msgspec import Struct

from lookalive.games.presets import Preset

TimeLimits = Literal["short", "normal", "long", "off"]


class Setup(Struct, frozen=True):
    game: str
    options: dict[str, Any] = {}
    """The game's own, as in its record."""
    settings: dict[str, Any] = {}
    """The game's `Pacing.settings_type`."""
    time_limits: TimeLimits = "normal"
    even_out: bool = False
    """Adapt the handicaps after each race."""
    preset: Preset = "classic"
    """What the other choices began as. Some presets also deal differently, or narrow a choice."""
