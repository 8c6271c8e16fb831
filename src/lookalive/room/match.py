"""One game in time: its steps, their time limits and its bots, for whichever game it is."""

from contextlib import suppress
from functools import cached_property, partial
from math import inf
from random import Random

from msgspec import convert

from lookalive.awards import Honours, honours
from lookalive.games.actions import Action, SeatAction
from lookalive.games.bot import AnyBot
from lookalive.games.errors import IllegalAction
from lookalive.record import PhotoFinish
from lookalive.room import journal
from lookalive.room.absences import Absences
from lookalive.room.bots import Bots
from lookalive.room.devices import Asker, Device, Devices
from lookalive.room.ledger import Ledger
from lookalive.room.link import Stamp
from lookalive.room.race.referee import Referee, Reply, Venue
from lookalive.room.race.slips import Slips
from lookalive.room.schedule import Schedule
from lookalive.room.sitting import Sitting
from lookalive.wire.commands import Act
from lookalive.wire.refusals import Refused

MAX_ACTIONS = 20_000
TOO_LONG = f"a game may take at most {MAX_ACTIONS} actions, so this one is given up"


class Match:
    """Nothing here is stored. After a crash or a pause, the step in progress begins again."""

    def __init__(
        self,
        ledger: Ledger,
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
        self.help = sitting.kit.help(self.game, sitting.setup.preset, self.pacing.settings)
        self.bots = Bots(self.game, self.help, tempo)
        self.absences = Absences(sitting, self.pacing, devices, tempo)
        self.running = False
        self.changed = True
        """The screens are out of date."""
        self._ledger, self._reply, self._rng, self._tempo = ledger, reply, rng, tempo
        self._venue = Venue(
            ledger,
            sitting,
            self.pacing,
            self.help,
            Slips(),
            devices,
            self.bots,
            rng,
            reply,
            self._play,
        )
        self._referee: Referee | None = None
        """The present step's, if that is a race."""
        self._last_referee: Referee | None = None
        """Of the race that opened last, which may be long over."""
        self._set_step(0, resumed=True)
        if self._referee and self.game.history:
            self._referee.take_over()

    @property
    def covered(self) -> bool:
        return self.schedule.covered

    @property
    def open(self) -> bool:
        return self.running and self.schedule.open and not self.schedule.covered

    @property
    def referee(self) -> Referee | None:
        """While a race is on the screens."""
        return self._referee if self._referee and self._referee.racing else None

    @property
    def photo_finish(self) -> PhotoFinish | None:
        """None in an open race, where it would tell which tries were right."""
        last = self._last_referee
        return last.photo_finish if last and not last.racing else None

    @cached_property
    def honours(self) -> list[Honours]:
        """Once the game is over."""
        helped = {*self.sitting.little(), *self.help.forgiven}
        return honours(self.game, self.sitting.timing, helped)

    @property
    def can_wait(self) -> bool:
        """Whether to stand still now would cut no race, night or result short."""
        step, scene = self.schedule.step, self.schedule.scene
        return not self.running or (scene.covers if scene else not (step.race or step.fixed))

    @property
    def stage_id(self) -> str:
        """Outside races it is the same after a crash, so that a resent action still counts."""
        if (referee := self.referee) and referee.id:
            return referee.id
        scene = self.schedule.scene
        return f"{self._step_id}.{scene.name}" if scene else self._step_id

    def seat_bot(self, seat: int, bot: AnyBot | None) -> None:
        """Put a bot in a seat, or with None take it out."""
        self.bots.seat(seat, bot)
        if bot:
            bot.see(self.bots.view(seat, covered=self.covered))

    def run(self, now: float) -> None:
        """Start the clocks, or keep them going under the room's present time limits."""
        if self.running:
            self.changed |= self.schedule.relimit(self._ledger.setup.time_limits, now)
        else:
            self.running = True
            self._begin_step(now, resumed=True)

    def halt(self, now: float) -> None:
        """Stop the clocks. Claims that were made before now still get their verdicts."""
        self.running, self.changed = False, True
        if self._referee:
            self._referee.interrupt(now, by_pause=self._ledger.paused)
        self._set_step(now, resumed=True)

    def abandon(self) -> None:
        self.running = False
        if self._referee:
            self._referee.call_off(Refused("too-late", "the game was stopped"))
        self._referee = None

    def let_go(self, key: str) -> None:
        """A device leaves for another table, where no verdict of this one would find it."""
        if self._referee:
            self._referee.drop_claims_of(key)

    def act(
        self, device: Device, command: Act, action: SeatAction, stamp: Stamp | None, now: float
    ) -> None:
        """Take a player's action, or hand it to the referee."""
        if self.pacing.races(action) and (referee := self._referee_of(command.stage)):
            finish = self.photo_finish
            try:
                referee.claim(device, command, action, stamp, now)
            finally:
                self.changed |= self.photo_finish is not finish
            return
        self._require_open(command.stage)
        if self.referee and self.referee.is_frozen(action.seat, now):
            raise Refused("frozen", "the seat must still wait")
        schedule, queue = self.schedule, self._queued()
        self._play(action, None, now, Asker(device.key, command.id))
        if self.schedule is schedule and self._queued() < queue:
            schedule.restart_clock(now)

    def take_answer(
        self, device: Device, race: str, ms: float, stamp: Stamp | None, now: float
    ) -> None:
        """A device's stopwatch has passed this time."""
        if device.seats and self._last_referee and self._last_referee.id == race:
            self._last_referee.take_answer(device, ms, stamp, now)

    def go_on(self, stage: str) -> None:
        """Wait no longer for those whose move it is and who are away."""
        self._require_open(stage)
        self.absences.skip(self.schedule)
        self.changed = True

    def advance(self, now: float) -> float:
        """Do all that is due, and return when the next thing will be."""
        while True:
            referee = self._referee
            verdict_at = referee.ask_rivals(now) if referee else inf
            bot_at = self._plan_bots(now) if self.bots.by_seat and self.open else inf
            time_up_at = self._time_up_at() if self.running else inf
            due_at = min(bot_at, verdict_at, time_up_at)
            if due_at > now:
                return due_at
            if bot_at == due_at:
                self._move_bot(now)
            elif referee and verdict_at == due_at:
                referee.give_verdict(now)
            else:
                self._time_up(now)

    @property
    def _step_id(self) -> str:
        return f"{self._ledger.games}.{self.schedule.step.name}.{self.schedule.step.number}"

    def _referee_of(self, stage: str) -> Referee | None:
        """The present step's also judges its race's earlier openings, as before a crash."""
        if self._last_referee and stage == self._last_referee.id:
            return self._last_referee
        step_id, _, last_part = stage.rpartition(".")
        in_a_scene = any(scene.name == last_part for scene in self.schedule.step.scenes)
        return self._referee if step_id == self._step_id and not in_a_scene else None

    def _queued(self) -> set[int]:
        """The awaited seats whose turn has not come, because another on their device is first."""
        step, players = self.schedule.step, self.sitting.players
        if step.race or step.fixed:
            return set()
        awaited = [seat for seat in self.pacing.awaited() if seat not in self.bots.by_seat]
        first_on = {players[seat].key: seat for seat in reversed(awaited)}
        return set(awaited) - set(first_on.values())

    def _require_open(self, stage: str) -> None:
        if self._ledger.paused:
            raise Refused("paused", "the game is paused")
        if not self.open or stage != self.stage_id:
            raise Refused("too-late", "the game has moved on from that stage")

    def _set_step(self, now: float, *, resumed: bool) -> None:
        self.help.take_stock(self.sitting.little())
        step = self.help.stretch(self.pacing.step())
        self.schedule = Schedule(step, self._tempo, now, resumed=resumed)
        self.bots.forget_moves()
        if step.race and not self._referee:
            self._referee = Referee(self._step_id, step.race, self._venue)

    def _begin_step(self, now: float, *, resumed: bool = False) -> None:
        self._set_step(now, resumed=resumed)
        if self.schedule.scene:
            self._show()
        else:
            self._move_on(now)

    def _move_on(self, now: float) -> None:
        schedule = self.schedule
        schedule.move_on(self._ledger.setup.time_limits, now)
        if schedule.open and self._referee and self.running:
            schedule.extend(self._referee.open(now))
            self._last_referee = self._referee
        self._show()

    def _time_up_at(self) -> float:
        schedule = self.schedule
        if not schedule.open or schedule.step.fixed or self.game.over:
            return schedule.ends_at
        if self._referee and self._referee.closing:
            return inf
        return min(schedule.closes_at, self.absences.given_up_at(schedule))

    def _time_up(self, now: float) -> None:
        schedule = self.schedule
        if not schedule.open:
            self._move_on(now)
        elif self._referee:
            self._referee.close(now)
        else:
            self.absences.note_time_out()
            queue = self._queued()
            while self.open and self.schedule is schedule:
                if queue and self.pacing.awaited()[0] in queue:
                    schedule.restart_clock(now)
                    return
                self._play(self._move_for_the_idle(), None, now)
            if self.running and self.schedule is schedule:
                self._begin_step(now)

    def _move_for_the_idle(self) -> Action:
        action = self.pacing.on_time_out(self._rng)
        if self.help.idle or not isinstance(action, SeatAction):
            return action
        offered = self.help.offered(action.seat, self.game.legal_actions(action.seat))
        return action if action in offered else self._rng.choice(offered)

    def _play(
        self, action: Action, ms: float | None, now: float, asker: Asker | None = None
    ) -> None:
        if self.help.forbids(action):
            raise Refused("not-there", "a little player was promised that this would not happen")
        if self.help.lets_pass(action):
            self._show()
            raise Refused("try-again", "that is wrong, and a little player may try again")
        try:
            self._ledger.write(journal.Acted(action, ms if ms is None else round(ms, 1)))
        except IllegalAction as error:
            raise Refused(error.fault, str(error)) from error
        endless = len(self.game.history) >= MAX_ACTIONS and not self.game.over
        if asker:
            self._reply(asker, Refused("game-too-long", TOO_LONG) if endless else None)
        was, step = self.schedule.step, self.pacing.step()
        if endless:
            self.abandon()
            self._ledger.write(journal.Stopped())
        elif (step.name, step.number) == (was.name, was.number):
            self._show()
        elif was.fixed and now < self.schedule.ends_at:
            self.schedule.covered = True
            self._show()
        else:
            if self._referee:
                self._referee.finish()
                self._referee = None
            self._begin_step(now, resumed=not self.running)

    def _show(self) -> None:
        self.changed = True
        if self.bots.by_seat:
            self.bots.show(covered=self.covered)

    def _plan_bots(self, now: float) -> float:
        referee = self._referee
        self.bots.plan(partial(referee.free_at, now=now) if referee else lambda _: now)
        return self.bots.due_at()

    def _move_bot(self, now: float) -> None:
        seat, due_at, action = self.bots.take_next()
        if self._referee and self.pacing.races(action):
            self._referee.claim_for_bot(action, seat, due_at, now)
        else:
            with suppress(Refused):
                self._play(action, None, now)
