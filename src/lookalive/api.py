"""Starting, saving and loading a game."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, Literal, overload

from lookalive import record
from lookalive.games import fish, kit_for, matchsticks, thieves
from lookalive.games.errors import InvalidSetup
from lookalive.games.game import AnyGame, Game, is_index, plain
from lookalive.games.parsing import parse

Players = int | Sequence[str]


@overload
def new_game(
    game: Literal["matchsticks"],
    players: Players = 2,
    *,
    seed: int | None = None,
    first: int = 0,
    **options: bool,
) -> Game[Any, Any, matchsticks.View]: ...
@overload
def new_game(
    game: Literal["fish"],
    players: Players = 2,
    *,
    seed: int | None = None,
    first: int = 0,
    **options: bool,
) -> Game[Any, Any, fish.View]: ...
@overload
def new_game(
    game: Literal["thieves"],
    players: Players = 2,
    *,
    seed: int | None = None,
    first: int = 0,
    **options: bool,
) -> Game[Any, Any, thieves.View]: ...
@overload
def new_game(
    game: str, players: Players = 2, *, seed: int | None = None, first: int = 0, **options: bool
) -> AnyGame: ...
def new_game(
    game: str,
    players: Players = 2,
    *,
    seed: int | None = None,
    first: int = 0,
    **options: bool,
) -> AnyGame:
    """Deal a game of ``matchsticks``, ``fish`` or ``thieves``.

    `players` is their number or their names, and seat `first` starts. One `seed` gives one deal.
    """
    rules = kit_for(game).rules
    players, seed, first = plain(players), plain(seed), plain(first)
    if not isinstance(seed, int | None):
        raise InvalidSetup(f"seed must be a whole number or None, not {seed!r}")
    if isinstance(players, int):
        rules.check_table_size(players)
        players = [f"Player {seat + 1}" for seat in range(players)]
    elif not _is_list_of_names(players):
        raise InvalidSetup(f"players must be a number or a list of names, not {players!r}")
    rules.check_table_size(len(players))
    if not is_index(first, len(players)):
        raise InvalidSetup(f"first must be a seat from 0 to {len(players) - 1}, not {first!r}")
    chosen = parse(options, rules.options_type, "options")
    return rules(players, chosen, rules.shuffle(len(players), chosen, first, Random(seed)))


def _is_list_of_names(players: object) -> bool:
    if isinstance(players, str) or not isinstance(players, Sequence):
        return False
    return all(isinstance(name, str) for name in players)


def dumps(game: AnyGame) -> str:
    """A game's record, as JSON."""
    return record.write(game)


def loads(data: str | bytes) -> AnyGame:
    """The game that a record holds, ready to go on. Raises `InvalidRecord`."""
    if not isinstance(data, str | bytes | bytearray):
        raise TypeError(f"loads takes a record's JSON text, not a {type(data).__name__}")
    return record.read(data).replay()


def save(game: AnyGame, path: str | PathLike[str]) -> None:
    """Write a game's record to a file."""
    Path(path).write_bytes(dumps(game).encode(errors="backslashreplace"))


def load(path: str | PathLike[str]) -> AnyGame:
    """The game that a record file holds, ready to go on. Raises `InvalidRecord`."""
    return record.read_file(path).replay()
