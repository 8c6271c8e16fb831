"""The photo finish."""

from lookalive.games.actions import Action, SeatAction
from lookalive.games.pacing import AnyPacing
from lookalive.record import PhotoFinish
from lookalive.room.race.claims import Claims

CLOSE_RACE_MS = 200


class PhotoFinishes:
    """Watches one race."""

    def __init__(self, claims: Claims, pacing: AnyPacing) -> None:
        self._claims, self._pacing = claims, pacing
        self._leaders: dict[int, tuple[int, int, float]] = {}
        self._pictured: set[int] = set()

    def lead(self, action: Action, ms: float, number: int) -> None:
        """Note an action that counted. The first for each prize is the one to beat."""
        prize = self._pacing.prize(action)
        if prize is not None and isinstance(action, SeatAction):
            counts_as_ms = self._claims.counts_as_ms(action.seat, ms)
            self._leaders.setdefault(prize, (number, action.seat, counts_as_ms))

    def chase(self, action: Action, ms: float) -> PhotoFinish | None:
        """The picture, if this try came close behind another seat's. One for each prize."""
        prize = self._pacing.prize(action)
        if prize not in self._leaders or prize in self._pictured:
            return None
        assert prize is not None and isinstance(action, SeatAction)
        number, winner, winner_ms = self._leaders[prize]
        frozen = self._claims.is_frozen(action.seat, ms)
        ms = self._claims.counts_as_ms(action.seat, ms)
        if frozen or action.seat == winner or not 0 <= ms - winner_ms <= CLOSE_RACE_MS:
            return None
        self._pictured.add(prize)
        return PhotoFinish(number, winner, round(winner_ms, 1), action.seat, round(ms, 1))
