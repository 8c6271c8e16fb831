"""What every store promises."""

import asyncio
from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from lookalive.games.errors import LookaliveError

WATCH_EVERY_S = 0.5
"""How soon a running store notices that a `Caretaker` has deleted a room."""


class StoreError(LookaliveError):
    """The store could not do something. After an append, the commit may or may not stand."""


class LeaseLost(StoreError):
    """Another owner has taken the room, or the room is gone. Nothing was written."""


class Lease(NamedTuple):
    """The sole right to append to a room's journal."""

    code: str
    epoch: int


class Owned(NamedTuple):
    lease: Lease
    commits: list[bytes]
    idle_s: float
    """For how long nobody had owned the room. In doubt, as after a crash, it is too short."""


class Elsewhere(NamedTuple):
    """A live node owns the room."""

    address: str


class Store(Protocol):
    """Every method may raise `StoreError`, and none hangs."""

    on_lost: Callable[[Lease], None]
    """Set by the user; called when a lease is found to have lapsed."""

    on_deleted: Callable[[Lease], None]
    """The same, when a `Caretaker` has deleted the lease's room."""

    secret: bytes | None
    """Known to all the nodes that share this store, and to nobody else. None if none can."""

    async def create(self, code: str, first_commit: bytes, *, lasting: bool = False) -> bool:
        """Begin a journal. False if the code is taken. For `lasting`, see `delete_idle`."""

    async def read(self, code: str) -> list[bytes] | None:
        """A room's commits, whoever owns it. None if there is no such room.

        A journal with a commit missing reads as empty, never as a shorter history.
        """

    async def claim(self, code: str) -> Owned | Elsewhere | None:
        """Take a room under a new epoch, which fences off every earlier lease.

        None if there is no such room.
        """

    def append(self, lease: Lease, seq: int, commit: bytes) -> asyncio.Future[None]:
        """Add commit number `seq`. The future is done only once it would survive a power cut."""

    def rewrite(self, lease: Lease, commit: bytes) -> asyncio.Future[None]:
        """Like `append`, but this commit becomes number 0, and the only one."""

    async def release(self, lease: Lease) -> None:
        """Let any node take the room at once."""

    async def probe(self) -> None:
        """Make a durable write, to find out whether writing works."""

    async def delete_idle(self, seconds: float, lasting_s: float = 0) -> int:
        """Delete the rooms that nobody owns or has used for this long, and count them.

        A lasting room only goes back to its first commit, until it has been idle for `lasting_s`.
        """

    async def close(self) -> None:
        """Finish the appends under way, and release every lease."""


class StoredRoom(NamedTuple):
    code: str
    used_at: float
    """In seconds since 1970."""
    lasting: bool
    commits: list[bytes]


class Caretaker(Protocol):
    """An administrator's way in, whether or not a server is running. It holds no lease."""

    def rooms(self) -> Iterator[StoredRoom]:
        """By code."""

    async def delete(self, code: str) -> bool:
        """Also sends away whoever is in the room. False if there is no such room.

        After this, only `close` may be called.
        """

    def close(self) -> None: ...
