"""A class as its keeper sees it: a room that hands each socket on to a table."""

from math import inf
from random import Random

from msgspec.structs import replace

from lookalive.room import journal
from lookalive.room.classroom.desk import Desk
from lookalive.room.classroom.overview import overview
from lookalive.room.classroom.roll import Roll
from lookalive.room.classroom.seating import Seating
from lookalive.room.classroom.table import Table
from lookalive.room.devices import Asker, Device, hash_key
from lookalive.room.link import Link, Stamp
from lookalive.room.room import Room
from lookalive.wire import commands
from lookalive.wire.classes import MAX_PUPILS, Overview
from lookalive.wire.commands import AnyMessage, Command
from lookalive.wire.refusals import Refused
from lookalive.wire.updates import Answer, Update

OVERVIEW_EVERY_MS = 400
FOR_THE_TABLE = (commands.Act, commands.GoOn, commands.StandIn)
"""Beside these, a pupil may only join and leave."""


class Hall(Room):
    """The teacher's consoles stay here, and so does each device until it has a pupil.

    All the tables share its journal, so whatever the teacher does holds for all of them or none.
    """

    def __init__(
        self, code: str, roll: Roll, now: float, rng: Random, tempo: float, idle_ms: float
    ) -> None:
        super().__init__(code, roll, now, rng, tempo, idle_ms)
        self.tables: dict[int, Table] = {}
        self._code, self._roll, self._now = code, roll, now
        self._seating = Seating(roll, rng, self._is_here)
        self._desk = Desk(roll, self._seating, self.lobby, self._deal)
        self._at_table: dict[int, Table] = {}
        self._wished_tables: dict[int, int | None] = {}
        self._teachers: dict[int, Overview | None] = {}
        """These three are by socket. The last has what each console was last shown."""
        self._stirred: set[Table] = set()
        self._overview_at = -inf
        self._next_player = roll.next_id
        self._set_tables(now, idle_ms)

    def disconnect(self, socket: int, now: float) -> None:
        Room.disconnect(self._room_of(socket), socket, now)
        self._forget(socket)

    def measure(self, socket: int, link: Link, now: float) -> None:
        Room.measure(self._room_of(socket), socket, link, now)

    def take_answer(
        self, socket: int, race: str, ms: float, stamp: Stamp | None, now: float
    ) -> None:
        Room.take_answer(self._room_of(socket), socket, race, ms, stamp, now)

    def reject(self, socket: int, command_id: str | None, problem: str, now: float) -> None:
        Room.reject(self._room_of(socket), socket, command_id, problem, now)

    def receive(self, socket: int, message: AnyMessage, stamp: Stamp | None, now: float) -> None:
        room = self._room_of(socket)
        device = room.devices.by_socket.get(socket)
        if device and isinstance(message, Command) and not isinstance(message, FOR_THE_TABLE):
            self._now = now
            self._obey_as_a_class(device, message)
            return
        if isinstance(message, commands.Hello) and not device:
            self._greet(socket, message, now)
        else:
            Room.receive(room, socket, message, stamp, now)

    def advance(self, now: float) -> float:
        due_at = super().advance(now)
        for table in self.tables.values():
            if table.due_at <= now:
                self._stirred.add(table)
                table.advance(now)
                table.due_at = min(table.deal_when_due(self._roll, now), table.advance(now))
            due_at = min(due_at, table.due_at)
        return due_at

    def updates(self, seq: int, now: float) -> list[tuple[int, Update]]:
        for socket, _ in self.door.dismissed:
            self._forget(socket)
        updates = dict(super().updates(seq, now))
        for table in self.tables.values():
            if table in self._stirred or table.broadcast.spectators_due_at <= now:
                updates.update(table.updates(seq, now))
        self._stirred.clear()
        consoles = self._consoles()
        if consoles and (now >= self._overview_at or updates.keys() & consoles):
            self._overview_at = now + OVERVIEW_EVERY_MS
            latest = overview(self._roll, self.tables, now)
            for socket in (socket for socket in consoles if self._teachers[socket] != latest):
                self._teachers[socket] = latest
                updates[socket] = replace(updates.get(socket, Update(seq)), overview=latest)
        return list(updates.items())

    @property
    def updates_due_at(self) -> float:
        tables_at = (table.updates_due_at for table in self.tables.values())
        return min([self._overview_at if self._consoles() else inf, *tables_at])

    def _greet(self, socket: int, hello: commands.Hello, now: float) -> None:
        teaches = hello.voucher is not None and hash_key(hello.voucher) == self._roll.teacher
        # No crowd keeps the teacher out.
        self.door.most_spectators = (3 if teaches else 2) * MAX_PUPILS
        super().receive(socket, hello, None, now)
        if socket in self.devices.by_socket:
            self._wished_tables[socket] = hello.table
            if teaches:
                self._teachers[socket] = None
            self._show_to_table(socket, now)

    def _is_here(self, key: str) -> bool:
        return any(key in room.devices.by_key for room in (self, *self.tables.values()))

    def _consoles(self) -> list[int]:
        return [socket for socket in self._teachers if socket not in self._at_table]

    def _obey_as_a_class(self, device: Device, command: Command) -> None:
        asker = Asker(device.key, command.id)
        try:
            if not self._roll.has_done(*asker):
                if device.socket in self._teachers:
                    self._desk.carry_out(command)
                else:
                    self._obey_pupil(device, command)
                self._roll.write(journal.Done(*asker))
            device.answers.append(Answer(command.id))
        except Refused as refusal:
            device.answers.append(Answer(command.id, refusal.reason, str(refusal)))
        else:
            self._set_tables(self._now)

    def _obey_pupil(self, device: Device, command: Command) -> None:
        if isinstance(command, commands.Join):
            self._seating.enrol(device.key, command, self._wished_tables[device.socket])
            return
        own = {p.player: p for p in self._roll.pupils.values() if p.key == device.key and p.table}
        pupil = own.get(command.player) if isinstance(command, commands.Remove) else None
        if pupil is None or self._roll.tables[pupil.table].playing:
            raise Refused("teacher-only", "only the teacher can do that")
        self._seating.take_out(pupil, left=True)

    def _deal(self) -> None:
        self._set_tables(self._now)
        for table in self.tables.values():
            table.deal(self._roll, self._now)

    def _set_tables(self, now: float, idle_ms: float = 0) -> None:
        """Bring the tables, and who is at them, in line with the roll."""
        ledgers = self._roll.tables
        self.tables = {n: t for n, t in self.tables.items() if t.ledger is ledgers.get(n)}
        for number in ledgers.keys() - self.tables.keys():
            table = Table(self._code, ledgers[number], now, self._rng, self._tempo, idle_ms)
            table.devices.questions, table.door.dismissed = (
                self.devices.questions,
                self.door.dismissed,
            )
            self.tables[number] = table
        for pupil in self._roll.pupils.values():
            if pupil.table and pupil.player >= self._next_player:
                self.tables[pupil.table].devices.expect(pupil.key, now)
        self._next_player = self._roll.next_id
        for socket in list(self._wished_tables):
            self._show_to_table(socket, now)
        for table in self.tables.values():
            table.take_stock(now)
            table.due_at = now
        self.take_stock(now)

    def _show_to_table(self, socket: int, now: float) -> None:
        """Only the teacher may watch a table without sitting at it."""
        here = self._at_table.get(socket, self)
        if (device := here.devices.by_socket.get(socket)) is None:
            return
        watching = self._wished_tables[socket] if socket in self._teachers else None
        there = self.tables.get(watching or self._roll.table_of(device.key), self)
        if there is here:
            return
        if here.match:
            here.match.let_go(device.key)
        Room.disconnect(here, socket, now)
        there.door.usher(device, now)
        there.take_stock(now)
        self._at_table.pop(socket, None)
        if isinstance(there, Table):
            self._at_table[socket], there.due_at = there, now

    def _room_of(self, socket: int) -> Room:
        if table := self._at_table.get(socket):
            table.due_at = -inf
        return table or self

    def _forget(self, socket: int) -> None:
        for by_socket in (self._at_table, self._wished_tables, self._teachers):
            by_socket.pop(socket, None)
