"""One game in time: scenes, time limits, races and bots, for whichever game it is."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf
from random import Random

from msgspec import convert

from lookalive.games.actions import CLOSE, Action, SeatAction
from lookalive.games.bot import AnyBot
from lookalive.games.errors import IllegalAction
from lookalive.room import journal
from lookalive.room.bots import Bots
from lookalive.room.camera import Camera
from lookalive.room.devices import Device, Devices
from lookalive.room.handicaps import evened_out
from lookalive.room.link import Stamp
from lookalive.room.referee import Asker, Referee
from lookalive.room.schedule import Schedule
from lookalive.room.table import Sitting, Table
from lookalive.wire.commands import Act
from lookalive.wire.refusals import Refused

MAX_ACTIONS = 20_000
"""A game that goes on longer than this is given up."""
MAX_HELD_CLAIMS = 16
"""For each seat."""
RELOAD_MS = 3_000
"""Nobody counts as gone for less than it takes to reload a page."""

Reply = Callable[[Asker, Refused | None], None]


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
        self.referee: Referee | None = None
        """While a race is open."""
        self.changed = True
        """The screens are out of date."""
        self.photo_finishes_before = len(sitting.timing.photo_finishes)
        """How many were taken before the latest race opened."""
        self._table, self._devices, self._reply = table, devices, reply
        self._rng, self._tempo = rng, tempo
        self._camera: Camera | None = None
        self._scores_before_race = self.game.scores
        self._done_early = False
        """The players have finished a fixed step, whose time must still run out."""
        self._close_at = inf

    @property
    def covered(self) -> bool:
        return self.schedule.covered or self._done_early

    @property
    def open(self) -> bool:
        return self.running and self.schedule.open and not self._done_early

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

    def resume(self, now: float) -> None:
        self.running = True
        self._begin_step(now, resumed=True)

    def halt(self) -> None:
        """Stop the clocks. Claims without a verdict are dropped, and the race will reopen."""
        self.running = False
        self._end_race(Refused("paused", "the game was paused before the verdict"))
        self.bots.forget_moves()
        self.schedule = Schedule(self.pacing.step(), self._tempo, 0, resumed=True)
        self.changed = True

    def act(
        self, device: Device, command: Act, action: SeatAction, stamp: Stamp | None, now: float
    ) -> None:
        """Take a player's action, or hold it for the referee. The reply comes with the verdict."""
        asker = Asker(device.key, command.id)
        races = self.pacing.races(action)
        if not self.open or command.stage != self.stage_id:
            past = self._camera.referee if self._camera and self.running else None
            if races and past and stamp and past.id == stamp.race == command.stage:
                self._photograph(action, past.believe(device, command.ms, stamp.elapsed_ms))
            self._reply(asker, Refused("too-late", "the game has moved on from that stage"))
        elif not (races and self.referee):
            self._play(action, None, now, asker)
        elif stamp is None or stamp.race != self.referee.id:
            raise Refused("not-now", "the race has not been revealed to this device")
        elif not any(claim.asker == asker for claim in self.referee.held):
            if sum(claim.seat == action.seat for claim in self.referee.held) >= MAX_HELD_CLAIMS:
                raise Refused("frozen", "too many of this seat's claims wait for a verdict")
            ms = self.referee.believe(device, command.ms, stamp.elapsed_ms)
            self.referee.enter(action, action.seat, ms, now, asker, shared=len(device.seats) > 1)

    def advance(self, now: float) -> float:
        """Do all that is due, and return when the next thing will be."""
        while self.running:
            bot_at = verdict_at = inf
            if self.bots.by_seat:
                if self.open:
                    self.bots.plan(partial(self._bot_free_at, now=now))
                bot_at = self.bots.due_at()
            if self.referee and self.referee.held:
                verdict_at = self.referee.due_at(self._rivals())
            time_up_at = self._time_up_at()
            due_at = min(bot_at, verdict_at, time_up_at)
            if due_at > now:
                return due_at
            if bot_at == due_at:
                self._move_bot(now)
            elif self.referee and verdict_at == due_at:
                self._give_verdict(self.referee, now)
            else:
                self._time_up(now)
        return inf

    # Steps and their time limits

    def _begin_step(self, now: float, *, resumed: bool = False) -> None:
        self.schedule = Schedule(self.pacing.step(), self._tempo, now, resumed=resumed)
        self._done_early = False
        self.bots.forget_moves()
        if self.schedule.scene:
            self._show()
        else:
            self._move_on(now)

    def _move_on(self, now: float) -> None:
        schedule, handicap = self.schedule, self.pacing.handicap
        race = schedule.step.race
        handicaps_ms = self.sitting.handicaps_ms()
        wait_ms = max(handicaps_ms) if race and handicap and handicap.kind == "wait" else 0
        schedule.move_on(self._table.setup.time_limits, wait_ms, now)
        if schedule.open and race:
            race_id = f"{self.stage_id}.{self._rng.getrandbits(24):x}"
            self.referee = Referee(race_id, race, handicap, handicaps_ms, now, self._rng)
            self._close_at = min(schedule.ends_at, now + (race.futile_ms or inf) * self._tempo)
            self._camera = Camera(self.referee, self.pacing)
            self._scores_before_race = self.game.scores
            self.photo_finishes_before = len(self.sitting.timing.photo_finishes)
        self._show()

    def _time_up_at(self) -> float:
        schedule = self.schedule
        if not schedule.open or schedule.step.fixed or self.game.over:
            return schedule.ends_at
        for claim in self.referee.held if self.referee else ():
            if claim.seat is None:
                return inf
        return min(self._close_at if self.referee else schedule.ends_at, self._deserted_at())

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
            # The table races too, so that a claim made in time is not lost to lag.
            self.referee.enter(CLOSE, None, now - self.referee.opened_at, now)
        else:
            while self.running and self.schedule is schedule and not self._done_early:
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
        if asker:
            self._reply(asker, None)
        was, step = self.schedule.step, self.pacing.step()
        if len(self.game.history) >= MAX_ACTIONS and not self.game.over:
            self.halt()
            self._table.write(journal.Stopped())
        elif (step.name, step.number) == (was.name, was.number):
            self._show()
        elif was.fixed and now < self.schedule.ends_at:
            self._done_early = True
            self._show()
        else:
            if self.referee:
                self._end_race(Refused("too-late", "the race was over by then"))
                self._even_out()
            self._begin_step(now)

    def _show(self) -> None:
        self.changed = True
        if self.bots.by_seat:
            self.bots.show(covered=self.covered)

    # Races

    def _rivals(self) -> dict[int, Device | None]:
        """The seats that could still bring a claim. Nobody waits for a dead or hidden device."""
        rivals: dict[int, Device | None] = {}
        players, bots, devices = self.sitting.players, self.bots.by_seat, self._devices.by_key
        for seat in self.pacing.racers():
            if seat in bots:
                rivals[seat] = None
            elif (key := players[seat].key) and (device := devices.get(key)) and device.present:
                rivals[seat] = device
        return rivals

    def _give_verdict(self, referee: Referee, now: float) -> None:
        claim = referee.held.pop(0)
        action = self.pacing.settle(claim.action, referee.following(claim))
        mistake, number = self.pacing.is_mistake(action), len(self.game.history)
        bot_moves = self.bots.moves()
        try:
            if referee.is_frozen(claim):
                raise Refused("frozen", "the seat is frozen after a mistake")
            self._photograph(claim.action, claim.ms)
            self._play(action, None if claim.seat is None else claim.ms, now, claim.asker)
        except Refused as refusal:
            if claim.asker:
                self._reply(claim.asker, refusal)
            return
        if mistake:
            referee.freeze(claim)
        elif self._camera:
            self._camera.lead(action, claim.ms, number)
        if self.running and not self.referee:
            for beaten in referee.held:
                self._photograph(beaten.action, beaten.ms)
            for due_at, move in bot_moves:
                self._photograph(move, due_at - referee.opened_at)

    def _photograph(self, action: Action, ms: float) -> None:
        if self._camera and (finish := self._camera.chase(action, ms)):
            self._table.write(journal.Photographed(finish))
            self.changed = True

    def _end_race(self, refusal: Refused) -> None:
        referee, self.referee = self.referee, None
        for claim in referee.held if referee else ():
            if claim.asker:
                self._reply(claim.asker, refusal)

    def _even_out(self) -> None:
        if not (self._table.setup.even_out and self.pacing.handicap):
            return
        gains = [a - b for a, b in zip(self.game.scores, self._scores_before_race, strict=True)]
        before = self.sitting.handicaps_ms()
        after = evened_out(before, gains, self.pacing.handicap)
        if after != before:
            players = zip(self.sitting.players, after, strict=True)
            here = {player.id: ms for player, ms in players if player.id in self._table.players}
            self._table.write(journal.Handicapped(here))

    # Bots

    def _bot_free_at(self, seat: int, now: float) -> float | None:
        return self.referee.free_at(seat, now) if self.referee else now

    def _move_bot(self, now: float) -> None:
        seat, due_at, action = self.bots.take_next()
        if self.referee and self.pacing.races(action):
            self.referee.enter(action, seat, due_at - self.referee.opened_at, now)
        else:
            with suppress(Refused):
                self._play(action, None, now)
