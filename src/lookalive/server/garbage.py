"""When Python looks for garbage. A full search stops every room, for longer the more there are."""

import gc

from lookalive.server.metrics import Metrics

YOUNG_OBJECTS = 20_000
"""Play makes few cycles, so the usual search after every 700 new objects is wasted."""


def search_seldom() -> None:
    """Call this once the modules and the page are loaded: no search will look at those again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


class Leftovers:
    """An unloaded room is a cycle, and on a quiet node no search would come to free it."""

    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._rooms = 0

    def add_room(self) -> None:
        """A search is worth its pause once it will free about as much as it must keep."""
        self._rooms += 1
        if self._rooms > self._metrics.rooms + self._metrics.sockets // 4:
            self._rooms = 0
            gc.collect()
