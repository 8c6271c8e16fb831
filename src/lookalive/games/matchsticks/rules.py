"""The rules of Matchsticks."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random

from msgspec.structs import replace

from lookalive.games.actions import Action, Close
from lookalive.games.errors import (
    AlreadyDone,
    IllegalAction,
    InvalidSetup,
    NotNow,
    NotThere,
    NotYourTurn,
)
from lookalive.games.game import Game, check_pieces, is_index
from lookalive.games.matchsticks.actions import Choose, Tap
from lookalive.games.matchsticks.pieces import (
    COLOURS,
    DECK,
    SLOTS,
    STICKS_ON,
    Card,
    Colour,
    Deal,
    Options,
    card_of,
)
from lookalive.games.matchsticks.view import Fine, Phase, RoundResult, Touch, View


@dataclass(slots=True)
class Race:
    """One round, from the drop of the sticks."""

    dropped: tuple[Colour, Colour]
    matching: tuple[int, ...]
    claims: dict[int, Touch] = field(default_factory=dict)
    """By slot."""
    wrong_taps: dict[int, Touch] = field(default_factory=dict)
    """By seat."""
    two_handed: set[int] = field(default_factory=set)


class Matchsticks(Game[Options, Deal, View]):
    id = "matchsticks"
    title = "Matchsticks"
    table_sizes = range(2, 6)
    options_type = Options
    deal_type = Deal
    view_type = View
    action_types = (Tap, Choose, Close)

    def __init__(self, players: Sequence[str], options: Options, deal: Deal) -> None:
        super().__init__(players, options, deal)
        deck = [card_of(*card.split("-")) for card in deal.deck]
        check_pieces(deck, DECK, "the deck")
        one, other = (self._dealt_seat(seat, "holders") for seat in deal.holders)
        if one == other:
            raise InvalidSetup(f"the holders must be two different seats, not seat {one} twice")
        self.holders = (one, other)
        self.table: list[Card | None] = list(deck[:SLOTS])
        self.draw_pile = deque(deck[SLOTS:])
        self.score_piles: list[list[Card]] = [[] for _ in self.seats]
        self.phase: Phase = "choose"
        self.round = 1
        self.play_off = False
        self.sticks: dict[int, Colour] = {}
        self.race: Race | None = None
        self.last: RoundResult | None = None
        self._colours = self._colours_on_table()

    @classmethod
    def shuffle(cls, players: int, options: Options, first: int, rng: Random) -> Deal:
        return Deal(tuple(rng.sample(DECK, len(DECK))), (first, (first + 1) % players))

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def scores(self) -> list[int]:
        return list(map(len, self.score_piles))

    @property
    def actors(self) -> list[int | None]:
        if self.phase == "choose":
            return [seat for seat in sorted(self.holders) if seat not in self.sticks]
        return [*self.seats, None] if self.race else []

    def _legal_actions(self, seat: int) -> list[Action]:
        if self.race:
            taps = _taps_by(seat)
            return [tap for tap in taps if self.table[tap.slot]] if self.play_off else list(taps)
        return [Choose(seat, colour) for colour in self._colours]

    def _apply(self, action: Action) -> None:
        if isinstance(action, Tap):
            self._tap(action)
        elif isinstance(action, Choose):
            self._choose(action.seat, action.colour)
        elif self.race:
            self._settle_round(self.race)
        else:
            raise NotNow("there is no race to close: the holders are still choosing")

    def _choose(self, seat: int, colour: Colour) -> None:
        name = self.players[seat]
        if self.race:
            raise NotNow(f"{name} chose a stick, but the sticks have already dropped")
        if seat not in self.holders:
            holders = " and ".join(self.players[holder] for holder in self.holders)
            raise NotYourTurn(f"{name} chose a stick, but {holders} hold the sticks")
        if seat in self.sticks:
            raise AlreadyDone(f"{name} has already chosen a stick in this round")
        if colour not in self._colours:
            raise NotThere(f"{name} chose {colour}, but no card on the table shows {colour}")
        self.sticks[seat] = colour
        if len(self.sticks) == len(self.holders):
            self._drop_sticks()

    def _drop_sticks(self) -> None:
        dropped = (self.sticks[self.holders[0]], self.sticks[self.holders[1]])
        wanted = card_of(*dropped)
        self.race = Race(dropped, tuple(s for s, card in enumerate(self.table) if card == wanted))
        self.phase = "race"
        self.last = None

    def _tap(self, tap: Tap) -> None:
        race, seat, slot = self.race, tap.seat, tap.slot
        if not race:
            raise NotNow(f"{self.players[seat]} tapped, but the sticks have not dropped")
        if not is_index(slot, SLOTS):
            raise NotThere(
                f"{self.players[seat]} tapped slot {slot!r}, but the slots are 0 to {SLOTS - 1}"
            )
        if self.table[slot] is None:
            raise NotThere(f"{self.players[seat]} tapped slot {slot}, which is empty")
        if type(tap.two_hands) is not bool:
            raise IllegalAction(f"two_hands must be True or False, not {tap.two_hands!r}")
        if tap.two_hands:
            race.two_handed.add(seat)
        if slot not in race.matching:
            race.wrong_taps[seat] = Touch(seat, slot)
        elif slot not in race.claims:
            race.claims[slot] = Touch(seat, slot)
            if len(race.claims) == len(race.matching):
                self._settle_round(race)

    def _settle_round(self, race: Race) -> None:
        self._collect_claims(race)
        fines = self._fine_offenders(race) if self.options.penalties else ()
        claims = tuple(race.claims.values())
        self.last = RoundResult(race.dropped, self.holders, race.matching, claims, fines)
        if race.matching:
            self._pass_sticks_left()
        self.race = None
        self.sticks = {}
        self._refill_or_finish()

    def _collect_claims(self, race: Race) -> None:
        for slot, claim in sorted(race.claims.items()):
            self.score_piles[claim.seat].append(card_of(*race.dropped))
            self.table[slot] = None

    def _fine_offenders(self, race: Race) -> tuple[Fine, ...]:
        fines = []
        for seat in sorted(race.two_handed | race.wrong_taps.keys()):
            pile = self.score_piles[seat]
            two_hands = seat in race.two_handed
            forfeited = sum(c.seat == seat for c in race.claims.values()) if two_hands else 0
            cards = min(forfeited + 1, len(pile))
            # A round's claims are all alike, so taking them from the top keeps their slot order.
            self.draw_pile.extend(pile.pop() for _ in range(cards))
            fines.append(Fine(seat, cards, two_hands))
        return tuple(fines)

    def _pass_sticks_left(self) -> None:
        self.holders = (self.left_of(self.holders[0]), self.left_of(self.holders[1]))

    def _refill_or_finish(self) -> None:
        empty = [slot for slot, card in enumerate(self.table) if card is None]
        if self.play_off:
            finished = len(empty) == SLOTS
        elif len(empty) <= len(self.draw_pile):
            finished = False
            for slot in empty:
                self.table[slot] = self.draw_pile.popleft()
        else:
            finished = len(self._leaders()) == 1
            self.play_off = not finished
        self._colours = self._colours_on_table()
        self.phase = "over" if finished else "choose"
        self.round += not finished

    def _colours_on_table(self) -> tuple[Colour, ...]:
        shown = {colour for card in self.table if card for colour in STICKS_ON[card]}
        return tuple(colour for colour in COLOURS if colour in shown)

    def viewer(self, *, covered: bool) -> Callable[[int | None], View]:
        public, sticks = self._public_view(covered), self.sticks
        return lambda seat: (
            public if seat is None else replace(public, seat=seat, stick=sticks.get(seat))
        )

    def _public_view(self, covered: bool) -> View:
        race = None if covered else self.race
        return View(
            seat=None,
            phase=self.phase,
            round=self.round,
            table=tuple(self.table),
            draw_pile=len(self.draw_pile),
            holders=self.holders,
            chosen=tuple(sorted(self.sticks)),
            stick=None,
            colours=self._colours,
            dropped=race.dropped if race else None,
            claims=tuple(race.claims.values()) if race else (),
            wrong_taps=tuple(race.wrong_taps.values()) if race else (),
            play_off=self.play_off,
            last=self.last,
            scores=tuple(self.scores),
            winners=tuple(self.winners),
        )


@cache
def _taps_by(seat: int) -> tuple[Tap, ...]:
    return tuple(Tap(seat, slot, two_hands) for two_hands in (False, True) for slot in range(SLOTS))
