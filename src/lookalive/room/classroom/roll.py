"""The part of a class that survives a crash."""

from collections import Counter
from collections.abc import Sequence

from msgspec import convert
from msgspec.structs import astuple, replace

from lookalive.games import kit_for
from lookalive.room import evening, journal
from lookalive.room.journal import AnyEntry, Pupil
from lookalive.room.ledger import Ledger
from lookalive.room.player import Player
from lookalive.room.sitting import Sitting
from lookalive.wire.classes import ClassRules, InClass, Results
from lookalive.wire.setup import Setup


class Roll(Ledger):
    """As a ledger it is the hall's, which has the class's setup and never a player."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.teacher = ""
        """The hash of the class's key."""
        self.rules = ClassRules()
        self.running = False
        self.tables: dict[int, TableLedger] = {}
        self.pupils: dict[int, Pupil] = {}
        self.results: dict[int, Results] = {}
        """By pupil."""
        self.missed: Counter[str] = Counter()

    @property
    def playing(self) -> bool:
        return any(table.playing for table in self.tables.values())

    @property
    def people(self) -> int:
        return sum(pupil.table > 0 for pupil in self.pupils.values())

    def in_class(self, key: str) -> InClass:
        own = [pupil for pupil in self.pupils.values() if pupil.key == key]
        out = bool(own) and not any(pupil.table for pupil in own)
        return InClass(0, self.rules.animal_names is not None, self.paused, out)

    def players_of(self, key: str) -> list[Player]:
        return [player for table in self.tables.values() for player in table.players_of(key)]

    def pupils_at(self, table: int) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if pupil.table == table]

    def table_of(self, key: str) -> int:
        return next((p.table for p in self.pupils.values() if p.key == key and p.table), 0)

    def summary(self, commits: int) -> journal.Summary:
        tables = {number: table.summary(1) for number, table in self.tables.items()}
        pupils, missed = list(self.pupils.values()), dict(self.missed)
        own = self.teacher, self.rules, self.running, tables, pupils, self.results, missed
        return replace(super().summary(commits), classroom=journal.ClassSoFar(*own))

    def _resume(self, summary: journal.Summary) -> None:
        super()._resume(summary)
        so_far = summary.classroom
        assert so_far is not None
        self.teacher, self.rules, self.running = so_far.teacher, so_far.rules, so_far.running
        self.pupils = {pupil.id: pupil for pupil in so_far.pupils}
        self.results, self.missed = so_far.results, Counter(so_far.missed)
        for number, table in so_far.tables.items():
            self.tables[number] = TableLedger(self, number, table.setup)
            self.tables[number]._resume(table)

    def _apply(self, entry: AnyEntry) -> None:
        if not isinstance(entry, journal.AtTable):
            super()._apply(entry)
            return
        if entry.table not in self.tables:
            self.tables[entry.table] = TableLedger(self, entry.table, self.setup)
        table = self.tables[entry.table]
        if isinstance(entry.entry, journal.Joined):
            self.next_id = entry.entry.player + 1
        sitting = table.sitting if table.playing else None
        table._apply(entry.entry)
        if sitting and not table.playing and any(sitting.game.scores):
            self._mark(sitting)
        self.entries += 1

    def _change(self, entry: AnyEntry) -> None:
        match entry:
            case journal.ClassOpened(teacher):
                self.teacher = teacher
            case journal.ClassRuled(rules):
                self.rules = rules
            case journal.ClassRun(running):
                self.running = running
            case journal.Enrolled(pupil):
                self.pupils[pupil.id] = pupil
                if not (pupil.key or pupil.id in self.results):
                    del self.pupils[pupil.id]
            case journal.ClassCleared():
                self.tables, self.pupils, self.results, self.missed = {}, {}, {}, Counter()
                self.running = self.paused = False
            case journal.Configured():
                self._configure(entry)
            case _:
                super()._change(entry)

    def _configure(self, entry: journal.Configured) -> None:
        if _naming(self.setup) != _naming(entry.setup):
            self.missed = Counter()
        for table in self.tables.values():
            if entry.setup.game != table.setup.game:
                table._apply(journal.Stopped())
            table._apply(entry)
        super()._change(entry)

    def _mark(self, sitting: Sitting) -> None:
        """Add a game that has ended, or been ended, to its pupils' results."""
        game, tries, right = sitting.game, Counter[int](), Counter[int]()
        by_player = {pupil.player: pupil.id for pupil in self.pupils.values() if pupil.table}
        pupils = {s: by_player[p.id] for s, p in enumerate(sitting.players) if p.id in by_player}

        replayed = sitting.kit.rules(game.players, game.options, game.deal)
        for action in game.history:
            replayed.apply(action)
            for attempt in sitting.kit.tries(replayed, action):
                tries[attempt.seat] += 1
                right[attempt.seat] += attempt.right
                if attempt.forgot and attempt.seat in pupils:
                    self.missed[attempt.forgot.partition("@")[0]] += 1
        stars = evening.stars_by_seat(game)
        for seat, pupil in pupils.items():
            gains = (
                1,
                seat in game.winners,
                stars[seat],
                game.scores[seat],
                tries[seat],
                right[seat],
            )
            before = astuple(self.results.get(pupil, Results()))
            self.results[pupil] = Results(*map(sum, zip(before, gains, strict=True)))


class TableLedger(Ledger):
    """Its entries go into the class's journal."""

    def __init__(self, roll: Roll, number: int, setup: Setup) -> None:
        super().__init__(setup)
        self._roll, self.number = roll, number

    def in_class(self, key: str) -> InClass:
        return InClass(self.number, self._roll.rules.animal_names is not None, self._roll.paused)

    def write(self, entry: AnyEntry) -> None:
        self._roll.write(journal.AtTable(self.number, entry))


def _naming(setup: Setup) -> object:
    pacing = kit_for(setup.game).pacing
    return setup.game, pacing.naming(convert(setup.settings, pacing.settings_type))


def restore(commits: Sequence[bytes]) -> Ledger:
    """Read back the journal of a room or a class, or raise `DamagedJournal`."""
    opens_a_class = any(
        isinstance(entry, journal.ClassOpened) or getattr(entry, "classroom", None)
        for commit in commits[:1]
        for entry in journal.decode(commit)
    )
    return (Roll if opens_a_class else Ledger).restore(commits)
