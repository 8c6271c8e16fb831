"""Who has been told what, and who is due an update."""

from math import inf

from msgspec.structs import replace

from lookalive.room import screens
from lookalive.room.devices import Devices
from lookalive.room.ledger import Ledger
from lookalive.room.match import Match
from lookalive.room.player import Player
from lookalive.room.returns import Returns
from lookalive.wire.updates import RoomView, Update


class Broadcast:
    def __init__(self, code: str, ledger: Ledger, devices: Devices, returns: Returns) -> None:
        self.people_changed = True
        self.spectators_due_at = inf
        """When spectators get a reveal that is being held back from them."""
        self._code, self._ledger, self._devices, self._returns = code, ledger, devices, returns
        self._view: RoomView | None = None
        self._unshown: object = None
        """What the view leaves out, and each device's own copy of it depends on."""
        self._revision = -1

    def updates(
        self, seq: int, match: Match | None, host: Player | None, now: float
    ) -> list[tuple[int, Update]]:
        """What each socket has not yet been told."""
        view, room_changed = self._room_view(match, host)
        if view.paused or view.waiting:
            match = None
        spectators_at = match.referee.spectators_at if match and match.referee else now
        overdue, self.spectators_due_at = self.spectators_due_at < inf, inf
        changed = match is not None and match.changed
        play_view = None
        updates = []
        for device in self._devices.by_socket.values():
            room = play = aid = None
            if room_changed or device.fresh:
                room = self._own_view(view, device.key, host)
            if now < spectators_at and not device.seats:
                self.spectators_due_at = spectators_at
            elif match and (changed or room or (overdue and not device.seats)):
                play_view = play_view or screens.play_views(match, now)
                play = play_view(device)
                if device.aided != view.games and device.seats:
                    aid, device.aided = match.pacing.aid(), view.games
            if room and device.present and device.key in self._devices.played_for:
                self._devices.played_for.remove(device.key)
                room = replace(room, played_for_you=True)
            if device.answers:
                updates.append((device.socket, Update(seq, room, play, aid, tuple(device.answers))))
                device.answers.clear()
            elif room or play:
                updates.append((device.socket, Update(seq, room, play, aid)))
            device.fresh = False
        if match:
            match.changed = False
        return updates

    def _own_view(self, view: RoomView, key: str, host: Player | None) -> RoomView:
        yours = [player.id for player in self._ledger.players_of(key)]
        former = self._returns.shown_to(key, is_host=host is not None and host.key == key)
        presides, in_class = key == self._ledger.presider, self._ledger.in_class(key)
        return replace(view, yours=yours, former=former, presides=presides, in_class=in_class)

    def _places_in_class(self) -> object:
        return self._ledger.in_class("") and {*map(self._ledger.in_class, self._devices.by_key)}

    def _room_view(self, match: Match | None, host: Player | None) -> tuple[RoomView, bool]:
        """The view, and whether it is news."""
        ledger, shown = self._ledger, self._view
        if (
            shown is not None
            and shown.scores is None
            and not self.people_changed
            and self._revision == ledger.revision
            and shown.phase == screens.phase_of(match)
        ):
            return shown, False
        view = screens.room_view(self._code, ledger, self._devices, match, host)
        keys = [player.key for player in ledger.players.values()]
        unshown = keys, ledger.presider, self._returns.asking, self._places_in_class()
        changed = view != shown or unshown != self._unshown
        self._view, self._unshown, self._revision = view, unshown, ledger.revision
        self.people_changed = False
        return view, changed
