"""Help in Feel the Fish: the pond shows fewer fish, and the others wait before they touch."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from lookalive.games.actions import Action, SeatAction
from lookalive.games.fish.actions import Feel, Place
from lookalive.games.fish.pieces import PATTERNS
from lookalive.games.fish.rules import FeelTheFish
from lookalive.games.fish.view import View
from lookalive.games.help import Help, within

HEAD_START_MS = 4_000
HEAD_START_A_POINT_MS = 5_000
LONGEST_HEAD_START_MS = 20_000
EASING_LEAD = 1
"""With a lead of so many points the second try goes, and each such lead brings more fish."""
MARGINS = {2: 0.35, 3: 0, 4: 0.4}


class Hint(Struct, frozen=True):
    faded: tuple[int, ...]
    """Tiles that need not be tried."""


class FishHelp(Help[FeelTheFish, View]):
    hint_type = Hint
    points_a_win = 1
    margins = MARGINS
    learns = 0.25

    @property
    def turn(self) -> int:
        return self.game.flips

    def head_start_ms(self, seat: int) -> int:
        ms = HEAD_START_MS + HEAD_START_A_POINT_MS * self.behind[seat]
        return within(0, ms, LONGEST_HEAD_START_MS)

    def hint(self, seats: Sequence[int], *, covered: bool = False) -> Hint | None:
        """That a match is among a few is a secret, so in mixed company only other fronts fade."""
        pond, target = self.game.pond, self.game.turn.target
        if covered or not target or not any(seat in self.behind for seat in seats):
            return None
        placed = {held.tile: held.front for held in self.game.turn.placed.values()}
        left = {t for t, front in enumerate(pond) if placed.get(t, front) == target.front}
        if all(seat in self.behind for seat in seats):
            lead, more_sets = -max(self.behind[seat] for seat in seats), 0
            of_each = 1 + max(0, int(lead / EASING_LEAD))
            # One fish in place of a taken one would be known for a match, so a whole set comes.
            while len(self._few(left, of_each) & placed.keys()) > more_sets:
                of_each, more_sets = of_each + 1, more_sets + 1
            left = self._few(left, of_each)
        left -= {
            slip.tile for slip in self.passed if isinstance(slip, Place) and slip.seat in seats
        }
        return Hint(tuple(tile for tile, front in enumerate(pond) if front and tile not in left))

    def narrow(self, view: View, seat: int) -> View:
        faded = self._faded(seat)
        tiles = tuple(None if tile in faded else front for tile, front in enumerate(view.tiles))
        return replace(view, tiles=tiles)

    def offered(self, seat: int, legal: Sequence[Action]) -> Sequence[Action]:
        faded = self._faded(seat)
        left = [a for a in legal if not (isinstance(a, Feel | Place) and a.tile in faded)]
        return left or legal

    def _faded(self, seat: int) -> set[int]:
        return set(hint.faded) if (hint := self.hint([seat])) else set()

    def _few(self, alike: set[int], of_each: int) -> set[int]:
        """As many of each back, so that any one of them is no likelier to match than any fish.

        Other fish make up for a back that has run out, or a gap would say that it is missing.
        """
        backs = self.game.backs
        order = [tile for tile in self._lots(len(backs)) if tile in alike]
        kinds = [back for back in PATTERNS if back in backs]
        few = [t for back in kinds for t in [t for t in order if backs[t] == back][:of_each]]
        few += [tile for tile in order if tile not in few]
        return set(few[: len(kinds) * of_each])

    def _second_tries(self, seat: int) -> int:
        return int(-self.behind[seat] < EASING_LEAD)

    def _is_slip(self, action: SeatAction) -> bool:
        game, target = self.game, self.game.turn.target
        if not (target and isinstance(action, Place) and action in game.legal_actions(action.seat)):
            return False
        return not game.matches(action.tile, target, slot=len(game.turn.placed))
