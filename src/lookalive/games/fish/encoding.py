"""Feel the Fish in numbers."""

from operator import attrgetter

from lookalive.games.actions import Action
from lookalive.games.encoding import Encoding, Field, OneHot, allow, remembered
from lookalive.games.fish.actions import Feel, Flip, Give, Guess, Missing, Place
from lookalive.games.fish.pieces import BACKS, FRONTS, TILES, Front, Tile
from lookalive.games.fish.view import View

BACK = OneHot(BACKS)
FRONT = OneHot(FRONTS)
PHASE = OneHot(("flip", "race", "give", "guess", "over"))
TILE = OneHot(range(len(TILES)))
CARDS = 13
YES, NO, NO_TILE, NO_BACK = b"\1", b"\0", TILE[None], BACK[None]

seat_of = attrgetter("seat")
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
            self.seats.marks(tuple(map(seat_of, view.placed))),
            self.seats.marks(view.missing),
            self.seats.marks(view.guessed),
            bytes((view.turn,)),
            _tally(self, view.face_up, view.starry, view.scores),
        )

    def actions(self) -> list[Action]:
        seat, tiles = self.seat, range(TILE.width)
        on_tiles = [kind(seat, tile) for kind in (Feel, Place, Give) for tile in tiles]
        return [Flip(seat), Missing(seat), *on_tiles, *(Guess(seat, back) for back in BACKS)]

    def mask(self, view: View) -> bytes:
        seat, phase = self.seat, view.phase
        flip = missing = NO
        feel = place = give = NO_TILE
        guess = NO_BACK
        if phase == "race" and seat not in map(seat_of, view.placed):
            missing = NO if seat in view.missing else YES
            feel = place = _in_play(view.tiles)
        elif phase == "flip" and seat == view.flipper:
            flip = YES
        elif phase == "give" and (seat + 1) % self.players not in map(seat_of, view.gifts):
            give = _in_play(view.tiles)
        elif phase == "guess":
            feel, guess = TILE[self._gift(view)], allow(BACK.width, seat not in view.guessed)
        return b"".join((flip, missing, feel, place, give, guess))

    def _gift(self, view: View) -> int | None:
        for gift in view.gifts:
            if gift.seat == self.seat:
                return gift.tile
        return None


@remembered
def _tally(
    encoding: FishEncoding, face_up: tuple[tuple[Tile, ...], ...], *counts: tuple[int, ...]
) -> bytes:
    return b"".join(map(encoding.by_seat, (tuple(map(len, face_up)), *counts)))


@remembered
def _in_play(tiles: tuple[Front | None, ...]) -> bytes:
    return bytes(map(bool, tiles))
