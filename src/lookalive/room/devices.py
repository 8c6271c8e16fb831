"""The devices that are connected to a room."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from math import inf
from typing import NamedTuple

from lookalive.room.leeway import Leeway
from lookalive.room.link import Link
from lookalive.wire.updates import Answer, Quality, Question

GATHER_MS = 6_000
"""How long players get to find their way back when a room is loaded anew, as after a crash."""
GONE_HOME_MS = 300_000
MOST_MISSED_ANSWERS = 2
REMEMBERED_VISITORS = 200


def hash_key(key: str) -> str:
    """A room keeps only this, so that its journal opens no seat."""
    return sha256(key.encode()).hexdigest()[:24]


class Asker(NamedTuple):
    """A command that waits for its answer."""

    key: str
    id: str


@dataclass(slots=True, eq=False)
class Device:
    socket: int
    key: str
    link: Link
    askable: bool = False
    """It answers the referee's questions itself. Any other is asked by ping."""
    hidden: bool = False
    waited_for_from: float | None = None
    """While its page does not have the game's code: from when that stops a game."""
    left_behind: bool = False
    """The others chose not to wait for its loading."""
    seats: tuple[int, ...] = ()
    """In the present game."""
    answers: list[Answer] = field(default_factory=list)
    """Not yet sent."""
    fresh: bool = True
    """It has been sent nothing yet."""
    aided: int = 0
    """The number of the last game whose aid it was sent."""
    unheard: bool = False
    """Nothing has come from it since a verdict waited for it in vain."""
    missed_answers: int = 0
    """In a row."""

    @property
    def watching(self) -> bool:
        return not self.hidden and not self.link.silent

    @property
    def loading(self) -> bool:
        return self.waited_for_from is not None and bool(self.seats)

    @property
    def present(self) -> bool:
        return self.watching and not self.loading

    @property
    def quality(self) -> Quality:
        return "away" if self.hidden else self.link.quality

    @property
    def worth_waiting_for(self) -> bool:
        """One stall is forgiven when it ends. A habit is not, until an answer comes in time."""
        return not self.unheard and self.missed_answers < MOST_MISSED_ANSWERS

    def miss_answer(self) -> None:
        self.unheard = True
        self.missed_answers += 1

    def report(self, *, hidden: bool, loading: bool, wait_from: float) -> None:
        """What its page says of itself."""
        self.hidden = hidden
        if not loading:
            self.waited_for_from, self.left_behind = None, False
        elif self.waited_for_from is None:
            self.waited_for_from = wait_from


class Devices:
    """One device for each key, and since when each of the others has been away."""

    def __init__(self, now: float, idle_ms: float = 0) -> None:
        """Nobody had been in the room for `idle_ms` when it was loaded."""
        self.by_key: dict[str, Device] = {}
        self.by_socket: dict[int, Device] = {}
        self.questions: dict[Device, Question] = {}
        """Not yet sent."""
        self.played_for: set[str] = set()
        """The keys that have not yet been told that the room made a move while they were away."""
        self.gone_home: set[str] = set()
        """Players' keys that have had no socket for minutes."""
        self._awoke_at = now
        self._unseen_gone_at = now + max(GATHER_MS, GONE_HOME_MS - idle_ms)
        self._away_since: dict[str, float] = {}
        self._leeways: dict[str, Leeway] = {}
        """Of the latest visitors, in order of arrival."""

    @property
    def visitors(self) -> set[str]:
        """The keys that are here, or have been since the room was loaded."""
        return self._leeways.keys() | self.by_key.keys()

    def add(self, device: Device) -> None:
        self.by_key[device.key] = self.by_socket[device.socket] = device
        self._leeways[device.key] = self._leeways.pop(device.key, Leeway())
        if len(self._leeways) > REMEMBERED_VISITORS:
            del self._leeways[next(key for key in self._leeways if key not in self.by_key)]

    def remove(self, device: Device, now: float, *, had_players: bool) -> None:
        del self.by_key[device.key], self.by_socket[device.socket]
        if had_players:
            self._away_since.setdefault(device.key, now)
        else:
            self._away_since.pop(device.key, None)

    def expect(self, key: str, now: float) -> None:
        """For a player who was seated here in their absence: they have not gone home yet."""
        self._away_since[key] = now

    def leeway(self, key: str) -> Leeway:
        return self._leeways[key]

    def present(self, key: str | None) -> Device | None:
        device = self.by_key.get(key) if key else None
        return device if device and device.present else None

    def note_presence(self, device: Device, now: float) -> None:
        if device.present:
            self._away_since.pop(device.key, None)
        else:
            self._away_since.setdefault(device.key, now)

    def away_since(self, key: str) -> float | None:
        """None for a device that is present."""
        return None if self.present(key) else self._away_since.get(key, self._awoke_at)

    def count_heads(self, keys: Iterable[str], now: float) -> float:
        """Bring `gone_home` up to date, and return until when it holds if nobody comes or goes."""
        gone_at = {key: self._gone_at(key) for key in keys if key not in self.by_key}
        self.gone_home = {key for key, at in gone_at.items() if at <= now}
        return min((at for at in gone_at.values() if at > now), default=inf)

    def _gone_at(self, key: str) -> float:
        since = self._away_since.get(key)
        return self._unseen_gone_at if since is None else since + GONE_HOME_MS
