"""Whether a game's clocks may run, by who is there to play it."""

from math import inf

from lookalive.room.devices import GATHER_MS, Device, Devices
from lookalive.room.ledger import Ledger
from lookalive.room.match import Match
from lookalive.wire.refusals import Refused


class Attendance:
    def __init__(self, ledger: Ledger, devices: Devices, now: float) -> None:
        self.wants_to_wait = False
        """For a page that is loading, as soon as the game can."""
        self._ledger, self._devices = ledger, devices
        self._emptied_at = now if ledger.playing else None
        """When the last player was cut off, until the game runs again."""
        self._gather_until: float | None = None

    def run_or_halt(self, match: Match, now: float) -> float:
        """Returns until when that holds if nobody comes or goes.

        Bots never play on alone: whoever comes back finds the game as they left it.
        """
        keys = [player.key for player in match.sitting.players if player.key]
        attended = any(d.present and (d.seats or not keys) for d in self._devices.by_key.values())
        if match.running and not attended:
            self._emptied_at, self._gather_until = now, None
        loading_from = self._loading_from(match)
        waits = loading_from <= now and match.can_wait
        self.wants_to_wait = loading_from <= now and not waits
        gather_until = self._gather(match, keys, now) if attended else now
        if attended and not waits and gather_until <= now and not self._ledger.paused:
            self._emptied_at = None
            match.run(now)
        elif match.running:
            match.halt(now)
        return min((at for at in (loading_from, gather_until) if at > now), default=inf)

    def leave_loading_behind(self, match: Match) -> None:
        if not (loading := self._loading(match)):
            raise Refused("still-here", "the game is waiting for no page to load")
        for device in loading:
            device.left_behind = True

    def _gather(self, match: Match, keys: list[str], now: float) -> float:
        """Until when a race waits for all who were cut off together, so that none races alone."""
        if self._emptied_at is None or not match.schedule.step.race:
            return now
        if self._gather_until is None:
            self._gather_until = now + GATHER_MS
        since = [at for key in keys if (at := self._devices.away_since(key)) is not None]
        expected = any(at >= self._emptied_at - GATHER_MS for at in since)
        return self._gather_until if expected else now

    def _loading(self, match: Match) -> list[Device]:
        """Only a page that says so is waited for, and not if a bot has its seats."""
        players = match.sitting.players
        return [
            device
            for device in self._devices.by_key.values()
            if device.loading and device.watching and not device.left_behind
            if not match.game.over and not all(players[seat].bot for seat in device.seats)
        ]

    def _loading_from(self, match: Match) -> float:
        times = [d.waited_for_from for d in self._loading(match) if d.waited_for_from is not None]
        return -inf if times and not match.running else min(times, default=inf)
