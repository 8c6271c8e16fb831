"""Whether a game's clocks may run, by who is there to play it."""

from math import inf

from lookalive.room.devices import GATHER_MS, Device, Devices
from lookalive.room.match import Match
from lookalive.room.table import Table
from lookalive.wire.refusals import Refused

RELOADING_MS = 1_500
"""A page that is loaded again in mid-game has its code by then, and should stop nobody."""


class Attendance:
    def __init__(self, table: Table, devices: Devices, now: float, tempo: float) -> None:
        self.wants_to_wait = False
        """For a page that is loading, as soon as the game can."""
        self._table, self._devices, self._tempo = table, devices, tempo
        self._gather_until = now + GATHER_MS if table.playing else now

    def run_or_halt(self, match: Match, now: float) -> float:
        """Returns until when that holds if nobody comes or goes.

        Bots never play on alone: whoever comes back finds the game as they left it.
        """
        keys = [player.key for player in match.sitting.players if player.key]
        attended = any(d.present and (d.seats or not keys) for d in self._devices.by_key.values())
        holds_until = self._wait_for_loading_from(match)
        self.wants_to_wait = holds_until <= now
        if self.wants_to_wait:
            holds_until = inf
            if match.can_wait:
                attended = self.wants_to_wait = False
        gathering = now < self._gather_until and match.schedule.step.race and not match.running
        if gathering and not all(map(self._devices.present, keys)):
            attended, holds_until = False, min(holds_until, self._gather_until)
        if attended and not self._table.paused:
            match.run(now)
        elif match.running:
            match.halt(now)
        return holds_until

    def pass_over_loading(self, match: Match) -> None:
        if not (loading := self._loading(match)):
            raise Refused("still-here", "the game is waiting for no page to load")
        for device in loading:
            device.passed_over = True

    def _loading(self, match: Match) -> list[Device]:
        """Only a page that says so is waited for, and not if a bot has its seats."""
        players = match.sitting.players
        return [
            device
            for device in self._devices.by_key.values()
            if device.loading and device.watching and not device.passed_over
            if not match.game.over and not all(players[seat].bot for seat in device.seats)
        ]

    def _wait_for_loading_from(self, match: Match) -> float:
        grace_ms = RELOADING_MS * self._tempo if match.game.history else 0
        since = (d.loading_since for d in self._loading(match) if d.loading_since is not None)
        return min(since, default=inf) + grace_ms
