"""The game record: one JSON object that holds a whole game. docs/records.md gives the format."""

import json
from collections.abc import Callable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from lookalive.games import KITS, kit_for
from lookalive.games.actions import Action
from lookalive.games.errors import Fault, IllegalAction, InvalidSetup, LookaliveError
from lookalive.games.game import AnyGame
from lookalive.games.parsing import parse, parse_action

FORMAT = 1
MAX_RECORD_BYTES = 16 * 2**20
QUOTED_CHARS = 30
TIDY_DEPTH = 4
"""No value of the format lies deeper in a deal or an action than this."""

Cause = (
    Fault | Literal["empty", "not-text", "not-json", "no-record", "later", "bad-deal", "too-long"]
)


class InvalidRecord(LookaliveError, ValueError):
    """A file is no record, or holds an action that the rules refuse."""

    def __init__(
        self,
        message: str,
        action: int | None = None,
        *,
        cause: Cause = "no-record",
        line: int | None = None,
    ) -> None:
        super().__init__(message if action is None else f"action {action}: {message}")
        self.action = action
        """The number of the refused action, from 0; None when the fault lies elsewhere."""
        self.cause, self.line = cause, line
        """For the page, which says it in the reader's language."""


class PhotoFinish(Struct, frozen=True):
    """Two players went for one prize, close together. Times include any handicap."""

    action: int
    """The number of the winner's action."""
    winner: int
    winner_ms: float
    runner_up: int
    runner_up_ms: float


class Timing(Struct, frozen=True):
    """What a room knows of a game beyond its rules."""

    reaction_ms: dict[int, float] = {}
    """By the number of each action that raced, without any handicap."""
    photo_finishes: list[PhotoFinish] = []


class Record(Struct, frozen=True):
    """A record whose outline is sound. Its deal and actions are checked when it is replayed."""

    game: str
    players: list[str]
    deal: dict[str, Any]
    actions: list[Any]
    options: dict[str, Any] = {}
    lookalive: Any = None
    """The `Timing`, under a name that no other program's extra field will have."""
    lookalive_settings: Any = None
    """The room's `Pacing.recorded_settings`, such as the house that was played in."""

    @property
    def timing(self) -> Timing:
        try:
            return msgspec.convert(self.lookalive, Timing, str_keys=True)
        except (msgspec.ValidationError, UnicodeError):
            return Timing()

    def start(self) -> AnyGame:
        """The game as it was dealt."""
        try:
            rules = kit_for(self.game).rules
            rules.check_table_size(len(self.players))
            options = parse(self.options, rules.options_type, "options")
            return rules(self.players, options, parse(_tidy(self.deal), rules.deal_type, "deal"))
        except InvalidSetup as error:
            unknown = self.game.strip().lower() not in KITS
            raise InvalidRecord(str(error), cause="later" if unknown else "bad-deal") from error

    def replay(self, watch: Callable[[AnyGame, Action], object] | None = None) -> AnyGame:
        """The game after all its actions. `watch` is called after each."""
        game = self.start()
        for number, written in enumerate(self.actions):
            try:
                action = parse_action(type(game), _tidy(written))
                game.apply(action)
            except IllegalAction as error:
                raise InvalidRecord(str(error), number, cause=error.fault) from error
            if watch:
                watch(game, action)
        return game


def read(data: bytes | str) -> Record:
    """Read a record from JSON in UTF-8, with or without a BOM, or in UTF-16."""
    if len(data) > MAX_RECORD_BYTES:
        raise InvalidRecord(
            f"a record may be at most {MAX_RECORD_BYTES // 2**20} MiB long", cause="too-long"
        )
    document = _read_json(data)
    if not isinstance(document, dict):
        raise InvalidRecord("a record must be one JSON object")
    version = document.get("format")
    if version is None:
        raise InvalidRecord(f'"format" is missing: a record begins {{"format": {FORMAT}, …')
    found = repr(version)[:QUOTED_CHARS]
    if type(version) is not int:
        raise InvalidRecord(f'"format" must be a whole number, such as {FORMAT}, not {found}')
    if version != FORMAT:
        problem = f"format {found} is unknown: this version reads format {FORMAT}"
        raise InvalidRecord(problem, cause="later")
    return parse(dict(_fields(document)), Record, "the record", InvalidRecord)


def read_file(path: str | PathLike[str]) -> Record:
    with Path(path).open("rb") as file:
        return read(file.read(MAX_RECORD_BYTES + 1))


def write(game: AnyGame, timing: Timing | None = None, settings: Mapping[str, Any] = {}) -> str:
    """A game's record, with one action on each line."""
    fields: dict[str, object] = {
        "format": FORMAT,
        "game": game.id,
        "players": game.players,
        "options": game.options,
        "deal": game.deal,
    }
    if settings:
        fields["lookalive_settings"] = settings
    if timing:
        fields["lookalive"] = timing
    lines = [f' "{name}": {_one_line(value)}' for name, value in fields.items()]
    actions = ",".join(f"\n  {_one_line(action)}" for action in game.history)
    return "{\n" + ",\n".join([*lines, f' "actions": [{actions}\n ]']) + "\n}\n"


def _one_line(value: object) -> str:
    # The rules accept subclasses of str, such as NumPy's.
    return json.dumps(msgspec.to_builtins(value, enc_hook=str), ensure_ascii=False)


def _read_json(data: bytes | str) -> object:
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        if not text.strip():
            raise InvalidRecord("the file is empty", cause="empty")
        return json.loads(text.removeprefix("\ufeff"))
    except UnicodeError:
        problem = "the file is not UTF-8 or UTF-16 text: save it as UTF-8"
        raise InvalidRecord(problem, cause="not-text") from None
    except json.JSONDecodeError as error:
        found = error.doc[error.pos : error.pos + QUOTED_CHARS].partition("\n")[0]
        where = (
            f"line {error.lineno}, column {error.colno}, at {repr(found) if found else 'its end'}"
        )
        problem = f"the file is not JSON: {error.msg} ({where})"
        raise InvalidRecord(problem, cause="not-json", line=error.lineno) from None
    except RecursionError:
        raise InvalidRecord("the file is nested too deeply to be a record") from None
    except InvalidRecord:
        raise
    except ValueError:
        raise InvalidRecord("the file holds a number too long to read") from None


def _tidy(value: Any, depth: int = TIDY_DEPTH) -> Any:
    """Ignore letter case and surrounding spaces."""
    if isinstance(value, str):
        return value.strip().lower()
    if isinstance(value, list) and depth:
        return [_tidy(item, depth - 1) for item in value]
    if isinstance(value, dict) and depth:
        return {name: _tidy(item, depth - 1) for name, item in _fields(value)}
    return value


def _fields(written: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Null stands for a field left out. No field of ours has a name outside ASCII, and msgspec
    would choke on one that is broken Unicode."""
    return ((name, item) for name, item in written.items() if item is not None and name.isascii())
