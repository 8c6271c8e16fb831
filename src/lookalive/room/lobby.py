"""Everything that people ask of a room, other than the game's own actions."""

from random import Random

from msgspec.structs import replace

from lookalive.games import KITS, kit_for
from lookalive.games.bot import Level
from lookalive.games.errors import InvalidSetup
from lookalive.games.presets import Preset
from lookalive.room import journal
from lookalive.room.crown import Crown
from lookalive.room.devices import Devices
from lookalive.room.ledger import STAND_IN_LEVEL, Ledger
from lookalive.room.names import tidy_name
from lookalive.room.player import Player
from lookalive.room.returns import Returns
from lookalive.room.seating import first_seat, next_seats
from lookalive.room.setup import complete, of_preset, reset
from lookalive.room.sitting import shuffle
from lookalive.wire import commands
from lookalive.wire.commands import AVATARS, Command
from lookalive.wire.refusals import Refused
from lookalive.wire.setup import Setup

BOT_NAMES = ("Pip", "Bolt", "Momo", "Zuzu", "Kiko")


class Lobby:
    """Each method checks everything first, so a `Refused` leaves the table as it was."""

    def __init__(self, ledger: Ledger, devices: Devices, rng: Random, tempo: float) -> None:
        self._ledger, self._devices, self._rng = ledger, devices, rng
        self.crown, self.returns = Crown(ledger, devices, tempo), Returns(ledger)

    def carry_out(self, key: str, command: Command, now: float) -> None:
        ledger = self._ledger
        match command:
            case commands.Join():
                self._join(key, command, now)
            case commands.Rename(_, player, name, avatar):
                renamed = self._own_player(key, player)
                others = [other.name for other in ledger.players.values() if other is not renamed]
                ledger.write(journal.Renamed(player, tidy_name(name, others), avatar))
            case commands.Remove(_, player) if player in ledger.departed:
                self._require_host(key, now)
                self.returns.turn_down(player)
            case commands.Remove(_, player):
                own = self._governed_player(key, player, now).key == key
                ledger.write(journal.Removed(player, "left" if own else "host"))
                if ledger.guests is not None and not any(p.key for p in ledger.players.values()):
                    ledger.write(journal.Locked(None))
            case commands.BringBack(_, player):
                self.returns.bring_back(key, player, is_host=self._is_host(key, now))
            case commands.AddBot():
                self._require_chair(key, now)
                ledger.write(self._newcomer(self._bot_name(), None, None, command.level))
            case commands.SetLevel(_, player, level):
                self._require_host(key, now)
                if self._player(player).key:
                    raise Refused("bad-setup", "only a bot has a level")
                ledger.write(journal.BotAssigned(player, level))
            case commands.Arrange(_, order, first):
                self._require_host(key, now)
                if sorted(order) != sorted(ledger.order) or first not in order:
                    raise Refused("no-such-player", "the order must name every player once")
                ledger.write(journal.Arranged(order, first))
            case commands.Configure():
                self._require_chair(key, now)
                self.configure(command)
            case commands.SetHandicap():
                self._governed_player(key, command.player, now)
                self._set_handicap(command)
            case commands.SetLittle(_, player, little):
                if self._player(player).key != key:
                    self._require_chair(key, now)
                ledger.write(journal.MarkedLittle(player, little))
            case commands.NewEvening():
                self._require_chair(key, now)
                ledger.write(journal.EveningBegan())
            case commands.Preside():
                if ledger.presider or ledger.next_id > 1:
                    raise Refused("too-late", "only the screen that opens a room presides over it")
                ledger.write(journal.Presided(key))
            case commands.Lock(_, locked):
                self._require_host(key, now)
                guests = [key for key in self._devices.visitors if not ledger.was_thrown_out(key)]
                ledger.write(journal.Locked(sorted(guests) if locked else None))
            case commands.Start():
                self._start(key, command, now)
            case commands.Stop(_, games):
                if games not in (None, ledger.games):
                    raise Refused("too-late", "another game has started since")
                if ledger.playing and self.crown.holder(now)[0]:
                    self._require_host(key, now)
                elif ledger.playing:
                    self._require_chair(key, now)
                if key != ledger.presider:
                    self.require_player(key)
                ledger.write(journal.Stopped())
            case commands.Pause(_, paused):
                self.require_player(key)
                if not ledger.playing:
                    raise Refused("not-now", "no game is in progress")
                ledger.write(journal.Paused(paused))
            case commands.StandIn(_, player):
                self.require_player(key)
                self._require_away(self._player(player))
                ledger.write(journal.BotAssigned(player, STAND_IN_LEVEL))
            case _:
                raise Refused("teacher-only", "that is for a class")

    def movable_player(self, key: str, player_id: int, now: float) -> Player:
        """A device may move its own players. The host may also rescue one whose phone has died."""
        player = self._governed_player(key, player_id, now)
        if player.key != key:
            self._require_away(player)
        return player

    def _join(self, key: str, join: commands.Join, now: float) -> None:
        tidy_name(join.name, [])  # A bad name is refused before anybody is cleared away.
        self._clear_away()
        self._ledger.write(joined := self._newcomer(join.name, join.avatar, key, None))
        if join.little:
            self._ledger.write(journal.MarkedLittle(joined.player, True))
        self.crown.note_arrival(joined.player, now)

    def _clear_away(self) -> None:
        """Those who have gone home leave their places, names and animals to newcomers.

        Not from a game in progress, nor from a locked room, to which they could not come back.
        """
        ledger = self._ledger
        if ledger.guests is not None:
            return
        for player in list(ledger.players.values()):
            if player.key in self._devices.gone_home and not ledger.is_seated(player):
                ledger.write(journal.Removed(player.id, "gone"))

    def _newcomer(
        self, name: str, avatar: int | None, key: str | None, bot: Level | None
    ) -> journal.Joined:
        self._ledger.require_room_for_one_more()
        name = tidy_name(name, [player.name for player in self._ledger.players.values()])
        free = self._ledger.free_avatars()
        if avatar is None or (free and avatar not in free):
            avatar = self._rng.choice(free or range(AVATARS))
        return journal.Joined(self._ledger.next_id, name, avatar, key, bot)

    def _bot_name(self) -> str:
        taken = {player.name for player in self._ledger.players.values()}
        return next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])

    def configure(self, change: commands.Configure) -> None:
        ledger = self._ledger
        changes_game = change.game or change.preset or change.tour is not None
        if ledger.playing and (changes_game or change.options or change.settings):
            raise Refused("game-running", "only time limits and evening out can change in a game")
        setup = self._setup_for(change.game, change.preset)
        setup = _checked(
            replace(
                setup,
                options=setup.options | change.options,
                settings=setup.settings | change.settings,
                time_limits=change.time_limits or setup.time_limits,
                even_out=setup.even_out if change.even_out is None else change.even_out,
            ),
            before=setup,
        )
        if ledger.sitting and setup.game != ledger.setup.game:
            ledger.write(journal.Stopped())
        if ledger.tour and (setup.game != ledger.setup.game or change.tour is False):
            ledger.write(journal.Toured([]))
        ledger.write(journal.Configured(setup))
        if change.tour and not (ledger.tour and ledger.tour.next_game):
            self._begin_tour()

    def _begin_tour(self) -> None:
        self._ledger.write(journal.Toured(list(dict.fromkeys([self._ledger.setup.game, *KITS]))))

    def _setup_for(self, game: str | None, preset: Preset | None = None) -> Setup:
        """The room's setup, with what was last chosen for another game under the same preset."""
        present = self._ledger.setup
        game = present.game if game is None else _checked(Setup(game)).game
        last = self._ledger.setups.get(game) or of_preset(game, present.preset)
        if preset:
            return reset(last, preset)
        if last.preset != present.preset:
            last = reset(last, present.preset)
        return replace(last, time_limits=present.time_limits, even_out=present.even_out)

    def _set_handicap(self, command: commands.SetHandicap) -> None:
        terms = self._ledger.kit.pacing.handicap
        if terms is None:
            raise Refused("bad-setup", "this game is no race, and has no handicaps")
        if command.ms > terms.most_ms:
            raise Refused("bad-setup", f"a handicap may be at most {terms.most_ms} ms")
        self._ledger.write(journal.Handicapped({command.player: command.ms}))

    def _start(self, key: str, start: commands.Start, now: float) -> None:
        ledger = self._ledger
        if not ledger.sitting:
            self._require_chair(key, now)
        elif key != ledger.presider:
            self.require_player(key)
        if ledger.playing:
            raise Refused("game-running", "a game is in progress")
        self.deal(start.game, tour=start.tour)

    def deal(self, game: str | None = None, *, tour: bool = False) -> None:
        ledger = self._ledger
        next_leg = ledger.tour.next_game if ledger.tour and tour else None
        setup = self._setup_for(next_leg or game)
        rules = kit_for(setup.game).rules
        seats = next_seats(ledger, self._devices, rules.table_sizes[-1])
        if len(seats) not in rules.table_sizes:
            raise Refused("too-few-players", f"{rules.title} needs {rules.table_sizes[0]} players")
        first = first_seat(ledger, seats)
        deal = shuffle(setup, seats, first, self._rng)
        if setup != ledger.setup:
            ledger.write(journal.Configured(setup))
        if tour and not next_leg:
            self._begin_tour()
        elif ledger.tour and not tour:
            ledger.write(journal.Toured([]))
        ledger.write(journal.Started([player.id for player in seats], deal))
        ledger.write(journal.Arranged(list(ledger.order), seats[(first + 1) % len(seats)].id))

    def _player(self, player_id: int) -> Player:
        if player_id not in self._ledger.players:
            raise Refused("no-such-player", f"there is no player {player_id} in the room")
        return self._ledger.players[player_id]

    def _own_player(self, key: str, player_id: int) -> Player:
        player = self._player(player_id)
        if player.key != key:
            raise Refused("not-yours", "that player is on another device")
        return player

    def _governed_player(self, key: str, player_id: int, now: float) -> Player:
        """A device decides for its own players, and the host for all."""
        player = self._player(player_id)
        if player.key != key:
            self._require_host(key, now)
        return player

    def _is_host(self, key: str, now: float) -> bool:
        host, _ = self.crown.holder(now)
        return host is not None and host.key == key

    def _require_host(self, key: str, now: float) -> None:
        if not self._is_host(key, now):
            raise Refused("host-only", "only the host can do that")

    def _require_chair(self, key: str, now: float) -> None:
        """The host, or the big screen that opened the room."""
        if key != self._ledger.presider:
            self._require_host(key, now)

    def require_player(self, key: str) -> None:
        if not self._ledger.players_of(key):
            raise Refused("not-yours", "only a player can do that")

    def _require_away(self, player: Player) -> None:
        if player.key is None or self._devices.away_since(player.key) is None:
            raise Refused("still-here", "that is only for a person who is away")


def _checked(setup: Setup, before: Setup | None = None) -> Setup:
    try:
        return complete(setup, before)
    except InvalidSetup as error:
        raise Refused("bad-setup", str(error)) from error
