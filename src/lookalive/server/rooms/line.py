"""The two ends between a socket and its room, which may be on another node.

The node that holds the socket does its pings, stamps and limits, so neither end needs a clock.
"""

from typing import Protocol

from lookalive.games.errors import LookaliveError
from lookalive.room.ledger import Ledger
from lookalive.room.link import Link, Stamp
from lookalive.wire.refusals import Farewell
from lookalive.wire.updates import Question


class TurnedAway(LookaliveError):
    """A socket cannot have a line to its room."""

    def __init__(self, farewell: Farewell) -> None:
        super().__init__(farewell)
        self.farewell: Farewell = farewell


class Guest(Protocol):
    """A socket, as its room sees it. No method blocks, raises or calls back."""

    def send(self, frame: bytes, race: str | None) -> None: ...

    def ask(self, question: Question) -> None: ...

    def dismiss(self, farewell: Farewell) -> None: ...


class Line(Protocol):
    """A room, as one socket sees it. After a dismissal, all of these do nothing."""

    def received(self, text: str, stamp: Stamp | None) -> None: ...

    def measured(self, link: Link) -> None: ...

    def passed(self, race: str, ms: float) -> None: ...

    def hang_up(self) -> None: ...


class Switchboard(Protocol):
    async def connect(self, code: str, guest: Guest) -> Line:
        """Raises `TurnedAway`."""

    async def ledger(self, code: str) -> Ledger | None:
        """A room's committed state, whoever owns it. Raises `DamagedJournal` or `StoreError`."""
