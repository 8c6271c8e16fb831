"""Every byte that a device is sent is searched, across a reload too."""

import json
import re

from lookalive.room.devices import hash_key
from tests.room.scenes import ask, do, drop_sticks, flip_to_race, started, watch


def words(frames):
    return set(re.findall(r"[\w-]+", b"".join(frames).decode()))


def test_the_sleeping_family_and_spectators_get_no_loot_and_no_earlier_house():
    party, family, thief = started("thieves")
    tv = watch(party)
    do(family, "sleep")
    party.run(1)
    house = {item["object"] for item in thief.view["house"]}
    marks = [(phone, len(phone.frames) - 1) for phone in (family, tv)]

    def seen():
        for phone, _ in marks:
            phone.connect()
        party.run(1)
        return words(frame for phone, mark in marks for frame in phone.frames[mark:])

    loot = set(sorted(house)[:4])
    for thing in loot:
        do(thief, "steal", object=thing)
    assert not seen() & set(party.game.deal.bag)
    party.until(lambda: family.stage == "morning")
    assert do(family, "steal", object=min(loot)) == "not-your-turn"
    assert seen() & set(party.game.deal.bag) == house - loot


def test_nobody_is_sent_the_order_of_the_bag():
    party, *phones = started("thieves")
    frames = [frame for phone in (*phones, watch(party)) for frame in phone.frames]
    assert words(frames) & set(party.game.deal.bag) == set(party.game.deal.bag[:12])


def test_what_others_are_sent_before_the_drop_does_not_depend_on_the_chosen_sticks():
    def bytes_sent(matches):
        party, _, _, other = started(lags=(0, 0, 0))
        tv = watch(party)
        drop_sticks(party, matches)
        party.run(1_000)
        other.connect()
        party.run(1_000)
        assert other.stage == tv.stage == "count"
        return other.frames, tv.frames, party.game.race.dropped

    *without_match, sticks = bytes_sent(matches=0)
    *with_match, other_sticks = bytes_sent(matches=1)
    assert sticks != other_sticks
    assert without_match == with_match


def test_nobody_is_sent_the_draw_pile():
    _, ana, _ = started()
    assert len(re.findall(rb'"[a-z]+-[a-z]+"', ana.frames[-1])) == 16


def test_only_seated_devices_hold_the_backs_of_the_tiles():
    party, ana, _ = started("fish")
    tv = watch(party)
    flip_to_race(party)
    party.run(1_000)
    assert not words(tv.frames) & {"dots", "waves", "rings", "grid", "backs"}
    party.until(lambda: ana.stage == "race")
    do(ana, "feel", tile=0)
    party.run(1_000)
    assert ana.aid["backs"] == list(party.game.backs)
    assert (tv.aid, tv.view["felt"]) == (None, None)
    assert sum("aid" in json.loads(frame) for frame in ana.frames) == 1


def test_no_key_is_sent_or_stored():
    party, ana, bo = started()
    ask(ana, "lock", locked=True)
    sent, stored = b"".join(ana.frames + bo.frames).decode(), b"".join(party.commits).decode()
    for key in (ana.key, bo.key):
        assert key not in sent + stored
        assert hash_key(key) not in sent
        assert hash_key(key) in stored
