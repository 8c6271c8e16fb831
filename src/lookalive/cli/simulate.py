"""``lookalive simulate``: its flags. The lab is imported only when the command runs."""

import json
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

import typer

from lookalive.cli.terminal import say
from lookalive.games.errors import InvalidSetup
from lookalive.games.presets import PRESETS
from lookalive.wire.setup import TimeLimits

Word = TypeVar("Word", bound=str)

LIMITS: tuple[TimeLimits, ...] = get_args(TimeLimits)
SWITCHES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def _option(metavar: str, meaning: str, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=meaning, **more)


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="matchsticks, fish or thieves.")],
    bots: Annotated[
        str, _option("BOT,BOT", "One for each seat: child, casual, sharp, expert, or module:Class.")
    ] = "casual,casual",
    games: Annotated[int, _option("N", "How many games to play.", min=1)] = 1000,
    seed: Annotated[int, _option("N", "One seed gives one result.")] = 1,
    option: Annotated[
        list[str] | None,
        _option("NAME[=VALUE]", "An option or room setting, such as penalties or freeze_ms=1000."),
    ] = None,
    preset: Annotated[str, _option("NAME", "classic, little, quick or expert.")] = "classic",
    little: Annotated[
        list[str] | None, _option("SEAT,SEAT", "Little players, who get help. From 0.")
    ] = None,
    handicaps: Annotated[str, _option("MS,MS", "In milliseconds, one for each seat.")] = "",
    even_out: Annotated[
        bool, typer.Option("--even-out", help="Adapt handicaps after each race.")
    ] = False,
    time_limits: Annotated[
        str | None, _option("LENGTH", "short, normal, long or off, if not the preset's.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    csv: Annotated[Path | None, _option("FILE", "Write a row for each game.")] = None,
    html: Annotated[Path | None, _option("FILE", "Write a report with plots.")] = None,
    records: Annotated[Path | None, _option("FOLDER", "Write each game's record.")] = None,
    jobs: Annotated[int | None, _option("N", "Processes, if not one a core.", min=1)] = None,
    patience: Annotated[
        float, _option("SECONDS", "How long one call to your own bot may take.", min=0.1)
    ] = 20,
) -> None:
    """Play many games among bots, and report who wins."""
    from lookalive.cli.lab_run import Outputs, run
    from lookalive.lab.experiment import design

    try:
        experiment = design(
            game,
            _items(bots),
            games,
            seed,
            choices=dict(map(_choice, option or ())),
            handicaps_ms=[_milliseconds(item) for item in _items(handicaps)],
            time_limits=None
            if time_limits is None
            else _one_of(LIMITS, time_limits, "time limits"),
            even_out=even_out,
            preset=_one_of(PRESETS, preset, "presets"),
            little=[_seat(item) for item in _items(",".join(little or ()))],
        )
    except InvalidSetup as error:
        say(str(error), error=True)
        raise typer.Exit(2) from None
    raise typer.Exit(run(experiment, Outputs(as_json, csv, html, records), jobs, patience))


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _choice(text: str) -> tuple[str, object]:
    """A name alone switches an option on."""
    name, equals, value = (part.strip() for part in text.partition("="))
    name = name.lower().replace("-", "_")
    if not equals or value.lower() in SWITCHES:
        return name, SWITCHES.get(value.lower(), True)
    if name.endswith("_ms") and value.endswith("s"):
        return name, _milliseconds(value)
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, value.lower()


def _milliseconds(text: str) -> int:
    number = text.lower().removesuffix("ms")
    try:
        return round(float(number[:-1]) * 1000) if number.endswith("s") else int(number)
    except (ValueError, OverflowError):
        raise InvalidSetup(f"{text!r} is no handicap: write 1500 (milliseconds) or 1.5s") from None


def _seat(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise InvalidSetup(f"{text!r} is no seat: write its number, counting from 0") from None


def _one_of(known: tuple[Word, ...], text: str, what: str) -> Word:
    for word in known:
        if word == text.strip().lower():
            return word
    raise InvalidSetup(f"{what} are {', '.join(known)}, not {text!r}")
