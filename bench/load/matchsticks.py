"""Four scripted players of real Matchsticks, against the real server."""

import asyncio
from collections import deque
from itertools import count
from time import perf_counter

import aiohttp
import msgspec

from bench.load.table import SEATS, Table, Tally
from lookalive.wire import PROTOCOL
from lookalive.wire.updates import Stage

ROUND_ACTIONS = 5.5
"""About: two choices, the wrong taps, and a claim for each matching card."""
WRONG_TAPS = 2
"""Without them, the shipped scenes leave no time for an action a second."""
THINK_SHARE = 0.12
"""Of the time between actions: the least that a player takes over one."""
_SEQ_AT = len(b'{"seq":')


class _View(msgspec.Struct):
    table: list[str | None]
    holders: list[int]


class _Play(msgspec.Struct):
    stage: Stage
    view: _View


class _Update(msgspec.Struct):
    play: _Play | None = None


_decode = msgspec.json.Decoder(_Update).decode


class MatchsticksTable(Table):
    time_limits = "normal"

    def __init__(self, number: int, port: int, tally: Tally) -> None:
        super().__init__(number, port, tally)
        self.samples: deque[bytes] = deque(maxlen=8)
        """The first seat's latest frames of play."""
        self._ids = count()
        self._seq = self._seq_before = 0
        self.actions = 0
        self._play: _Play | None = None
        self._revealed_at = 0.0
        self._news = asyncio.Event()

    async def sit_down(self, http: aiohttp.ClientSession) -> None:
        setup = {"game": "matchsticks", "time_limits": self.time_limits}
        async with http.post("/api/rooms", json=setup) as response:
            code = (await response.json())["code"]
        for seat, wire in enumerate(self.wires):
            await wire.open(self.port, f"/api/rooms/{code}/socket")
            key = f"{self.number:016}{seat:016}"
            wire.send(msgspec.json.encode({"t": "hello", "protocol": PROTOCOL, "key": key}))
        for seat in SEATS:
            await self._command(seat, t="join", name=f"Player {seat + 1}")

    async def play(self, every_s: float) -> None:
        began_at, think_s = perf_counter(), every_s * THINK_SHARE
        await self._command(0, t="start")
        while True:
            play = await self._opening_of("choose", "over")
            if play.stage.name == "over":
                await self._command(0, t="start")
                continue
            await asyncio.sleep(began_at + self.actions * every_s - perf_counter())
            await self._play_round(play, think_s)

    def is_update(self, seat: int, frame: bytes) -> bool:
        seq = int(frame[_SEQ_AT : frame.index(b",")])
        self._seq = max(seq, self._seq)
        self.tally.refused += b'"refused"' in frame
        if seat == 0 and (play := _decode(frame).play):
            if play.stage.race and not (self._play and self._play.stage.race):
                self._revealed_at = perf_counter()
            self._play = play
            self.samples.append(frame)
            self._news.set()
        return seq > self._seq_before

    async def _play_round(self, play: _Play, think_s: float) -> None:
        table = play.view.table
        wanted = next(card for card in table if card)
        for holder, colour in zip(play.view.holders, wanted.split("-"), strict=True):
            await asyncio.sleep(think_s)
            await self._act(play.stage, {"seat": holder, "do": "choose", "colour": colour})
        race = (await self._opening_of("race")).stage
        wrong = [slot for slot, card in enumerate(table) if card and card != wanted][:WRONG_TAPS]
        right = [slot for slot, card in enumerate(table) if card == wanted]
        # Two seats slip and are frozen; the third takes the cards. The parts go round the table.
        for part, slot in [*enumerate(wrong), *((WRONG_TAPS, slot) for slot in right)]:
            await asyncio.sleep(think_s)
            seat = (play.view.holders[0] + part) % len(SEATS)
            await self._act(race, {"seat": seat, "do": "tap", "slot": slot})

    async def _opening_of(self, *steps: str) -> _Play:
        while not (self._play and self._play.stage.open and self._play.stage.name in steps):
            self._news.clear()
            await self._news.wait()
        return self._play

    async def _act(self, stage: Stage, action: dict[str, int | str]) -> None:
        ms = round((perf_counter() - self._revealed_at) * 1000, 1) if stage.race else None
        command, took_ms = await self._command(
            int(action["seat"]), t="act", stage=stage.id, action=action, ms=ms
        )
        self.tally.latencies_ms[command] = took_ms
        self.actions += 1

    async def _command(self, seat: int, **fields: object) -> tuple[str, float]:
        self._seq_before = max(self._seq, 1)
        command = f"{self.number}.{next(self._ids)}"
        return command, await self.tell_all(seat, msgspec.json.encode({**fields, "id": command}))


class BriskTable(MatchsticksTable):
    """For a server whose scenes, and so its time limits, are cut to a hundredth."""

    time_limits = "off"
