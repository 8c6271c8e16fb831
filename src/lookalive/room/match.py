"""One game in time: its steps, their time limits and its bots, for whichever game it is."""

from contextlib import suppress
from functools import partial
from math import inf
from random import Random

from msgspec import convert

from lookalive.games.actions import Action, SeatAction
from lookalive.games.bot import AnyBot
from lookalive.games.errors import IllegalAction
from lookalive.games.pacing import Race
from lookalive.room import journal
from lookalive.room.bots import Bots
from lookalive.room.devices import Device, Devices
from lookalive.room.heat import Heat, Reply
from lookalive.room.link import Stamp
from lookalive.room.referee import Asker, Referee
from lookalive.room.schedule import Schedule
from lookalive.room.table import Sitting, Table
from lookalive.wire.commands import Act
from lookalive.wire.refusals import Refused

MAX_ACTIONS = 20_000
TOO_LONG = f"a game may take at most {MAX_ACTIONS} actions, so this one is given up"
RELOAD_MS = 3_000
"""Nobody counts as gone for less than it takes to reload a page."""


class Match:
    """Nothing here is stored. After a crash or a pause, the step in progress begins again."""

    def __init__(
        self,
        table: Table,
        sitting: Sitting,
        devices: Devices,
        reply: Reply,
        rng: Random,
        tempo: float,
    ) -> None:
        pacing = sitting.kit.pacing
        self.sitting = sitting
        self.game = sitting.game
        self.pacing = pacing(self.game, convert(sitting.setup.settings, pacing.settings_type))
        self.bots = Bots(self.game, tempo)
        self.schedule = Schedule(self.pacing.step(), tempo, 0, resumed=True)
        self.running = False
        self.heat: Heat | None = None
        """The latest race, open or not."""
        self.referee: Referee | None = None
        """Its referee, while it is open."""
        self.changed = True
        """The screens are out of date."""
        self._table, self._devices, self._reply = table, devices, reply
        self._rng, self._tempo = rng, tempo
        self._still_frozen_ms: dict[int, float] = {}
        """What was left of the freezes when a race was interrupted."""

    @property
    def covered(self) -> bool:
        return self.schedule.covered

    @property
    def open(self) -> bool:
        return self.running and self.schedule.open and not self.schedule.covered

    @property
    def stage_id(self) -> str:
        """Outside races it is the same after a crash, so that a resent action still counts."""
        if self.referee:
            return self.referee.id
        step, scene = self.schedule.step, self.schedule.scene
        step_id = f"{self._table.games}.{step.name}.{step.number}"
        return f"{step_id}.{scene.name}" if scene else step_id

    def seat_bot(self, seat: int, bot: AnyBot | None) -> None:
        """Put a bot in a seat, or with None take it out."""
        self.bots.seat(seat, bot)
        if bot:
            bot.see(self.game.view(seat, covered=self.covered))

    def run(self, now: float) -> None:
        """Start the clocks, or keep them going under the room's present time limits."""
        if self.running:
            self.changed |= self.schedule.relimit(self._table.setup.time_limits, now)
        else:
            self._interrupt_race(now)
            self.running = True
            self._begin_step(now, resumed=True)

    def halt(self, now: float) -> None:
        """Stop the clocks. Claims that were made before now still get their verdicts."""
        self.running = False
        self.bots.forget_moves()
        if self.referee and self.referee.held:
            self.referee.interrupt(now)
        else:
            self._interrupt_race(now)
            self.schedule = Schedule(self.pacing.step(), self._tempo, now, resumed=True)
        self.changed = True

    def abandon(self) -> None:
        self.running = False
        if self.heat and self.referee:
            self.heat.call_off(Refused("too-late", "the game was stopped"))
        self.referee = None

    def act(
        self, device: Device, command: Act, action: SeatAction, stamp: Stamp | None, now: float
    ) -> None:
        """Take a player's action, or hold it for the referee."""
        heat, referee = self.heat, self.referee
        if heat and command.stage == heat.referee.id and self.pacing.races(action):
            finish = heat.photo_finish
            try:
                heat.claim(device, command, action, stamp, now)
            finally:
                self.changed |= heat.photo_finish is not finish
        elif self._table.paused:
            raise Refused("paused", "the game is paused")
        elif not self.open or command.stage != self.stage_id:
            raise Refused("too-late", "the game has moved on from that stage")
        elif referee and referee.is_frozen(action.seat, now - referee.opened_at):
            raise Refused("frozen", "the seat must still wait")
        else:
            self._play(action, None, now, Asker(device.key, command.id))

    def advance(self, now: float) -> float:
        """Do all that is due, and return when the next thing will be."""
        while True:
            heat, referee = self.heat, self.referee
            verdict_at = heat.verdict_at() if heat and referee and referee.held else inf
            bot_at = self._plan_bots(now) if self.bots.by_seat and self.open else inf
            time_up_at = self._time_up_at() if self.running else inf
            due_at = min(bot_at, verdict_at, time_up_at)
            if due_at > now:
                return due_at
            if bot_at == due_at:
                self._move_bot(now)
            elif heat and verdict_at == due_at:
                heat.give_verdict(self._play, now)
            else:
                self._time_up(now)

    def _begin_step(self, now: float, *, resumed: bool = False) -> None:
        self.schedule = Schedule(self.pacing.step(), self._tempo, now, resumed=resumed)
        self.bots.forget_moves()
        if self.schedule.scene:
            self._show()
        else:
            self._move_on(now)

    def _move_on(self, now: float) -> None:
        schedule = self.schedule
        schedule.move_on(self._table.setup.time_limits, now)
        if schedule.open and schedule.step.race:
            self._open_race(schedule.step.race, now)
        self._show()

    def _open_race(self, race: Race, now: float) -> None:
        race_id = f"{self.stage_id}.{self._rng.getrandbits(24):x}"
        handicaps_ms = self.sitting.handicaps_ms()
        referee = Referee(race_id, race, self.pacing.handicap, handicaps_ms, now, self._rng)
        referee.frozen_until_ms |= self._still_frozen_ms
        self._still_frozen_ms = {}
        self.schedule.extend(max(referee.frozen_until_ms.values(), default=0))
        self.referee = referee
        self.heat = Heat(
            referee, self._table, self.sitting, self.pacing, self._devices, self.bots, self._reply
        )

    def _interrupt_race(self, now: float) -> None:
        if self.heat and self.referee:
            self._still_frozen_ms = self.referee.still_frozen_ms(now)
            self.heat.call_off(Refused("paused", "the game was paused before the verdict"))
            self.heat = self.referee = None

    def _time_up_at(self) -> float:
        schedule = self.schedule
        if not schedule.open or schedule.step.fixed or self.game.over:
            return schedule.ends_at
        if self.referee and self.referee.cut_off_ms < inf:
            return inf
        return min(schedule.closes_at, self._deserted_at())

    def _deserted_at(self) -> float:
        """When to stop waiting, if everybody who is waited for has gone."""
        deserted_at = self.schedule.began_at + self.schedule.step.absent_ms * self._tempo
        for seat in self.pacing.awaited():
            key = self.sitting.players[seat].key
            since = self._devices.away_since(key) if key else None
            if since is None or seat in self.bots.by_seat:
                return inf
            patience_ms = RELOAD_MS if self.referee else self.schedule.step.absent_ms
            deserted_at = max(deserted_at, since + max(patience_ms * self._tempo, RELOAD_MS))
        return deserted_at

    def _time_up(self, now: float) -> None:
        schedule = self.schedule
        if not schedule.open:
            self._move_on(now)
        elif self.referee:
            self.referee.close(now)
        else:
            while self.open and self.schedule is schedule:
                self._play(self.pacing.on_time_out(self._rng), None, now)
            if self.running and self.schedule is schedule:
                self._begin_step(now)

    def _play(
        self, action: Action, ms: float | None, now: float, asker: Asker | None = None
    ) -> None:
        try:
            self._table.write(journal.Acted(action, ms if ms is None else round(ms, 1)))
        except IllegalAction as error:
            raise Refused(error.fault, str(error)) from error
        endless = len(self.game.history) >= MAX_ACTIONS and not self.game.over
        if asker:
            self._reply(asker, Refused("game-too-long", TOO_LONG) if endless else None)
        was, step = self.schedule.step, self.pacing.step()
        if endless:
            self.abandon()
            self._table.write(journal.Stopped())
        elif (step.name, step.number) == (was.name, was.number):
            self._show()
        elif was.fixed and now < self.schedule.ends_at:
            self.schedule.covered = True
            self._show()
        else:
            if self.heat and self.referee:
                self.heat.finish()
                self.referee = None
            self._begin_step(now, resumed=not self.running)

    def _show(self) -> None:
        self.changed = True
        if self.bots.by_seat:
            self.bots.show(covered=self.covered)

    def _plan_bots(self, now: float) -> float:
        self.bots.plan(partial(self.referee.free_at, now=now) if self.referee else lambda _: now)
        return self.bots.due_at()

    def _move_bot(self, now: float) -> None:
        seat, due_at, action = self.bots.take_next()
        if self.referee and self.pacing.races(action):
            self.referee.enter(action, seat, due_at - self.referee.opened_at, now)
        else:
            with suppress(Refused):
                self._play(action, None, now)
