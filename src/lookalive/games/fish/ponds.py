"""The smaller ponds of the presets. A record may hold any number of tiles and cards."""

from itertools import product
from random import Random

from lookalive.games.fish.pieces import FRONTS, TOUCHES, Card, Deal, Pattern, Touch

PLAINEST_BACKS: tuple[Pattern, ...] = ("dots", "waves", "grid")
"""The shortest pulse, the longest, and one that never rests. The rings' knock is two ticks."""
LITTLE_TURNS = 6
QUICK_TURNS = 8


def little_pond(players: int, first: int, rng: Random) -> Deal:
    """No special card, and no Starry Fish."""
    return _small_pond(players, first, rng, [None] * LITTLE_TURNS, bonus=False)


def quick_pond(players: int, first: int, rng: Random) -> Deal:
    touches: list[Touch | None] = [rng.choice(TOUCHES), *[None] * (QUICK_TURNS - 1)]
    return _small_pond(players, first, rng, touches, bonus=True)


def _small_pond(
    players: int, first: int, rng: Random, touches: list[Touch | None], *, bonus: bool
) -> Deal:
    """No target comes twice, and each has a tile for every point that it can give.

    The first turn is a plain one.
    """
    kinds = list(product(FRONTS, PLAINEST_BACKS))
    tiles = [f"{front}-{back}" for front, back in kinds] * max(2, players - 1)
    targets = rng.sample(kinds, len(touches))
    plain, *turns = [
        Card(back, front, touch)
        for (front, back), touch in zip(targets, reversed(touches), strict=True)
    ]
    turns += [Card(rng.choice(PLAINEST_BACKS), bonus=True)] * bonus
    turns = [plain, *rng.sample(turns, len(turns))]
    # A turn's back is on the reverse of the card before its face.
    backs = [*(turn.back for turn in turns), rng.choice(PLAINEST_BACKS)]
    faces = [Card(backs[0]), *turns]
    deck = [
        Card(b, face.front, face.touch, face.bonus) for b, face in zip(backs, faces, strict=True)
    ]
    return Deal(tuple(rng.sample(tiles, len(tiles))), tuple(deck), first)
