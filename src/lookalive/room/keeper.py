"""Runs a room so that nothing is shown before it is written down."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import Annotated, Protocol

import msgspec

from lookalive.room import events, journal
from lookalive.room.classroom.hall import Hall
from lookalive.room.classroom.roll import Roll, restore
from lookalive.room.room import Room
from lookalive.wire.commands import AnyMessage
from lookalive.wire.refusals import Farewell
from lookalive.wire.text import HALF_A_CHARACTER, read_with_halves
from lookalive.wire.updates import Question, Update

SUM_UP_AT_REST = 100
SUM_UP_IN_PLAY = 5_000
"""After so many entries, a summary takes the journal's place."""


class World(Protocol):
    """All that a room does to the outside. None of these may call back before it returns."""

    def now(self) -> float:
        """Milliseconds, on a steady clock."""

    def wake_at(self, ms: float) -> None:
        """Call `Keeper.wake` then, or earlier. This replaces any former wish; inf is never."""

    def commit(self, seq: int, commit: bytes) -> None:
        """Store this durably as commit number `seq`, from 0, and then call `Keeper.committed`.

        If that fails or is in doubt, throw the keeper away and load the room anew.
        """

    def rewrite(self, commit: bytes) -> None:
        """Like `commit`, but this one takes the whole journal's place, as its number 0."""

    def send(self, socket: int, frame: bytes, race: str | None) -> None:
        """Send a text frame. The first frame of a `race` on a socket starts its `Stamp`."""

    def ask(self, socket: int, question: Question) -> None:
        """Find the answer by pings, and post it as `Passed`. This replaces any former question."""

    def dismiss(self, socket: int, farewell: Farewell) -> None:
        """Close a socket."""


class _AnyCommand(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(max_length=24)]


_messages = msgspec.json.Decoder(AnyMessage)
_encode = msgspec.json.Encoder().encode


class Keeper:
    """While a commit is under way, events wait their turn. They carry their own stamps, so the
    wait costs no racer anything."""

    def __init__(
        self,
        code: str,
        commits: Sequence[bytes],
        world: World,
        rng: Random,
        tempo: float = 1,
        idle_ms: float = 0,
    ) -> None:
        """Nobody has been in the room for `idle_ms`. Raises `DamagedJournal`."""
        ledger, now = restore(commits), world.now()
        self.room = (
            Hall(code, ledger, now, rng, tempo, idle_ms)
            if isinstance(ledger, Roll)
            else Room(code, ledger, now, rng, tempo, idle_ms)
        )
        self.committing = False
        self._world = world
        self._stored = len(commits)
        self._seq = self.room.ledger.summed_up + len(commits) - 1
        """Counts all the room's commits but its summaries, as the protocol's `seq` does."""
        self._summed_up_entries = 0.0
        self._inbox: list[events.AnyEvent] = []
        self._due_at = 0.0

    def post(self, event: events.AnyEvent) -> None:
        """Leave an event for the next `wake`, which takes it before it gives any verdict."""
        self._inbox.append(event)

    def wake(self) -> None:
        if self.committing:
            return
        room, now = self.room, self._world.now()
        inbox, self._inbox = self._inbox, []
        for event in inbox:
            self._deliver(event, now)
        self._due_at = room.advance(now)
        if room.ledger.unsaved:
            commit = journal.encode(room.ledger.unsaved)
            if journal.ClassCleared() in room.ledger.unsaved:
                self._summed_up_entries = -inf  # The pupils' names must leave the store now.
            room.ledger.unsaved.clear()
            self.committing = True
            self._seq += 1
            self._world.commit(self._stored, commit)
        else:
            self._publish()
            self._sum_up_if_due()

    def committed(self) -> None:
        self.committing = False
        self._stored += 1
        self._publish()
        self._sum_up_if_due()
        if self._inbox:
            self.wake()

    def _sum_up_if_due(self) -> None:
        ledger = self.room.ledger
        most = SUM_UP_IN_PLAY if ledger.playing else SUM_UP_AT_REST
        if ledger.entries - self._summed_up_entries >= most and not ledger.unsaved:
            self.committing, self._stored, self._summed_up_entries = True, 0, ledger.entries
            self._world.rewrite(journal.encode([ledger.summary(self._seq)]))

    def _deliver(self, event: events.AnyEvent, now: float) -> None:
        match event:
            case events.Received():
                self._read(event, now)
            case events.Passed():
                self.room.take_answer(event.socket, event.race, event.ms, None, now)
            case events.Measured():
                self.room.measure(event.socket, event.link, now)
            case events.Connected():
                self.room.connect(event.socket, now)
            case events.Disconnected():
                self.room.disconnect(event.socket, now)

    def _read(self, event: events.Received, now: float) -> None:
        try:
            message = _messages.decode(event.text)
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            command_id, problem = _diagnose(event.text, error)
            self.room.reject(event.socket, command_id, problem, now)
        else:
            self.room.receive(event.socket, message, event.stamp, now)

    def _publish(self) -> None:
        room, world = self.room, self._world
        for socket, update in room.updates(self._seq, world.now()):
            stage = update.play.stage if update.play else None
            world.send(socket, _encode(update), stage.id if stage and stage.race else None)
        while room.devices.questions:
            device, question = room.devices.questions.popitem()
            if device.askable:
                world.send(device.socket, _encode(Update(self._seq, question=question)), None)
            else:
                world.ask(device.socket, question)
        while room.door.dismissed:
            world.dismiss(*room.door.dismissed.pop())
        world.wake_at(min(self._due_at, room.updates_due_at))


def _diagnose(text: str, error: Exception) -> tuple[str | None, str]:
    """The id of an unreadable command, if it has one that can be sent back, and what is wrong."""
    try:
        if message := read_with_halves(text):
            only_id = {"id": message.get("id")} if isinstance(message, dict) else {}
            return msgspec.json.decode(_encode(only_id), type=_AnyCommand).id, HALF_A_CHARACTER
        return msgspec.json.decode(text, type=_AnyCommand).id, str(error)[:200]
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None, ""
