"""Models of one player's connection, for real proxies and fake clocks alike. None is a recording.

A network gives each packet's time one way. Whoever carries the packets keeps their order, so a
packet that is held keeps back all behind it.
"""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Network:
    one_way_ms: float = 0
    jitter_ms: float = 0
    """Either way, evenly."""
    tail_ms: float = 0
    """The mean of an exponential time on top."""
    stall_share: float = 0
    stall_ms: tuple[float, float] = (1_000, 1_000)

    def usual_ms(self, rng: Random) -> float:
        tail_ms = rng.expovariate(1 / self.tail_ms) if self.tail_ms else 0
        return max(0, self.one_way_ms + rng.uniform(-self.jitter_ms, self.jitter_ms)) + tail_ms

    def held_ms(self, rng: Random) -> float:
        stalls = self.stall_share and rng.random() < self.stall_share
        return rng.uniform(*self.stall_ms) if stalls else 0


def steady(rng: Random) -> Network:
    """A round trip of 0-400 ms, give or take 30 ms each way."""
    return Network(rng.uniform(0, 200), jitter_ms=30)


def wifi(rng: Random) -> Network:
    """2-40 ms, and one packet in 10 is held for 100-400 ms."""
    return Network(21, jitter_ms=19, stall_share=1 / 10, stall_ms=(100, 400))


def mobile(rng: Random) -> Network:
    """30-150 ms with a long tail, and one packet in 30 is held for 0.3-1.2 s."""
    return Network(rng.uniform(30, 150), tail_ms=25, stall_share=1 / 30, stall_ms=(300, 1_200))
