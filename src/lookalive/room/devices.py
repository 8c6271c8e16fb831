"""The devices that are connected to a room."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from math import inf

from lookalive.room.link import Link
from lookalive.wire.updates import Answer, Quality

GATHER_MS = 6_000
"""How long players get to find their way back when a room is loaded anew, as after a crash."""
GONE_HOME_MS = 300_000


def hash_key(key: str) -> str:
    """A room keeps only this, so that its journal opens no seat."""
    return sha256(key.encode()).hexdigest()[:24]


@dataclass(slots=True, eq=False)
class Device:
    socket: int
    key: str
    link: Link
    hidden: bool = False
    seats: tuple[int, ...] = ()
    """In the present game."""
    answers: list[Answer] = field(default_factory=list)
    """Not yet sent."""
    fresh: bool = True
    """It has been sent nothing yet."""
    aided: int = 0
    """The number of the last game whose aid it was sent."""

    @property
    def present(self) -> bool:
        return not self.hidden and not self.link.silent

    @property
    def quality(self) -> Quality:
        return "away" if self.hidden else self.link.quality


class Devices:
    """One device for each key, and since when each of the others has been away."""

    def __init__(self, now: float) -> None:
        self.by_key: dict[str, Device] = {}
        self.by_socket: dict[int, Device] = {}
        self.gone_home: set[str] = set()
        """Players' keys that have had no socket for minutes, or since an earlier occasion."""
        self._awoke_at = now
        self._away_since: dict[str, float] = {}

    def add(self, device: Device) -> None:
        self.by_key[device.key] = self.by_socket[device.socket] = device

    def remove(self, device: Device, now: float, *, had_players: bool) -> None:
        del self.by_key[device.key], self.by_socket[device.socket]
        if had_players:
            self._away_since.setdefault(device.key, now)
        else:
            self._away_since.pop(device.key, None)

    def note_presence(self, device: Device, now: float) -> None:
        if device.present:
            self._away_since.pop(device.key, None)
        else:
            self._away_since.setdefault(device.key, now)

    def away_since(self, key: str) -> float | None:
        """None for a device that is present."""
        device = self.by_key.get(key)
        return None if device and device.present else self._away_since.get(key, self._awoke_at)

    def count_heads(self, keys: Iterable[str], now: float) -> float:
        """Bring `gone_home` up to date, and return until when it holds if nobody comes or goes."""
        gone_at = {key: self._gone_at(key) for key in keys if key not in self.by_key}
        self.gone_home = {key for key, at in gone_at.items() if at <= now}
        return min((at for at in gone_at.values() if at > now), default=inf)

    def _gone_at(self, key: str) -> float:
        since = self._away_since.get(key)
        return self._awoke_at + GATHER_MS if since is None else since + GONE_HOME_MS
