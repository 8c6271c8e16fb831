"""What each device is shown."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Literal

from msgspec.structs import replace

from lookalive.room.devices import Device, Devices
from lookalive.room.ledger import Ledger
from lookalive.room.match import Match
from lookalive.room.player import Player
from lookalive.room.seating import first_seat, next_seats
from lookalive.room.setup import is_customised
from lookalive.room.sitting import little_seats
from lookalive.wire.updates import PlayerView, PlayView, Quality, RoomView, Stage


def phase_of(match: Match | None) -> Literal["lobby", "playing", "over"]:
    if match is None:
        return "lobby"
    return "over" if match.game.over and not match.schedule.scene else "playing"


def room_view(
    code: str, ledger: Ledger, devices: Devices, match: Match | None, host: Player | None
) -> RoomView:
    """The same for all, but that what differs by device is left empty."""

    def player_view(player: Player, *, helped: bool = False) -> PlayerView:
        device = devices.by_key.get(player.key) if player.key else None
        quality: Quality = device.quality if device else "away" if player.key else "good"
        stand_in = player.key is not None and player.bot is not None
        bot = None if stand_in else player.bot
        handicap_ms = player.handicaps_ms.get(ledger.setup.game, 0)
        loading = device is not None and device.loading and device.watching
        return PlayerView(
            player.id,
            player.name,
            player.avatar,
            bot,
            stand_in,
            quality,
            handicap_ms,
            loading,
            player.little or helped,
            player.trophies,
        )

    sizes = ledger.kit.rules.table_sizes
    seats = next_seats(ledger, devices, sizes[-1])
    first = ledger.kit.help.first_seat(
        first_seat(ledger, seats), little_seats(seats, ledger.setup), len(seats)
    )
    seated, helped = (match.sitting.players, match.sitting.little()) if match else ([], {})
    waiting = match is not None and ledger.playing and not (match.running or ledger.paused)
    return RoomView(
        code=code,
        phase=phase_of(match),
        setup=ledger.setup,
        table_size=(sizes[0], sizes[-1]),
        handicap=ledger.kit.pacing.handicap,
        players=[player_view(ledger.players[player]) for player in ledger.order],
        next_seats=[player.id for player in seats],
        first=seats[first].id if seats else None,
        seats=[player_view(player, helped=seat in helped) for seat, player in enumerate(seated)],
        yours=[],
        former=[],
        host=host.id if host else None,
        locked=ledger.guests is not None,
        paused=ledger.paused,
        waiting=waiting,
        scores=match.game.scores if match and (ledger.paused or waiting) else None,
        games=ledger.games,
        has_record=ledger.finished is not None,
        record_pass=ledger.record_pass,
        customised=is_customised(ledger.setup),
        presides=False,
        tour=ledger.tour,
        in_class=None,
        honours=match.honours if match and phase_of(match) == "over" else [],
    )


def stage_of(match: Match, now: float) -> Stage:
    schedule = match.schedule
    scene, timed = schedule.scene, match.running and schedule.ends_at < inf
    return Stage(
        id=match.stage_id,
        name=scene.name if scene else schedule.step.name,
        # A fixed step stays open on the screens to its end, so that it shows nobody's haste.
        open=schedule.open,
        race=match.referee is not None,
        ms_left=max(0, round(schedule.ends_at - now)) if timed else None,
        ms_total=round(schedule.ends_at - schedule.began_at) if timed else None,
    )


def play_views(match: Match, now: float) -> Callable[[Device], PlayView]:
    """Works out once what all the screens share, and returns what gives each its own."""
    stage, referee = stage_of(match, now), match.referee
    view_of = match.game.viewer(covered=match.covered)
    finish, missed = match.photo_finish, match.absences.missed(match.schedule)

    def play_view(device: Device) -> PlayView:
        seats, frozen = device.seats, referee.frozen_on_stopwatch(device) if referee else {}
        if len(seats) == 1:
            return PlayView(stage, view_of(seats[0]), (), frozen, finish, missed)
        return PlayView(stage, view_of(None), tuple(map(view_of, seats)), frozen, finish, missed)

    def helped_view(device: Device) -> PlayView:
        seats, hint = device.seats, partial(match.help.hint, covered=match.covered)
        return replace(
            play_view(device),
            hint=hint(seats),
            hints=tuple(hint([seat]) for seat in seats) if len(seats) > 1 else (),
            head_starts_ms=referee.head_starts_ms if referee else {},
        )

    return play_view if match.help.idle else helped_view
