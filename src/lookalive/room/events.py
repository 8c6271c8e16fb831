"""What happens to a room's sockets. A relay carries these between nodes as they are."""

from msgspec import Struct

from lookalive.room.link import Link, Stamp


class Event(Struct, frozen=True, array_like=True, tag=True, gc=False):
    socket: int
    """Unique among the sockets that the room has had since it was loaded."""


class Connected(Event, frozen=True):
    pass


class Disconnected(Event, frozen=True):
    pass


class Measured(Event, frozen=True):
    link: Link


class Passed(Event, frozen=True):
    """A pong has shown that the socket's stopwatch is past this time. See `World.ask`."""

    race: str
    ms: float


class Received(Event, frozen=True):
    text: str
    stamp: Stamp | None


AnyEvent = Connected | Disconnected | Measured | Passed | Received
