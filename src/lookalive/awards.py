"""One true award for each player of a finished game, from its actions and times alone."""

from collections.abc import Collection, Iterator
from typing import get_args

from msgspec import Struct

from lookalive.games import kit_for
from lookalive.games.actions import SeatAction
from lookalive.games.game import AnyGame
from lookalive.games.tries import Feat, FeatKind
from lookalive.record import Timing

KINDS: tuple[FeatKind, ...] = get_args(FeatKind)
WORTH_TELLING: dict[FeatKind, int] = {
    "memory": 2,
    "comeback": 2,
    "flawless": 3,
    "run": 3,
    "handful": 2,
}
"""Any other feat is from 1."""
UNRIVALLED: set[FeatKind] = {"flawless", "starry", "collector", "sticks", "sneak", "played"}
"""Nobody is called the best at these."""

Feats = dict[FeatKind, float]


class Honours(Struct, frozen=True):
    award: FeatKind
    best: bool
    """Nobody at the table did better at it."""
    feats: Feats
    """All that the player achieved: the time of the `quickest` find in ms, and otherwise counts."""


def honours(game: AnyGame, timing: Timing, helped: Collection[int] = ()) -> list[Honours]:
    """By seat. Those who were best at something pick first, from the lowest score up.

    A record leaves out some slips of the `helped` seats, so it cannot tell their runs.
    """
    feats = [
        {kind: amount for kind, amount in own.items() if amount >= WORTH_TELLING.get(kind, 1)}
        for own in _measure(game, timing)
    ]
    for seat in helped:
        feats[seat].pop("flawless", None)
        feats[seat].pop("run", None)
    earned = [
        [Honours(kind, _is_best(kind, own[kind], feats), own) for kind in KINDS if kind in own]
        for own in feats
    ]
    given: dict[int, Honours] = {}
    pickers = sorted(game.seats, key=game.scores.__getitem__)
    for only_the_best in (True, False):
        for seat in (seat for seat in pickers if seat not in given):
            taken = [each.award for each in given.values()]
            pick = min(
                earned[seat],
                key=lambda one: (one.award == "played", one.award in taken, not one.best),
            )
            if not only_the_best or (pick.best and pick.award not in taken):
                given[seat] = pick
    return [given[seat] for seat in game.seats]


def _is_best(kind: FeatKind, amount: float, feats: list[Feats]) -> bool:
    best = min if kind == "quickest" else max
    return kind not in UNRIVALLED and amount == best(each[kind] for each in feats if kind in each)


def _measure(finished: AnyGame, timing: Timing) -> Iterator[Feats]:
    kit = kit_for(finished.id)
    game = kit.rules(finished.players, finished.options, finished.deal)
    tallies = [_Tally() for _ in game.seats]
    for number, action in enumerate(finished.history):
        game.apply(action)
        if isinstance(action, SeatAction):
            tallies[action.seat].latest_ms = timing.reaction_ms.get(number)
        for attempt in kit.tries(game, action):
            tallies[attempt.seat].note_try(right=attempt.right, timed=attempt.timed)
        for feat in kit.feats(game, action):
            tallies[feat.seat].note(feat)
        scores = game.scores
        for tally, score in zip(tallies, scores, strict=True):
            tally.widest_gap = max(tally.widest_gap, max(scores) - score)
    for tally, score in zip(tallies, game.scores, strict=True):
        yield tally.feats | {
            "comeback": tally.widest_gap - (max(game.scores) - score),
            "flawless": 0 if tally.slipped else tally.run,
            "collector": score,
            "played": 1,
        }


class _Tally:
    def __init__(self) -> None:
        self.feats: Feats = {}
        self.latest_ms: float | None = None
        self.run = self.widest_gap = 0
        self.slipped = False
        self._seen: set[Feat] = set()

    def note(self, feat: Feat) -> None:
        before = self.feats.get(feat.kind, 0)
        if feat.counted == "different":
            self.feats[feat.kind] = before + (feat not in self._seen)
            self._seen.add(feat)
        elif feat.counted == "greatest":
            self.feats[feat.kind] = max(before, feat.amount)
        else:
            self.feats[feat.kind] = before + feat.amount

    def note_try(self, *, right: bool, timed: bool) -> None:
        self.run, self.slipped = self.run + 1 if right else 0, self.slipped or not right
        self.feats["run"] = max(self.run, self.feats.get("run", 0))
        if timed and self.latest_ms:
            self.feats["quickest"] = min(self.latest_ms, self.feats.get("quickest", self.latest_ms))
