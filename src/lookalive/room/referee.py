"""The race referee: it orders claims by reaction time, whatever order they arrive in.

docs/fairness.md explains the method. Times in a race count from its opening.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from random import Random
from typing import NamedTuple

from lookalive.games.actions import CLOSE, Action
from lookalive.games.pacing import Handicap, Race
from lookalive.room.devices import Device

SAME_FRAME_MS = 17
"""Touches that a shared screen reports together arrive within this time of each other."""
JUST_AFTER_MS = 0.1


class Asker(NamedTuple):
    """The command that waits for a verdict."""

    key: str
    id: str


@dataclass(slots=True, eq=False)
class Claim:
    action: Action
    seat: int | None
    """None for the table's own `close`."""
    ms: float
    """The reaction time that is believed."""
    counts_as_ms: float
    """With the handicap."""
    lot: float
    not_before: float
    asker: Asker | None


class Referee:
    """Judges one race."""

    def __init__(
        self,
        race_id: str,
        race: Race,
        handicap: Handicap | None,
        handicaps_ms: Sequence[int],
        now: float,
        rng: Random,
    ) -> None:
        self._waits = waits = handicap is not None and handicap.kind == "wait"
        self.id = race_id
        self.race = race
        self.late_ms = [0] * len(handicaps_ms) if waits else handicaps_ms
        self.opened_at = now
        self.sent_at = now
        """When the reveal left the room. A commit can make this later than the opening."""
        self.held: list[Claim] = []
        """In the order in which they count."""
        self.frozen_until_ms: dict[int, float] = {
            seat: ms for seat, ms in enumerate(handicaps_ms) if waits and ms
        }
        """By seat: until when it must wait, for its handicap or after a mistake."""
        self.cut_off_ms = inf
        """No later reaction counts."""
        self.interrupted = False
        """It was cut off by a pause, and not by its time limit."""
        self._joined_ms: dict[int, float] = {}
        self._heard_ms: dict[int, float] = {}
        self._rng = rng

    def join_late(self, device: Device, now: float) -> None:
        """This device's stopwatch starts now. Reconnecting must not wind its time back."""
        self._joined_ms.setdefault(device.socket, now - self.sent_at)

    def joined_ms(self, device: Device) -> float:
        return self._joined_ms.get(device.socket, 0)

    def believe(self, device: Device, claimed_ms: float | None, elapsed_ms: float) -> float:
        """The claimed time, as far as the time that the server saw pass allows it."""
        floor_ms = elapsed_ms - device.link.credit_ms
        stated_ms = elapsed_ms if claimed_ms is None else min(claimed_ms, elapsed_ms)
        believed_ms = self.joined_ms(device) + max(stated_ms, floor_ms)
        # A socket keeps its order, so a device's claims may not go back in time.
        heard_ms = self._heard_ms.get(device.socket, 0)
        if believed_ms < heard_ms:
            believed_ms = heard_ms + JUST_AFTER_MS
        self._heard_ms[device.socket] = believed_ms
        return believed_ms

    def enter(
        self,
        action: Action,
        seat: int,
        ms: float,
        now: float,
        asker: Asker | None = None,
        *,
        shared: bool = False,
    ) -> None:
        """Hold a claim. An exact tie is drawn by lot."""
        if ms > self.cut_off_ms:
            return
        not_before = now + max(self.race.settle_ms, SAME_FRAME_MS if shared else 0)
        counts_as_ms = ms + self.late_ms[seat]
        self.held.append(
            Claim(action, seat, ms, counts_as_ms, self._rng.random(), not_before, asker)
        )
        self.held.sort(key=lambda claim: (claim.counts_as_ms, claim.lot))

    def interrupt(self, now: float) -> None:
        self.interrupted = True
        self._cut_off(now)

    def is_premature(self, claim: Claim) -> bool:
        """Whether a pause came while the claim's handicap still gave others time to beat it."""
        if not self.interrupted or claim.seat is None:
            return False
        return claim.counts_as_ms - min(self.late_ms) > self.cut_off_ms

    def close(self, now: float) -> None:
        """Time is up, after every reaction made so far, however lag or a handicap delays it."""
        self._cut_off(now)
        self.held.append(Claim(CLOSE, None, self.cut_off_ms, inf, 0, now, None))

    def due_at(self, rivals: Mapping[int, Device | None]) -> float:
        """When no seat can any longer bring a claim that beats the first one held.

        `rivals` has the device of each seat that is racing, or None for a bot.
        """
        first = self.held[0]
        due_at = first.not_before
        for seat, device in rivals.items():
            to_beat_ms = min(first.counts_as_ms - self.late_ms[seat], self.cut_off_ms)
            if seat == first.seat or to_beat_ms < self.frozen_until_ms.get(seat, 0):
                continue
            if device is None:
                safe_at = self.opened_at + to_beat_ms
            elif self._heard_ms.get(device.socket, -1) < to_beat_ms - 1e-6:
                safe_at = self.sent_at + to_beat_ms + device.link.reach_ms
            else:
                continue
            if safe_at > due_at:
                due_at = safe_at
        return due_at

    def following(self, claim: Claim) -> list[Action]:
        """The same seat's claims that came so soon after this one as to be part of it."""
        until_ms = claim.ms + self.race.settle_ms
        return [c.action for c in self.held if c.seat == claim.seat and c.ms <= until_ms]

    def reaction_ms(self, claim: Claim) -> float | None:
        """The player's own time, without the wait of a handicap."""
        if claim.seat is None:
            return None
        return claim.ms - (self.frozen_until_ms.get(claim.seat, 0) if self._waits else 0)

    def is_frozen(self, seat: int, ms: float) -> bool:
        return ms < self.frozen_until_ms.get(seat, 0)

    def freeze(self, claim: Claim) -> None:
        if claim.seat is not None and self.race.freeze_ms:
            self.frozen_until_ms[claim.seat] = claim.ms + self.race.freeze_ms

    def frozen_on_stopwatch(self, joined_ms: float) -> dict[int, int]:
        """By seat: when its freeze ends, for a device whose stopwatch started this late."""
        return {seat: round(ms - joined_ms) for seat, ms in self.frozen_until_ms.items()}

    def still_frozen_ms(self, now: float) -> dict[int, float]:
        """By seat: how much of its wait is left when the race is interrupted."""
        raced_ms = min(now - self.opened_at, self.cut_off_ms)
        return {seat: max(0, ms - raced_ms) for seat, ms in self.frozen_until_ms.items()}

    def free_at(self, seat: int, now: float) -> float | None:
        """When a seat can begin a move; None while it waits for a verdict."""
        if any(claim.seat == seat for claim in self.held):
            return None
        return max(now, self.opened_at + self.frozen_until_ms.get(seat, 0))

    def _cut_off(self, now: float) -> None:
        self.cut_off_ms = min(self.cut_off_ms, now - self.opened_at)
