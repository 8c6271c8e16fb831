"""A room: a table, the devices around it, and the game in progress."""

from math import inf
from random import Random

from lookalive.games.actions import SeatAction
from lookalive.games.bot import Level
from lookalive.games.errors import IllegalAction
from lookalive.games.parsing import parse_action
from lookalive.room import journal
from lookalive.room.attendance import Attendance
from lookalive.room.broadcast import Broadcast
from lookalive.room.devices import Asker, Device, Devices
from lookalive.room.door import Door
from lookalive.room.evening import NEW_EVENING_AFTER_MS
from lookalive.room.ledger import Ledger
from lookalive.room.link import Link, Stamp
from lookalive.room.lobby import Lobby
from lookalive.room.match import Match
from lookalive.room.player import Player
from lookalive.wire import commands
from lookalive.wire.commands import Act, AnyMessage, Command
from lookalive.wire.refusals import Refused
from lookalive.wire.updates import Answer, Update


class Room:
    """Its methods take the time, in milliseconds on any steady clock.

    After events, call `advance`; commit `ledger.unsaved`; and only then send `updates`.
    """

    def __init__(
        self,
        code: str,
        ledger: Ledger,
        now: float,
        rng: Random,
        tempo: float = 1,
        idle_ms: float = 0,
    ) -> None:
        """`tempo` scales scenes, time limits and bots' moves, for tests in real time."""
        self.ledger = ledger
        self.devices = Devices(now, idle_ms)
        self.door = Door(ledger, self.devices, rng)
        self.match: Match | None = None
        self.lobby = Lobby(ledger, self.devices, rng, tempo)
        self.broadcast = Broadcast(code, ledger, self.devices, self.lobby.returns)
        self._attendance = Attendance(ledger, self.devices, now)
        self._rng, self._tempo = rng, tempo
        self._bot_levels: dict[int, Level | None] = {}
        self._host: Player | None = None
        self._stock_holds_until = inf
        self._stirred_at = now - idle_ms
        self.take_stock(now)

    def connect(self, socket: int, now: float) -> None:
        self.door.knock(socket, now)

    def disconnect(self, socket: int, now: float) -> None:
        if self.door.forget(socket, now):
            self.take_stock(now)

    def measure(self, socket: int, link: Link, now: float) -> None:
        device = self.devices.by_socket.get(socket)
        if device is None:
            self.door.measure(socket, link)
            return
        quality, device.link = device.link.quality, link
        if link.quality != quality:
            self.take_stock(now)

    def receive(self, socket: int, message: AnyMessage, stamp: Stamp | None, now: float) -> None:
        device = self.devices.by_socket.get(socket)
        if device:
            device.unheard = False
        if now - self._stirred_at > NEW_EVENING_AFTER_MS:
            self._begin_evening(now)
        if device and isinstance(message, Command):
            self._stirred_at = now
            self._obey(device, message, stamp, now)
            if isinstance(message, Act):
                return
        elif device and isinstance(message, commands.Passed):
            stamp = stamp if stamp and stamp.race == message.stage else None
            self.take_answer(socket, message.stage, message.ms, stamp, now)
            return
        elif device and isinstance(message, commands.Presence):
            device.report(hidden=message.hidden, loading=message.loading, wait_from=now)
        elif not device and isinstance(message, commands.Hello):
            if device := self.door.admit(socket, message, now):
                self.lobby.returns.welcome(device.key)
        else:
            self.door.dismiss(socket, "bad-message", now)
        self.take_stock(now)

    def take_answer(
        self, socket: int, race: str, ms: float, stamp: Stamp | None, now: float
    ) -> None:
        """A socket's stopwatch has passed this time, as its page or its pongs have said."""
        if (device := self.devices.by_socket.get(socket)) and self.match:
            device.unheard = False
            self.match.take_answer(device, race, ms, stamp, now)

    def reject(self, socket: int, command_id: str | None, problem: str, now: float) -> None:
        """Deal with a message that could not be read."""
        device = self.devices.by_socket.get(socket)
        if device and command_id is not None:
            device.answers.append(Answer(command_id, "malformed", problem))
        else:
            self.door.dismiss(socket, "bad-message", now)
            self.take_stock(now)

    def advance(self, now: float) -> float:
        """Do all that is due, and return when the next thing will be."""
        if now >= self._stock_holds_until:
            self.take_stock(now)
        due_at = self.match.advance(now) if self.match else inf
        if self.match and (
            self.match.sitting is not self.ledger.sitting
            or (self._attendance.wants_to_wait and self.match.can_wait)
        ):
            self.take_stock(now)
        return min(due_at, self._stock_holds_until, self.door.advance(now))

    def updates(self, seq: int, now: float) -> list[tuple[int, Update]]:
        if self.match and self.match.referee:
            self.match.referee.going_out(now)
        return self.broadcast.updates(seq, self.match, self._host, now)

    @property
    def updates_due_at(self) -> float:
        """When there will be something to send, even if nothing happens."""
        return self.broadcast.spectators_due_at

    def _begin_evening(self, now: float) -> None:
        self._stirred_at = now
        if self.ledger.tour or any(player.trophies for player in self.ledger.players.values()):
            self.ledger.write(journal.EveningBegan())

    def _obey(self, device: Device, command: Command, stamp: Stamp | None, now: float) -> None:
        asker = Asker(device.key, command.id)
        try:
            if self.ledger.has_done(*asker):
                device.answers.append(Answer(command.id))
            elif isinstance(command, Act):
                self._act(device, command, stamp, now)
            elif isinstance(command, commands.Offer):
                player = self.lobby.movable_player(device.key, command.player, now)
                device.answers.append(
                    Answer(command.id, ticket=self.door.offer(player, device.key, now))
                )
            elif isinstance(command, commands.GoOn):
                self._go_on(device, command)
                self._reply(asker, None)
            else:
                keys = [player.key for player in self.ledger.players.values() if player.key]
                self.lobby.carry_out(device.key, command, now)
                self._reply(asker, None)
                if isinstance(command, commands.Remove):
                    self.door.show_out(keys, "removed", now)
                elif isinstance(command, commands.Lock) and command.locked:
                    self.door.show_out(list(self.devices.by_key), "locked", now)
        except Refused as refusal:
            self._reply(asker, refusal)

    def _go_on(self, device: Device, command: commands.GoOn) -> None:
        self.lobby.require_player(device.key)
        if command.stage is None:
            self._attendance.leave_loading_behind(self._present_match())
        else:
            self._present_match().go_on(command.stage)

    def _present_match(self) -> Match:
        if self.match is None or self.match.sitting is not self.ledger.sitting:
            raise Refused("not-now", "no game is in progress")
        return self.match

    def _act(self, device: Device, command: Act, stamp: Stamp | None, now: float) -> None:
        match = self._present_match()
        try:
            action = parse_action(type(match.game), command.action)
        except IllegalAction as error:
            raise Refused("malformed", str(error)) from error
        if not isinstance(action, SeatAction) or action.seat not in device.seats:
            raise Refused("not-yours", "this device does not hold that seat")
        match.act(device, command, action, stamp, now)

    def _reply(self, asker: Asker, refusal: Refused | None) -> None:
        if refusal is None:
            self.ledger.write(journal.Done(*asker))
        if device := self.devices.by_key.get(asker.key):
            why = (refusal.reason, str(refusal)) if refusal else (None, None)
            device.answers.append(Answer(asker.id, *why))

    def take_stock(self, now: float) -> None:
        """Bring the host, the seats, the bots and the clocks in line with who is here."""
        ledger, sitting, devices = self.ledger, self.ledger.sitting, self.devices
        keys = [player.key for player in sitting.players] if sitting else []
        for device in devices.by_socket.values():
            device.seats = tuple(seat for seat, key in enumerate(keys) if key == device.key)
            devices.note_presence(device, now)
        for player in ledger.players.values():
            if player.bot and devices.present(player.key):
                ledger.write(journal.BotAssigned(player.id, None))
        heads_until = devices.count_heads((p.key for p in ledger.players.values() if p.key), now)
        self._host, host_until = self.lobby.crown.holder(now)
        self._stock_holds_until = min(host_until, heads_until)
        self.broadcast.people_changed = True
        if self.match and self.match.sitting is not sitting:
            self.match.abandon()
            self.match, self._bot_levels = None, {}
        if sitting:
            self.match = self.match or Match(
                ledger, sitting, devices, self._reply, self._rng, self._tempo
            )
            self._seat_bots(self.match)
            clocks_until = self._attendance.run_or_halt(self.match, now)
            self._stock_holds_until = min(self._stock_holds_until, clocks_until)

    def _seat_bots(self, match: Match) -> None:
        for seat, player in enumerate(match.sitting.players):
            if self._bot_levels.get(seat) != player.bot:
                self._bot_levels[seat] = player.bot
                rng = Random(self._rng.getrandbits(64))
                match.seat_bot(
                    seat, match.sitting.kit.bot(seat, rng, player.bot) if player.bot else None
                )
