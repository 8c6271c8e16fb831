"""The owner of a race: it orders claims by reaction time, whatever order they arrive in."""

from collections.abc import Callable
from math import inf
from random import Random
from typing import NamedTuple

from lookalive.games.actions import CLOSE, Action, SeatAction
from lookalive.games.help import AnyHelp
from lookalive.games.pacing import AnyPacing, Race
from lookalive.record import PhotoFinish
from lookalive.room import journal
from lookalive.room.bots import Bots
from lookalive.room.devices import Asker, Device, Devices
from lookalive.room.handicaps import even_out
from lookalive.room.ledger import Ledger
from lookalive.room.link import Stamp
from lookalive.room.race.claims import Claim, Claims
from lookalive.room.race.panel import Panel
from lookalive.room.race.photo_finishes import PhotoFinishes
from lookalive.room.race.slips import Slips
from lookalive.room.sitting import Sitting
from lookalive.wire.commands import Act
from lookalive.wire.refusals import Refused

MAX_HELD_CLAIMS = 16
"""For each seat."""
SAME_FRAME_MS = 17
"""Touches that a shared screen reports together arrive within this time of each other."""

Reply = Callable[[Asker, Refused | None], None]
Play = Callable[[Action, float | None, float, Asker | None], None]
"""Takes an action into the game, with its reaction time, the time now, and who asked."""


class Venue(NamedTuple):
    """What all the races of one game share."""

    ledger: Ledger
    sitting: Sitting
    pacing: AnyPacing
    help: AnyHelp
    slips: Slips
    devices: Devices
    bots: Bots
    rng: Random
    reply: Reply
    play: Play


class Referee:
    """Judges one racing step, from its count to its last verdict.

    The race opens anew, under a new `id`, after each interruption. The referee outlives it, because
    the runner-up of a photo finish is often still on the way.
    """

    def __init__(self, step_id: str, terms: Race, venue: Venue) -> None:
        self.step_id = step_id
        self.id: str | None = None
        """None until the race has opened."""
        self.racing = False
        """The race is on the screens."""
        self.photo_finish: PhotoFinish | None = None
        self.head_starts_ms: dict[int, int] = {}
        self._terms, self._venue = terms, venue
        self._finished = self._taken_over = False
        self._openings: dict[str, bool] = {}
        """By id: whether an outage ended it, so that its players may have raced on unheard."""
        self._opened_at = 0.0
        self._claims = Claims(terms, None, (), {})
        self._panel: Panel
        self._finishes: PhotoFinishes
        """These three are those of the latest opening. Nothing reaches the last two before one."""
        self._carried: list[Claim] = []
        self._scores_before = venue.sitting.game.scores

    def open(self, now: float) -> float:
        """Returns how long the last of its players must wait to begin."""
        venue = self._venue
        self._refuse(self._claims.held, Refused("paused", "the race began again before a verdict"))
        frozen_ms = self._claims.still_frozen_ms() if self.id else self._take_terms()
        self.id = f"{self.step_id}.{venue.rng.getrandbits(24):x}"
        self.racing, self._opened_at, self._openings[self.id] = True, now, False
        self._claims = Claims(self._terms, venue.pacing.handicap, self._held_back_ms(), frozen_ms)
        self._panel = Panel(self.id, venue.devices, now)
        self._finishes = PhotoFinishes(self._claims, venue.pacing)
        while self._carried:
            self._hold_carried(self._carried.pop(), now)
        return max(self._claims.frozen_until_ms.values(), default=0)

    def _held_back_ms(self) -> list[int]:
        """By seat: its own handicap, and the head starts of those who have a longer one."""
        longest_ms = max(self.head_starts_ms.values(), default=0)
        return [
            ms + longest_ms - self.head_starts_ms.get(seat, 0)
            for seat, ms in enumerate(self._venue.sitting.handicaps_ms())
        ]

    def _take_terms(self) -> dict[int, float]:
        """Once for all openings: settle the head starts, and return who begins frozen."""
        help, slips = self._venue.help, self._venue.slips
        freezes = slips.begin_race()
        self.head_starts_ms = {
            seat: 0 if slips.is_careless(seat) else help.head_start_ms(seat) for seat in help.behind
        }
        return {seat: times * self._terms.freeze_ms for seat, times in freezes.items()}

    def take_over(self) -> None:
        """The room has been loaded anew, and the race may have been open under an unknown id."""
        self._taken_over = True

    def interrupt(self, now: float, *, by_pause: bool) -> None:
        """Reactions made before now still get their verdicts, until the race opens again."""
        if self.racing and self.id:
            self._cut_off(now)
            self._openings[self.id] = not by_pause
        self.racing = False

    def close(self, now: float) -> None:
        """Time is up, after every reaction made so far, however lag or a handicap delays it."""
        self._cut_off(now)
        self._claims.hold(Claim(CLOSE, None, self._claims.cut_off_ms))

    def finish(self) -> None:
        """The game has moved on."""
        self.call_off(Refused("too-late", "the race was over by then"))
        ledger, handicap = self._venue.ledger, self._venue.pacing.handicap
        if ledger.setup.even_out and handicap:
            even_out(ledger, self._venue.sitting, self._scores_before, handicap)

    def call_off(self, refusal: Refused) -> None:
        self.racing, self._finished = False, True
        self._refuse([*self._claims.held, *self._carried], refusal)

    def drop_claims_of(self, key: str) -> None:
        for claims in (self._claims.held, self._carried):
            own = [claim for claim in claims if claim.asker and claim.asker.key == key]
            claims[:] = [claim for claim in claims if claim not in own]
            self._refuse(own, Refused("too-late", "the seat was given up before a verdict"))

    # Claims

    def claim(
        self, device: Device, command: Act, action: SeatAction, stamp: Stamp | None, now: float
    ) -> None:
        """Hold a player's claim. The reply comes with its verdict."""
        seat, asker = action.seat, Asker(device.key, command.id)
        stamp = stamp if stamp and stamp.race == command.stage == self.id else None
        if self._finished:
            if stamp:
                self._photograph(
                    action, self._panel.witness(device, now).estimate(command.ms, stamp)
                )
            raise Refused("too-late", "the race was over by then")
        own = [claim for claim in (*self._claims.held, *self._carried) if claim.seat == seat]
        if any(claim.asker == asker for claim in own):
            return
        if len(own) >= MAX_HELD_CLAIMS:
            raise Refused("frozen", "too many of this seat's claims wait for a verdict")
        if stamp:
            witness, thaw_ms = self._panel.witness(device, now), self._claims.thaw_ms(seat)
            ms = witness.believe(command.ms, stamp, thaw_ms, now)
            if ms <= self._claims.cut_off_ms:
                self._hold(action, seat, ms, now, asker, shared=len(device.seats) > 1)
                return
        self._require_outage(command.stage, shown=stamp is not None)
        carried = Claim(action, seat, 0, lot=command.ms or 0, asker=asker, timed=False)
        if self.racing:
            self._hold_carried(carried, now)
        else:
            self._carried.append(carried)

    def claim_for_bot(self, action: Action, seat: int, made_at: float, now: float) -> None:
        if made_at - self._opened_at <= self._claims.cut_off_ms:
            self._hold(action, seat, made_at - self._opened_at, now, None, shared=False)

    def _hold(
        self, action: Action, seat: int, ms: float, now: float, asker: Asker | None, *, shared: bool
    ) -> None:
        not_before = now + max(self._terms.settle_ms, SAME_FRAME_MS if shared else 0)
        self._claims.hold(Claim(action, seat, ms, self._venue.rng.random(), not_before, asker))

    def _require_outage(self, race_id: str, *, shown: bool) -> None:
        """Only an outage carries a claim over from one opening of the race to the next."""
        if self._venue.ledger.paused:
            raise Refused("paused", "the game is paused")
        if race_id == self.id and self.racing and not shown:
            raise Refused("not-now", "the race has not been revealed to this device")
        if self.closing or not self._openings.get(race_id, self._taken_over):
            raise Refused("too-late", "the race was over by then")

    def _hold_carried(self, claim: Claim, now: float) -> None:
        """Ahead of any new claim. Among themselves, their own times stand in for lots."""
        assert claim.seat is not None
        claim.ms = max(now - self._opened_at, self._claims.thaw_ms(claim.seat))
        self._claims.hold(claim)

    # Verdicts

    def take_answer(self, device: Device, ms: float, stamp: Stamp | None, now: float) -> None:
        self._panel.witness(device, now).take_answer(ms, stamp, now)

    def ask_rivals(self, now: float) -> float:
        """Ask each seat that could still beat the first claim, and return when its verdict is due.

        Nobody waits for a device that is gone, hidden or silent.
        """
        claims, venue = self._claims, self._venue
        if self._finished or not claims.held:
            return inf
        first = claims.held[0]
        harmless = not self._terms.mistakes_cost and venue.pacing.is_mistake(first.action)
        due_at, to_pass_ms = first.not_before, dict[Device, float]()
        for seat in venue.pacing.racers():
            if (ms := claims.to_beat_ms(seat)) is None:
                continue
            if seat in venue.bots.by_seat:
                due_at = max(due_at, self._opened_at + ms if seat != first.seat else -inf)
            elif not harmless and (
                device := venue.devices.present(venue.sitting.players[seat].key)
            ):
                to_pass_ms[device] = max(ms, to_pass_ms.get(device, ms))
        for device, ms in to_pass_ms.items():
            due_at = max(due_at, self._panel.ask(device, ms, now))
        return due_at

    def give_verdict(self, now: float) -> None:
        """On the first claim held."""
        claims, venue = self._claims, self._venue
        claim = claims.held.pop(0)
        action = venue.pacing.settle(claim.action, claims.following(claim))
        mistake, number = venue.pacing.is_mistake(action), len(venue.sitting.game.history)
        bot_moves = venue.bots.moves()
        try:
            if claim.seat is not None and claims.is_frozen(claim.seat, claim.ms):
                raise Refused("frozen", "the seat must still wait")
            if not self.racing and claims.is_cut_short(claim):
                raise Refused("paused", "the game was paused before the handicap had run out")
            if claim.timed and not mistake:
                self._photograph(action, claim.ms)
            venue.play(action, claims.reaction_ms(claim), now, claim.asker)
        except Refused as refusal:
            self._refuse([claim], refusal)
            if refusal.reason == "try-again":
                self._freeze(claim)
            return
        if mistake:
            self._freeze(claim)
        elif claim.timed:
            self._finishes.lead(action, claim.ms, number)
        if self._finished:
            for beaten in (other for other in claims.held if other.timed):
                self._photograph(beaten.action, beaten.ms)
            for due_at, move in bot_moves:
                self._photograph(move, due_at - self._opened_at)

    def _freeze(self, claim: Claim) -> None:
        if claim.seat is not None and self._terms.freeze_ms:
            ms = self._venue.slips.note(claim.seat) * self._terms.freeze_ms
            self._claims.frozen_until_ms[claim.seat] = claim.ms + ms

    def _photograph(self, action: Action, ms: float) -> None:
        ledger = self._venue.ledger
        if ledger.sitting is self._venue.sitting and (finish := self._finishes.chase(action, ms)):
            ledger.write(journal.Photographed(finish))
            self.photo_finish = finish

    def _refuse(self, claims: list[Claim], refusal: Refused) -> None:
        for claim in claims:
            if claim.asker:
                self._venue.reply(claim.asker, refusal)

    def _cut_off(self, now: float) -> None:
        self._claims.cut_off_ms = min(self._claims.cut_off_ms, now - self._opened_at)

    # What the room may know of a race that is on the screens

    @property
    def closing(self) -> bool:
        return self.racing and self._claims.cut_off_ms < inf

    @property
    def spectators_at(self) -> float:
        return self._panel.spectators_at

    def going_out(self, now: float) -> None:
        self._panel.going_out(now)

    def is_frozen(self, seat: int, now: float) -> bool:
        return self._claims.is_frozen(seat, now - self._opened_at)

    def frozen_on_stopwatch(self, device: Device) -> dict[int, int]:
        """By seat: when its freeze ends, on this device's stopwatch."""
        frozen = self._claims.frozen_until_ms
        joined_ms = self._panel.joined_ms(device) if frozen else 0
        return {seat: round(ms - joined_ms) for seat, ms in frozen.items()}

    def free_at(self, seat: int, now: float) -> float | None:
        """When a seat can begin a move; None while it waits for a verdict."""
        if any(claim.seat == seat for claim in self._claims.held):
            return None
        return max(now, self._opened_at + self._claims.thaw_ms(seat))
