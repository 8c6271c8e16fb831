"""Help for little players: it narrows a task, gives time or lets a slip pass, and changes no rule.

It follows the scores alone, so it treats bots and people alike. docs/little.md gives the figures.
"""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from lookalive.games.actions import Action, SeatAction
from lookalive.games.game import AnyGame, ViewT
from lookalive.games.pacing import Step
from lookalive.games.presets import Preset

GameT = TypeVar("GameT", bound=AnyGame)


class Help(Generic[GameT, ViewT]):
    """This one gives none. It reads the game and never changes it."""

    hint_type: ClassVar[type[Struct] | None] = None
    points_a_win: ClassVar[float] = 0
    """Each win of the evening counts as a lead of so many points, which eases the help off."""
    margins: ClassVar[Mapping[int, float]] = {}
    """By the number of players: a gap to the leader that counts as level. Most players trail."""
    learns: ClassVar[float] = 0
    """What share of a gap stays counted after each scoring turn. Without it, a child who plays
    an expert would get enough help only while far behind. A crash forgets what was learnt."""

    def __init__(self, game: GameT, preset: Preset, settings: Any) -> None:
        self.game, self.preset, self.settings = game, preset, settings
        self.behind: dict[int, float] = {}
        """By little seat: how far it counts as trailing the best of the others, in this turn."""
        self.passed: list[SeatAction] = []
        """The slips that were let pass in this turn."""
        self.forgiven: set[int] = set()
        """The seats that have had one let pass in this game."""
        self._turn: int | None = None
        self._learnt: dict[int, float] = {}
        self._drawn: dict[int, list[int]] = {}
        self._scores_seen = game.scores

    @classmethod
    def first_seat(cls, first: int, little: Collection[int], players: int) -> int:
        """Who starts, given whose turn it is to."""
        return first

    @property
    def turn(self) -> int:
        """The help stays as it is while this does."""
        return 0

    @property
    def idle(self) -> bool:
        """Nothing is narrowed for anybody."""
        return not self.behind

    def take_stock(self, wins_ahead: Mapping[int, float]) -> None:
        """Learn who is little, and how well their evening is going. It counts from a new turn."""
        if self.turn == self._turn:
            return
        self._turn, self.passed, self._drawn, scores = self.turn, [], {}, self._scores()
        scored, self._scores_seen, self.behind = scores != self._scores_seen, scores, {}
        for seat, wins in wins_ahead.items():
            level = self.margins.get(len(scores), 0) + wins * self.points_a_win
            gap = max(scores[:seat] + scores[seat + 1 :]) - scores[seat] - level
            self._learnt[seat] = self._learnt.get(seat, 0) + scored * self.learns * gap
            self.behind[seat] = gap + self._learnt[seat]

    def head_start_ms(self, seat: int) -> int:
        """For a little seat in a race. The others are held back as by the game's `Handicap`."""
        return 0

    def stretch(self, step: Step) -> Step:
        """The step, with any more time that a little player needs."""
        return step

    def hint(self, seats: Sequence[int], *, covered: bool = False) -> Struct | None:
        """For a screen that these seats all look at: a TV has no seat. See `Game.view`."""
        return None

    def narrow(self, view: ViewT, seat: int) -> ViewT:
        """A seat's view without what its hint fades, which is how a bot takes the hint."""
        return view

    def offered(self, seat: int, legal: Sequence[Action]) -> Sequence[Action]:
        """Those of a seat's legal actions that its hint leaves. Never none of them."""
        return legal

    def forbids(self, action: Action) -> bool:
        """Whether the action would break a promise that a hint has made to somebody else."""
        return False

    def lets_pass(self, action: Action) -> bool:
        """Whether this is a slip that goes unrecorded. If so, it uses up a second try."""
        if not isinstance(action, SeatAction) or action.seat not in self.behind:
            return False
        if not self._is_slip(action) or not self.tries_left(action.seat):
            return False
        self.passed.append(action)
        self.forgiven.add(action.seat)
        return True

    def tries_left(self, seat: int) -> int:
        return max(0, self._second_tries(seat) - sum(slip.seat == seat for slip in self.passed))

    def _second_tries(self, seat: int) -> int:
        return 1

    def _is_slip(self, action: SeatAction) -> bool:
        """Whether the action is legal and wrong."""
        return False

    def _scores(self) -> list[int]:
        """As the turn began."""
        return self.game.scores

    def _lots(self, count: int) -> list[int]:
        """The numbers below `count`, in an order that is as secret as the deal.

        It is the same all through a turn, also after a crash.
        """
        if count not in self._drawn:
            self._drawn[count] = Random(f"{self.game.deal} {self.turn}").sample(range(count), count)
        return self._drawn[count]


AnyHelp = Help[Any, Any]


def within(least: int, value: float, most: int) -> int:
    return max(least, min(round(value), most))
