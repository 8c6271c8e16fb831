"""A real room on a fake clock, network and store."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass, field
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
from lookalive.server.sockets.pings import ROUND_MS, Pings
from lookalive.wire import PROTOCOL
from lookalive.wire.refusals import Farewell
from lookalive.wire.setup import Setup
from lookalive.wire.updates import Question
from tests.support.client import TOUCH_MS
from tests.support.networks import Network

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
    """Keeps its order in each direction, as TCP does. It is also its own `Line` to the room."""

    id: int
    phone: "Phone"
    pings: Pings = field(default_factory=Pings)
    up_at: float = 0
    down_at: float = 0
    cut: bool = False
    """Frames vanish, and neither end is told."""

    def stall(self, ms: float, *, up: bool = True, down: bool = True) -> None:
        """What is sent from now on is held up until so long has passed, and nothing is lost."""
        until = self.phone.party.now() + ms
        self.up_at = max(self.up_at, until) if up else self.up_at
        self.down_at = max(self.down_at, until) if down else self.down_at

    def received(self, text: str, stamp: Stamp | None) -> None:
        self.phone.party.post(events.Received(self.id, text, stamp))

    def measured(self, link: Link) -> None:
        self.phone.party.post(events.Measured(self.id, link))

    def passed(self, race: str, ms: float) -> None:
        self.phone.party.post(events.Passed(self.id, race, ms))

    def hang_up(self) -> None:
        if self.phone.party.sockets.pop(self.id, None):
            self.phone.party.post(events.Disconnected(self.id))


class Party:
    """The `World` of one room, with the node's part of the sockets."""

    askable = False
    """Whether new phones answer questions, as the page does, or are asked by ping."""

    def __init__(
        self, game: str = "matchsticks", seed: int = 0, teacher: str | None = None, **setup: Any
    ) -> None:
        self.rng = Random(seed)
        self.clock = Clock()
        self.commits = [opening_commit(Setup(game, **setup), teacher)]
        """The room's whole history."""
        self.journal = list(self.commits)
        """What a store would hold: a summary takes the place of all before it."""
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
        assert self.keeper.room.ledger.sitting
        return self.keeper.room.ledger.sitting.game

    def run(self, ms: float) -> None:
        self.clock.run(ms)

    def until(self, condition: Callable[[], object], within_ms: float = 600_000) -> None:
        assert self.clock.run(within_ms, condition), f"it did not happen in {within_ms} ms"

    def crash(self, idle_ms: float = 0) -> None:
        """Lose all but the journal, and load the room again."""
        for socket in list(self.sockets.values()):
            self._close(socket, "restarting")
        self._wake_at = inf
        self.keeper = Keeper("KXQZB", self.journal, self, self.rng, idle_ms=idle_ms)

    def accept(self, phone: "Phone") -> Socket:
        socket = Socket(next(self._ids), phone)
        self.sockets[socket.id] = socket
        self.post(events.Connected(socket.id))
        socket.pings.line = socket
        self._ping_when_due(socket)
        self.clock.after(self.rng.uniform(0, ROUND_MS), lambda: self._end_round(socket))
        return socket

    def carry_up(self, socket: Socket, text: str) -> None:
        self._carry_up(socket, lambda: socket.pings.received(text, self.now()))

    def post(self, event: events.AnyEvent) -> None:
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

    def rewrite(self, commit: bytes) -> None:
        self.commit(0, commit)

    def store(self, seq: int, commit: bytes) -> None:
        self.keep(seq, commit)
        self.keeper.committed()

    def keep(self, seq: int, commit: bytes) -> None:
        if seq == 0:
            self.journal = [commit]
            return
        assert seq == len(self.journal), "a commit out of sequence"
        self.journal.append(commit)
        self.commits.append(commit)

    def send(self, socket: int, frame: bytes, race: str | None) -> None:
        if to := self.sockets.get(socket):
            self._carry_down(to, lambda: to.phone.receive(frame))
            if race and to.pings.reveal(race, self.now()):
                self._ping(to, same_packet=True)

    def ask(self, socket: int, question: Question) -> None:
        if to := self.sockets.get(socket):
            to.pings.ask(question)
            self._ping_when_due(to)

    def dismiss(self, socket: int, farewell: Farewell) -> None:
        if to := self.sockets.get(socket):
            self._close(to, farewell)

    def _close(self, socket: Socket, farewell: Farewell) -> None:
        del self.sockets[socket.id]
        self._carry_down(socket, lambda: socket.phone.closed(farewell))

    def _end_round(self, socket: Socket) -> None:
        if socket.id in self.sockets:
            self.clock.after(ROUND_MS, lambda: self._end_round(socket))
            if socket.pings.end_round(self.now()):
                self._ping(socket)

    def _ping_when_due(self, socket: Socket) -> None:
        if (due_at := socket.pings.due_at) <= self.now():
            self._ping(socket)
        elif due_at < inf:
            self.clock.at(due_at, lambda: self._ping_when_due(socket))

    def _ping(self, socket: Socket, *, same_packet: bool = False) -> None:
        payload = socket.pings.ping(self.now())

        def ponged() -> None:
            socket.pings.ponged(payload, self.now())
            self._ping_when_due(socket)

        self._carry_down(socket, lambda: self._carry_up(socket, ponged), same_packet=same_packet)

    def _carry_up(self, socket: Socket, arrive: Callable[[], None]) -> None:
        socket.up_at = max(socket.up_at, self.now() + self._one_way_ms(socket.phone))
        self.clock.at(
            socket.up_at, lambda: arrive() if socket.id in self.sockets and not socket.cut else None
        )

    def _carry_down(
        self, socket: Socket, deliver: Callable[[], None], *, same_packet: bool = False
    ) -> None:
        if not same_packet:
            socket.down_at = max(socket.down_at, self.now() + self._one_way_ms(socket.phone))
        self.clock.at(
            socket.down_at,
            lambda: deliver() if socket is socket.phone.socket and not socket.cut else None,
        )

    def _one_way_ms(self, phone: "Phone") -> float:
        return phone.network.usual_ms(self.rng) + phone.network.held_ms(self.rng)


class Phone:
    """Does what the page does: keeps the latest views, and resends what has no answer."""

    def __init__(
        self, party: Party, round_trip_ms: float = 0, jitter_ms: float = 0, key: str | None = None
    ) -> None:
        self.party, self.network = party, Network(round_trip_ms / 2, jitter_ms)
        self.askable = party.askable
        self.paint_ms = 0.0
        """From a reveal's arrival to the start of the stopwatch."""
        self.name = f"phone{len(party.phones)}"
        self.key = key or f"secret-key-of-{self.name}"
        party.phones.append(self)
        self.socket: Socket | None = None
        self.farewell: Farewell | None = None
        self.frames: list[bytes] = []
        self.room: Json = {}
        self.play: Json = {}
        self.aid: Json | None = None
        self.overview: Json = {}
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
        kind = {"askable": True} if self.askable else {}
        self.say({"t": "hello", "protocol": PROTOCOL, "key": self.key} | kind | hello)
        for text in self.unanswered.values():
            self.party.carry_up(self.socket, text)

    def disconnect(self) -> None:
        if self.socket:
            self.socket.hang_up()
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
        self.overview = update.get("overview", self.overview)
        stage = update["play"]["stage"] if "play" in update else None
        if stage and stage["race"] and (self.painted is None or self.painted[0] != stage["id"]):
            self.painted = (stage["id"], self.party.now() + self.paint_ms)
            self._tell_when_passed(stage["id"], 0, margin_ms=0)
        if question := update.get("question"):
            self._tell_when_passed(question["stage"], question["ms"], margin_ms=TOUCH_MS)
        for answer in update.get("answers", ()):
            self.unanswered.pop(answer["id"], None)
            self.answers[answer["id"]] = answer

    def _tell_when_passed(self, race: str, ms: float, margin_ms: float) -> None:
        painted = self.painted

        def tell() -> None:
            if painted and painted is self.painted:
                read_ms = self.party.now() - painted[1] - margin_ms
                self.say({"t": "passed", "stage": race, "ms": max(ms, read_ms)})

        if self.askable and painted and painted[0] == race:
            self.party.clock.at(painted[1] + ms + margin_ms, tell)

    def closed(self, farewell: Farewell) -> None:
        self.socket, self.farewell = None, farewell
