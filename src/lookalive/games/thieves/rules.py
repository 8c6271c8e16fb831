"""The rules of Stop, Thief."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from msgspec.structs import asdict, replace

from lookalive.games.actions import Action, SeatAction
from lookalive.games.errors import (
    AlreadyDone,
    IllegalAction,
    InvalidSetup,
    NotNow,
    NotThere,
    NotYourTurn,
)
from lookalive.games.game import Game, check_pieces
from lookalive.games.thieves.actions import GiveUp, Name, Sleep, Steal
from lookalive.games.thieves.pieces import (
    BOARDS,
    HOMES,
    OBJECTS,
    SPOTS,
    Deal,
    Object,
    Options,
    RecordedOptions,
)
from lookalive.games.thieves.view import Item, Loot, Mistake, Phase, TurnResult, View

FIRST_OBJECTS = 12
MORE_OBJECTS = 4
QUOTAS = {2: 4, 3: 2, 4: 1}
AT_HOME = {thing: Item(*home, thing) for thing, home in HOMES.items()}
WHAT_GOES_ON = {
    "study": "the family is still studying the house",
    "night": "it is night",
    "morning": "it is morning",
}


class StopThief(Game[Options, Deal, View]):
    id = "thieves"
    title = "Stop, Thief"
    table_sizes = range(2, 5)
    options_type = Options
    deal_type = Deal
    view_type = View
    action_types = (Steal, Name, Sleep, GiveUp)

    def __init__(self, players: Sequence[str], options: Options, deal: Deal) -> None:
        super().__init__(players, RecordedOptions(**asdict(options)), deal)
        self.bag = deque(_items_of(deal, options))
        self.family = self._dealt_seat(deal.first, "first")
        self.quota = QUOTAS[len(self.seats)]
        self.more_objects, self.turns = _course_of(len(self.seats), options)
        self.house: dict[Object, Item] = {}
        self.loot: dict[Object, Loot] = {}
        self.in_hand = [0 for _ in self.seats]
        self.found: list[Loot] = []
        self.won: list[list[Object]] = [[] for _ in self.seats]
        self.phase: Phase = "study"
        self.turn = 1
        self.last: TurnResult | None = None
        self.added = self._furnish(FIRST_OBJECTS)

    @classmethod
    def shuffle(cls, players: int, options: Options, first: int, rng: Random) -> Deal:
        bag = tuple(rng.sample(OBJECTS, len(OBJECTS)))
        if not options.topsy_turvy:
            return Deal(bag, first)
        boards, spots = zip(*rng.sample(list(HOMES.values()), len(HOMES)), strict=True)
        return Deal(bag, first, boards, spots)

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def scores(self) -> list[int]:
        return list(map(len, self.won))

    @property
    def actors(self) -> list[int | None]:
        if self.phase == "night":
            return [s for s in self.seats if s != self.family and self.in_hand[s] < self.quota]
        return [] if self.phase == "over" else [self.family]

    def _legal_actions(self, seat: int) -> list[Action]:
        if self.phase == "night":
            return [Steal(seat, thing) for thing in sorted(self.house)]
        return list(_morning_actions(seat)) if self.phase == "morning" else [Sleep(seat)]

    def _apply(self, action: Action) -> None:
        match action:
            case Steal():
                self._steal(action)
            case Name():
                self._name(action)
            case Sleep():
                self._expect_family(action, "study")
                self.phase = "night"
                self.last, self.added = None, ()
            case GiveUp():
                self._expect_family(action, "morning")
                self._end_turn(mistake=None)

    def _steal(self, steal: Steal) -> None:
        thief, name = steal.seat, self.players[steal.seat]
        if thief == self.family:
            raise NotYourTurn(f"{name} is the family in this turn, and cannot steal")
        self._expect(steal, "night")
        if self.in_hand[thief] == self.quota:
            raise AlreadyDone(f"{name} has already stolen the quota of {self.quota}")
        if not isinstance(steal.object, str) or steal.object not in self.house:
            raise NotThere(f"{name} went for the {steal.object}, but it is not in the house")
        self.loot[steal.object] = Loot(thief, self.house.pop(steal.object))
        self.in_hand[thief] += 1
        if len(self.loot) == self.quota * (len(self.seats) - 1):
            self.phase = "morning"

    def _name(self, name: Name) -> None:
        self._expect_family(name, "morning")
        if name.board not in BOARDS:
            raise IllegalAction(f"{name.board!r} is no board: the boards are {', '.join(BOARDS)}")
        if name.object not in OBJECTS:
            raise IllegalAction(f"{name.object!r} is none of the game's {len(OBJECTS)} objects")
        loot = self.loot.get(name.object)
        if loot is None or loot.item.board != name.board:
            self._end_turn(Mistake(name.board, name.object))
            return
        self.found.append(self.loot.pop(name.object))
        self.in_hand[loot.thief] -= 1
        self.won[self.family].append(name.object)
        if not self.loot:
            self._end_turn(mistake=None)

    def _end_turn(self, mistake: Mistake | None) -> None:
        for thing, loot in self.loot.items():
            self.won[loot.thief].append(thing)
        self.last = TurnResult(self.family, tuple(self.found), tuple(self.loot.values()), mistake)
        self.loot, self.found, self.in_hand = {}, [], [0 for _ in self.seats]
        if self.turn == self.turns:
            self.phase = "over"
            return
        self.family = self.left_of(self.family)
        self.turn += 1
        self.added = self._furnish(self.more_objects)
        self.phase = "study"

    def _furnish(self, count: int) -> tuple[Object, ...]:
        items = [self.bag.popleft() for _ in range(count)]
        added = {item.object: item for item in items}
        self.house |= added
        return tuple(sorted(added))

    def _expect(self, action: SeatAction, phase: Phase) -> None:
        if self.phase != phase:
            name = self.players[action.seat]
            raise NotNow(f"{name} cannot do {action.verb} now: {WHAT_GOES_ON[self.phase]}")

    def _expect_family(self, action: SeatAction, phase: Phase) -> None:
        if action.seat != self.family:
            name, family = self.players[action.seat], self.players[self.family]
            raise NotYourTurn(f"{name} cannot do {action.verb}: {family} is the family")
        self._expect(action, phase)

    def viewer(self, *, covered: bool) -> Callable[[int | None], View]:
        phase: Phase = "night" if covered and self.phase == "morning" else self.phase
        house, loot = tuple(sorted(self.house.values())), tuple(self.loot.values())
        public = View(
            seat=None,
            phase=phase,
            turn=self.turn,
            turns=self.turns,
            family=self.family,
            quota=self.quota,
            house=None if phase == "night" else house,
            added=self.added,
            in_hand=tuple(self.in_hand),
            loot=(),
            found=tuple(self.found),
            won=tuple(map(tuple, self.won)),
            last=self.last,
            scores=tuple(self.scores),
            winners=tuple(self.winners),
        )
        return lambda seat: (
            replace(public, seat=seat)
            if seat in (None, public.family)
            else replace(public, seat=seat, house=house, loot=loot)
        )


@cache
def _morning_actions(family: int) -> tuple[Action, ...]:
    return (*(Name(family, board, thing) for board in BOARDS for thing in OBJECTS), GiveUp(family))


def _course_of(players: int, options: Options) -> tuple[int, int]:
    """How many objects each new family adds, and how many turns there are.

    The printed game lasts until the bag is empty. With equal turns a family only makes up for
    what was stolen, and the game lasts as many whole rounds as the bag allows.
    """
    more_objects = QUOTAS[players] * (players - 1) if options.equal_turns else MORE_OBJECTS
    turns = 1 + (len(OBJECTS) - FIRST_OBJECTS) // more_objects
    return more_objects, turns - turns % players if options.equal_turns else turns


def _items_of(deal: Deal, options: Options) -> list[Item]:
    """Each object of the bag, in the place where it will stand."""
    check_pieces(deal.bag, OBJECTS, "the bag")
    if not options.topsy_turvy:
        if deal.boards is not None:
            raise InvalidSetup("the deal has boards, which need the option topsy_turvy")
        return [AT_HOME[thing] for thing in deal.bag]
    boards = deal.boards or ()
    check_pieces(boards, BOARDS * SPOTS, "a topsy-turvy deal's boards")
    spots = deal.spots or [boards[:number].count(board) for number, board in enumerate(boards)]
    if len(spots) != len(boards) or len(set(zip(boards, spots, strict=True))) != len(boards):
        raise InvalidSetup("the deal's spots must give each object a place of its own")
    return [Item(*place) for place in zip(boards, spots, deal.bag, strict=True)]
