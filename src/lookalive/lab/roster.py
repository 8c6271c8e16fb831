"""From a bot's name to the bot."""

import importlib
import inspect
import sys
from functools import cache, partial
from importlib.util import module_from_spec, spec_from_file_location
from itertools import count
from pathlib import Path
from random import Random
from types import ModuleType

from lookalive.games import kit_for
from lookalive.games.bot import LEVELS, AnyBot, Bot, Level, RandomBot
from lookalive.games.errors import InvalidSetup
from lookalive.lab.guard import BotFault, Guard, GuardedBot
from lookalive.lab.probes import PROBES, BotMaker

_file_numbers = count()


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
    file = Path(where if where.endswith(".py") else f"{where}.py").resolve()
    sys.path.insert(0, str(file.parent))
    if file.is_file():
        module = guard.call(name, "loading", _import_file, file)
    else:
        module = _import_module(name, where, guard)
    found = getattr(module, kind, None)
    if found is None:
        bots = [key for key, value in vars(module).items() if _is_bot(value) and value is not Bot]
        raise BotFault(
            f"cannot load {name}: {getattr(module, '__file__', None) or where} "
            f"has no {kind!r} (its bots: {', '.join(bots) or 'none'})"
        )
    if not _is_bot(found):
        raise BotFault(f"cannot load {name}: {kind} must be a subclass of lookalive.Bot")
    if inspect.isabstract(found):
        raise BotFault(f"cannot load {name}: {kind} needs a method plan(self, view, legal)")
    bot: type[AnyBot] = found
    return bot


@cache
def _import_file(file: Path) -> ModuleType:
    """Under a name of its own: two bots' files may share theirs, with each other or a library."""
    spec = spec_from_file_location(f"{file.stem}_{next(_file_numbers)}", file)
    assert spec and spec.loader
    sys.modules[spec.name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _import_module(name: str, module: str, guard: Guard) -> ModuleType:
    absent = BotFault(
        f"cannot load {name}: there is no module {module!r} "
        f"in {Path.cwd()} or among the installed packages"
    )
    if not all(part.isidentifier() for part in module.split(".")):
        raise absent
    try:
        return guard.call(name, "loading", importlib.import_module, module)
    except BotFault as fault:
        cause = fault.__cause__
        if isinstance(cause, ModuleNotFoundError) and f"{module}.".startswith(f"{cause.name}."):
            raise absent from None
        raise


def _is_bot(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Bot)
