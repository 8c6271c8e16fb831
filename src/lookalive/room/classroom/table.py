"""One table of a class: an ordinary room, but that the class starts its games."""

from math import inf

from lookalive.room import journal
from lookalive.room.classroom.roll import Roll
from lookalive.room.lobby import BOT_NAMES
from lookalive.room.names import told_apart
from lookalive.room.room import Room
from lookalive.room.screens import phase_of
from lookalive.room.seating import next_seats

LATECOMERS_WAIT_MS = 8_000
"""For others, before they start with a robot."""
BETWEEN_GAMES_MS = 15_000
STUCK_AFTER_MS = 25_000


class Table(Room):
    due_at = -inf
    """When it next needs to advance. Whatever reaches it makes that now."""
    _deal_at = inf

    @property
    def _attended(self) -> bool:
        return any(player.key in self.devices.by_key for player in self.ledger.players.values())

    def deal(self, roll: Roll, now: float) -> None:
        """Start a game, with a robot for somebody who is alone."""
        ledger, fewest = self.ledger, self.ledger.kit.rules.table_sizes[0]
        here = [p for p in next_seats(ledger, self.devices, len(ledger.players)) if p.key]
        if ledger.playing or not self._attended:
            return
        for robot in [player for player in ledger.players.values() if not player.key]:
            ledger.write(journal.Removed(robot.id))
        for name in BOT_NAMES[: max(0, fewest - len(here))]:
            name = told_apart(name, [player.name for player in here])
            ledger.write(journal.Joined(roll.next_id, name, ledger.free_avatars()[0], bot="child"))
        self.lobby.deal()
        self.take_stock(now)

    def deal_when_due(self, roll: Roll, now: float) -> float:
        """For latecomers, and for a class that plays on by itself. Returns when that will be."""
        phase = phase_of(self.match)
        wanted = phase == "lobby" or (phase == "over" and roll.rules.again)
        if not (roll.running and wanted and self._attended) or roll.paused:
            self._deal_at = inf
        elif self._deal_at == inf:
            wait_ms = LATECOMERS_WAIT_MS if phase == "lobby" else BETWEEN_GAMES_MS
            self._deal_at = now + wait_ms * self._tempo
        elif now >= self._deal_at:
            self._deal_at = inf
            self.deal(roll, now)
        return self._deal_at

    def stuck_seats(self, now: float) -> list[int]:
        match = self.match
        if not (match and match.open) or match.game.over:
            return []
        waited_ms = now - match.schedule.began_at
        return list(match.pacing.awaited()) if waited_ms > STUCK_AFTER_MS * self._tempo else []
