"""Who sits at which table of a class. Those who share a device stay together."""

from collections.abc import Callable, Iterable
from itertools import count
from math import ceil
from random import Random

from msgspec.structs import replace

from lookalive.games import KITS
from lookalive.room import journal
from lookalive.room.classroom.roll import Roll
from lookalive.room.journal import Pupil
from lookalive.room.names import tidy_name
from lookalive.wire.classes import AVATARS, MAX_PUPILS, Results
from lookalive.wire.commands import Join
from lookalive.wire.refusals import Refused

SEATS = min(kit.rules.table_sizes[-1] for kit in KITS.values())
"""So that no change of game moves anybody."""
MAX_ON_THE_ROLL = 3 * MAX_PUPILS
"""With those who have left or are out."""

Group = list[Pupil]


class Seating:
    """Each method checks everything first, so a `Refused` leaves the class as it was."""

    def __init__(self, roll: Roll, rng: Random, is_here: Callable[[str], bool]) -> None:
        """`is_here` tells whether a key's device is connected."""
        self._roll, self._rng, self._is_here = roll, rng, is_here

    def enrol(self, key: str, join: Join, wished_table: int | None) -> None:
        roll = self._roll
        if roll.rules.closed or any(p.key == key and not p.table for p in roll.pupils.values()):
            raise Refused("class-closed", "the teacher lets nobody in from this device at present")
        if len(roll.pupils) >= MAX_ON_THE_ROLL:
            raise Refused("class-full", f"a lesson takes at most {MAX_ON_THE_ROLL} arrivals")
        avatar = self._rng.randrange(AVATARS) if join.avatar is None else join.avatar
        name = self._name(join.name, avatar, None)
        self._admit(Pupil(roll.next_id, key, name, avatar), wished_table)

    def let_back(self, pupil: Pupil) -> None:
        """To their own seat, if their game is still on."""
        if not pupil.table and pupil.key:
            kept_at = (number for number in self._roll.tables if self._has_seat(pupil, number))
            self._admit(pupil, next(kept_at, None))

    def take_out(self, pupil: Pupil, *, left: bool) -> None:
        """One who has `left` frees their device for somebody else."""
        self._unseat(pupil)
        self._roll.write(journal.Enrolled(replace(pupil, table=0, key="" if left else pupil.key)))

    def rename(self, pupil: Pupil, name: str, avatar: int) -> None:
        pupil = replace(pupil, name=self._name(name, avatar, pupil), avatar=avatar)
        self._roll.write(journal.Enrolled(pupil))
        self._tell_table(pupil, journal.Renamed(pupil.player, pupil.name, avatar))

    def mark_little(self, pupil: Pupil, little: bool) -> None:
        self._roll.write(journal.Enrolled(replace(pupil, little=little)))
        self._tell_table(pupil, journal.MarkedLittle(pupil.player, little))

    def move(self, pupil: Pupil, table: int) -> None:
        if not pupil.table:
            raise Refused("no-such-player", "that pupil is out of the class")
        group = self._group(pupil.key)
        if table != pupil.table and self._free(table) < len(group):
            raise Refused("table-full", f"a table has {SEATS} seats")
        self._seat(group, table)

    def reshuffle(self, *, by_results: bool) -> None:
        """Into as few tables as will do, of even sizes. By results, like plays like.

        Those who are away get tables of their own.
        """
        groups = self._groups(self._roll.pupils.values())
        self._rng.shuffle(groups)
        if by_results:
            groups.sort(key=self._stars_a_game, reverse=True)
        here = [group for group in groups if self._is_here(group[0].key)]
        tables = _even_tables(here) + _even_tables([g for g in groups if g not in here])
        for pupil in (pupil for table in tables for pupil in table):
            self._unseat(pupil)
        for number, table in enumerate(tables, start=1):
            self._seat([replace(pupil, table=0) for pupil in table], number)

    def find_company(self) -> None:
        """Among the tables that are not playing, for each pupil who is alone at theirs."""
        roll = self._roll
        idle = [number for number, table in roll.tables.items() if not table.playing]
        for number in idle:
            if len(alone := self._here_at(number)) != 1:
                continue
            others = [n for n in idle if n != number and self._here_at(n)]
            if roomy := [n for n in others if self._free(n)]:
                self._seat(alone, max(roomy, key=self._free))
                continue
            spare = [
                group
                for n in others
                for group in self._groups(self._here_at(n))
                if len(group) <= min(self._free(number), len(self._here_at(n)) - 2)
            ]
            if spare:
                self._seat(min(reversed(spare), key=len), number)

    def _admit(self, pupil: Pupil, wished_table: int | None) -> None:
        roll, group = self._roll, self._group(pupil.key)
        if roll.people >= MAX_PUPILS:
            raise Refused("class-full", f"a class holds at most {MAX_PUPILS} pupils")
        table = group[0].table if group else wished_table
        if table and self._free(table):
            self._seat([pupil], table)
        elif len(group) >= SEATS or (group and roll.tables[group[0].table].playing):
            raise Refused("table-full", f"a table has {SEATS} seats")
        else:
            self._seat([*group, pupil], self._first_table_for(len(group) + 1))

    def _first_table_for(self, pupils: int) -> int:
        roll = self._roll
        busy = {n for n, t in roll.tables.items() if t.playing or (roll.running and t.sitting)}
        busy |= {
            n for n in roll.tables if roll.running and roll.pupils_at(n) and not self._here_at(n)
        }
        fresh = (number for number in count(1) if number not in busy)
        return next(number for number in fresh if self._free(number) >= pupils)

    def _seat(self, pupils: Group, table: int) -> None:
        """Unless they get their seat back they are a new player, as the old may sit in a game."""
        roll = self._roll
        for pupil in (pupil for pupil in pupils if pupil.table != table):
            self._unseat(pupil)
            if self._has_seat(pupil, table):
                self._take_seat_back(replace(pupil, table=table))
                continue
            taken = {other.avatar for other in roll.pupils_at(table) if other.id != pupil.id}
            if pupil.avatar in taken:
                avatar = self._rng.choice([a for a in range(AVATARS) if a not in taken])
                pupil = replace(pupil, avatar=avatar, name=self._name(pupil.name, avatar, pupil))
            pupil = replace(pupil, table=table, player=roll.next_id)
            roll.write(journal.Enrolled(pupil))
            self._tell_table(
                pupil, journal.Joined(pupil.player, pupil.name, pupil.avatar, pupil.key)
            )
            if pupil.little:
                self._tell_table(pupil, journal.MarkedLittle(pupil.player, True))

    def _has_seat(self, pupil: Pupil, table: int) -> bool:
        """Whether a robot is playing it for them."""
        ledger = self._roll.tables.get(table)
        gone = ledger.departed.get(pupil.player) if ledger else None
        return ledger is not None and gone is not None and ledger.is_seated(gone.player)

    def _take_seat_back(self, pupil: Pupil) -> None:
        self._tell_table(pupil, journal.Returned(pupil.player))
        self.mark_little(pupil, pupil.little)
        self._tell_table(pupil, journal.Renamed(pupil.player, pupil.name, pupil.avatar))

    def _here_at(self, table: int) -> list[Pupil]:
        return [pupil for pupil in self._roll.pupils_at(table) if self._is_here(pupil.key)]

    def _unseat(self, pupil: Pupil) -> None:
        if pupil.table:
            table = self._roll.tables[pupil.table]
            table.write(journal.Removed(pupil.player, "host" if table.playing else None))
            self._roll.write(journal.Enrolled(replace(pupil, table=0)))
            if table.sitting and not self._roll.pupils_at(pupil.table):
                table.write(journal.Stopped())

    def _tell_table(self, pupil: Pupil, entry: journal.AnyEntry) -> None:
        if pupil.table:
            self._roll.write(journal.AtTable(pupil.table, entry))

    def _name(self, typed: str, avatar: int, whose: Pupil | None) -> str:
        """Unique in the whole class."""
        roll, animals = self._roll, self._roll.rules.animal_names
        taken = [p.name for p in roll.pupils.values() if whose is None or p.id != whose.id]
        return tidy_name(animals[avatar] if animals else typed, taken)

    def _free(self, table: int) -> int:
        return SEATS - len(self._roll.pupils_at(table))

    def _group(self, key: str) -> Group:
        return [pupil for pupil in self._roll.pupils.values() if pupil.key == key and pupil.table]

    def _groups(self, pupils: Iterable[Pupil]) -> list[Group]:
        return [self._group(key) for key in dict.fromkeys(p.key for p in pupils if p.table)]

    def _stars_a_game(self, group: Group) -> float:
        results = [self._roll.results.get(pupil.id, Results()) for pupil in group]
        return sum(r.stars for r in results) / max(1, sum(r.games for r in results))


def _even_tables(groups: list[Group]) -> list[Group]:
    """In their order, as far as the groups' sizes allow."""
    groups, tables = list(groups), list[Group]()
    while groups:
        waiting, table = sum(map(len, groups)), Group()
        size = ceil(waiting / ceil(waiting / SEATS))
        for group in list(groups):
            if not table or len(table) + len(group) <= size:
                table += group
                groups.remove(group)
        tables.append(table)
    return tables
