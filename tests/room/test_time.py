from math import inf

import pytest

from lookalive.games import KITS
from lookalive.room import match
from tests.room.scenes import (
    ask,
    do,
    drop_sticks,
    flip_to_race,
    lobby,
    outcome,
    react,
    started,
    verdict,
    wrong_slot,
)


def verbs(party):
    return [action.verb for action in party.game.history]


@pytest.mark.parametrize(
    ("game", "first_verbs"),
    [
        ("matchsticks", ["choose", "choose", "close"]),
        ("fish", ["flip"]),
        ("thieves", ["sleep", "steal", "steal", "steal", "steal", "give_up"]),
    ],
)
def test_when_time_runs_out_the_room_acts_for_the_players(game, first_verbs):
    party, *_ = started(game)
    party.until(lambda: len(party.game.history) >= len(first_verbs))
    assert verbs(party)[: len(first_verbs)] == first_verbs


def test_a_fish_game_that_nobody_touches_ends_by_its_time_limits():
    party, ana, _ = started("fish")
    party.until(lambda: ana.room["phase"] == "over", within_ms=3_600_000)
    assert set(verbs(party)) == {"flip", "give", "close"}


@pytest.mark.parametrize("game", KITS)
def test_with_time_limits_off_the_room_waits(game):
    party, *_ = started(game, time_limits="off")
    party.run(3_600_000)
    assert party.game.history == []


@pytest.mark.parametrize(
    ("limits", "ms"), [("short", 12_000), ("normal", 30_000), ("long", 90_000)]
)
def test_a_room_can_change_its_time_limits(limits, ms):
    _, ana, _ = started(time_limits=limits)
    assert ana.play["stage"]["ms_total"] == ms


@pytest.mark.parametrize("thefts", [0, 2, 4])
def test_the_night_lasts_ten_seconds_however_fast_or_slow_the_thieves_are(thefts):
    party, family, thief = started("thieves", time_limits="off")
    do(family, "sleep")
    fell_asleep_at = party.now()
    party.until(lambda: thief.stage == "night")
    for item in thief.view["house"][:thefts]:
        assert do(thief, "steal", object=item["object"]) is None
    assert do(family, "give_up") is not None
    party.until(lambda: family.view["phase"] == "morning")
    assert party.now() - fell_asleep_at == 10_000
    assert len(family.view["house"]) == 8


def test_a_pause_hides_the_table_and_stops_the_clocks():
    party, ana, bo = started("thieves")
    assert ask(bo, "pause", paused=True) is None
    seen = len(ana.frames)
    ana.connect()
    party.run(3_600_000)
    assert ana.room["paused"] and not ana.play
    assert not any(b"house" in frame for frame in ana.frames[seen:])
    assert party.game.history == []
    ask(ana, "pause", paused=False)
    assert ana.stage == "study"


def test_a_paused_race_reopens_with_a_new_count_and_keeps_its_claims():
    party, ana, bo = started()
    one, other = drop_sticks(party, matches=2)
    outcome(ana, react(ana, 500, "tap", slot=one))
    ask(bo, "pause", paused=True)
    ask(bo, "pause", paused=False)
    assert bo.stage == "count"
    assert outcome(bo, react(bo, 500, "tap", slot=other)) is None
    assert party.game.scores == [1, 1]


def test_a_pause_takes_no_race_from_its_winner():
    party, ana, bo = started(lags=(0, 400))
    [slot] = drop_sticks(party)
    faster, slower = react(bo, 300, "tap", slot=slot), react(ana, 350, "tap", slot=slot)
    party.until(lambda: slower)
    ask(ana, "pause", paused=True)
    assert not ana.play
    assert (outcome(bo, faster), outcome(ana, slower)) == (None, "too-late")
    assert ana.room["scores"] == [0, 1]
    ask(ana, "pause", paused=False)
    assert ana.room["scores"] is None
    assert (ana.stage, ana.view["scores"]) == ("choose", [0, 1])


def test_a_pause_does_not_cut_a_handicap_short():
    party, ana, _ = started()
    ask(ana, "set-handicap", player=1, ms=2_000)
    [slot] = drop_sticks(party)
    tap = react(ana, 1_000, "tap", slot=slot)
    party.until(lambda: tap)
    party.run(100)
    ask(ana, "pause", paused=True)
    assert outcome(ana, tap) == "paused"
    assert party.game.scores == [0, 0]


def test_a_pause_does_not_thaw_a_frozen_player():
    party, ana, _ = started(settings={"freeze_ms": 10_000})
    [slot] = drop_sticks(party)
    outcome(ana, react(ana, 500, "tap", slot=wrong_slot(party)))
    ask(ana, "pause", paused=True)
    ask(ana, "pause", paused=False)
    assert outcome(ana, react(ana, 9_000, "tap", slot=slot)) == "frozen"


def test_a_change_of_time_limits_holds_for_the_step_in_progress():
    party, ana, _ = started("thieves")
    ask(ana, "configure", time_limits="off")
    party.run(600_000)
    assert party.game.history == []
    ask(ana, "configure", time_limits="short")
    party.until(lambda: party.game.history, within_ms=ana.play["stage"]["ms_left"])


def test_a_fish_turn_does_not_wait_for_a_player_who_has_gone():
    party, ana, bo = started("fish", time_limits="off")
    tile, *_ = flip_to_race(party)
    bo.disconnect()
    outcome(ana, react(ana, 8_000, "place", tile=tile))
    party.run(1)
    assert party.game.scores == [1, 0]


@pytest.mark.parametrize("game", KITS)
def test_bots_play_a_whole_game_and_then_no_timer_is_left(game):
    party, ana = lobby(game, lags=[0], time_limits="off")
    for level in ("child", "casual", "expert"):
        ask(ana, "add-bot", level=level)
    ask(ana, "start")
    ask(ana, "remove", player=1)
    party.until(lambda: ana.room["phase"] == "over", within_ms=3_600_000)
    assert ana.view["winners"]
    assert party.keeper.room.advance(party.now()) == inf


def test_bots_do_not_play_on_while_nobody_is_there():
    party, ana = lobby(lags=[0])
    ask(ana, "add-bot", level="expert")
    ask(ana, "start")
    ana.say({"t": "presence", "hidden": True})
    party.run(600_000)
    assert party.game.history == []
    assert party.keeper.room.advance(party.now()) == inf


def test_the_move_that_makes_a_game_too_long_is_told_so(monkeypatch):
    monkeypatch.setattr(match, "MAX_ACTIONS", 1)
    _, ana, _ = started("thieves")
    assert verdict(ana, ana.act("sleep")) == "game-too-long"
    assert ana.room["phase"] == "lobby"


def test_a_game_that_never_ends_is_given_up(monkeypatch):
    monkeypatch.setattr(match, "MAX_ACTIONS", 50)
    party, ana, _ = started()
    party.until(lambda: ana.room["phase"] == "lobby", within_ms=3_600_000)
    assert ask(ana, "start") is None


def shared(game):
    party, tablet = lobby(game, lags=[0])
    ask(tablet, "join", name="Bo")
    ask(tablet, "start")
    return party, tablet


def test_the_second_holder_on_a_device_has_their_own_time():
    party, tablet = shared("matchsticks")
    party.run(24_000)
    do(tablet, "choose", seat=0, colour=tablet.view["colours"][0])
    assert tablet.play["stage"]["ms_left"] == 30_000


def test_a_holder_who_lets_their_time_run_out_does_not_use_up_their_neighbours():
    party, tablet = shared("matchsticks")
    party.until(lambda: tablet.view["chosen"])
    assert (tablet.view["chosen"], tablet.play["stage"]["ms_left"]) == ([0], 30_000)


def test_each_player_on_a_device_has_their_own_time_to_guess_a_bonus():
    party, tablet = shared("fish")
    party.until(lambda: tablet.stage == "guess", within_ms=3_600_000)
    party.run(20_000)
    do(tablet, "feel", seat=0, tile=next(g["tile"] for g in tablet.view["gifts"] if g["seat"] == 0))
    assert tablet.play["stage"]["ms_left"] == 25_000
    do(tablet, "guess", seat=0, back="dots")
    assert tablet.play["stage"]["ms_left"] == 45_000
