from random import Random

import pytest

from tests.room.scenes import (
    ask,
    do,
    drop_sticks,
    flip_to_race,
    lobby,
    outcome,
    player_id,
    react,
    shown,
    started,
)

pytestmark = pytest.mark.usefixtures("either_client")


@pytest.mark.parametrize(("child_ms", "scores"), [(990, [0, 1]), (1_010, [1, 0])])
def test_a_matchsticks_handicap_counts_a_tap_late(child_ms, scores):
    party, adult, child = started(lags=(0, 300))
    ask(adult, "set-handicap", player=player_id(adult), ms=500)
    [slot] = drop_sticks(party)
    react(adult, 500, "tap", slot=slot)
    outcome(child, react(child, child_ms, "tap", slot=slot))
    assert party.game.scores == scores
    assert shown(child, "Ana")["handicap_ms"] == 500


def test_a_handicap_holds_between_two_players_on_one_device():
    party, tablet = lobby(lags=[0])
    ask(tablet, "join", name="Bo")
    ask(tablet, "set-handicap", player=1, ms=500)
    ask(tablet, "start")
    [slot] = drop_sticks(party)
    react(tablet, 500, "tap", seat=0, slot=slot)
    outcome(tablet, react(tablet, 900, "tap", seat=1, slot=slot))
    assert party.game.scores == [0, 1]


def test_a_fish_handicap_is_a_wait_before_touching():
    party, adult, child = started("fish")
    ask(adult, "set-handicap", player=player_id(adult), ms=5_000)
    one, other, *_ = flip_to_race(party)
    too_soon = [react(adult, 4_900, action, tile=one) for action in ("feel", "place")]
    in_time = react(adult, 5_000, "place", tile=one)
    assert [outcome(adult, commands) for commands in too_soon] == ["frozen", "frozen"]
    assert child.play["frozen_until_ms"] == {"0": 5_000}
    assert (outcome(adult, in_time), do(child, "place", tile=other)) == (None, None)


def test_a_handicap_neither_loses_a_tap_to_the_time_limit_nor_dodges_a_fine():
    party, adult, _ = started(time_limits="short", options={"penalties": True})
    ask(adult, "set-handicap", player=player_id(adult), ms=5_000)
    [slot] = drop_sticks(party)
    assert outcome(adult, react(adult, 7_000, "tap", slot=slot)) is None
    assert party.game.scores == [1, 0]
    drop_sticks(party, matches=0)
    assert outcome(adult, react(adult, 700, "tap", slot=0)) is None
    party.run(1)
    assert party.game.scores == [0, 0]


def test_each_game_keeps_its_own_handicaps():
    _, ana, _ = lobby()
    ask(ana, "set-handicap", player=1, ms=500)
    ask(ana, "configure", game="fish")
    assert shown(ana, "Ana")["handicap_ms"] == 0
    assert ask(ana, "set-handicap", player=1, ms=60_000) == "bad-setup"
    ask(ana, "configure", game="thieves")
    assert ask(ana, "set-handicap", player=1, ms=500) == "bad-setup"
    ask(ana, "configure", game="matchsticks")
    assert shown(ana, "Ana")["handicap_ms"] == 500


@pytest.mark.parametrize(("even_out", "fewest", "most"), [(False, 0, 0), (True, 4, 10)])
def test_evening_out_lets_a_child_and_an_adult_both_win_some(even_out, fewest, most):
    party, adult, child = started(even_out=even_out)
    rng = Random(1)
    for _ in range(14):
        slots = drop_sticks(party, matches=min(map(party.game.table.count, party.game.table)))
        times = {adult: rng.uniform(700, 1_300), child: rng.uniform(1_700, 2_300)}
        taps = [(p, react(p, ms, "tap", slot=slot)) for p, ms in times.items() for slot in slots]
        for phone, commands in taps:
            outcome(phone, commands)
    assert fewest <= party.game.scores[1] <= most
    assert (shown(child, "Ana")["handicap_ms"] > 0) == even_out
    assert shown(child, "Bo")["handicap_ms"] == 0
