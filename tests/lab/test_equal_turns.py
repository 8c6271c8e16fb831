import json
from collections import Counter

import pytest

import lookalive
from lookalive.games.thieves import Sleep
from lookalive.record import read
from lookalive.room.setup import complete
from lookalive.wire.setup import Setup
from tests.lab.playing import outcomes


@pytest.mark.parametrize(("players", "each"), [(2, 3), (3, 2), (4, 2)])
def test_everybody_is_the_family_equally_often_in_a_house_of_twelve(players, each):
    bots = ",".join(["casual"] * players)
    [outcome] = outcomes("thieves", bots, 1, recorded=True, choices={"equal_turns": True})
    nights = Counter()

    def count_night(game, action):
        if isinstance(action, Sleep):
            nights[action.seat, len(game.house), game.view(None).turns] += 1

    assert read(outcome.record).replay(count_night).over
    assert nights == {(seat, 12, players * each): each for seat in range(players)}


def test_a_record_names_the_house_rule_only_when_it_is_on():
    def recorded(**options):
        return json.loads(lookalive.dumps(lookalive.new_game("thieves", **options)))["options"]

    assert recorded(topsy_turvy=True) == {"topsy_turvy": True}
    assert recorded(equal_turns=True) == {"equal_turns": True}


def test_a_room_shows_the_house_rule_when_it_is_off():
    assert complete(Setup("thieves")).options == {"topsy_turvy": False, "equal_turns": False}
