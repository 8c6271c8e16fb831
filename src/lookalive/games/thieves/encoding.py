"""Stop, Thief in numbers."""

from lookalive.games.actions import Action
from lookalive.games.encoding import Encoding, Field, OneHot, allow, remembered
from lookalive.games.thieves.actions import GiveUp, Name, Sleep, Steal
from lookalive.games.thieves.pieces import BOARDS, OBJECTS, Object
from lookalive.games.thieves.rules import QUOTAS
from lookalive.games.thieves.view import Item, View

OBJECT = OneHot(OBJECTS)
PHASE = OneHot(("study", "night", "morning", "over"))
PLACES = [(board, thing) for board in BOARDS for thing in OBJECTS]
PLACE = OneHot(PLACES)


class ThievesEncoding(Encoding[View]):
    def fields(self) -> list[Field]:
        return [
            Field("phase", (PHASE.width,)),
            Field("house", (len(BOARDS), OBJECT.width)),
            Field("loot", (len(BOARDS), OBJECT.width)),
            Field("added", (OBJECT.width,)),
            Field("won", (OBJECT.width,)),
            Field("family", (self.players,)),
            Field("in_hand", (self.players,), QUOTAS[self.players]),
            Field("turns_left", (1,), OBJECT.width),
            Field("scores", (self.players,), OBJECT.width),
        ]

    def observe(self, view: View) -> tuple[bytes | bytearray, ...]:
        return (
            PHASE[view.phase],
            _by_board(view.house or ()),
            _by_board(tuple([loot.item for loot in view.loot])),
            OBJECT.marks(view.added),
            _won_by_anybody(view.won),
            self.seats[view.family],
            self.by_seat(view.in_hand),
            bytes((view.turns - view.turn,)),
            self.by_seat(view.scores),
        )

    def actions(self) -> list[Action]:
        steals = [Steal(self.seat, thing) for thing in OBJECTS]
        names = [Name(self.seat, board, thing) for board, thing in PLACES]
        return [Sleep(self.seat), *steals, *names, GiveUp(self.seat)]

    def mask(self, view: View) -> bytes:
        is_family = self.seat == view.family
        steals = view.phase == "night" and not is_family and view.in_hand[self.seat] < view.quota
        return (
            allow(1, is_family and view.phase == "study")
            + OBJECT.marks([item.object for item in view.house or ()] if steals else ())
            + allow(len(PLACES) + 1, is_family and view.phase == "morning")
        )


@remembered
def _by_board(items: tuple[Item, ...]) -> bytes:
    return bytes(PLACE.marks([(item.board, item.object) for item in items]))


@remembered
def _won_by_anybody(won: tuple[tuple[Object, ...], ...]) -> bytes:
    return bytes(OBJECT.marks(sum(won, ())))
