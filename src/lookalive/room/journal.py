"""What a room writes down: outcomes only, so that reading it back runs no referee and no bot.

Stored rooms outlive releases, and old nodes run beside new ones. So to write anything that the last
release cannot read, a new setting included, raise `VERSION`, and go on reading the old one. Add
a SQLite migration too, if only an empty one, so that an older release refuses the database at once.
A commit bears the oldest version that can read it, so old nodes serve a room as long as they can.
"""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal

import msgspec
from msgspec import Struct

from lookalive.games import kit_for
from lookalive.games.bot import Level
from lookalive.games.errors import LookaliveError
from lookalive.record import PhotoFinish, Timing
from lookalive.wire.classes import ClassRules, Results
from lookalive.wire.setup import Setup
from lookalive.wire.updates import Tour

VERSION = 4

Cause = Literal["left", "host", "gone"]
"""Why a player is out: they left, the host removed them, or they seemed to have gone home."""


class DamagedJournal(LookaliveError):
    """A room's journal cannot be read back."""


class NewerJournal(DamagedJournal):
    """A later release has written to the room. A node of that release can read it."""


class Entry(Struct, frozen=True, tag_field="t", omit_defaults=True, gc=False):
    """One outcome. A `key` is always the hash of a device's key."""

    since_version: ClassVar[int] = 1

    @property
    def version(self) -> int:
        """The oldest that can read this very entry."""
        return self.since_version


class Configured(Entry, frozen=True, tag="configured"):
    """A journal begins with one of these, or with a `Summary`."""

    setup: Setup

    @property
    def version(self) -> int:
        later = self.setup.settings.keys() & kit_for(self.setup.game).pacing.later_settings
        return 4 if later or self.setup.preset != "classic" else 1


class Joined(Entry, frozen=True, tag="joined"):
    player: int
    name: str
    avatar: int
    key: str | None = None
    bot: Level | None = None


class Renamed(Entry, frozen=True, tag="renamed"):
    player: int
    name: str
    avatar: int


class Moved(Entry, frozen=True, tag="moved"):
    """A player is now on another device."""

    player: int
    key: str


class Removed(Entry, frozen=True, tag="removed"):
    player: int
    cause: Cause | None = None
    """Without one, there is no way back."""


class Returned(Entry, frozen=True, tag="returned"):
    """Undoes a `Removed`."""

    since_version: ClassVar[int] = 2
    player: int


class BotAssigned(Entry, frozen=True, tag="bot-assigned"):
    """A bot's level changes, or a bot takes or hands back a person's seat."""

    player: int
    bot: Level | None


class Arranged(Entry, frozen=True, tag="arranged"):
    order: list[int]
    first: int


class Handicapped(Entry, frozen=True, tag="handicapped"):
    ms: dict[int, int]
    """By player, for the room's present game."""


class MarkedLittle(Entry, frozen=True, tag="marked-little"):
    since_version: ClassVar[int] = 4
    player: int
    little: bool


class Presided(Entry, frozen=True, tag="presided"):
    since_version: ClassVar[int] = 4
    key: str


class Toured(Entry, frozen=True, tag="toured"):
    """A tour of these games begins. With none, the tour ends."""

    since_version: ClassVar[int] = 4
    games: list[str]


class EveningBegan(Entry, frozen=True, tag="evening-began"):
    since_version: ClassVar[int] = 4


class Locked(Entry, frozen=True, tag="locked"):
    guests: list[str] | None
    """The keys that may still come in without a player. None unlocks the room."""


class Started(Entry, frozen=True, tag="started"):
    seats: list[int]
    """The player in each seat."""
    deal: Any


class Acted(Entry, frozen=True, tag="acted"):
    action: Any
    ms: float | None = None
    """The reaction time that the referee believed, without any handicap."""


class Photographed(Entry, frozen=True, tag="photographed"):
    finish: PhotoFinish


class Paused(Entry, frozen=True, tag="paused"):
    paused: bool


class Stopped(Entry, frozen=True, tag="stopped"):
    """The room is back in its lobby."""


class Done(Entry, frozen=True, tag="done"):
    """A command has acted. It is committed together with what the command did."""

    key: str
    id: str


class Pupil(Struct, frozen=True):
    id: int
    key: str
    """Empty once they have left."""
    name: str
    avatar: int
    little: bool = False
    table: int = 0
    """0 while they are out."""
    player: int = 0
    """Who they are at that table."""


class ClassEntry(Entry, frozen=True):
    since_version: ClassVar[int] = 4


class ClassOpened(ClassEntry, frozen=True, tag="class-opened"):
    """In a journal's first commit, it makes the room a class."""

    teacher: str


class ClassRuled(ClassEntry, frozen=True, tag="class-ruled"):
    rules: ClassRules


class ClassRun(ClassEntry, frozen=True, tag="class-run"):
    running: bool


class Enrolled(ClassEntry, frozen=True, tag="enrolled"):
    """A pupil, new or as they now are."""

    pupil: Pupil


class AtTable(ClassEntry, frozen=True, tag="at-table"):
    table: int
    entry: "AnyEntry"


class ClassCleared(ClassEntry, frozen=True, tag="class-cleared"):
    pass


class ClassSoFar(Struct, frozen=True):
    """Its fields are those of `Roll`."""

    teacher: str
    rules: ClassRules
    running: bool
    tables: "dict[int, Summary]"
    pupils: list[Pupil]
    results: dict[int, Results]
    missed: dict[str, int]


class Person(Struct, frozen=True):
    id: int
    name: str
    avatar: int
    key: str | None
    bot: Level | None
    handicaps_ms: dict[str, int]
    last_game: int
    last_missed: int
    little: bool = False
    trophies: dict[str, int] = {}
    wins_ahead: float = 0


class GameSoFar(Struct, frozen=True):
    setup: Setup
    seats: list[int]
    names: list[str]
    deal: Any
    actions: list[Any]
    timing: Timing


class Summary(Entry, frozen=True, tag="summary"):
    """Takes the place of all that a journal held, so that a room does not grow with its age.

    Its fields are those of `Ledger`. Of the finished games, only the last is kept.
    """

    since_version: ClassVar[int] = 3
    commits: int
    """How many it stands for, since the room was opened."""
    setup: Setup
    setups: dict[str, Setup]
    people: list[Person]
    """Everybody who is named below by id, in the room or not."""
    players: list[int]
    departed: list[tuple[int, str, Cause, int, int]]
    """The fields of each `Departure`."""
    order: list[int]
    first: int | None
    next_id: int
    guests: list[str] | None
    paused: bool
    games: int
    sitting: GameSoFar | Literal["finished"] | None
    finished: GameSoFar | None
    done: dict[str, list[str]]
    presider: str | None = None
    tour: Tour | None = None
    classroom: ClassSoFar | None = None

    @property
    def version(self) -> int:
        """A reader of version 3 would drop the trophies without a word."""
        return 4


AnyEntry = (
    Configured
    | Joined
    | Renamed
    | Moved
    | Removed
    | Returned
    | BotAssigned
    | Arranged
    | Handicapped
    | MarkedLittle
    | Presided
    | Toured
    | EveningBegan
    | Locked
    | Started
    | Acted
    | Photographed
    | Paused
    | Stopped
    | Done
    | ClassOpened
    | ClassRuled
    | ClassRun
    | Enrolled
    | AtTable
    | ClassCleared
    | Summary
)

_encoder = msgspec.json.Encoder()
_envelope = msgspec.json.Decoder(tuple[int, msgspec.Raw])
_entries = msgspec.json.Decoder(list[AnyEntry])


def encode(entries: Sequence[AnyEntry]) -> bytes:
    """One commit: entries that stand or fall together."""
    return _encoder.encode((max([entry.version for entry in entries]), entries))


def decode(commit: bytes) -> list[AnyEntry]:
    try:
        version, entries = _envelope.decode(commit)
        if not 1 <= version <= VERSION:
            error = NewerJournal if version > VERSION else DamagedJournal
            raise error(f"a commit has version {version}; this release reads 1 to {VERSION}")
        return _entries.decode(entries)
    except (msgspec.DecodeError, UnicodeError) as cause:
        raise DamagedJournal(f"a commit is unreadable: {cause}") from cause
