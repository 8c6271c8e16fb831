"""The part of a room that survives a crash: exactly the sum of its journal."""

from collections import deque
from collections.abc import Iterable
from hashlib import sha256

from msgspec import convert
from msgspec.structs import asdict

from lookalive.games import kit_for
from lookalive.games.bot import Level
from lookalive.games.errors import LookaliveError
from lookalive.games.kit import Kit
from lookalive.room import evening, journal
from lookalive.room.journal import AnyEntry, DamagedJournal
from lookalive.room.player import Departure, Player
from lookalive.room.sitting import Sitting
from lookalive.wire.classes import InClass
from lookalive.wire.commands import AVATARS
from lookalive.wire.refusals import Refused
from lookalive.wire.setup import Setup
from lookalive.wire.updates import Tour

MAX_PLAYERS = 40
STAND_IN_LEVEL: Level = "casual"
REMEMBERED_COMMANDS = 64
"""For each key. A page must not have more than this many unanswered."""
REMEMBERED_KEYS = 128


class Ledger:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.setups = {setup.game: setup}
        """The last choices made for each game."""
        self.players: dict[int, Player] = {}
        """By id, in order of arrival."""
        self.departed: dict[int, Departure] = {}
        """The latest, by player."""
        self.order: list[int] = []
        self.first: int | None = None
        self.next_id = 1
        self.guests: list[str] | None = None
        self.presider: str | None = None
        """The key of the big screen that opened the room."""
        self.tour: Tour | None = None
        self.paused = False
        self.games = 0
        self.sitting: Sitting | None = None
        self.finished: Sitting | None = None
        """The last game that was played to its end."""
        self.summed_up = 1
        """How many commits the journal's first one stood for, when it was read."""
        self.entries = 0
        self.revision = 0
        """Counts the entries that are not the game's own moves."""
        self.unsaved: list[AnyEntry] = []
        self._done: dict[str, deque[str]] = {}

    @classmethod
    def restore(cls, commits: Iterable[bytes]) -> "Ledger":
        """Read a journal back, or raise `DamagedJournal`."""
        entries = (entry for commit in commits for entry in journal.decode(commit))
        opening = next(entries, None)
        if not isinstance(opening, journal.Configured | journal.Summary):
            raise DamagedJournal("the journal does not begin with the room's setup")
        ledger = cls(opening.setup)
        try:
            kit_for(opening.setup.game)
            if isinstance(opening, journal.Summary):
                ledger._resume(opening)
            for entry in entries:
                ledger._apply(entry)
        except journal.NewerJournal:
            raise
        except (LookaliveError, LookupError, ValueError) as error:
            # The error's own text could name a player, and this one is logged.
            cause = error if isinstance(error, DamagedJournal) else type(error).__name__
            raise DamagedJournal(f"entry {ledger.entries + 1} does not fit: {cause}") from None
        return ledger

    def summary(self, commits: int) -> journal.Summary:
        """It shares the ledger's own lists, so encode it at once."""
        sitting, finished, departed = self.sitting, self.finished, self.departed.values()
        return journal.Summary(
            commits=commits,
            setup=self.setup,
            setups=self.setups,
            people=[
                convert(person, journal.Person, from_attributes=True)
                for person in self._everybody()
            ],
            players=list(self.players),
            departed=[(g.player.id, g.key, g.cause, g.place, g.games) for g in departed],
            order=self.order,
            first=self.first,
            next_id=self.next_id,
            guests=self.guests,
            paused=self.paused,
            games=self.games,
            sitting=("finished" if sitting is finished else sitting.so_far()) if sitting else None,
            finished=finished.so_far() if finished else None,
            done={key: list(commands) for key, commands in self._done.items()},
            presider=self.presider,
            tour=self.tour,
        )

    @property
    def kit(self) -> Kit:
        return kit_for(self.setup.game)

    @property
    def playing(self) -> bool:
        return self.sitting is not None and not self.sitting.game.over

    @property
    def record_pass(self) -> str | None:
        """What a locked room tells those inside, and asks of whoever wants its record."""
        if self.guests is None:
            return None
        keys = [*self.guests, *(player.key or "" for player in self.players.values())]
        return sha256("".join(keys).encode()).hexdigest()[:20]

    @property
    def people(self) -> int:
        return sum(player.key is not None for player in self.players.values())

    def in_class(self, key: str) -> InClass | None:
        return None

    def players_of(self, key: str) -> list[Player]:
        return [player for player in self.players.values() if player.key == key]

    def is_seated(self, player: Player) -> bool:
        """In a game that is still being played."""
        return self.sitting is not None and self.playing and player in self.sitting.players

    def was_thrown_out(self, key: str) -> bool:
        """Whether the host removed this device's last player."""
        causes = [gone.cause for gone in self.departed.values() if gone.key == key]
        return causes[-1:] == ["host"] and not self.players_of(key)

    def free_avatars(self) -> list[int]:
        return sorted(set(range(AVATARS)) - {player.avatar for player in self.players.values()})

    def require_room_for_one_more(self) -> None:
        if len(self.players) >= MAX_PLAYERS:
            raise Refused("room-full", f"a room holds at most {MAX_PLAYERS} players")

    def has_done(self, key: str, command: str) -> bool:
        return command in self._done.get(key, ())

    def write(self, entry: AnyEntry) -> None:
        """Apply an entry and keep it for the next commit. An `IllegalAction` changes nothing."""
        self._apply(entry)
        self.unsaved.append(entry)

    def _apply(self, entry: AnyEntry) -> None:
        if isinstance(entry, journal.Acted):
            self._act(entry)
        elif isinstance(entry, journal.Done):
            self._remember(entry)
        else:
            self._change(entry)
            self.revision += 1
        self.entries += 1

    def _change(self, entry: AnyEntry) -> None:
        match entry:
            case journal.Photographed():
                self._present_sitting().timing.photo_finishes.append(entry.finish)
            case journal.Configured():
                self.setup = self.setups[entry.setup.game] = entry.setup
            case journal.Joined():
                self._join(entry)
            case journal.Renamed(player, name, avatar):
                self.players[player].name, self.players[player].avatar = name, avatar
            case journal.Moved(player, key):
                self.players[player].key = key
            case journal.Removed(player, cause):
                self._remove(self.players.pop(player), cause)
            case journal.Returned(player):
                self._bring_back(self.departed.pop(player))
            case journal.BotAssigned(player, bot):
                self.players[player].bot = bot
            case journal.Arranged(order, first):
                self.order, self.first = list(order), first
            case journal.Handicapped():
                for player, ms in entry.ms.items():
                    self.players[player].handicaps_ms[self.setup.game] = ms
            case journal.MarkedLittle(player, little):
                self.players[player].little = little
            case journal.Presided(key):
                self.presider = key
            case journal.Toured(games):
                self.tour = Tour(list(games), 0, {}) if games else None
            case journal.EveningBegan():
                self._begin_evening()
            case journal.Locked(guests):
                self.guests = None if guests is None else list(guests)
            case journal.Started():
                self._start(entry)
            case journal.Paused(paused):
                self.paused = paused
            case journal.Stopped():
                self.sitting, self.paused = None, False
            case journal.ClassEntry():
                raise DamagedJournal("the room is no class")
            case journal.Summary():
                raise DamagedJournal("only a journal's first entry may be a summary")

    def _resume(self, summary: journal.Summary) -> None:
        people = {person.id: Player(**asdict(person)) for person in summary.people}
        self.summed_up, self.setups = summary.commits, summary.setups
        self.players = {player: people[player] for player in summary.players}
        for gone in summary.departed:
            self.departed[gone[0]] = Departure(people[gone[0]], *gone[1:])
        self.order, self.first, self.next_id = summary.order, summary.first, summary.next_id
        self.guests, self.paused, self.games = summary.guests, summary.paused, summary.games
        self.presider, self.tour = summary.presider, summary.tour
        self.finished = Sitting.resume(summary.finished, people) if summary.finished else None
        if isinstance(summary.sitting, journal.GameSoFar):
            self.sitting = Sitting.resume(summary.sitting, people)
        elif summary.sitting:
            self.sitting = self.finished
        self._done = {key: deque(ids, REMEMBERED_COMMANDS) for key, ids in summary.done.items()}

    def _act(self, entry: journal.Acted) -> None:
        sitting = self._present_sitting()
        sitting.act(entry.action, entry.ms)
        if sitting.game.over:
            self.finished, self.paused = sitting, False
            evening.hand_out_trophies(sitting)
            if self.tour:
                self.tour = evening.after_leg(self.tour, sitting, self.order)
            self.revision += 1

    def _begin_evening(self) -> None:
        self.tour = None
        for player in self._everybody():
            player.trophies, player.wins_ahead = {}, 0

    def _everybody(self) -> list[Player]:
        """In the room or not."""
        seated = [p for one in (self.sitting, self.finished) if one for p in one.players]
        departed = [gone.player for gone in self.departed.values()]
        return list(dict.fromkeys([*self.players.values(), *departed, *seated]))

    def _remember(self, done: journal.Done) -> None:
        commands = self._done.pop(done.key, None) or deque(maxlen=REMEMBERED_COMMANDS)
        commands.append(done.id)
        self._done[done.key] = commands
        if len(self._done) > REMEMBERED_KEYS:
            del self._done[next(iter(self._done))]

    def _join(self, new: journal.Joined) -> None:
        player = Player(new.player, new.name, new.avatar, new.key, new.bot, last_missed=self.games)
        self.players[player.id] = player
        self.order.append(player.id)
        self.next_id = player.id + 1
        for gone in list(self.departed.values()):
            if gone.key == new.key and not self.is_seated(gone.player):
                del self.departed[gone.player.id]

    def _remove(self, player: Player, cause: journal.Cause | None) -> None:
        if player.key and cause:
            place = self.order.index(player.id)
            self.departed[player.id] = Departure(player, player.key, cause, place, self.games)
            if len(self.departed) > MAX_PLAYERS:
                del self.departed[next(iter(self.departed))]
        self.order.remove(player.id)
        if self.guests and player.key in self.guests and cause != "left":
            self.guests.remove(player.key)
        player.key, player.bot = None, player.bot or STAND_IN_LEVEL

    def _bring_back(self, gone: Departure) -> None:
        """In a game, the bot that has their seat stands in until they are present."""
        player = gone.player
        player.key, player.bot = gone.key, player.bot if self.is_seated(player) else None
        self.players = dict(sorted({**self.players, player.id: player}.items()))
        self.order.insert(gone.place, player.id)

    def _start(self, entry: journal.Started) -> None:
        players = [self.players[player] for player in entry.seats]
        self.sitting = Sitting(self.setup, players, [p.name for p in players], entry.deal)
        self.paused = False
        self.games += 1
        for player in self.players.values():
            if player in players:
                player.last_game = self.games
            else:
                player.last_missed = self.games

    def _present_sitting(self) -> Sitting:
        if self.sitting is None:
            raise DamagedJournal("no game has started")
        return self.sitting
