"""Being away costs no turn, no seat and no crown."""

import pytest

from lookalive.room.crown import NEWCOMER_WAITS_MS
from lookalive.room.devices import GATHER_MS, GONE_HOME_MS
from tests.room.scenes import (
    ask,
    do,
    drop_sticks,
    flip_to_race,
    join,
    lobby,
    open_race,
    outcome,
    player_id,
    react,
    shown,
    started,
    verdict,
    watch,
)

HIDDEN = {"t": "presence", "hidden": True}
LOADING = {"t": "presence", "hidden": False, "loading": True}
LOADED = {"t": "presence", "hidden": False}


def go_away(phone, how):
    if how == "hidden":
        phone.say(HIDDEN)
    elif how == "cut off":
        phone.socket.cut = True
    else:
        phone.disconnect()


def morning(**setup):
    party, family, thief = started("thieves", **setup)
    do(family, "sleep")
    party.until(lambda: family.stage == "morning")
    return party, family, thief


def names(phone):
    return [player["name"] for player in phone.room["players"]]


def go_on(phone):
    return ask(phone, "go-on", stage=phone.play["stage"]["id"])


# A move of one's own


def test_a_family_that_is_cut_off_in_the_morning_names_its_object_when_it_is_back():
    party, family, _ = started("thieves", time_limits="off")
    house = family.view["house"]
    do(family, "sleep")
    party.until(lambda: family.stage == "morning")
    family.socket.cut = True
    stolen = next(item for item in house if item["object"] in party.game.loot)
    command = family.act("name", board=stolen["board"], object=stolen["object"])
    party.run(3_600_000)
    family.connect()
    assert verdict(family, command) is None
    assert party.game.scores == [1, 0]


@pytest.mark.parametrize("how", ["hidden", "cut off", "gone"])
@pytest.mark.parametrize("game", ["matchsticks", "fish", "thieves"])
def test_a_move_keeps_its_whole_time_limit_and_the_others_see_who_is_awaited(game, how):
    party, ana, bo = started(game)
    if game == "matchsticks":
        do(bo, "choose", colour=bo.view["colours"][0])
    moves, limit_ms = len(party.game.history), bo.play["stage"]["ms_left"]
    go_away(ana, how)
    party.run(limit_ms - 10)
    assert (len(party.game.history), bo.play["missed"]) == (moves, [0])
    party.run(20)
    assert len(party.game.history) > moves


def test_any_player_can_go_on_without_somebody_for_one_move():
    party, ana, bo = started("thieves", time_limits="off")
    tv = watch(party)
    assert go_on(bo) == "still-here"
    ana.disconnect()
    assert go_on(tv) == "not-yours"
    study = bo.play["stage"]["id"]
    assert go_on(bo) is None
    assert bo.stage == "night" and "missed" not in bo.play
    party.run(600_000)
    assert (bo.stage, bo.play["missed"]) == ("morning", [0])
    assert ask(bo, "go-on", stage=study) == "too-late"


def test_somebody_who_comes_back_is_told_once_that_a_move_was_made_for_them():
    party, ana, bo = started("thieves", time_limits="off")
    ana.say(HIDDEN)
    go_on(bo)
    ana.say(LOADED)
    ask(bo, "pause", paused=True)
    party.run(1)
    told = [sum(b'"played_for_you":true' in frame for frame in p.frames) for p in (ana, bo)]
    assert told == [1, 0]


def test_going_on_takes_no_move_from_somebody_who_is_there():
    party, ana, bo, cleo = started(lags=(0, 0, 0), time_limits="off")
    bo.disconnect()
    assert go_on(cleo) is None
    party.run(600_000)
    assert party.game.history == []
    do(ana, "choose", colour=ana.view["colours"][0])
    assert party.game.race


def test_somebody_who_was_passed_over_and_comes_back_in_time_has_their_move():
    party, ana, bo, cleo = started(lags=(0, 0, 0), time_limits="off")
    bo.disconnect()
    go_on(cleo)
    bo.connect()
    do(ana, "choose", colour=ana.view["colours"][0])
    party.run(600_000)
    assert do(bo, "choose", colour=bo.view["colours"][0]) is None


def test_a_stand_in_makes_the_move_that_is_awaited():
    party, family, thief = morning(time_limits="off")
    family.disconnect()
    ask(thief, "stand-in", player=1)
    assert "missed" not in thief.play
    party.until(lambda: party.game.turn == 2)


def test_a_move_that_ends_a_long_stall_is_not_refused_for_arriving_before_the_pong():
    party, ana = lobby("thieves", lags=[0], time_limits="off")
    ask(ana, "add-bot")
    ask(ana, "start")
    ana.socket.stall(8_000)
    party.run(100)
    assert do(ana, "sleep") is None


# A claim that is made in an outage


@pytest.mark.parametrize("outage", ["stall", "new socket", "crash"])
def test_a_fish_that_is_placed_while_the_game_stands_still_for_its_player_counts(outage):
    party, ana = lobby("fish", lags=[0])
    ask(ana, "add-bot", level="child")
    ask(ana, "start")
    tile, *_ = flip_to_race(party)
    party.until(lambda: ana.stage == "race")
    if outage == "stall":
        ana.socket.stall(9_000)
    elif outage == "new socket":
        ana.socket.cut = True
    else:
        party.crash()
    party.run(6_000)
    place = ana.act("place", tile=tile)
    if outage != "stall":
        ana.connect()
    assert verdict(ana, place) is None
    assert party.game.history[-1].tile == tile


def test_taps_that_a_crash_left_unanswered_count_in_the_order_in_which_they_were_made():
    party, ana, bo = started()
    [slot] = drop_sticks(party)
    slower, faster = react(ana, 520, "tap", slot=slot), react(bo, 500, "tap", slot=slot)
    open_race(party)
    party.run(100)
    party.crash()
    party.run(1_000)
    ana.connect()
    party.clock.after(500, bo.connect)
    assert (outcome(ana, slower), outcome(bo, faster)) == ("too-late", None)
    assert party.keeper.room.ledger.sitting.timing.reaction_ms == {}


def test_a_fish_that_is_resent_while_its_turn_still_runs_counts():
    party, _, bo = started("fish")
    tile, *_ = flip_to_race(party)
    party.until(lambda: bo.stage == "race")
    bo.socket.cut = True
    place = bo.act("place", tile=tile)
    party.run(8_000)
    bo.connect()
    assert verdict(bo, place) is None


def test_after_an_outage_of_all_the_first_to_reconnect_does_not_take_the_race():
    party, ana, bo = started()
    [slot] = drop_sticks(party)
    slower, faster = react(ana, 2_000, "tap", slot=slot), react(bo, 500, "tap", slot=slot)
    party.until(lambda: ana.stage == bo.stage == "race")
    ana.socket.cut = bo.socket.cut = True
    party.clock.after(8_000, ana.connect)
    party.clock.after(12_000, bo.connect)
    assert (outcome(ana, slower), outcome(bo, faster)) == ("too-late", None)


def test_a_phone_that_says_one_thing_and_falls_silent_again_is_away_again():
    party, ana, bo = started()
    bo.socket.stall(60_000, up=False)
    party.until(lambda: shown(ana, "Bo")["connection"] == "away")
    bo.say(LOADED)
    party.run(4_000)
    assert shown(ana, "Bo")["connection"] == "away"


@pytest.mark.parametrize("paused_first", [False, True])
def test_no_tap_can_be_sent_ahead_of_a_race_that_has_never_opened(paused_first):
    party, ana, _ = started()
    [slot] = drop_sticks(party)
    for paused in (True, False) if paused_first else ():
        ask(ana, "pause", paused=paused)
    tap = {"seat": 0, "do": "tap", "slot": slot}
    assert ask(ana, "act", stage="1.race.1.abcdef", action=tap, ms=0) == "too-late"


# Loading


def test_a_game_waits_for_a_page_that_is_loading_and_the_others_see_why():
    party, ana, bo = lobby()
    bo.say(LOADING)
    ask(ana, "start")
    party.run(600_000)
    assert ana.room["waiting"] and not ana.play and shown(ana, "Bo")["loading"]
    bo.say(LOADED)
    party.run(1)
    assert ana.play["stage"]["ms_left"] == 30_000


@pytest.mark.parametrize("wish", [{"kind": "go-on"}, {"kind": "stand-in", "player": 2}])
def test_the_others_need_not_wait_for_a_page_that_is_loading(wish):
    _, ana, bo = lobby()
    bo.say(LOADING)
    ask(ana, "start")
    assert ask(ana, **wish) is None
    assert ana.stage == "choose"


def test_a_host_whose_page_is_loading_keeps_the_crown():
    party, ana, bo = started()
    ana.say(LOADING)
    party.run(600_000)
    assert bo.room["host"] == 1


def test_nobody_waits_for_a_watcher_that_is_loading():
    party, ana, _ = lobby()
    watch(party, loading=True)
    ask(ana, "start")
    assert ana.stage == "choose"


@pytest.mark.parametrize("begin", [morning, lambda: started("thieves")])
def test_a_quick_reload_stops_nobody(begin):
    party, family, thief = begin()
    seen = len(family.frames)
    thief.connect(loading=True)
    party.clock.after(1_000, lambda: thief.say(LOADED))
    party.run(5_000)
    assert not any(b'"waiting":true' in frame for frame in family.frames[seen:])


def test_a_slow_reload_spoils_no_race_but_the_next_waits_for_it():
    party, ana, bo = started()
    [slot] = drop_sticks(party)
    open_race(party)
    bo.connect(loading=True)
    assert outcome(ana, react(ana, 2_500, "tap", slot=slot)) is None
    assert (ana.stage, party.now() - ana.painted[1]) == ("result", pytest.approx(2_500))
    party.run(600_000)
    assert ana.room["waiting"] and party.game.round == 2


# Places and the crown


@pytest.mark.parametrize("idle_ms", [0, 45_000, GONE_HOME_MS - 60_000])
def test_a_host_who_is_off_sending_the_link_keeps_their_players_and_their_crown(idle_ms):
    party, ana = lobby(lags=[0])
    ask(ana, "join", name="Bo")
    party.crash(idle_ms)
    party.run(GATHER_MS + 1_000)
    friend = join(party, "Cléo")
    party.run(45_000)
    assert (names(friend), friend.room["host"]) == (["Ana", "Bo", "Cléo"], 1)
    assert ask(friend, "remove", player=1) == "host-only"


def test_a_newcomer_gets_the_crown_in_the_end():
    party, ana = lobby(lags=[0])
    ana.disconnect()
    friend = join(party, "Bo")
    party.run(NEWCOMER_WAITS_MS + 1)
    assert friend.room["host"] == player_id(friend)


def test_players_who_seemed_to_have_gone_home_are_back_as_soon_as_their_device_is():
    party, ana = lobby(lags=[0])
    ask(ana, "join", name="Bo")
    ana.disconnect()
    party.run(GONE_HOME_MS + 1)
    assert names(join(party, "Cléo")) == ["Cléo"]
    ana.connect()
    party.run(1)
    assert (names(ana), ana.room["yours"], ana.room["host"]) == (["Ana", "Bo", "Cléo"], [1, 2], 1)
