"""One race, from its reveal to its last verdict."""

from collections.abc import Callable
from math import inf

from lookalive.games.actions import Action, SeatAction
from lookalive.games.pacing import AnyPacing
from lookalive.record import PhotoFinish
from lookalive.room import journal
from lookalive.room.bots import Bots
from lookalive.room.camera import Camera
from lookalive.room.devices import Device, Devices
from lookalive.room.handicaps import even_out
from lookalive.room.link import Stamp
from lookalive.room.referee import Asker, Referee
from lookalive.room.table import Sitting, Table
from lookalive.wire.commands import Act
from lookalive.wire.refusals import Refused

MAX_HELD_CLAIMS = 16
"""For each seat."""

Reply = Callable[[Asker, Refused | None], None]
Play = Callable[[Action, float | None, float, Asker | None], None]
"""Takes an action into the game, with its reaction time, the time now, and who asked."""


class Heat:
    """It outlives its race, because the runner-up of a photo finish is often still on the way."""

    def __init__(
        self,
        referee: Referee,
        table: Table,
        sitting: Sitting,
        pacing: AnyPacing,
        devices: Devices,
        bots: Bots,
        reply: Reply,
    ) -> None:
        self.referee = referee
        self.open = True
        self.photo_finish: PhotoFinish | None = None
        self.spectators_at = inf
        """A TV must not show the reveal before the slowest phone, or its neighbours would gain."""
        self._table, self._sitting, self._pacing = table, sitting, pacing
        self._devices, self._bots, self._reply = devices, bots, reply
        self._camera = Camera(referee, pacing)
        self._scores_before = sitting.game.scores

    def going_out(self, now: float) -> None:
        """Views of the race are about to be sent. A device's stopwatch starts with its first."""
        devices = self._devices.by_socket.values()
        if self.spectators_at == inf:
            self.referee.sent_at = now
            reaches_ms = [d.link.reach_ms for d in devices if d.seats and d.present]
            self.spectators_at = now + max(reaches_ms, default=0)
            return
        for device in devices:
            if device.fresh:
                self.referee.join_late(device, now)

    def claim(
        self, device: Device, command: Act, action: SeatAction, stamp: Stamp | None, now: float
    ) -> None:
        """Hold a player's claim. The reply comes with its verdict."""
        referee, asker = self.referee, Asker(device.key, command.id)
        own = [claim for claim in referee.held if claim.seat == action.seat]
        if self.open and any(claim.asker == asker for claim in own):
            return
        if stamp is None or stamp.race != referee.id:
            raise Refused("not-now", "the race has not been revealed to this device")
        if len(own) >= MAX_HELD_CLAIMS:
            raise Refused("frozen", "too many of this seat's claims wait for a verdict")
        ms = referee.believe(device, command.ms, stamp.elapsed_ms)
        if not self.open:
            self._photograph(action, ms)
        if not self.open or ms > referee.cut_off_ms:
            raise Refused("too-late", "the race was over by then")
        referee.enter(action, action.seat, ms, now, asker, shared=len(device.seats) > 1)

    def verdict_at(self) -> float:
        """Nobody waits for a dead or hidden device."""
        rivals: dict[int, Device | None] = {}
        players, bots, devices = self._sitting.players, self._bots.by_seat, self._devices.by_key
        for seat in self._pacing.racers():
            if seat in bots:
                rivals[seat] = None
            elif (key := players[seat].key) and (device := devices.get(key)) and device.present:
                rivals[seat] = device
        return self.referee.due_at(rivals)

    def give_verdict(self, play: Play, now: float) -> None:
        """On the first claim held."""
        referee, pacing = self.referee, self._pacing
        claim = referee.held.pop(0)
        action = pacing.settle(claim.action, referee.following(claim))
        mistake, number = pacing.is_mistake(action), len(self._sitting.game.history)
        bot_moves = self._bots.moves()
        try:
            if claim.seat is not None and referee.is_frozen(claim.seat, claim.ms):
                raise Refused("frozen", "the seat must still wait")
            if referee.is_premature(claim):
                raise Refused("paused", "the game was paused before the handicap had run out")
            if not mistake:
                self._photograph(action, claim.ms)
            play(action, referee.reaction_ms(claim), now, claim.asker)
        except Refused as refusal:
            if claim.asker:
                self._reply(claim.asker, refusal)
            return
        if mistake:
            referee.freeze(claim)
        else:
            self._camera.lead(action, claim.ms, number)
        if not self.open:
            for beaten in referee.held:
                self._photograph(beaten.action, beaten.ms)
            for due_at, move in bot_moves:
                self._photograph(move, due_at - referee.opened_at)

    def finish(self) -> None:
        """The game has moved on."""
        self.call_off(Refused("too-late", "the race was over by then"))
        if self._table.setup.even_out and self._pacing.handicap:
            even_out(self._table, self._sitting, self._scores_before, self._pacing.handicap)

    def call_off(self, refusal: Refused) -> None:
        self.open = False
        for claim in self.referee.held:
            if claim.asker:
                self._reply(claim.asker, refusal)

    def _photograph(self, action: Action, ms: float) -> None:
        if self._table.sitting is self._sitting and (finish := self._camera.chase(action, ms)):
            self._table.write(journal.Photographed(finish))
            self.photo_finish = finish
