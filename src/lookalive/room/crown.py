"""Who is the host. That is never stored: it follows from who is here."""

from math import inf

from lookalive.room.devices import Devices
from lookalive.room.ledger import Ledger
from lookalive.room.player import Player

HOST_AWAY_MS = 10_000
"""A host who is away for longer hands over to the next to have arrived, until they are back."""
NEWCOMER_WAITS_MS = 60_000
"""Somebody who finds the host away has most likely just been sent the link by them."""


class Crown:
    def __init__(self, ledger: Ledger, devices: Devices, tempo: float) -> None:
        self._ledger, self._devices, self._tempo = ledger, devices, tempo
        self._joined_at: dict[int, float] = {}

    def note_arrival(self, player: int, now: float) -> None:
        recent = self._joined_at.items()
        self._joined_at = {p: at for p, at in recent if p in self._ledger.players} | {player: now}

    def holder(self, now: float) -> tuple[Player | None, float]:
        """The host, and until when that holds if nobody comes or goes.

        The little come last, and a class has none.
        """
        if self._ledger.in_class(""):
            return None, inf
        absent: tuple[Player, float] | None = None
        for player in sorted(self._ledger.players.values(), key=lambda player: player.little):
            if not player.key or player.key in self._devices.gone_home:
                continue
            device = self._devices.by_key.get(player.key)
            since = None if device and device.watching else self._devices.away_since(player.key)
            until = inf if since is None else since + HOST_AWAY_MS * self._tempo
            if absent and (joined_at := self._joined_at.get(player.id, -inf)) >= absent[1]:
                inherits_at = joined_at + NEWCOMER_WAITS_MS * self._tempo
                if now < inherits_at:
                    return absent[0], inherits_at
            if now < until:
                return player, until
            assert since is not None
            absent = absent or (player, since)
        return None, inf
