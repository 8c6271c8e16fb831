"""One device in one race: what its stopwatch has told, and how far that is believed."""

from math import inf

from lookalive.room.devices import Device
from lookalive.room.leeway import Leeway
from lookalive.room.link import Stamp

PATIENCE_MS = 2_000
"""How long a verdict waits for an answer."""
SLIDE_MS = 600
"""On a shared screen a claim is timed from its touch, but sent when its slide shows whose it is."""
SLOWEST_PAINT_MS = 250
"""That a page painted late is only its own word, and is taken up to this."""
FALSE_START_MS = 100
"""Nobody reacts sooner, so such a time gets no leeway."""
JUST_AFTER_MS = 0.1
ROUNDING_MS = 1e-6


class Witness:
    """Its times count from the opening of the race. Those in messages are the device's own."""

    def __init__(self, device: Device, leeway: Leeway, joined_ms: float) -> None:
        self.device = device
        self.joined_ms = joined_ms
        """When its stopwatch started. Reconnecting must not wind a player's time back."""
        self._leeway = leeway
        self._heard_ms = -inf
        """A socket keeps its order, so no claim that is still to come can be earlier."""
        self._asked_ms: float | None = None
        self._answer_by = inf
        self._overdue = False
        self._painted_after_ms: float | None = None
        self._excused_ms = 0.0
        """One stall holds up all the taps behind it, and is paid for once."""

    def believe(self, claimed_ms: float | None, stamp: Stamp, thaw_ms: float, now: float) -> float:
        """The claimed time, as far as the time that the node saw pass allows it."""
        stated_ms = self._stated_ms(claimed_ms, stamp)
        self._excuse(stated_ms, stamp)
        believed_ms = self.estimate(claimed_ms, stamp)
        # Slides end in any order. A page that has some under way says so by not answering.
        if not (self.device.askable and len(self.device.seats) > 1):
            self._hear(believed_ms, now)
        # On a page, a freeze runs from the reveal's arrival, however late that was painted.
        if believed_ms < thaw_ms <= believed_ms + self._excused_ms:
            return thaw_ms
        return believed_ms

    def estimate(self, claimed_ms: float | None, stamp: Stamp) -> float:
        """For a claim that cannot count any more, and so is worth no leeway."""
        floor_ms = stamp.elapsed_ms - self._credit_ms - self._excused_ms
        return self.joined_ms + max(self._stated_ms(claimed_ms, stamp), floor_ms)

    def take_answer(self, ms: float, stamp: Stamp | None, now: float) -> None:
        """Its stopwatch has passed this time. A page first says so as it paints the reveal."""
        if stamp and self._painted_after_ms is None:
            self._painted_after_ms = stamp.elapsed_ms - ms
        self._hear(self.joined_ms + ms, now)

    def has_passed(self, ms: float) -> bool:
        return ms < self.joined_ms or self._heard_ms >= ms - ROUNDING_MS

    def ask(self, ms: float, could_answer_at: float) -> bool:
        """Note that a verdict waits for it to pass this time, and say if that is news."""
        if ms == self._asked_ms:
            return False
        self._asked_ms = ms
        self._answer_by = min(self._answer_by, could_answer_at + PATIENCE_MS)
        return True

    def keep_waiting_until(self, now: float) -> float:
        """A device that lets the time pass has missed its answer."""
        if self.device.worth_waiting_for and now >= self._answer_by and not self._overdue:
            self._overdue = True
            self.device.miss_answer()
        return self._answer_by if self.device.worth_waiting_for else now

    @property
    def _credit_ms(self) -> float:
        return self.device.link.credit_ms + (SLIDE_MS if len(self.device.seats) > 1 else 0)

    def _stated_ms(self, claimed_ms: float | None, stamp: Stamp) -> float:
        stated_ms = inf if claimed_ms is None else claimed_ms
        if self.joined_ms + stated_ms < self._heard_ms:
            stated_ms = self._heard_ms - self.joined_ms + JUST_AFTER_MS
        return min(stated_ms, stamp.elapsed_ms)

    def _excuse(self, stated_ms: float, stamp: Stamp) -> None:
        late_ms = stamp.elapsed_ms - stated_ms - self._credit_ms
        if late_ms <= self._excused_ms or stated_ms < FALSE_START_MS:
            return
        painted_ms = min(self._painted_after_ms or 0, stamp.delay_ms + SLOWEST_PAINT_MS)
        delay_ms = max(stamp.delay_ms, painted_ms)
        shown_ms = delay_ms - self.device.link.usual_ms
        self._excused_ms += self._leeway.shown.take(min(late_ms, shown_ms) - self._excused_ms)
        self._excused_ms += self._leeway.unshown.take(late_ms - self._excused_ms)

    def _hear(self, ms: float, now: float) -> None:
        self._heard_ms = max(self._heard_ms, ms)
        if self._asked_ms is not None and self.has_passed(self._asked_ms):
            if now <= self._answer_by:
                self.device.missed_answers = 0
            self._asked_ms, self._answer_by, self._overdue = None, inf, False
