"""From a page to its room."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from lookalive.games.bot import Level
from lookalive.games.presets import Preset
from lookalive.wire.classes import AVATARS as AVATARS
from lookalive.wire.classes import ClassRules, TableNumber
from lookalive.wire.setup import TimeLimits

Secret = Annotated[str, Meta(min_length=16, max_length=64)]
Avatar = Annotated[int, Meta(ge=0, lt=AVATARS)]
Milliseconds = Annotated[float, Meta(ge=0, le=86_400_000)]


class Message(Struct, frozen=True, tag_field="t", gc=False):
    """Any text frame of JSON from a page."""


class Hello(Message, frozen=True, tag="hello"):
    """The first message on a socket."""

    protocol: int
    key: Secret
    """Made up by the browser, and kept there. It holds the seats taken with it."""
    ticket: Secret | None = None
    """From `Offer` on another device: moves that player to this key."""
    voucher: Secret | None = None
    """This browser's other key. A locked room that knows either one lets it in.

    In a class, the class's own key here makes this socket a teacher's.
    """
    table: TableNumber | None = None
    """In a class: the table that a teacher watches, or at which a new pupil would like to sit."""
    askable: bool = False
    """It answers each `Question` with `Passed`. Any other client is asked by WebSocket pings."""
    hidden: bool = False
    loading: bool = False
    """See `Presence`."""


class Presence(Message, frozen=True, tag="presence"):
    """What the page can do at present."""

    hidden: bool
    """Nobody waits for a hidden page in a race."""
    loading: bool = False
    """The game's code is still on its way, and the game waits for that."""


class Passed(Message, frozen=True, tag="passed"):
    """The stopwatch is past this time, and every touch that began before it has been sent.

    An `askable` client sends one as it paints a race, and one for each `Question`.
    """

    stage: str
    ms: Milliseconds


class Command(Message, frozen=True):
    """A wish that gets an `Answer`."""

    id: Annotated[str, Meta(min_length=1, max_length=24)]
    """Unique for this key, so that a resend acts once."""


class Act(Command, frozen=True, tag="act"):
    """An action of the game, as a record holds it, for one of this device's seats."""

    stage: str
    """The `Stage.id` that the player saw."""
    action: dict[str, Any]
    ms: Milliseconds | None = None
    """In a race: from when this socket's first view of the race was painted, to the touch."""


class Join(Command, frozen=True, tag="join"):
    """Add a player to this device. During a game they watch, and play the next."""

    name: str
    avatar: Avatar | None = None
    little: bool = False


class Rename(Command, frozen=True, tag="rename"):
    player: int
    name: str
    avatar: Avatar


class Remove(Command, frozen=True, tag="remove"):
    """Leave, or as the host remove anybody. A bot finishes the game in their seat.

    For somebody who is out already, it is the host's no to their asking to come back.
    """

    player: int


class BringBack(Command, frozen=True, tag="bring-back"):
    """Undo a `Remove`. From somebody whom the host removed, it only asks the host to."""

    player: int


class AddBot(Command, frozen=True, tag="add-bot"):
    level: Level = "casual"


class SetLevel(Command, frozen=True, tag="set-level"):
    player: int
    level: Level


class Arrange(Command, frozen=True, tag="arrange"):
    """Put all the players in seat order, and say who starts."""

    order: list[int]
    first: int


class Configure(Command, frozen=True, tag="configure"):
    """Change the setup. What is left out stays, in `options` and `settings` too."""

    game: str | None = None
    options: dict[str, Any] = {}
    settings: dict[str, Any] = {}
    time_limits: TimeLimits | None = None
    even_out: bool | None = None
    preset: Preset | None = None
    """Begin afresh from this, in every game. The other fields then change it."""
    tour: bool | None = None
    """Whether a tour of all the games is to come, beginning with the room's."""


class SetHandicap(Command, frozen=True, tag="set-handicap"):
    """For the room's present game, from its next race."""

    player: int
    ms: Annotated[int, Meta(ge=0)]


class SetLittle(Command, frozen=True, tag="set-little"):
    """Give a player help in every game, from its next turn."""

    player: int
    little: bool


class NewEvening(Command, frozen=True, tag="new-evening"):
    """Clear the trophies."""


class Preside(Command, frozen=True, tag="preside"):
    """From the big screen that has opened a room, before anybody joins.

    It may then choose and start games without having a player.
    """


class Lock(Command, frozen=True, tag="lock"):
    locked: bool


class Start(Command, frozen=True, tag="start"):
    """The host starts from the lobby. After a game, any player starts the same or another."""

    game: str | None = None
    tour: bool = False
    """Play the tour's next game, or begin a tour with this one. Any other start ends a tour."""


class Stop(Command, frozen=True, tag="stop"):
    """Back to the lobby. Only the host can give up a game in progress."""

    games: int | None = None
    """The `RoomView.games` that the player saw, so that a late wish ends no later game."""


class Pause(Command, frozen=True, tag="pause"):
    paused: bool


class StandIn(Command, frozen=True, tag="stand-in"):
    """Let a bot play for somebody who is away, until they are back."""

    player: int


class GoOn(Command, frozen=True, tag="go-on"):
    """Wait no longer for the `PlayView.missed` seats: the room makes this one move for them."""

    stage: str | None = None
    """The `Stage.id` that the player saw. Without one: wait for no page that is loading."""


class Offer(Command, frozen=True, tag="offer"):
    """Ask for a ticket that moves a player to another device. See `Answer.ticket`."""

    player: int


class Seat(Command, frozen=True, tag="seat"):
    """From a teacher: move a pupil, and whoever shares their device."""

    player: int
    table: TableNumber


class Reshuffle(Command, frozen=True, tag="reshuffle"):
    """From a teacher, between games."""

    by: Literal["chance", "results"]


class RuleClass(Command, frozen=True, tag="rule-class"):
    rules: ClassRules


class NextClass(Command, frozen=True, tag="next-class"):
    """From a teacher: forget the pupils, and keep the code and the settings."""


AnyCommand = (
    Act
    | Join
    | Rename
    | Remove
    | BringBack
    | AddBot
    | SetLevel
    | Arrange
    | Configure
    | SetHandicap
    | SetLittle
    | NewEvening
    | Preside
    | Lock
    | Start
    | Stop
    | Pause
    | StandIn
    | GoOn
    | Offer
    | Seat
    | Reshuffle
    | RuleClass
    | NextClass
)
AnyMessage = Hello | Presence | Passed | AnyCommand
