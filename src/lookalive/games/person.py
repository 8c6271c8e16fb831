"""The reflexes of a person, which the bots of every game share.

The figures follow published measurements loosely (docs/bots.md). They make a bot plausible, and
are not calibrated to players of these games.
"""

from math import exp, log2
from random import Random

from lookalive.games.bot import Level

REACTION_MS: dict[Level, float] = {"child": 465, "casual": 330, "sharp": 270, "expert": 230}
FINGER_BITS_A_SECOND: dict[Level, float] = {"child": 4, "casual": 6, "sharp": 7, "expert": 8}
FORM_SPREAD = 0.5
"""Form lies between e**-0.5 and e**0.5: from 60% to 165% of the usual."""
WOBBLE = 0.15
"""The standard deviation of the logarithm of one move's time."""


class Person:
    """One person of a level, on one day."""

    def __init__(self, level: Level, rng: Random) -> None:
        self.form = exp(rng.uniform(-FORM_SPREAD, FORM_SPREAD))
        """Above 1 on a good day. Without it a game's many races would always end the same way."""
        self._level = level
        self._rng = rng

    def react_ms(self) -> float:
        return self.about(REACTION_MS[self._level])

    def reach_ms(self, widths: float) -> float:
        """Moving a finger onto a piece that is so many of its own widths away, by Fitts's law."""
        return self.about(1000 * log2(widths + 1) / FINGER_BITS_A_SECOND[self._level])

    def think_ms(self, usual_ms: float) -> float:
        """Looking, feeling or recalling, which goes faster on a good day."""
        return self.about(usual_ms) / self.form

    def span(self, usual: float) -> int:
        """How many things it keeps in mind this time."""
        return int(usual * self.form + self._rng.random())

    def about(self, ms: float) -> float:
        return ms * self._rng.lognormvariate(0, WOBBLE)
