"""Any bytes are either refused as `InvalidRecord`, or a game that can be told, shown and saved."""

import lookalive
from lookalive import record
from lookalive.games import kit_for
from tests.records import FOLDER


def seeds():
    return [path.read_bytes() for path in sorted(FOLDER.iterdir())]


def attempt(data):
    try:
        written = record.read(data)
        game = written.replay(lambda game, action: list(kit_for(game.id).tell(game, action)))
    except lookalive.InvalidRecord:
        return None
    again = lookalive.loads(record.write(game, written.timing))
    assert again.history == game.history
    assert all(again.view(seat) == game.view(seat) for seat in [*game.seats, None])
    return game
