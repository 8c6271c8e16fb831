"""The shipped server, with a notebook of how long the referee chose to hold each tap.

Run it with the notebook's path, and then as `tests.support.server`. The notes count as its work.
"""

import json
import sys
from pathlib import Path
from unittest.mock import patch

from lookalive.room.referee import Claim
from lookalive.server.live_room import LiveRoom
from tests.support import server

waits_ms: dict[str, float] = {}
"""By command id."""


class NotedRoom(LiveRoom):
    """The load has one action under way in a room, so the commit after a hold is its verdict."""

    _hold: tuple[Claim, float] | None = None

    def wake_at(self, ms: float) -> None:
        super().wake_at(ms)
        if (match := self.keeper.room.match) and match.referee and match.referee.held:
            self._hold = match.referee.held[0], ms

    def commit(self, seq: int, commit: bytes) -> None:
        if self._hold:
            (claim, due_at), self._hold = self._hold, None
            if claim.asker:
                waits_ms[claim.asker.id] = min(due_at, self.now()) - claim.not_before
        super().commit(seq, commit)


if __name__ == "__main__":
    with patch("lookalive.server.rooms.LiveRoom", NotedRoom):
        server.main()
    Path(sys.argv[1]).write_text(json.dumps(waits_ms))
