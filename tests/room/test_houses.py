"""A house is a setting that the room keeps, the record carries and the rules never see."""

import json

import pytest

import lookalive
from lookalive import record
from lookalive.games.thieves.pieces import OBJECTS
from lookalive.review import review
from tests.room.scenes import ask, lobby
from tests.room.test_evening import play, robots_evening

WORDS = {thing: {"text": f"mot {n}"} for n, thing in enumerate(OBJECTS[::3])}
HOUSE = {"id": "farm", "language": "fr", "captions": True, "words": WORDS}


def played_in(house):
    party, tv = robots_evening(settings={"house": house})
    play(party, tv)
    return party.keeper.room.ledger.finished.record()


def test_a_saved_game_shows_the_house_that_was_played_and_is_a_record_like_any_other():
    text = played_in(HOUSE)
    assert lookalive.loads(text).over
    assert review(record.read(text)).settings["house"] == HOUSE
    assert "lookalive_settings" not in played_in(None)


@pytest.mark.parametrize("nonsense", [7, {"house": {"id": "../x"}}, {"house": {"words": {"a": 1}}}])
def test_a_record_with_a_nonsensical_house_is_shown_in_the_home(nonsense):
    written = json.loads(played_in(None)) | {"lookalive_settings": nonsense}
    assert "house" not in review(record.read(json.dumps(written))).settings


def test_robots_steal_a_lessons_own_words_first():
    def note(game, action):
        if action.verb == "steal" and action.object not in WORDS:
            passed_over.extend(WORDS.keys() & game.house.keys())

    passed_over = []
    record.read(played_in(HOUSE)).replay(note)
    assert passed_over == []


def test_a_house_outlasts_a_preset_and_only_then_needs_a_later_release():
    party, ana, _ = lobby("thieves")
    assert json.loads(party.commits[0])[0] == 1
    assert ask(ana, "configure", settings={"house": HOUSE}) is None
    assert json.loads(party.commits[-1])[0] == 4
    ask(ana, "configure", preset="quick")
    assert ana.room["setup"]["settings"]["house"] == HOUSE


def test_two_words_that_look_the_same_are_refused():
    _, ana, _ = lobby("thieves")
    words = {"apple": {"text": "Chat"}, "ball": {"text": "chat "}}
    assert ask(ana, "configure", settings={"house": {"words": words}}) == "bad-setup"
