"""Checking a room's choices against the game that they are for."""

from functools import cache

from msgspec import to_builtins
from msgspec.structs import replace

from lookalive.games import kit_for
from lookalive.games.parsing import parse
from lookalive.games.presets import Preset, Recipe
from lookalive.room import journal
from lookalive.room.devices import hash_key
from lookalive.wire.setup import Setup, TimeLimits

TIME_LIMITS: dict[Preset, TimeLimits] = {
    "classic": "normal",
    "little": "off",
    "quick": "short",
    "expert": "short",
}


@cache
def of_preset(game: str, preset: Preset) -> Setup:
    return complete(Setup(game, time_limits=TIME_LIMITS[preset], preset=preset))


def is_customised(setup: Setup) -> bool:
    return setup != reset(setup, setup.preset)


def reset(setup: Setup, preset: Preset) -> Setup:
    """A preset's setup, with the `Pacing.own_settings` of this one."""
    fresh, own = of_preset(setup.game, preset), kit_for(setup.game).pacing.own_settings
    kept = {name: setup.settings[name] for name in own if name in setup.settings}
    return replace(fresh, settings=fresh.settings | kept)


def complete(setup: Setup, before: Setup | None = None) -> Setup:
    """Fill in every option and setting as the preset has it, or raise `InvalidSetup`.

    `before` is the same game's setup that this one changes. What stays of it is not questioned.
    """
    kit = kit_for(setup.game)
    recipe = kit.presets.get(setup.preset, Recipe())
    options = parse({**recipe.options, **setup.options}, kit.rules.options_type, "options")
    settings = parse({**recipe.settings, **setup.settings}, kit.pacing.settings_type, "settings")
    stored = parse(before.settings if before else {}, kit.pacing.settings_type, "settings")
    kit.pacing.check_settings(settings, stored)
    return replace(
        setup, game=kit.rules.id, options=to_builtins(options), settings=to_builtins(settings)
    )


def opening_commit(setup: Setup, teacher: str | None = None) -> bytes:
    """The first commit of a new room, or with a teacher's key a class. Raises `InvalidSetup`."""
    opened = [journal.ClassOpened(hash_key(teacher))] if teacher else []
    return journal.encode([journal.Configured(complete(setup)), *opened])
