"""Records that earlier releases wrote. Add to them; never change them."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent / "format-1"
RESULTS = json.loads(FOLDER.with_suffix(".results.json").read_bytes())


def sample(name="matchsticks-unfinished"):
    return json.loads((FOLDER / f"{name}.json").read_bytes())


def result_of(game):
    return {"over": game.over, "scores": game.scores, "winners": game.winners}
