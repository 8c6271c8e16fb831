"""What two nodes say to each other. Each WebSocket frame is a list of these, in MessagePack.

Nodes of two releases meet during an upgrade, so any change must raise `handshake.SCHEME`.
"""

from msgspec import Struct

from lookalive.room.events import Disconnected, Event, Measured, Passed, Received
from lookalive.wire.refusals import Farewell
from lookalive.wire.updates import Question


class Arrived(Event, frozen=True):
    """A socket wants a line to a room. It gets `Admitted` or `Dismissed`."""

    code: str


class Admitted(Event, frozen=True):
    pass


class Frame(Event, frozen=True):
    frame: bytes
    race: str | None


class Asked(Event, frozen=True):
    question: Question


class Dismissed(Event, frozen=True):
    farewell: Farewell


class Ping(Struct, frozen=True, array_like=True, tag=True):
    """It queues behind the other messages, so it measures the time that they take."""

    payload: bytes


class Pong(Ping, frozen=True):
    pass


ToOwner = Arrived | Received | Measured | Passed | Disconnected
ToRelay = Admitted | Frame | Asked | Dismissed
AnyMessage = ToOwner | ToRelay | Ping | Pong
