"""What the node that holds a socket knows about it."""

from msgspec import Struct

from lookalive.wire.updates import Quality

SLACK_MS = 80
"""For jitter, and for the frame that a page needs to paint the reveal."""
MAX_LAG_CREDIT_MS = 600
GOOD_ROUND_TRIP_MS = 150


class Link(Struct, frozen=True, array_like=True, gc=False):
    round_trip_ms: float | None = None
    """The usual one, by the latest WebSocket pings; None until one is answered."""
    relay_ms: float = 0
    """The round trip between that node and the room's owner."""
    silent: bool = False
    """Its pings go unanswered."""

    @property
    def usual_ms(self) -> float:
        """As much of the round trip as the credit covers."""
        most_ms = MAX_LAG_CREDIT_MS - SLACK_MS
        return most_ms if self.round_trip_ms is None else min(self.round_trip_ms, most_ms)

    @property
    def credit_ms(self) -> float:
        """How much less than the time that the node saw pass a claim may always state."""
        return self.usual_ms + SLACK_MS

    @property
    def reach_ms(self) -> float:
        """By when a frame from the room is on the screen, unless the line stalls."""
        return self.credit_ms + self.relay_ms

    @property
    def quality(self) -> Quality:
        round_trip_ms = self.round_trip_ms or 0
        if self.silent:
            return "away"
        if round_trip_ms + SLACK_MS > MAX_LAG_CREDIT_MS:
            return "poor"
        return "good" if round_trip_ms <= GOOD_ROUND_TRIP_MS else "fair"


class Stamp(Struct, frozen=True, array_like=True, gc=False):
    """When a message arrived, by the clock of the node that holds its socket."""

    race: str
    """The id of the last race that was revealed on the socket."""
    elapsed_ms: float
    """Since that reveal was sent."""
    delay_ms: float
    """The round trip of the ping that went with the reveal; 0 until it is answered."""
