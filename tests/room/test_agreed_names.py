"""The names that a table gives to the objects of Stop, Thief."""

import pytest

from lookalive.games.errors import InvalidSetup
from lookalive.games.thieves.pacing import ThievesPacing
from lookalive.room.setup import complete, opening_commit
from lookalive.wire.setup import Setup
from tests.room.scenes import ask, lobby

STORED = {"teddy": "Bob", "doll": "bob", "kite": " ", "key": "a\x00"}


def named(names):
    return Setup("thieves", settings={"names": names})


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ({"teddy": "  "}, "teddy needs a letter or picture"),
        ({"teddy": "\u200b\u3164\u2800\ufe0f"}, "teddy needs a letter or picture"),
        ({"teddy": "Bob\x00"}, r"teddy has the control character U\+0000"),
        ({"teddy": "Bob\nby"}, r"teddy has the control character U\+000A"),
        ({"teddy": "\u202eBob"}, r"teddy has the control character U\+202E"),
        ({"teddy": "Bob", "doll": "Bob"}, "teddy looks the same as that of the doll"),
        ({"teddy": "Zoé", "doll": " \uff3aOE\u0301\u200b"}, "looks the same"),
    ],
)
def test_a_blank_double_or_unprintable_name_is_refused_with_its_cause(names, cause):
    with pytest.raises(InvalidSetup, match=cause):
        opening_commit(named(names))
    _, ana, _ = lobby("thieves")
    assert ask(ana, "configure", settings={"names": names}) == "bad-setup"


def test_a_name_may_be_in_any_script_or_a_picture():
    names = {"teddy": "くま", "doll": "👩‍👩‍👧", "ball": "⚽", "key": "कल", "kite": "काल"}
    assert complete(named(names)).settings["names"] == names


def test_names_that_a_room_already_has_do_not_stand_in_the_way_of_a_change():
    assert complete(named(STORED | {"ball": "Bouncy"}), named(STORED))
    with pytest.raises(InvalidSetup, match="ball looks the same"):
        complete(named(STORED | {"ball": "BOB"}), named(STORED))


def test_a_room_that_was_stored_with_bad_names_loads_and_plays(monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(ThievesPacing, "check_settings", lambda *_: None)
        party, ana, bo = lobby("thieves", settings={"names": STORED}, time_limits="short")
    party.crash()
    party.run(1_000)
    for phone in ana, bo:
        phone.connect()
    party.run(1_000)
    assert ask(ana, "start") is None
    party.until(lambda: ana.room["phase"] == "over", within_ms=3_600_000)
    assert ana.room["setup"]["settings"]["names"] == STORED
    assert ask(ana, "configure", time_limits="off", settings={"recall": True}) is None
