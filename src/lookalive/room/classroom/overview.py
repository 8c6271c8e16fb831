"""What the teacher's console shows."""

from collections.abc import Mapping

from lookalive.room.classroom.roll import Roll
from lookalive.room.classroom.seating import SEATS
from lookalive.room.classroom.table import Table
from lookalive.room.journal import Pupil
from lookalive.room.screens import phase_of
from lookalive.wire.classes import Overview, PupilView, Results, TableView

MOST_MISSED = 8


def overview(roll: Roll, tables: Mapping[int, Table], now: float) -> Overview:
    scores: dict[int, int] = {}
    stuck: set[int] = set()
    for table in tables.values():
        if match := table.match:
            players = [player.id for player in match.sitting.players]
            scores.update(zip(players, match.game.scores, strict=True))
            stuck.update(players[seat] for seat in table.stuck_seats(now))

    def pupil_view(pupil: Pupil) -> PupilView:
        device = tables[pupil.table].devices.by_key.get(pupil.key) if pupil.table else None
        return PupilView(
            id=pupil.id,
            name=pupil.name,
            avatar=pupil.avatar,
            little=pupil.little,
            table=pupil.table,
            removed=not pupil.table and bool(pupil.key),
            connection=device.quality if device else "away",
            score=scores.get(pupil.player) if pupil.table else None,
            stuck=bool(pupil.table) and pupil.player in stuck,
            results=roll.results.get(pupil.id, Results()),
        )

    return Overview(
        running=roll.running,
        paused=roll.paused,
        rules=roll.rules,
        seats=SEATS,
        tables=[_table_view(n, tables[n]) for n in sorted(tables) if roll.pupils_at(n)],
        pupils=list(map(pupil_view, roll.pupils.values())),
        missed=roll.missed.most_common(MOST_MISSED),
    )


def _table_view(number: int, table: Table) -> TableView:
    match = table.match
    done = 0 if match is None else 1 if match.game.over else match.pacing.progress()
    seats = match.sitting.players if match else []
    return TableView(number, phase_of(match), round(100 * done), sum(not p.key for p in seats))
