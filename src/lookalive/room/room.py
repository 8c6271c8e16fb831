"""A room: a table, the devices around it, and the game in progress."""

from math import inf
from random import Random

from lookalive.games.actions import SeatAction
from lookalive.games.bot import Level
from lookalive.games.errors import IllegalAction
from lookalive.games.parsing import parse_action
from lookalive.room import journal
from lookalive.room.broadcast import Broadcast
from lookalive.room.devices import GATHER_MS, Device, Devices
from lookalive.room.door import Door
from lookalive.room.link import Link, Stamp
from lookalive.room.lobby import Lobby
from lookalive.room.match import Match
from lookalive.room.referee import Asker
from lookalive.room.table import Player, Table
from lookalive.wire.commands import Act, AnyMessage, Command, Hello, Offer, Presence, Remove
from lookalive.wire.refusals import Refused
from lookalive.wire.updates import Answer, Update


class Room:
    """Its methods take the time, in milliseconds on any steady clock.

    After events, call `advance`; commit `table.unsaved`; and only then send `updates`.
    """

    def __init__(self, code: str, table: Table, now: float, rng: Random, tempo: float = 1) -> None:
        """`tempo` scales scenes, time limits and bots' moves, for tests in real time."""
        self.table = table
        self.devices = Devices(now)
        self.door = Door(table, self.devices, rng)
        self.broadcast = Broadcast(code, table, self.devices)
        self.match: Match | None = None
        self._lobby = Lobby(table, self.devices, rng, tempo)
        self._rng, self._tempo = rng, tempo
        self._bot_levels: dict[int, Level | None] = {}
        self._host: Player | None = None
        self._stock_holds_until = inf
        self._gather_until = now + GATHER_MS if table.playing else now
        self._take_stock(now)

    def connect(self, socket: int, now: float) -> None:
        self.door.knock(socket, now)

    def disconnect(self, socket: int, now: float) -> None:
        if self.door.forget(socket, now):
            self._take_stock(now)

    def measure(self, socket: int, link: Link, now: float) -> None:
        device = self.devices.by_socket.get(socket)
        if device is None:
            self.door.measure(socket, link)
            return
        quality, device.link = device.link.quality, link
        if link.quality != quality:
            self.devices.note_presence(device, now)
            self._take_stock(now)

    def receive(self, socket: int, message: AnyMessage, stamp: Stamp | None, now: float) -> None:
        device = self.devices.by_socket.get(socket)
        if device and isinstance(message, Command):
            self._obey(device, message, stamp, now)
            if isinstance(message, Act):
                return
        elif device and isinstance(message, Presence):
            device.hidden = message.hidden
            self.devices.note_presence(device, now)
        elif not device and isinstance(message, Hello):
            if device := self.door.admit(socket, message, now):
                self.devices.note_presence(device, now)
        else:
            self.door.dismiss(socket, "bad-message", now)
        self._take_stock(now)

    def reject(self, socket: int, command_id: str | None, problem: str, now: float) -> None:
        """Deal with a message that could not be read."""
        device = self.devices.by_socket.get(socket)
        if device and command_id is not None:
            device.answers.append(Answer(command_id, "malformed", problem))
        else:
            self.door.dismiss(socket, "bad-message", now)
            self._take_stock(now)

    def advance(self, now: float) -> float:
        """Do all that is due, and return when the next thing will be."""
        if now >= self._stock_holds_until:
            self._take_stock(now)
        due_at = self.match.advance(now) if self.match else inf
        if self.match and self.match.sitting is not self.table.sitting:
            self._take_stock(now)
        return min(due_at, self._stock_holds_until, self.door.advance(now))

    def updates(self, seq: int, now: float) -> list[tuple[int, Update]]:
        if self.match and self.match.heat and self.match.referee:
            self.match.heat.going_out(now)
        return self.broadcast.updates(seq, self.match, self._host, now)

    def _obey(self, device: Device, command: Command, stamp: Stamp | None, now: float) -> None:
        asker = Asker(device.key, command.id)
        try:
            if self.table.has_done(*asker):
                device.answers.append(Answer(command.id))
            elif isinstance(command, Act):
                self._act(device, command, stamp, now)
            elif isinstance(command, Offer):
                player = self._lobby.movable_player(device.key, command.player, now)
                device.answers.append(
                    Answer(command.id, ticket=self.door.offer(player, device.key, now))
                )
            else:
                keys = {player.key for player in self.table.players.values() if player.key}
                self._lobby.carry_out(device.key, command, now)
                self._reply(asker, None)
                for key in keys - {device.key} if isinstance(command, Remove) else ():
                    self.door.show_out(key, now)
        except Refused as refusal:
            self._reply(asker, refusal)

    def _act(self, device: Device, command: Act, stamp: Stamp | None, now: float) -> None:
        if self.match is None or self.match.sitting is not self.table.sitting:
            raise Refused("not-now", "no game is in progress")
        try:
            action = parse_action(type(self.match.game), command.action)
        except IllegalAction as error:
            raise Refused("malformed", str(error)) from error
        if not isinstance(action, SeatAction) or action.seat not in device.seats:
            raise Refused("not-yours", "this device does not hold that seat")
        self.match.act(device, command, action, stamp, now)

    def _reply(self, asker: Asker, refusal: Refused | None) -> None:
        if refusal is None:
            self.table.write(journal.Done(*asker))
        if device := self.devices.by_key.get(asker.key):
            why = (refusal.reason, str(refusal)) if refusal else (None, None)
            device.answers.append(Answer(asker.id, *why))

    def _take_stock(self, now: float) -> None:
        """Bring the host, the seats, the bots and the clocks in line with who is here."""
        table, sitting = self.table, self.table.sitting
        for player in table.players.values():
            if player.key and player.bot and self.devices.away_since(player.key) is None:
                table.write(journal.BotAssigned(player.id, None))
        self._host, host_until = self._lobby.host(now)
        heads_until = self.devices.count_heads(
            (p.key for p in table.players.values() if p.key), now
        )
        self._stock_holds_until = min(host_until, heads_until)
        self.broadcast.people_changed = True
        if self.match and self.match.sitting is not sitting:
            self.match.abandon()
            self.match, self._bot_levels = None, {}
        keys = [player.key for player in sitting.players] if sitting else []
        for device in self.devices.by_socket.values():
            device.seats = tuple(seat for seat, key in enumerate(keys) if key == device.key)
        if sitting:
            self.match = self.match or Match(
                table, sitting, self.devices, self._reply, self._rng, self._tempo
            )
            self._seat_bots(self.match)
            self._run_if_attended(self.match, [key for key in keys if key], now)

    def _seat_bots(self, match: Match) -> None:
        for seat, player in enumerate(match.sitting.players):
            if self._bot_levels.get(seat) != player.bot:
                self._bot_levels[seat] = player.bot
                rng = Random(self._rng.getrandbits(64))
                match.seat_bot(
                    seat, match.sitting.kit.bot(seat, rng, player.bot) if player.bot else None
                )

    def _run_if_attended(self, match: Match, keys: list[str], now: float) -> None:
        """Bots never play on alone: whoever comes back finds the game as they left it."""
        devices = self.devices.by_socket.values()
        attended = any(d.present and (d.seats or not keys) for d in devices)
        gathering = now < self._gather_until and match.schedule.step.race and not match.running
        if gathering and any(key not in self.devices.by_key for key in keys):
            attended = False
            self._stock_holds_until = min(self._stock_holds_until, self._gather_until)
        if attended and not self.table.paused:
            match.run(now)
        elif match.running:
            match.halt(now)
