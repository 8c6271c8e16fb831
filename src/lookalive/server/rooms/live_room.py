"""A room in this node's memory: the real clock, store and sockets behind its `Keeper`."""

import asyncio
from collections.abc import Callable
from itertools import count
from math import inf
from random import SystemRandom

from lookalive.room import events
from lookalive.room.keeper import Keeper
from lookalive.room.link import Link, Stamp
from lookalive.server.alarms import Alarms
from lookalive.server.clock import now_ms
from lookalive.server.metrics import Metrics
from lookalive.server.rooms.line import Guest, Line
from lookalive.server.settings import Settings
from lookalive.store.contract import Lease, Owned, Store
from lookalive.wire.refusals import Farewell
from lookalive.wire.updates import Question

_rng = SystemRandom()
"""Deals and lots must not be foreseeable from earlier ones, or from the time."""


class LiveRoom:
    """The keeper's `World`. Once it has ended it does nothing, and the room is loaded anew."""

    keeper: Keeper

    def __init__(
        self,
        lease: Lease,
        store: Store,
        alarms: Alarms,
        settings: Settings,
        metrics: Metrics,
        on_end: Callable[["LiveRoom", BaseException | None], None],
    ) -> None:
        """`on_end` is told of a failure, or with None of idleness, and must call `end`."""
        self.lease = lease
        self.writing: asyncio.Future[None] | None = None
        self._store, self._settings, self._metrics, self._on_end = store, settings, metrics, on_end
        self._alarms = alarms
        self._guests: dict[int, Guest] = {}
        self._sockets = count(1)
        self._ended = self._has_mail = False
        self._due_at = self._alarm_at = self._unload_at = inf
        self._alarm = -1
        self._writing_since = 0.0

    def restore(self, owned: Owned) -> None:
        """Raises `DamagedJournal`. It touches nothing outside, so a thread may run it."""
        tempo, idle_ms = self._settings.tempo, owned.idle_s * 1000
        self.keeper = Keeper(self.lease.code, owned.commits, self, _rng, tempo, idle_ms)

    def admit(self, guest: Guest) -> Line:
        socket = next(self._sockets)
        self._guests[socket] = guest
        self._unload_at = inf
        self.handle(events.Connected(socket))
        return _LocalLine(self, socket)

    def handle(self, event: events.AnyEvent) -> None:
        if event.socket in self._guests:
            self.keeper.post(event)
            if not self._has_mail:
                self._has_mail = True
                self._alarms.soon(self._wake)

    def part(self, socket: int) -> None:
        self.handle(events.Disconnected(socket))
        if self._guests.pop(socket, None):
            self.unload_if_left_empty()

    def unload_if_left_empty(self) -> None:
        if not self._guests:
            idle_at = now_ms() + self._settings.unload_after_s * 1000
            self._unload_at = max(idle_at, self.keeper.room.door.expects_somebody_until)
            self._set_alarm(self._unload_at)

    def end(self, farewell: Farewell) -> None:
        self._ended = True
        self._alarms.cancel(self._alarm)
        guests, self._guests = self._guests, {}
        for guest in guests.values():
            guest.dismiss(farewell)

    # The keeper's world

    now = staticmethod(now_ms)

    def wake_at(self, ms: float) -> None:
        self._due_at = ms
        self._set_alarm(ms)

    def commit(self, seq: int, commit: bytes) -> None:
        self._await(self._store.append(self.lease, seq, commit))

    def rewrite(self, commit: bytes) -> None:
        self._await(self._store.rewrite(self.lease, commit))

    def send(self, socket: int, frame: bytes, race: str | None) -> None:
        if guest := self._guests.get(socket):
            guest.send(frame, race)

    def ask(self, socket: int, question: Question) -> None:
        if guest := self._guests.get(socket):
            guest.ask(question)

    def dismiss(self, socket: int, farewell: Farewell) -> None:
        if guest := self._guests.pop(socket, None):
            guest.dismiss(farewell)
            self.unload_if_left_empty()

    def _await(self, writing: asyncio.Future[None]) -> None:
        self.writing, self._writing_since = writing, now_ms()
        writing.add_done_callback(self._written)

    def _written(self, writing: asyncio.Future[None]) -> None:
        self.writing = None
        try:
            writing.result()
            self._metrics.commits += 1
            self._metrics.commit_ms += now_ms() - self._writing_since
            if not self._ended:
                self.keeper.committed()
        except Exception as error:
            if not self._ended:
                self._on_end(self, error)

    def _set_alarm(self, ms: float) -> None:
        """An alarm that is too early is left to ring: most moves only put a time limit off."""
        if ms < self._alarm_at and not self._ended:
            self._alarms.cancel(self._alarm)
            self._alarm, self._alarm_at = self._alarms.set(ms, self._ring), ms

    def _ring(self) -> None:
        self._alarm_at = inf
        now = now_ms()
        if now >= self._unload_at and not self._ended:
            self._on_end(self, None)
        elif now >= self._due_at:
            self._due_at = inf
            self._wake()
        self._set_alarm(min(self._due_at, self._unload_at))

    def _wake(self) -> None:
        self._has_mail = False
        try:
            if not self._ended:
                self.keeper.wake()
        except Exception as error:
            self._on_end(self, error)


class _LocalLine:
    __slots__ = ("_room", "_socket")

    def __init__(self, room: LiveRoom, socket: int) -> None:
        self._room, self._socket = room, socket

    def received(self, text: str, stamp: Stamp | None) -> None:
        self._room.handle(events.Received(self._socket, text, stamp))

    def measured(self, link: Link) -> None:
        self._room.handle(events.Measured(self._socket, link))

    def passed(self, race: str, ms: float) -> None:
        self._room.handle(events.Passed(self._socket, race, ms))

    def hang_up(self) -> None:
        self._room.part(self._socket)
