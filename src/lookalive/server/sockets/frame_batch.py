"""The frames of all a node's rooms, written together at the end of the event loop's turn."""

import asyncio
from typing import Protocol


class Recipient(Protocol):
    def deliver(self, frame: bytes, race: str | None) -> None: ...


class FrameBatch:
    """Python and the kernel push each other out of the processor's caches. Making all the frames
    first, and then writing them all, saves a busy node about a tenth of its work."""

    def __init__(self) -> None:
        self._mail: list[tuple[Recipient, bytes, str | None]] = []

    def put(self, recipient: Recipient, frame: bytes, race: str | None) -> None:
        if not self._mail:
            asyncio.get_running_loop().call_soon(self.empty)
        self._mail.append((recipient, frame, race))

    def empty(self) -> None:
        mail, self._mail = self._mail, []
        for recipient, frame, race in mail:
            recipient.deliver(frame, race)
