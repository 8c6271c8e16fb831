"""The devices in a race, and the questions that are put to them."""

from math import inf

from lookalive.room.devices import Device, Devices
from lookalive.room.race.witness import Witness
from lookalive.wire.updates import Question


class Panel:
    """A `Witness` for each device that has been shown the race."""

    def __init__(self, race_id: str, devices: Devices, now: float) -> None:
        self.race_id = race_id
        self.spectators_at = inf
        """A TV must not show the reveal before the slowest phone, or its neighbours would gain."""
        self._devices = devices
        self._sent_at = now
        self._witnesses: dict[int, Witness] = {}
        for device in devices.by_socket.values():
            if device.seats:
                devices.leeway(device.key).refill()
                self.witness(device, now)

    def going_out(self, now: float) -> None:
        """Views of the race are about to be sent. A device's stopwatch starts with its first."""
        devices = self._devices.by_socket.values()
        if self.spectators_at == inf:
            # A commit can make this later than the opening.
            self._sent_at = now
            reaches_ms = [d.link.reach_ms for d in devices if d.seats and d.present]
            self.spectators_at = now + max(reaches_ms, default=0)
        for device in devices:
            # A spectator may be given a seat in mid-race.
            unseen = device.socket not in self._witnesses and now >= self.spectators_at
            if unseen or (device.fresh and device.seats):
                self.witness(device, now).joined_ms = now - self._sent_at

    def witness(self, device: Device, now: float) -> Witness:
        if (witness := self._witnesses.get(device.socket)) is None:
            witness = Witness(device, self._devices.leeway(device.key), now - self._sent_at)
            self._witnesses[device.socket] = witness
        return witness

    def joined_ms(self, device: Device) -> float:
        return witness.joined_ms if (witness := self._witnesses.get(device.socket)) else 0

    def ask(self, device: Device, ms: float, now: float) -> float:
        """Ask it to say when it has passed a time, and return until when to wait for that."""
        witness = self.witness(device, now)
        if witness.has_passed(ms):
            return now
        if witness.ask(ms, could_answer_at=max(now, self._sent_at + ms)):
            self._devices.questions[device] = Question(self.race_id, ms - witness.joined_ms)
        return witness.keep_waiting_until(now)
