"""Help for a little player, as a room gives it."""

import json

import pytest

import lookalive
from lookalive.games.matchsticks.pieces import card_of
from lookalive.games.thieves.pieces import HOMES
from tests.room.scenes import (
    ask,
    do,
    drop_sticks,
    flip_to_race,
    lobby,
    open_race,
    outcome,
    player_id,
    race,
    react,
    shown,
    started,
    watch,
    wrong_slot,
)


def with_little_bo(game="matchsticks", players=2, **setup):
    party, ana, bo, *others = lobby(game, (0,) * players, **setup)
    assert ask(bo, "set-little", player=player_id(bo), little=True) is None
    assert ask(ana, "start") is None
    party.until(lambda: ana.play and bo.play)
    return party, ana, bo, *others


def faded(phone):
    return (phone.play.get("hint") or {}).get("faded", [])


def test_a_player_or_the_host_marks_somebody_little_and_everybody_sees_it():
    party, ana, bo = lobby()
    assert ask(bo, "set-little", player=player_id(ana), little=True) == "host-only"
    assert ask(ana, "set-little", player=player_id(bo), little=True) is None
    assert ask(bo, "join", name="Mia", little=True) is None
    party.crash()
    tv = watch(party)
    assert [player["little"] for player in tv.room["players"]] == [False, True, True]
    assert shown(tv, "Mia")["little"]


def test_in_little_ones_every_person_is_helped_until_one_is_marked():
    party, ana, bo = started(preset="little")
    drop_sticks(party, matches=party.game.table.count(party.game.table[0]))
    party.until(lambda: ana.stage == bo.stage == "race")
    assert faded(ana) and faded(bo) and all(seat["little"] for seat in ana.room["seats"])
    party, ana, bo = with_little_bo(preset="little")
    drop_sticks(party, matches=party.game.table.count(party.game.table[0]))
    party.until(lambda: ana.stage == bo.stage == "race")
    assert not faded(ana) and faded(bo)


# Matchsticks


@pytest.mark.parametrize("matches", [0, 1, 2])
def test_as_many_cards_fade_whatever_matches_and_none_before_the_drop(matches):
    party, ana, bo = with_little_bo()
    matching = drop_sticks(party, matches)
    party.until(lambda: bo.stage == "count")
    assert faded(bo) == []
    party.until(lambda: bo.stage == "race")
    assert len(faded(bo)) == 6 and not {*matching} & {*faded(bo)}
    assert faded(ana) == []


def test_the_head_start_grows_while_the_child_trails_and_goes_when_it_leads():
    party, ana, bo = with_little_bo()
    while party.game.scores[1] == 0:
        race(party, (ana, 500), (bo, 2_000))
        assert party.game.scores[0] < 6
    assert party.game.scores[0] >= 2
    for _ in range(7):
        race(party, (bo, 500))
    before = party.game.scores[0]
    assert race(party, (ana, 500), (bo, 520))[0] == before + 1


def test_a_first_slip_is_not_recorded_or_fined_but_freezes_and_a_second_counts():
    party, _, bo = with_little_bo(options={"penalties": True})
    drop_sticks(party)
    assert outcome(bo, react(bo, 500, "tap", slot=wrong_slot(party))) == "try-again"
    assert not party.game.race.wrong_taps
    assert do(bo, "tap", slot=party.game.race.matching[0]) == "frozen"
    party.run(2_100)
    assert do(bo, "tap", slot=wrong_slot(party)) is None
    assert list(party.game.race.wrong_taps) == [1]


def test_a_freeze_grows_with_each_slip_and_follows_a_slapper_into_the_next_race():
    party, ana, bo = started()
    [slot] = drop_sticks(party)
    freezes = []
    for at_ms in (500, 3_000, 7_500):
        outcome(ana, react(ana, at_ms, "tap", slot=wrong_slot(party)))
        freezes.append(ana.play["frozen_until_ms"]["0"] - at_ms)
    assert freezes == pytest.approx([2_000, 4_000, 6_000], abs=20)
    do(bo, "tap", slot=slot)
    assert race(party, (ana, 500), (bo, 900)) == [0, 2]
    assert race(party, (ana, 500), (bo, 900)) == [0, 3]
    assert race(party, (ana, 500), (bo, 900)) == [1, 3]


def test_in_quick_each_holder_is_told_only_their_own_sticks_before_either_chooses():
    party, ana, bo = started(preset="quick")
    tv = watch(party)
    offered = [phone.play["hint"]["sticks"] for phone in (ana, bo)]
    assert all(card_of(a, b) in party.game.table for a in offered[0] for b in offered[1])
    assert [len(sticks) for sticks in offered] == [2, 2] and not tv.play["hint"]["sticks"]
    do(ana, "choose", colour=offered[0][0])
    party.run(100)
    assert bo.play["hint"]["sticks"] == offered[1]


# Feel the Fish


def test_the_child_is_left_one_fish_of_each_back_and_the_others_wait():
    party, ana, bo = with_little_bo("fish")
    tv = watch(party)
    matching = flip_to_race(party)
    party.until(lambda: bo.stage == "count")
    assert faded(bo) == []
    party.until(lambda: ana.stage == bo.stage == tv.stage == "race")
    left = [tile for tile in range(51) if tile not in faded(bo)]
    assert len({party.game.backs[tile] for tile in left}) == len(left) == 4
    assert len({*left} & {*matching}) == 1
    assert faded(ana) == faded(tv) == []
    assert ana.play["frozen_until_ms"] == {"0": ana.play["head_starts_ms"]["1"]}
    assert do(ana, "place", tile=matching[0]) == "frozen"


def test_when_a_rival_takes_one_of_the_few_a_whole_set_comes_and_not_its_twin():
    party, ana, bo = with_little_bo("fish")
    matching = flip_to_race(party)
    party.until(lambda: ana.stage == bo.stage == "race")
    before = faded(bo)
    party.run(ana.play["head_starts_ms"]["1"])
    assert do(ana, "place", tile=next(tile for tile in matching if tile not in before)) is None
    party.run(100)
    new = [party.game.backs[tile] for tile in before if tile not in faded(bo)]
    assert sorted(new) == ["dots", "grid", "rings", "waves"]


def test_a_wrong_fish_swims_back_once():
    party, _, bo = with_little_bo("fish")
    matching = flip_to_race(party)
    party.until(lambda: bo.stage == "race")
    one, other, _ = [tile for tile in range(51) if tile not in [*faded(bo), *matching]]
    assert do(bo, "place", tile=one) == "try-again"
    assert one in faded(bo) and party.game.pond[one]
    assert do(bo, "place", tile=other) is None


def test_a_shared_pond_fades_only_what_anybody_could_rule_out():
    party, tablet = lobby("fish", (0,))
    ask(tablet, "join", name="Mia", little=True)
    ask(tablet, "start")
    flip_to_race(party)
    open_race(party)
    party.until(lambda: tablet.stage == "race")
    front = party.game.turn.target.front
    assert faded(tablet) == [n for n, other in enumerate(party.game.pond) if other != front]


# Stop, Thief


def robbed(party, thief, family):
    do(family, "sleep")
    party.until(lambda: thief.stage == "night")
    for thing in [thing for thing in party.game.house if thing not in faded(thief)][:4]:
        assert do(thief, "steal", object=thing) is None
    return list(party.game.loot)


def test_the_child_is_the_family_first_and_what_is_called_safe_is_safe():
    party, ana, bo = with_little_bo("thieves")
    assert party.game.family == 1 and ana.room["first"] == player_id(bo)
    safe = faded(bo)
    assert len(safe) == 3 and faded(ana) == safe
    do(bo, "sleep")
    party.crash()
    for phone in (ana, bo):
        phone.connect()
    party.until(lambda: ana.stage == "night")
    assert do(ana, "steal", object=safe[0]) == "not-there"
    party.until(lambda: bo.stage == "morning")
    assert faded(bo) == safe and {*safe} <= party.game.house.keys()


def test_only_the_family_gets_pictures_and_only_in_the_morning():
    party, ana, bo = with_little_bo("thieves")
    tv = watch(party)
    loot = robbed(party, ana, bo)
    party.run(100)
    assert bo.stage == "night" and bo.play["hint"]["pictures"] == faded(bo) == faded(tv) == []
    party.until(lambda: bo.stage == tv.stage == "morning")
    pictures = bo.play["hint"]["pictures"]
    assert {*loot} < {*pictures} and len(pictures) == 16
    assert pictures == sorted(pictures, key=list(HOMES).index)
    assert not any(thing.encode() in tv.frames[-1] for thing in loot)


def test_the_family_has_a_second_try_and_the_record_stays_legal():
    party, ana, bo = with_little_bo("thieves")
    loot = robbed(party, ana, bo)
    party.until(lambda: bo.stage == "morning")
    one, other, *_ = [thing for thing in bo.play["hint"]["pictures"] if thing not in loot]
    assert do(bo, "name", board=HOMES[one][0], object=one) == "try-again"
    assert one not in bo.play["hint"]["pictures"] and bo.play["hint"]["second_tries"] == 0
    assert do(bo, "name", board=HOMES[loot[0]][0], object=loot[0]) is None
    assert do(bo, "name", board=HOMES[other][0], object=other) is None
    text = party.keeper.room.ledger.sitting.record()
    assert lookalive.loads(text).scores == [3, 1]
    assert one not in [action.get("object") for action in json.loads(text)["actions"]]


def test_a_little_thief_has_a_longer_night():
    party, ana, bo = with_little_bo("thieves")
    do(bo, "sleep")
    assert bo.play["stage"]["ms_total"] == 10_000
    party.until(lambda: party.game.family == 0 and ana.stage == "study")
    do(ana, "sleep")
    assert ana.play["stage"]["ms_total"] == 20_000


def test_being_marked_in_mid_turn_counts_from_the_next():
    party, ana, _ = started("thieves")
    ask(ana, "set-little", player=player_id(ana), little=True)
    do(ana, "sleep")
    assert "hint" not in ana.play
    party.until(lambda: party.game.turn == 3 and ana.stage == "study")
    assert "hint" in ana.play
