"""From a room to a page. Each part is whole, never a patch, and shows committed state only."""

from typing import Any, Literal

from msgspec import Struct

from lookalive.awards import Honours
from lookalive.games.bot import Level
from lookalive.games.pacing import Handicap
from lookalive.record import PhotoFinish
from lookalive.wire.classes import InClass, Overview
from lookalive.wire.classes import Quality as Quality
from lookalive.wire.refusals import Reason
from lookalive.wire.setup import Setup


class PlayerView(Struct, frozen=True):
    id: int
    name: str
    """Unique in the room."""
    avatar: int
    bot: Level | None
    stand_in: bool
    """A bot plays for this person at present."""
    connection: Quality
    handicap_ms: int
    loading: bool
    """They have a seat, and their page does not have the game's code yet."""
    little: bool
    trophies: dict[str, int]
    """By game: this evening's wins."""


class Tour(Struct, frozen=True):
    """Each game once, for stars."""

    games: list[str]
    played: int
    stars: dict[int, int]
    """By player."""

    @property
    def next_game(self) -> str | None:
        return self.games[self.played] if self.played < len(self.games) else None


class FormerPlayer(Struct, frozen=True):
    """Somebody who is out of the room, and can be brought back."""

    id: int
    name: str
    avatar: int
    yours: bool
    removed: bool
    """By the host, so only the host can bring them back."""
    seated: bool
    """A bot has their seat in the game that is being played."""
    asking: bool


class RoomView(Struct, frozen=True):
    code: str
    phase: Literal["lobby", "playing", "over"]
    setup: Setup
    """With every option and setting filled in."""
    table_size: tuple[int, int]
    """The fewest and the most players of the game."""
    handicap: Handicap | None
    players: list[PlayerView]
    """Everybody in the room, in seat order."""
    next_seats: list[int]
    """The players who get a seat in the next game."""
    first: int | None
    """The one of them who starts it."""
    seats: list[PlayerView]
    """Who sits in each seat of the present game, even if they have left the room."""
    yours: list[int]
    """The players on this device."""
    former: list[FormerPlayer]
    """This device's own, and for the host those who were removed. The next deal ends the list."""
    host: int | None
    locked: bool
    paused: bool
    waiting: bool
    """The game stands still, because nobody who has a seat is present, or a page is loading."""
    scores: list[int] | None
    """Only while the game is paused or waiting, when no view is sent."""
    games: int
    """How many games have been started here."""
    has_record: bool
    """One of them was played to its end, and the last such can be downloaded."""
    record_pass: str | None
    """While the room is locked, the download needs this."""
    customised: bool
    """The setup differs from its preset's."""
    presides: bool
    """This device is the big screen that opened the room."""
    tour: Tour | None
    honours: list[Honours]
    """By seat, once the game is over."""
    in_class: InClass | None
    played_for_you: bool = False
    """Told once: the room made a move of this device's while it was away."""


class Stage(Struct, frozen=True, gc=False):
    """What the screens show at present: a scene, or an open step."""

    id: str
    name: str
    open: bool
    """Players may act."""
    race: bool
    """An open race: the device starts its stopwatch when it first paints this `id`."""
    ms_left: int | None
    ms_total: int | None


class PlayView(Struct, frozen=True, omit_defaults=True, gc=False):
    stage: Stage
    view: Any
    """For a device with one seat, that seat's view. For any other, what every seat may know."""
    hands: tuple[Any, ...] = ()
    """For a device with several seats, the view of each: to be shown only behind a cover."""
    frozen_until_ms: dict[int, int] = {}
    """By seat, on this device's stopwatch: the end of a freeze, or of a handicap's wait."""
    photo_finish: PhotoFinish | None = None
    """From the end of a race until the next opens."""
    missed: tuple[int, ...] = ()
    """The seats whose own move the game waits for while they are away."""
    hint: Any = None
    """The game's `Help.hint_type`, to go with `view`."""
    hints: tuple[Any, ...] = ()
    """To go with `hands`."""
    head_starts_ms: dict[int, int] = {}
    """By little seat, in a race. The others are held back by so much, as by a handicap."""


class Question(Struct, frozen=True, gc=False):
    """The referee wants to be told when the stopwatch has passed this time."""

    stage: str
    ms: float


class Answer(Struct, frozen=True, omit_defaults=True, gc=False):
    id: str
    refused: Reason | None = None
    message: str | None = None
    """The refusal in English, for programmers."""
    ticket: str | None = None


class Update(Struct, frozen=True, omit_defaults=True, gc=False):
    """One frame. A part that is left out is unchanged, and a socket's first frame has them all.

    The page drops its `play` when a `room` comes that is in the lobby, paused or waiting,
    or has a new number of `games`.
    """

    seq: int
    """How many commits the room has made."""
    room: RoomView | None = None
    play: PlayView | None = None
    aid: Any = None
    """The game's `Pacing.aid`: once a game, and only to devices with a seat."""
    answers: tuple[Answer, ...] = ()
    question: Question | None = None
    """Only for a client that is `askable`. It takes the place of any earlier one."""
    overview: Overview | None = None
    """Only for a teacher."""
