"""What a step does about the players whom it waits for, when they are away.

A move that only they can make keeps its whole time limit, unless somebody at the table asks to go
on. A race is everybody's, and ends without them.
"""

from math import inf

from lookalive.games.pacing import AnyPacing
from lookalive.room.devices import Devices
from lookalive.room.schedule import Schedule
from lookalive.room.sitting import Sitting
from lookalive.wire.refusals import Refused

SHORTEST_RACE_MS = 5_000
RELOAD_MS = 3_000
"""No race ends without somebody who has been gone for less than it takes to reload a page."""


class Absences:
    def __init__(self, sitting: Sitting, pacing: AnyPacing, devices: Devices, tempo: float) -> None:
        self._sitting, self._pacing, self._devices, self._tempo = sitting, pacing, devices, tempo

    def missed(self, schedule: Schedule) -> tuple[int, ...]:
        """The seats that are away, and whose own move the game waits for."""
        step = schedule.step
        if not schedule.open or step.race or step.fixed or self._sitting.game.over:
            return ()
        away = (seat for seat in self._pacing.awaited() if self._away_since(seat) is not None)
        return tuple(seat for seat in away if not self._is_skipped(seat, schedule))

    def skip(self, schedule: Schedule) -> None:
        """For this step alone, and only while they stay away."""
        if not (missed := self.missed(schedule)):
            raise Refused("still-here", "the game is waiting for nobody who is away")
        schedule.skipped.update((seat, self._away_since(seat)) for seat in missed)

    def note_time_out(self) -> None:
        """The room is about to move for all whom the step waits for."""
        for seat in self._pacing.awaited():
            if (key := self._sitting.players[seat].key) and self._away_since(seat) is not None:
                self._devices.played_for.add(key)

    def given_up_at(self, schedule: Schedule) -> float:
        """When an open step ends for want of players, before its time limit."""
        if not schedule.step.race:
            awaited = self._pacing.awaited() if schedule.skipped else ()
            done = awaited and all(self._is_skipped(seat, schedule) for seat in awaited)
            return schedule.began_at if done else inf
        at = schedule.began_at + SHORTEST_RACE_MS * self._tempo
        for seat in self._pacing.awaited():
            if (since := self._away_since(seat)) is None:
                return inf
            at = max(at, since + RELOAD_MS * max(1, self._tempo))
        return at

    def _is_skipped(self, seat: int, schedule: Schedule) -> bool:
        return seat in schedule.skipped and schedule.skipped[seat] == self._away_since(seat)

    def _away_since(self, seat: int) -> float | None:
        player = self._sitting.players[seat]
        return self._devices.away_since(player.key) if player.key and not player.bot else None
