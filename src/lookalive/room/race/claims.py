"""The claims of a race, in the order in which they count, and who may not claim at present."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf

from lookalive.games.actions import Action
from lookalive.games.pacing import Handicap, Race
from lookalive.room.devices import Asker


@dataclass(slots=True, eq=False)
class Claim:
    action: Action
    seat: int | None
    """None for the table's own `close`."""
    ms: float
    """The reaction time that is believed."""
    lot: float = 0
    not_before: float = -inf
    asker: Asker | None = None
    timed: bool = True
    """Otherwise `ms` only gives its place: it was not made on this race's stopwatch."""


class Claims:
    """Times count from the opening of the race."""

    def __init__(
        self,
        terms: Race,
        handicap: Handicap | None,
        handicaps_ms: Sequence[int],
        still_frozen_ms: Mapping[int, float],
    ) -> None:
        self._terms = terms
        self._waits = waits = handicap is not None and handicap.kind == "wait"
        self._late_ms = [0] * len(handicaps_ms) if waits else handicaps_ms
        self.held: list[Claim] = []
        self.frozen_until_ms: dict[int, float] = {
            seat: ms for seat, ms in enumerate(handicaps_ms) if waits and ms
        }
        """By seat: until when it must wait, for its handicap or after a mistake."""
        self.frozen_until_ms.update(still_frozen_ms)
        self.cut_off_ms = inf
        """No later reaction counts."""

    def hold(self, claim: Claim) -> None:
        """An exact tie goes by lot."""
        self.held.append(claim)
        self.held.sort(key=lambda held: (self.counts_as_ms(held.seat, held.ms), held.lot))

    def counts_as_ms(self, seat: int | None, ms: float) -> float:
        """With the handicap. The table closes behind every reaction, however late that counts."""
        return inf if seat is None else ms + self._late_ms[seat]

    def to_beat_ms(self, seat: int) -> float | None:
        """Until when a reaction of this seat would change the next verdict; None if none can."""
        first = self.held[0]
        if seat == first.seat:
            return first.ms + self._terms.settle_ms if self._terms.settle_ms else None
        ms = min(self.counts_as_ms(first.seat, first.ms) - self._late_ms[seat], self.cut_off_ms)
        return None if self.is_frozen(seat, ms) else ms

    def following(self, claim: Claim) -> list[Action]:
        """The same seat's claims that came so soon after this one as to be part of it."""
        until_ms = claim.ms + self._terms.settle_ms
        return [c.action for c in self.held if c.seat == claim.seat and c.ms <= until_ms]

    def is_cut_short(self, claim: Claim) -> bool:
        """Whether the cut-off came while the claim's handicap still gave others time to beat it."""
        if claim.seat is None:
            return False
        return self.counts_as_ms(claim.seat, claim.ms) - min(self._late_ms) > self.cut_off_ms

    def reaction_ms(self, claim: Claim) -> float | None:
        """The player's own time, without the wait of a handicap."""
        if claim.seat is None or not claim.timed:
            return None
        return claim.ms - (self.thaw_ms(claim.seat) if self._waits else 0)

    def thaw_ms(self, seat: int) -> float:
        return self.frozen_until_ms.get(seat, 0)

    def is_frozen(self, seat: int, ms: float) -> bool:
        return ms < self.thaw_ms(seat)

    def still_frozen_ms(self) -> dict[int, float]:
        """By seat: how much of its wait was left at the cut-off."""
        return {seat: max(0, ms - self.cut_off_ms) for seat, ms in self.frozen_until_ms.items()}
