"""The tiles and the cards."""

from random import Random
from typing import Literal, get_args

from msgspec import Struct

from lookalive.games.errors import InvalidSetup

Front = Literal["blue", "red", "yellow"]
Pattern = Literal["dots", "waves", "rings", "grid"]
Back = Literal[Pattern, "starry"]
Touch = Literal["portrait", "landscape", "dab"]
FRONTS: tuple[Front, ...] = get_args(Front)
PATTERNS: tuple[Pattern, ...] = get_args(Pattern)
BACKS: tuple[Back, ...] = get_args(Back)
TOUCHES: tuple[Touch, ...] = get_args(Touch)

Tile = str
"""A front and a back, such as ``"red-dots"``."""

SIDES_OF: dict[Tile, tuple[Front, Back]] = {
    f"{front}-{back}": (front, back) for front in FRONTS for back in BACKS
}
TILES: tuple[Tile, ...] = tuple(
    tile for tile, (_, back) in SIDES_OF.items() for _ in range(1 if back == "starry" else 4)
)


class Card(Struct, frozen=True, omit_defaults=True):
    """Its face shows a front or says Bonus; a face with neither says START."""

    back: Pattern
    front: Front | None = None
    touch: Touch | None = None
    bonus: bool = False


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """Feel the Fish has none."""


class Deal(Struct, frozen=True):
    tiles: tuple[Tile, ...]
    deck: tuple[Card, ...]
    first: int


def shuffled_deck(rng: Random) -> tuple[Card, ...]:
    """START, then ten fronts and two Bonus cards, with fronts and backs spread evenly."""
    start, *backs = rng.sample([*PATTERNS * 3, rng.choice(PATTERNS)], 13)
    fronts = rng.sample([*FRONTS * 3, rng.choice(FRONTS)], 10)
    touches: list[Touch | None] = [*TOUCHES, *[None] * 7]
    cards = [Card(*face) for face in zip(backs[:10], fronts, touches, strict=True)]
    cards += [Card(back, bonus=True) for back in backs[10:]]
    rng.shuffle(cards)
    return (Card(start), *cards)


def check_deal(deal: Deal) -> None:
    """Raise `InvalidSetup` unless the deal is made of the game's pieces, in any number."""
    for tile in deal.tiles:
        if tile not in SIDES_OF:
            raise InvalidSetup(
                f"{tile!r} is no tile: write a front ({', '.join(FRONTS)}), "
                f"a hyphen and a back ({', '.join(BACKS)})"
            )
    if not deal.deck or deal.deck[0].front or deal.deck[0].bonus or deal.deck[0].touch:
        raise InvalidSetup("the deck must begin with START, a card that has only a back")
    for number, card in enumerate(deal.deck[1:], start=1):
        if card.bonus == bool(card.front) or (card.bonus and card.touch):
            raise InvalidSetup(
                f"card {number} of the deck must have either a front (and perhaps a touch) or bonus"
            )
