"""From a bot's name to the bot."""

import importlib
import inspect
import sys
from functools import partial
from pathlib import Path
from random import Random

from lookalive.games import kit_for
from lookalive.games.bot import LEVELS, AnyBot, Bot, Level, RandomBot
from lookalive.games.errors import InvalidSetup
from lookalive.lab.guard import BotFault, Guard, GuardedBot
from lookalive.lab.probes import PROBES, BotMaker


def built_in(game: str) -> dict[str, BotMaker]:
    def of_level(level: Level, seat: int, rng: Random) -> AnyBot:
        return kit_for(game).bot(seat, rng, level)

    levels: dict[str, BotMaker] = {level: partial(of_level, level) for level in LEVELS}
    return levels | {"random": RandomBot} | PROBES.get(game, {})


def tidy_name(game: str, name: str) -> str:
    """A bot's name as reports write it, or raise `InvalidSetup`. It runs none of a user's code."""
    name = name.strip()
    module, _, kind = name.rpartition(":")
    if module and kind:
        return name
    known = built_in(game)
    if name.lower() not in known:
        raise InvalidSetup(
            f"there is no bot {name!r}: {game} has {', '.join(known)}, "
            "and a bot of your own is written module:Class"
        )
    return name.lower()


def maker(game: str, name: str, guard: Guard) -> BotMaker:
    """What makes the bot of a tidy name. A user's class is imported here, or raises `BotFault`."""
    if ":" not in name:
        return built_in(game)[name]
    return partial(GuardedBot, name, _load(name, guard), guard)


def _load(name: str, guard: Guard) -> type[AnyBot]:
    where, _, kind = name.rpartition(":")
    folder, module_name = Path(), where
    if where.endswith(".py") or Path(where).name != where:
        folder, module_name = Path(where).parent, Path(where).name.removesuffix(".py")
    sys.path.insert(0, str(folder.resolve()))
    try:
        module = guard.call(name, "loading", importlib.import_module, module_name)
    except BotFault as fault:
        cause = fault.__cause__
        if isinstance(cause, ModuleNotFoundError) and f"{module_name}.".startswith(
            f"{cause.name}."
        ):
            raise BotFault(
                f"cannot load {name}: there is no module {module_name!r} "
                f"in {folder.resolve()} or among the installed packages"
            ) from None
        raise
    found = getattr(module, kind, None)
    if found is None:
        bots = [key for key, value in vars(module).items() if _is_bot(value) and value is not Bot]
        raise BotFault(
            f"cannot load {name}: {getattr(module, '__file__', None) or module_name} "
            f"has no {kind!r} (its bots: {', '.join(bots) or 'none'})"
        )
    if not _is_bot(found):
        raise BotFault(f"cannot load {name}: {kind} must be a subclass of lookalive.Bot")
    if inspect.isabstract(found):
        raise BotFault(f"cannot load {name}: {kind} needs a method plan(self, view, legal)")
    bot: type[AnyBot] = found
    return bot


def _is_bot(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Bot)
