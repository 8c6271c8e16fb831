"""The shipped server, with a notebook of how long the referee chose to hold each tap.

Run it with the notebook's path, and then as `tests.support.server`. The notes count as its work.
"""

import json
import sys
from pathlib import Path
from unittest.mock import patch

from lookalive.room.race.referee import Referee
from tests.support import server

waits_ms: dict[str, float] = {}
"""By command id: from when the room took the tap until its rivals had answered."""


class NotingReferee(Referee):
    def give_verdict(self, now: float) -> None:
        claim = self._claims.held[0]
        if claim.asker:
            waits_ms[claim.asker.id] = now - claim.not_before
        super().give_verdict(now)


if __name__ == "__main__":
    with patch("lookalive.room.match.Referee", NotingReferee):
        server.main()
    Path(sys.argv[1]).write_text(json.dumps(waits_ms))
