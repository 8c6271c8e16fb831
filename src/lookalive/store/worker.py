"""A thread that waits for the database, so that the event loop need not."""

import asyncio
import contextlib
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

from lookalive.store.contract import StoreError

PATIENCE_S = 10.0

T = TypeVar("T")
_Job = tuple[
    Callable[..., Any], tuple[object, ...], asyncio.Future[Any], asyncio.TimerHandle | None
]


class Worker:
    """Runs jobs in order. Unlike an executor's thread, it cannot keep a process from ending
    when the database hangs, and a job costs one future instead of two."""

    def __init__(self, driver_error: type[Exception]) -> None:
        self.stopped = False
        self._driver_error = driver_error
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        threading.Thread(target=self._work, name="journal", daemon=True).start()

    def run(self, job: Callable[..., T], *args: object, patient: bool = False) -> asyncio.Future[T]:
        future: asyncio.Future[T] = self._loop.create_future()
        if self.stopped:
            future.set_exception(StoreError("the journal is closed"))
        else:
            timer = None if patient else self._loop.call_later(PATIENCE_S, _give_up, future)
            self._jobs.put((job, args, future, timer))
        return future

    def stop(self, last_job: Callable[[], None] | None = None) -> None:
        """End the thread after the jobs that it has been given."""
        if last_job and not self.stopped:
            self._jobs.put((last_job, (), self._loop.create_future(), None))
        self.stopped = True
        self._jobs.put(None)

    def _work(self) -> None:
        for job, args, future, timer in iter(self._jobs.get, None):
            if future.done() and not future.cancelled():
                continue  # Given up on: an outage must not leave a backlog.
            result = None
            failure: Exception | None = None
            try:
                result = job(*args)
            except self._driver_error as error:
                failure = failure_of(error)
            except Exception as error:
                failure = error
            with contextlib.suppress(RuntimeError):  # The loop has closed, so nobody waits.
                self._loop.call_soon_threadsafe(_answer, future, timer, result, failure)


def failure_of(error: Exception) -> StoreError:
    """Only the first line, as the rest may quote what was being written."""
    cause = str(error).partition("\n")[0]
    return StoreError(f"the database failed: {cause}")


def _answer(
    future: asyncio.Future[T], timer: asyncio.TimerHandle | None, result: T, error: Exception | None
) -> None:
    if timer:
        timer.cancel()
    if future.done():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(result)


def _give_up(future: asyncio.Future[Any]) -> None:
    if not future.done():
        future.set_exception(StoreError(f"the database has not answered for {PATIENCE_S:g} s"))
