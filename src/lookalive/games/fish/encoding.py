"""Feel the Fish in numbers."""

from lookalive.games.actions import Action
from lookalive.games.encoding import Encoding, Field, OneHot, allow, remembered
from lookalive.games.fish.actions import Feel, Flip, Give, Guess, Missing, Place
from lookalive.games.fish.pieces import BACKS, FRONTS, TILES, Front
from lookalive.games.fish.view import View

BACK = OneHot(BACKS)
FRONT = OneHot(FRONTS)
PHASE = OneHot(("flip", "race", "give", "guess", "over"))
TILE = OneHot(range(len(TILES)))
CARDS = 13

_fronts = remembered(FRONT.rows)


class FishEncoding(Encoding[View]):
    def fields(self) -> list[Field]:
        return [
            Field("phase", (PHASE.width,)),
            Field("tiles", (TILE.width, FRONT.width)),
            Field("target_front", (FRONT.width,)),
            Field("target_back", (BACK.width,)),
            Field("felt_tile", (TILE.width,)),
            Field("felt_back", (BACK.width,)),
            Field("gift", (TILE.width,)),
            Field("flipper", (self.players,)),
            Field("placed", (self.players,)),
            Field("missing", (self.players,)),
            Field("guessed", (self.players,)),
            Field("turn", (1,), CARDS),
            Field("face_up", (self.players,), CARDS),
            Field("starry", (self.players,), len(FRONTS)),
            Field("scores", (self.players,), CARDS),
        ]

    def observe(self, view: View) -> tuple[bytes | bytearray, ...]:
        target, felt = view.target, view.felt
        return (
            PHASE[view.phase],
            _fronts(view.tiles),
            FRONT[target and target.front],
            BACK[target and target.back],
            TILE[felt and felt.tile],
            BACK[felt and felt.back],
            TILE[self._gift(view)],
            self.seats[view.flipper],
            self.seats.marks([held.seat for held in view.placed]),
            self.seats.marks(view.missing),
            self.seats.marks(view.guessed),
            bytes((view.turn,)),
            self.by_seat(tuple(map(len, view.face_up))),
            self.by_seat(view.starry),
            self.by_seat(view.scores),
        )

    def actions(self) -> list[Action]:
        seat, tiles = self.seat, range(TILE.width)
        on_tiles = [kind(seat, tile) for kind in (Feel, Place, Give) for tile in tiles]
        return [Flip(seat), Missing(seat), *on_tiles, *(Guess(seat, back) for back in BACKS)]

    def mask(self, view: View) -> bytes:
        seat, phase = self.seat, view.phase
        races = phase == "race" and seat not in [held.seat for held in view.placed]
        left = (seat + 1) % self.players
        gives = phase == "give" and left not in [gift.seat for gift in view.gifts]
        in_play = _in_play(view.tiles) if races or gives else TILE[None]
        return b"".join(
            (
                allow(1, phase == "flip" and seat == view.flipper),
                allow(1, races and seat not in view.missing),
                in_play if races else TILE[self._gift(view) if phase == "guess" else None],
                in_play if races else TILE[None],
                in_play if gives else TILE[None],
                allow(BACK.width, phase == "guess" and seat not in view.guessed),
            )
        )

    def _gift(self, view: View) -> int | None:
        for gift in view.gifts:
            if gift.seat == self.seat:
                return gift.tile
        return None


@remembered
def _in_play(tiles: tuple[Front | None, ...]) -> bytes:
    return bytes(map(bool, tiles))
