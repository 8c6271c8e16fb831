"""Group commit: the appends of many rooms share one durable write."""

import asyncio
import math
import time
from collections.abc import Callable, Mapping

from lookalive.store.contract import Lease, LeaseLost, StoreError

MAX_BATCH = 120
MAX_WINDOW_S = 0.012
"""How long a busy server lets appends gather. A quiet one writes each at once."""
BUSY_APPENDS_PER_S = 700
RATE_MEMORY_S = 0.25

REWRITE = -1
"""In place of a commit's number: it replaces the whole journal."""

Append = tuple[Lease, int, bytes]
Failures = Mapping[int, StoreError]
"""The appends of a batch that did not stand, by their place in it."""


def lease_lost() -> LeaseLost:
    return LeaseLost("the room's lease has ended")


def out_of_turn(seq: int, next_seq: int) -> StoreError:
    return StoreError(f"commit {seq} is out of turn: {next_seq} is next")


class Batches:
    """One batch is written at a time, so appends stand in the order in which they were made."""

    def __init__(self, write: Callable[[list[Append]], asyncio.Future[Failures]]) -> None:
        self._write = write
        self._loop = asyncio.get_running_loop()
        self._appends: list[Append] = []
        self._futures: list[asyncio.Future[None]] = []
        self._writing: list[asyncio.Future[None]] = []
        self._started_at = time.monotonic()
        self._appends_per_s = 0.0

    def add(self, append: Append) -> asyncio.Future[None]:
        if not self._appends and not self._writing:
            self._schedule()
        future = self._loop.create_future()
        self._appends.append(append)
        self._futures.append(future)
        return future

    async def settled(self) -> None:
        """Wait until every append made so far has stood or failed."""
        if waiting := self._writing + self._futures:
            await asyncio.wait(waiting)

    def _schedule(self) -> None:
        window_s = MAX_WINDOW_S * min(1, self._appends_per_s / BUSY_APPENDS_PER_S)
        wait_s = self._started_at + window_s - time.monotonic()
        if wait_s < 0.001 or len(self._appends) >= MAX_BATCH:
            self._loop.call_soon(self._start)
        else:
            self._loop.call_later(wait_s, self._start)

    def _start(self) -> None:
        batch, self._appends = self._appends[:MAX_BATCH], self._appends[MAX_BATCH:]
        self._writing, self._futures = self._futures[:MAX_BATCH], self._futures[MAX_BATCH:]
        now = time.monotonic()
        self._appends_per_s *= math.exp((self._started_at - now) / RATE_MEMORY_S)
        self._appends_per_s += len(batch) / RATE_MEMORY_S
        self._started_at = now
        self._write(batch).add_done_callback(self._finish)

    def _finish(self, written: asyncio.Future[Failures]) -> None:
        futures, self._writing = self._writing, []
        try:
            failures = written.result()
        except (Exception, asyncio.CancelledError) as error:
            reason = str(error) or type(error).__name__
            failures = {place: StoreError(reason) for place in range(len(futures))}
        for place, future in enumerate(futures):
            if future.cancelled():
                continue
            if place in failures:
                future.set_exception(failures[place])
            else:
                future.set_result(None)
        if self._appends:
            self._schedule()
