"""A real room on a fake clock, network and store."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from math import inf
from random import Random
from typing import Any

import msgspec

from lookalive.games.game import AnyGame
from lookalive.room import events
from lookalive.room.keeper import Keeper
from lookalive.room.link import Link, Stamp
from lookalive.room.setup import opening_commit
from lookalive.wire import PROTOCOL
from lookalive.wire.refusals import Farewell
from lookalive.wire.setup import Setup

Json = dict[str, Any]


class Clock:
    def __init__(self) -> None:
        self.now = 0.0
        self._due: list[tuple[float, int, Callable[[], object]]] = []
        self._order = count()

    def at(self, ms: float, call: Callable[[], object]) -> None:
        heapq.heappush(self._due, (max(ms, self.now), next(self._order), call))

    def after(self, ms: float, call: Callable[[], object]) -> None:
        self.at(self.now + ms, call)

    def run(self, ms: float, until: Callable[[], object] = lambda: False) -> bool:
        """Let time pass, and say whether `until` came true."""
        end = self.now + ms
        while not until():
            if not self._due or self._due[0][0] > end:
                self.now = end
                return False
            self.now, _, call = heapq.heappop(self._due)
            call()
        return True


@dataclass(eq=False)
class Socket:
    """Keeps its order in each direction, as TCP does."""

    id: int
    phone: "Phone"
    up_at: float = 0
    down_at: float = 0
    revealed: tuple[str, float] | None = None
    cut: bool = False
    """Frames vanish, and neither end is told."""


class Party:
    """The `World` of one room, with the node's part of the sockets."""

    def __init__(self, game: str = "matchsticks", seed: int = 0, **setup: Any) -> None:
        self.rng = Random(seed)
        self.clock = Clock()
        self.commits = [opening_commit(Setup(game, **setup))]
        self.commit_ms = 0.0
        self.beat_ms = 0.0
        """How long events gather before the room takes them, as on a busy node."""
        self.sockets: dict[int, Socket] = {}
        self.phones: list[Phone] = []
        self._ids = count(1)
        self._wake_at = inf
        self.keeper = Keeper("KXQZB", self.commits, self, self.rng)

    @property
    def game(self) -> AnyGame:
        """With all its secrets: what the test knows, and no phone does."""
        assert self.keeper.room.table.sitting
        return self.keeper.room.table.sitting.game

    def run(self, ms: float) -> None:
        self.clock.run(ms)

    def until(self, condition: Callable[[], object], within_ms: float = 600_000) -> None:
        assert self.clock.run(within_ms, condition), f"it did not happen in {within_ms} ms"

    def crash(self) -> None:
        """Lose all but the journal, and load the room again."""
        for socket in list(self.sockets.values()):
            self._close(socket, "restarting")
        self._wake_at = inf
        self.keeper = Keeper("KXQZB", self.commits, self, self.rng)

    def accept(self, phone: "Phone") -> Socket:
        socket = Socket(next(self._ids), phone)
        self.sockets[socket.id] = socket
        self._post(events.Connected(socket.id))
        self.measure(socket, Link(phone.round_trip_ms + phone.jitter_ms))
        return socket

    def measure(self, socket: Socket, link: Link) -> None:
        if socket.id in self.sockets:
            self._post(events.Measured(socket.id, link))

    def hang_up(self, socket: Socket) -> None:
        if self.sockets.pop(socket.id, None):
            self._post(events.Disconnected(socket.id))

    def carry_up(self, socket: Socket, text: str) -> None:
        def arrive() -> None:
            if socket.id in self.sockets and not socket.cut:
                race = socket.revealed
                stamp = Stamp(race[0], self.now() - race[1]) if race else None
                self._post(events.Received(socket.id, text, stamp))

        socket.up_at = max(socket.up_at, self.now() + self._one_way_ms(socket.phone))
        self.clock.at(socket.up_at, arrive)

    def _post(self, event: events.AnyEvent) -> None:
        self.keeper.post(event)
        if self.beat_ms:
            self.clock.after(self.beat_ms, lambda: self.keeper.wake())
        else:
            self.keeper.wake()

    def now(self) -> float:
        return self.clock.now

    def wake_at(self, ms: float) -> None:
        def wake() -> None:
            if self._wake_at == ms:
                self._wake_at = inf
                self.keeper.wake()

        if ms < self._wake_at:
            self._wake_at = ms
            self.clock.at(ms, wake)

    def commit(self, seq: int, commit: bytes) -> None:
        keeper = self.keeper

        def land() -> None:
            if keeper is self.keeper:
                self.store(seq, commit)

        self.clock.after(self.commit_ms, land)

    def store(self, seq: int, commit: bytes) -> None:
        assert seq == len(self.commits), "a commit out of sequence"
        self.commits.append(commit)
        self.keeper.committed()

    def send(self, socket: int, frame: bytes, race: str | None) -> None:
        if to := self.sockets.get(socket):
            if race and (to.revealed is None or to.revealed[0] != race):
                to.revealed = (race, self.now())
            self._carry_down(to, lambda: to.phone.receive(frame))

    def dismiss(self, socket: int, farewell: Farewell) -> None:
        if to := self.sockets.get(socket):
            self._close(to, farewell)

    def _close(self, socket: Socket, farewell: Farewell) -> None:
        del self.sockets[socket.id]
        self._carry_down(socket, lambda: socket.phone.closed(farewell))

    def _carry_down(self, socket: Socket, deliver: Callable[[], None]) -> None:
        socket.down_at = max(socket.down_at, self.now() + self._one_way_ms(socket.phone))
        self.clock.at(
            socket.down_at,
            lambda: deliver() if socket is socket.phone.socket and not socket.cut else None,
        )

    def _one_way_ms(self, phone: "Phone") -> float:
        jitter_ms = self.rng.uniform(-phone.jitter_ms, phone.jitter_ms)
        return max(0, phone.round_trip_ms / 2 + jitter_ms)


class Phone:
    """Does what the page does: keeps the latest views, and resends what has no answer."""

    def __init__(
        self, party: Party, round_trip_ms: float = 0, jitter_ms: float = 0, key: str | None = None
    ) -> None:
        self.party, self.round_trip_ms, self.jitter_ms = party, round_trip_ms, jitter_ms
        self.name = f"phone{len(party.phones)}"
        self.key = key or f"secret-key-of-{self.name}"
        party.phones.append(self)
        self.socket: Socket | None = None
        self.farewell: Farewell | None = None
        self.frames: list[bytes] = []
        self.room: Json = {}
        self.play: Json = {}
        self.aid: Json | None = None
        self.answers: dict[str, Json] = {}
        self.unanswered: dict[str, str] = {}
        self.painted: tuple[str, float] | None = None
        """The latest race, and when this socket first showed it."""
        self._ids = count(1)

    @property
    def view(self) -> Json:
        view: Json = self.play["view"]
        return view

    @property
    def stage(self) -> str | None:
        return self.play["stage"]["name"] if self.play else None

    @property
    def seats(self) -> list[int]:
        players = self.room.get("seats", ())
        return [seat for seat, player in enumerate(players) if player["id"] in self.room["yours"]]

    def connect(self, **hello: Any) -> None:
        """Open a socket. An earlier one is left as it is, as after a reload."""
        self.socket, self.farewell, self.painted = self.party.accept(self), None, None
        self.say({"t": "hello", "protocol": PROTOCOL, "key": self.key} | hello)
        for text in self.unanswered.values():
            self.party.carry_up(self.socket, text)

    def disconnect(self) -> None:
        if self.socket:
            self.party.hang_up(self.socket)
        self.socket = None

    def say(self, message: Json) -> str:
        text = msgspec.json.encode(message).decode()
        if self.socket:
            self.party.carry_up(self.socket, text)
        return text

    def command(self, kind: str, **fields: Any) -> str:
        """Send a command, and return its id."""
        command = f"{self.name}-{next(self._ids)}"
        self.unanswered[command] = self.say({"t": kind, "id": command} | fields)
        return command

    def act(self, do: str, *, claim_ms: float | None = None, **fields: Any) -> str:
        """Send an action, with the time on the stopwatch unless the phone lies."""
        if claim_ms is None and self.painted:
            claim_ms = self.party.now() - self.painted[1]
        action = {"seat": fields.pop("seat") if "seat" in fields else self.seats[0], "do": do}
        return self.command(
            "act", stage=self.play["stage"]["id"], action=action | fields, ms=claim_ms
        )

    def receive(self, frame: bytes) -> None:
        self.frames.append(frame)
        update = msgspec.json.decode(frame)
        if room := update.get("room"):
            hidden = room["phase"] == "lobby" or room["paused"] or room["waiting"]
            if hidden or room["games"] != self.room.get("games"):
                self.play = {}
            self.room = room
        self.play = update.get("play", self.play)
        self.aid = update.get("aid", self.aid)
        stage = update["play"]["stage"] if "play" in update else None
        if stage and stage["race"] and (self.painted is None or self.painted[0] != stage["id"]):
            self.painted = (stage["id"], self.party.now())
        for answer in update.get("answers", ()):
            self.unanswered.pop(answer["id"], None)
            self.answers[answer["id"]] = answer

    def closed(self, farewell: Farewell) -> None:
        self.socket, self.farewell = None, farewell
