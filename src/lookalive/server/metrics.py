"""A node's counters, in Prometheus's text format. No label holds anything that a user chose."""

import time
from asyncio import BaseTransport
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass(slots=True)
class Metrics:
    """Plain fields, because several are counted for every move."""

    rooms: int = 0
    socket_transports: set[BaseTransport] = field(default_factory=set)
    storage_up: bool = True
    rooms_created: int = 0
    room_faults: int = 0
    messages: int = 0
    commits: int = 0
    commit_ms: float = 0
    farewells: Counter[str] = field(default_factory=Counter)
    refusals: Counter[int] = field(default_factory=Counter)

    @property
    def sockets(self) -> int:
        return len(self.socket_transports)

    def exposition(self) -> str:
        return "".join(f"{line}\n" for line in self._lines())

    def _lines(self) -> Iterator[str]:
        farewells = {f'{{reason="{why}"}}': count for why, count in self.farewells.items()}
        refusals = {f'{{status="{status}"}}': count for status, count in self.refusals.items()}
        commits = {"_count": self.commits, "_sum": self.commit_ms / 1000}
        for name, kind, meaning, value in (
            ("rooms", "gauge", "Rooms in memory.", self.rooms),
            ("sockets", "gauge", "Open WebSockets.", self.sockets),
            ("storage_up", "gauge", "0 while writes fail.", int(self.storage_up)),
            ("rooms_created_total", "counter", "New rooms.", self.rooms_created),
            ("room_faults_total", "counter", "Rooms that failed or are damaged.", self.room_faults),
            ("messages_total", "counter", "Messages from pages to rooms.", self.messages),
            ("commit_seconds", "summary", "From a move to its durable write.", commits),
            ("sockets_closed_total", "counter", "Sockets that the node closed.", farewells),
            ("requests_refused_total", "counter", "HTTP requests that got an error.", refusals),
            ("cpu_seconds_total", "counter", "Processor time.", time.process_time()),
        ):
            yield f"# HELP lookalive_{name} {meaning}"
            yield f"# TYPE lookalive_{name} {kind}"
            for suffix, number in value.items() if isinstance(value, dict) else [("", value)]:
                yield f"lookalive_{name}{suffix} {number}"
