"""The rules of Feel the Fish."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import compress
from random import Random
from typing import Any

from msgspec.structs import replace

from lookalive.games.actions import CLOSE, Action, Close, SeatAction
from lookalive.games.errors import AlreadyDone, IllegalAction, NotNow, NotThere, NotYourTurn
from lookalive.games.fish.actions import Feel, Flip, Give, Guess, Missing, Place
from lookalive.games.fish.pieces import (
    BACKS,
    SIDES_OF,
    TILES,
    Back,
    Deal,
    Front,
    Options,
    Tile,
    check_deal,
    shuffled_deck,
)
from lookalive.games.fish.view import (
    Check,
    Checked,
    Felt,
    Held,
    Phase,
    Target,
    TieBreak,
    Verdict,
    View,
)
from lookalive.games.game import Game, is_index

WHAT_GOES_ON = {
    "flip": "the next card has not been flipped",
    "race": "the players are looking for a target",
    "give": "the players are giving Bonus tiles",
    "guess": "the players are guessing their Bonus tiles",
}


@dataclass(slots=True)
class Turn:
    """What has happened since the last flip. The mappings are by seat, in order of arrival."""

    target: Target | None = None
    placed: dict[int, Held] = field(default_factory=dict)
    missing: list[int] = field(default_factory=list)
    felt: dict[int, Felt] = field(default_factory=dict)
    gifts: dict[int, Held] = field(default_factory=dict)
    guesses: dict[int, Back] = field(default_factory=dict)


class FeelTheFish(Game[Options, Deal, View]):
    id = "fish"
    title = "Feel the Fish"
    table_sizes = range(2, 5)
    options_type = Options
    deal_type = Deal
    view_type = View
    action_types = (Feel, Place, Missing, Flip, Give, Guess, Close)

    def __init__(self, players: Sequence[str], options: Options, deal: Deal) -> None:
        super().__init__(players, options, deal)
        check_deal(deal)
        self.flipper = self._dealt_seat(deal.first, "first")
        self.backs = tuple([SIDES_OF[tile][1] for tile in deal.tiles])
        self.pond: list[Front | None] = [SIDES_OF[tile][0] for tile in deal.tiles]
        """The front of each tile in play."""
        self.face_down: list[list[Tile]] = [[] for _ in self.seats]
        self.face_up: list[list[Tile]] = [[] for _ in self.seats]
        self.starry = [0 for _ in self.seats]
        self.phase: Phase = "flip"
        self.flips = 0
        self.turn = Turn()
        self.last: Check | None = None

    @classmethod
    def shuffle(cls, players: int, options: Options, first: int, rng: Random) -> Deal:
        return Deal(tuple(rng.sample(TILES, len(TILES))), shuffled_deck(rng), first)

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def scores(self) -> list[int]:
        return list(map(len, self.face_down))

    @property
    def actors(self) -> list[int | None]:
        phase, turn = self.phase, self.turn
        if phase == "race":
            return [*[seat for seat in self.seats if seat not in turn.placed], None]
        if phase == "flip":
            return [self.flipper]
        if phase == "give":
            return [*(seat for seat in self.seats if self.left_of(seat) not in turn.gifts), None]
        return [*self.seats, None] if phase == "guess" else []

    def _legal_actions(self, seat: int) -> list[Action]:
        phase, turn = self.phase, self.turn
        if phase == "race":
            missing = [] if seat in turn.missing else [Missing(seat)]
            return [*self._on_tiles(Feel, seat), *self._on_tiles(Place, seat), *missing]
        if phase == "guess":
            guesses = [] if seat in turn.guesses else [Guess(seat, back) for back in BACKS]
            return [Feel(seat, turn.gifts[seat].tile), *guesses]
        return list(self._on_tiles(Give, seat)) if phase == "give" else [Flip(seat)]

    def _on_tiles(self, kind: type[Feel | Place | Give], seat: int) -> Iterator[Action]:
        """One action of a kind for each tile in play."""
        return compress(_for_every_tile(kind, seat, len(self.pond)), self.pond)

    def _apply(self, action: Action) -> None:
        _RULE_FOR[type(action)](self, action)

    def _flip(self, flip: Flip) -> None:
        self._expect(flip, "flip")
        if flip.seat != self.flipper:
            name, flipper = self.players[flip.seat], self.players[self.flipper]
            raise NotYourTurn(f"{name} flipped, but it is {flipper} who flips next")
        back = self.deal.deck[self.flips].back
        self.flips += 1
        self.flipper = self.left_of(self.flipper)
        self.last = None
        if self.flips == len(self.deal.deck):
            self.phase = "over"
        elif front := (face := self.deal.deck[self.flips]).front:
            self.turn.target = Target(front, back, face.touch)
            self.phase = "race"
        elif len(self.pond) - sum(map(len, self.face_down + self.face_up)) >= len(self.seats):
            self.phase = "give"
        else:
            self._end_turn([])

    def _feel(self, feel: Feel) -> None:
        if self.phase == "guess":
            gift = self.turn.gifts[feel.seat].tile
            if not is_index(feel.tile, len(self.pond)) or feel.tile != gift:
                name = self.players[feel.seat]
                raise NotThere(f"{name} felt tile {feel.tile!r}, but may feel only tile {gift}")
        else:
            self._expect_racer(feel)
            self._front_in_play(feel)
        self.turn.felt[feel.seat] = Felt(feel.tile, self.backs[feel.tile])

    def _place(self, place: Place) -> None:
        self._expect_racer(place)
        self.turn.placed[place.seat] = self._pick_up(place, place.seat)
        self._check_once_all_have_spoken()

    def _say_missing(self, missing: Missing) -> None:
        self._expect_racer(missing)
        if missing.seat in self.turn.missing:
            raise AlreadyDone(f"{self.players[missing.seat]} has already said missing in this turn")
        self.turn.missing.append(missing.seat)
        self._check_once_all_have_spoken()

    def _give(self, give: Give) -> None:
        self._expect(give, "give")
        receiver = self.left_of(give.seat)
        if receiver in self.turn.gifts:
            raise AlreadyDone(f"{self.players[give.seat]} has already given a tile")
        self.turn.gifts[receiver] = self._pick_up(give, receiver)
        if len(self.turn.gifts) == len(self.seats):
            self.phase = "guess"

    def _guess(self, guess: Guess) -> None:
        self._expect(guess, "guess")
        name = self.players[guess.seat]
        if guess.seat in self.turn.guesses:
            raise AlreadyDone(f"{name} has already guessed")
        if guess.back not in BACKS:
            raise IllegalAction(f"{name} guessed {guess.back!r}: the backs are {', '.join(BACKS)}")
        self.turn.guesses[guess.seat] = guess.back
        if len(self.turn.guesses) == len(self.seats):
            self._check_gifts()

    def _close(self, _: Close = CLOSE) -> None:
        if self.phase == "flip":
            raise NotNow(f"there is no turn to close: {WHAT_GOES_ON['flip']}")
        if self.turn.target:
            self._check_fish_area(self.turn.target)
        else:
            self._check_gifts()

    def _check_once_all_have_spoken(self) -> None:
        if len({*self.turn.placed, *self.turn.missing}) == len(self.seats):
            self._close()

    def matches(self, tile: int, target: Target, slot: int) -> bool:
        """Whether a tile is right in that slot of the Fish Area."""
        front, back = SIDES_OF[self.deal.tiles[tile]]
        if back == "starry":
            return slot != len(self.seats) - 1
        return (front, back) == (target.front, target.back)

    def _check_fish_area(self, target: Target) -> None:
        points_left = len(self.seats) - 1
        checked = []
        for slot, held in enumerate(self.turn.placed.values()):
            matches = self.matches(held.tile, target, slot)
            verdict: Verdict = "wrong" if not matches else "point" if points_left else "too-late"
            points_left -= verdict == "point"
            checked.append(self._turn_over(held, verdict))
        self._end_turn(checked)

    def _check_gifts(self) -> None:
        checked = []
        for seat, gift in sorted(self.turn.gifts.items()):
            if guess := self.turn.guesses.get(seat):
                right = guess == self.backs[gift.tile]
                checked.append(self._turn_over(gift, "point" if right else "wrong", guess))
            else:
                self.pond[gift.tile] = gift.front
        self._end_turn(checked)

    def _turn_over(self, held: Held, verdict: Verdict, guess: Back | None = None) -> Checked:
        back = self.backs[held.tile]
        if verdict == "too-late":
            self.pond[held.tile] = held.front
        else:
            piles = self.face_down if verdict == "point" else self.face_up
            piles[held.seat].append(self.deal.tiles[held.tile])
            self.starry[held.seat] += back == "starry"
        return Checked(held.seat, held.tile, held.front, back, verdict, guess)

    def _end_turn(self, checked: list[Checked]) -> None:
        self.last = Check(self.turn.target, tuple(checked))
        self.turn = Turn()
        self.phase = "flip"

    def _expect(self, action: SeatAction, phase: Phase) -> None:
        if self.phase != phase:
            name = self.players[action.seat]
            raise NotNow(f"{name} cannot do {action.verb} now: {WHAT_GOES_ON[self.phase]}")

    def _expect_racer(self, action: SeatAction) -> None:
        self._expect(action, "race")
        if action.seat in self.turn.placed:
            name = self.players[action.seat]
            raise AlreadyDone(f"{name} has placed a tile, and does nothing more in this turn")

    def _front_in_play(self, action: Feel | Place | Give) -> Front:
        front = self.pond[action.tile] if is_index(action.tile, len(self.pond)) else None
        if front is None:
            name = self.players[action.seat]
            raise NotThere(f"{name} cannot {action.verb} tile {action.tile!r}: it is not in play")
        return front

    def _pick_up(self, action: Place | Give, holder: int) -> Held:
        held = Held(holder, action.tile, self._front_in_play(action))
        self.pond[action.tile] = None
        return held

    def _standings(self) -> list[tuple[int, int, int]]:
        return [
            (len(self.face_down[s]), -len(self.face_up[s]), -self.starry[s]) for s in self.seats
        ]

    def _tie_break(self) -> TieBreak | None:
        if not self.over:
            return None
        best, second, *_ = sorted(self._standings(), reverse=True)
        reasons: tuple[TieBreak | None, ...] = (None, "wrong", "starry")
        return next(
            (why for why, a, b in zip(reasons, best, second, strict=True) if a != b), "shared"
        )

    def viewer(self, *, covered: bool) -> Callable[[int | None], View]:
        turn = Turn() if covered else self.turn
        public = View(
            seat=None,
            phase=self.phase,
            turn=self.flips,
            turns=len(self.deal.deck) - 1,
            flipper=self.flipper,
            tiles=tuple(self.pond),
            target=turn.target,
            placed=tuple(self.turn.placed.values()),
            missing=tuple(turn.missing),
            touching=tuple([turn.felt[s].tile if s in turn.felt else None for s in self.seats]),
            felt=None,
            gifts=tuple(turn.gifts.values()),
            guessed=tuple(turn.guesses),
            guess=None,
            last=self.last,
            face_up=tuple(map(tuple, self.face_up)),
            starry=tuple(self.starry),
            scores=tuple(self.scores),
            winners=tuple(self.winners),
            tie_break=self._tie_break(),
        )
        return lambda seat: (
            public
            if seat is None
            else replace(public, seat=seat, felt=turn.felt.get(seat), guess=turn.guesses.get(seat))
        )


_RULE_FOR: dict[type[Action], Callable[[FeelTheFish, Any], None]] = {
    Flip: FeelTheFish._flip,
    Feel: FeelTheFish._feel,
    Place: FeelTheFish._place,
    Missing: FeelTheFish._say_missing,
    Give: FeelTheFish._give,
    Guess: FeelTheFish._guess,
    Close: FeelTheFish._close,
}


@cache
def _for_every_tile(kind: type[Feel | Place | Give], seat: int, tiles: int) -> tuple[Action, ...]:
    return tuple(kind(seat, tile) for tile in range(tiles))
