"""Who comes into a room, who is shown out, and how a player moves to another device."""

from collections.abc import Iterable
from math import inf
from random import Random
from typing import NamedTuple

from lookalive.room import journal
from lookalive.room.devices import Device, Devices, hash_key
from lookalive.room.ledger import Ledger
from lookalive.room.link import Link
from lookalive.room.player import Player
from lookalive.wire import PROTOCOL
from lookalive.wire.commands import Hello
from lookalive.wire.refusals import Farewell

HELLO_WITHIN_MS = 10_000
RELOADING_MS = 1_500
"""A page that is loaded again in mid-game has its code by then, and should stop nobody."""
MAX_SPECTATORS = 60
TICKET_LIFE_MS = 600_000


class Ticket(NamedTuple):
    text: str
    asked_by: str
    expires_at: float


class Door:
    def __init__(self, ledger: Ledger, devices: Devices, rng: Random) -> None:
        self.dismissed: list[tuple[int, Farewell]] = []
        """Sockets to close."""
        self.most_spectators = MAX_SPECTATORS
        self._ledger, self._devices, self._rng = ledger, devices, rng
        self._knocking: dict[int, tuple[float, Link]] = {}
        self._tickets: dict[int, Ticket] = {}
        """By player: the last one offered."""

    def knock(self, socket: int, now: float) -> None:
        self._knocking[socket] = (now + HELLO_WITHIN_MS, Link())

    def measure(self, socket: int, link: Link) -> None:
        if socket in self._knocking:
            self._knocking[socket] = (self._knocking[socket][0], link)

    def admit(self, socket: int, hello: Hello, now: float) -> Device | None:
        """The newest socket of a key wins, so a reload works while the old one is still open."""
        if socket not in self._knocking:
            return None
        key = hash_key(hello.key)
        if farewell := self._objection(key, hello, now):
            self.dismiss(socket, farewell, now)
            return None
        device = Device(socket, key, self._knocking.pop(socket)[1], hello.askable)
        device.report(hidden=hello.hidden, loading=hello.loading, wait_from=now + RELOADING_MS)
        self.usher(device, now)
        return device

    def usher(self, device: Device, now: float) -> None:
        """Bring in a device that has said hello, here or elsewhere in a class."""
        if older := self._devices.by_key.get(device.key):
            self.dismiss(older.socket, "displaced", now)
        device.fresh, device.aided = True, 0
        self._devices.add(device)

    def offer(self, player: Player, asked_by: str, now: float) -> str:
        """To ask again gives the same ticket more time: its link may be on its way to somebody."""
        last = self._tickets.get(player.id)
        stands = last and last.asked_by == asked_by and now < last.expires_at
        ticket = last.text if last and stands else f"{self._rng.getrandbits(80):020x}"
        self._tickets[player.id] = Ticket(ticket, asked_by, now + TICKET_LIFE_MS)
        return ticket

    @property
    def expects_somebody_until(self) -> float:
        return max((ticket.expires_at for ticket in self._tickets.values()), default=-inf)

    def dismiss(self, socket: int, farewell: Farewell, now: float) -> None:
        if self.forget(socket, now):
            self.dismissed.append((socket, farewell))

    def show_out(self, keys: Iterable[str], farewell: Farewell, now: float) -> None:
        """Close the sockets of those whose last player the host has removed."""
        for key in keys:
            if (device := self._devices.by_key.get(key)) and self._ledger.was_thrown_out(key):
                self.dismiss(device.socket, farewell, now)

    def forget(self, socket: int, now: float) -> bool:
        """Take a socket off the books, and say whether it was on them."""
        if device := self._devices.by_socket.get(socket):
            self._devices.remove(device, now, had_players=bool(self._ledger.players_of(device.key)))
            return True
        return self._knocking.pop(socket, None) is not None

    def advance(self, now: float) -> float:
        """Turn away the sockets that never said hello, and return when the next is due."""
        if not self._knocking:
            return inf
        for socket in [s for s, (due_at, _) in self._knocking.items() if due_at <= now]:
            self.dismiss(socket, "bad-message", now)
        return min((due_at for due_at, _ in self._knocking.values()), default=inf)

    def _objection(self, key: str, hello: Hello, now: float) -> Farewell | None:
        ledger = self._ledger
        if hello.protocol != PROTOCOL:
            return "outdated"
        moved = hello.ticket is not None and self._redeem(hello.ticket, key, now)
        if moved or ledger.players_of(key):
            return None
        if hello.ticket is not None:
            return "ticket-expired"
        if ledger.guests is not None and not self._is_known(key, hello.voucher, ledger.guests):
            return "locked"
        others = self._devices.by_key.keys() - {key} - {p.key for p in ledger.players.values()}
        return "crowded" if len(others) >= self.most_spectators else None

    def _is_known(self, key: str, voucher: str | None, guests: list[str]) -> bool:
        """A lock stops strangers, and those whom the host has removed."""
        ledger, keys = self._ledger, {key, hash_key(voucher)} if voucher else {key}
        left = (gone.key for gone in ledger.departed.values())
        known = {*guests, *left, *(player.key for player in ledger.players.values())}
        return not keys.isdisjoint(known) and not any(map(ledger.was_thrown_out, keys))

    def _redeem(self, text: str, key: str, now: float) -> bool:
        """A ticket that the host asked for works only while its player is still away."""
        for player in self._ledger.players.values():
            ticket = self._tickets.get(player.id)
            if not (player.key and ticket and ticket.text == text and now < ticket.expires_at):
                continue
            if ticket.asked_by == player.key or self._devices.away_since(player.key) is not None:
                del self._tickets[player.id]
                self._ledger.write(journal.Moved(player.id, key))
                return True
        return False
