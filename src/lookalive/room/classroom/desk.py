"""All that a teacher asks of a class."""

from collections.abc import Callable

from lookalive.room import journal
from lookalive.room.classroom.roll import Roll
from lookalive.room.classroom.seating import Seating
from lookalive.room.journal import Pupil
from lookalive.room.lobby import Lobby
from lookalive.room.names import tidy_name
from lookalive.wire import commands
from lookalive.wire.classes import ClassRules
from lookalive.wire.commands import Command
from lookalive.wire.refusals import Refused


class Desk:
    """A room's own commands do here for every table at once, and their `player` is a pupil."""

    def __init__(self, roll: Roll, seating: Seating, hall: Lobby, deal: Callable[[], None]) -> None:
        """`deal` starts a game at every table that has none."""
        self._roll, self._seating, self._hall, self._deal = roll, seating, hall, deal

    def carry_out(self, command: Command) -> None:
        roll, seating = self._roll, self._seating
        match command:
            case commands.Configure():
                self._hall.configure(command)
                if not roll.playing:
                    # No table starts while the teacher chooses.
                    roll.write(journal.ClassRun(False))
            case commands.Start():
                if not roll.people:
                    raise Refused("too-few-players", "no pupil has come yet")
                self._pause(False)
                roll.write(journal.ClassRun(True))
                seating.find_company()
                self._deal()
            case commands.Pause(_, paused):
                self._pause(paused)
            case commands.Stop():
                self._stop_tables()
                self._pause(False)
            case commands.Rename(_, player, name, avatar):
                seating.rename(self._pupil(player), name, avatar)
            case commands.Remove(_, player):
                seating.take_out(self._pupil(player), left=False)
            case commands.BringBack(_, player):
                seating.let_back(self._pupil(player))
            case commands.SetLittle(_, player, little):
                seating.mark_little(self._pupil(player), little)
            case commands.Seat(_, player, table):
                seating.move(self._pupil(player), table)
            case commands.Reshuffle(_, by):
                if roll.playing:
                    raise Refused("game-running", "some tables are still playing")
                self._stop_tables()
                seating.reshuffle(by_results=by == "results")
                seating.find_company()
            case commands.RuleClass(_, rules):
                self._rule(rules)
            case commands.NextClass():
                roll.write(journal.ClassCleared())
            case _:
                raise Refused("not-now", "that has no meaning for a whole class")

    def _pause(self, paused: bool) -> None:
        self._roll.write(journal.Paused(paused))
        for table in self._roll.tables.values():
            if table.playing and table.paused != paused:
                table.write(journal.Paused(paused))

    def _stop_tables(self) -> None:
        self._roll.write(journal.ClassRun(False))
        for table in self._roll.tables.values():
            if table.sitting:
                table.write(journal.Stopped())

    def _rule(self, rules: ClassRules) -> None:
        for name in rules.animal_names or ():
            tidy_name(name, [])
        renaming = rules.animal_names not in (None, self._roll.rules.animal_names)
        self._roll.write(journal.ClassRuled(rules))
        for pupil in list(self._roll.pupils.values()) if renaming else ():
            self._seating.rename(pupil, pupil.name, pupil.avatar)

    def _pupil(self, pupil: int) -> Pupil:
        if pupil not in self._roll.pupils:
            raise Refused("no-such-player", f"there is no pupil {pupil} in the class")
        return self._roll.pupils[pupil]
