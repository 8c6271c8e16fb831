"""Help in Matchsticks: cards that cannot match fade, and the others' taps count later."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product

from msgspec import Struct
from msgspec.structs import replace

from lookalive.games.actions import Action, SeatAction
from lookalive.games.help import Help, within
from lookalive.games.matchsticks.actions import Choose, Tap
from lookalive.games.matchsticks.pieces import SLOTS, STICKS_ON, Colour, card_of
from lookalive.games.matchsticks.rules import Matchsticks
from lookalive.games.matchsticks.view import View
from lookalive.games.pacing import Step

HEAD_START_MS = 300
HEAD_START_A_CARD_MS = 450
LONGEST_HEAD_START_MS = 5_000
CARDS_LEFT = 9
"""Of the sixteen, at level scores. Each card that the child trails by fades one more."""
FEWEST_CARDS_LEFT = 6
"""Twice as many as can match, so that there is always something to find."""
LOOK_LONGER_MS = 1_500
STICKS_OFFERED = 2
MARGINS = {2: 0.7, 3: 0.85, 4: 0.9, 5: 1}


class Hint(Struct, frozen=True):
    sticks: tuple[Colour, ...]
    """If any, the only ones to offer this holder."""
    faded: tuple[int, ...]
    """Slots that cannot match. As many fade in a round with no match."""


class MatchsticksHelp(Help[Matchsticks, View]):
    hint_type = Hint
    points_a_win = 2
    margins = MARGINS
    learns = 0.17
    _sticks: tuple[int, Mapping[int, tuple[Colour, ...]]] = (0, {})

    @property
    def turn(self) -> int:
        return self.game.round

    @property
    def idle(self) -> bool:
        return not self.behind and not self._offers_sticks

    def head_start_ms(self, seat: int) -> int:
        ms = HEAD_START_MS + HEAD_START_A_CARD_MS * self.behind[seat]
        return within(0, ms, LONGEST_HEAD_START_MS)

    def stretch(self, step: Step) -> Step:
        if self.behind and step.race and step.race.futile_ms:
            futile_ms = step.race.futile_ms + LOOK_LONGER_MS
            return replace(step, race=replace(step.race, futile_ms=futile_ms))
        return step

    def hint(self, seats: Sequence[int], *, covered: bool = False) -> Hint:
        sticks = self._sticks_for(seats[0]) if len(seats) == 1 else ()
        return Hint(sticks, () if covered else self._faded(seats))

    def narrow(self, view: View, seat: int) -> View:
        hint = self.hint([seat])
        table = tuple(None if slot in hint.faded else card for slot, card in enumerate(view.table))
        return replace(view, table=table, colours=hint.sticks or view.colours)

    def offered(self, seat: int, legal: Sequence[Action]) -> Sequence[Action]:
        hint = self.hint([seat])
        if hint.sticks:
            return [a for a in legal if isinstance(a, Choose) and a.colour in hint.sticks]
        return [a for a in legal if not (isinstance(a, Tap) and a.slot in hint.faded)]

    def _is_slip(self, action: SeatAction) -> bool:
        game = self.game
        if not (game.race and isinstance(action, Tap) and action.slot not in game.race.matching):
            return False
        return action in game.legal_actions(action.seat)

    def _faded(self, seats: Sequence[int]) -> tuple[int, ...]:
        """The least alike go first. Anybody could work this out from the table."""
        game, behind = self.game, [self.behind[seat] for seat in seats if seat in self.behind]
        if not game.race or not behind:
            return ()
        dropped, lots = game.race.dropped, self._lots(SLOTS)
        likeness = {
            slot: (card == card_of(*dropped), bool({*STICKS_ON[card]} & {*dropped}), lots[slot])
            for slot, card in enumerate(game.table)
            if card
        }
        left = within(FEWEST_CARDS_LEFT, CARDS_LEFT - max(behind), SLOTS)
        return tuple(sorted(sorted(likeness, key=likeness.__getitem__)[:-left]))

    @property
    def _offers_sticks(self) -> bool:
        return self.preset in ("quick", "little")

    def _sticks_for(self, seat: int) -> tuple[Colour, ...]:
        game = self.game
        if not self._offers_sticks or game.phase != "choose" or seat not in game.holders:
            return ()
        if self._sticks[0] != self.turn:
            self._sticks = self.turn, dict(zip(game.holders, self._likely_sticks(), strict=True))
        return self._sticks[1][seat]

    def _likely_sticks(self) -> tuple[tuple[Colour, ...], ...]:
        """Two sticks for each holder, so that as many of the four pairs as can be have a card.

        They are drawn before either chooses, and each is told only their own two.
        """
        cards, colours = set(self.game.table), self.game.view(None).colours
        hands = list(combinations(colours, min(STICKS_OFFERED, len(colours))))
        pairs = list(product(hands, hands))
        deals = [pairs[lot] for lot in self._lots(len(pairs))]
        return max(deals, key=lambda deal: sum(card_of(*pair) in cards for pair in product(*deal)))
