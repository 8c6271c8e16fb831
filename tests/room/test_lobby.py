import pytest

from lookalive.room import ledger as table
from lookalive.room.devices import GATHER_MS, GONE_HOME_MS
from tests.room.scenes import ask, join, lobby, player_id, started, watch


def names(phone, part="players"):
    return [player["name"] for player in phone.room[part]]


def finish(party, phone):
    party.until(lambda: phone.room["phase"] == "over", within_ms=3_600_000)


@pytest.mark.parametrize(
    "name", ["ليلى", "👩‍👩‍👧", "<b>Al</b>", "=1+1", "さくら", "👩‍👩‍👧" * 10, "x" * 20, "अनु"]
)
def test_a_name_stays_as_it_was_typed(name):
    party, *_ = lobby(lags=[])
    assert names(join(party, name)) == [name]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Mary \t Jo\n", "Mary Jo"), ("Cle\u0301o", "Cléo"), ("\u202eAl\x1b\x00", "Al")],
)
def test_a_name_loses_stray_spaces_and_control_characters(typed, kept):
    party, *_ = lobby(lags=[])
    assert names(join(party, typed)) == [kept]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("x" * 200, "name-too-long"),
        ("x" * 21, "name-too-long"),
        ("x\u200d" * 30, "name-too-long"),
        ("x" + "\u0301" * 100, "name-too-long"),
        ("", "name-empty"),
        (" \u200b\u200d\ufeff\u3164\u2800\ufe0f", "name-empty"),
    ],
)
def test_a_name_that_is_too_long_or_invisible_is_refused_with_the_reason(name, reason):
    party, *_ = lobby(lags=[])
    assert ask(watch(party), "join", name=name) == reason


def test_players_with_one_name_can_be_told_apart():
    party, *_ = lobby(lags=[])
    for name in ("Sam", "Sam", "sam\u200b"):
        phone = watch(party)
        ask(phone, "join", name=name, avatar=3)
    assert names(phone) == ["Sam", "Sam 2", "sam\u200b 3"]
    assert len({player["avatar"] for player in phone.room["players"]}) == 3


def test_a_player_renames_only_themself():
    _, ana, bo = lobby()
    assert ask(ana, "rename", player=player_id(bo), name="Silly", avatar=0) == "not-yours"
    assert ask(bo, "rename", player=player_id(bo), name="Bo", avatar=1) is None
    assert names(bo) == ["Ana", "Bo"]


def test_the_host_sets_the_seat_order_and_who_starts():
    party, ana, *_ = lobby("thieves", lags=(0, 0, 0))
    assert ask(ana, "arrange", order=[3, 1, 1], first=1) == "no-such-player"
    ask(ana, "arrange", order=[3, 1, 2], first=2)
    ask(ana, "start")
    assert party.game.players == ("Cléo", "Ana", "Bo")
    assert ana.view["family"] == 2


def test_a_game_needs_two_players():
    _, ana = lobby(lags=[0])
    assert ask(ana, "start") == "too-few-players"


@pytest.mark.parametrize(
    "change",
    [{"game": "chess"}, {"options": {"topsy_turvy": True}}, {"settings": {"freeze_ms": -1}}],
)
def test_a_bad_setup_is_refused_and_changes_nothing(change):
    _, ana, _ = lobby()
    before = ana.room["setup"]
    assert ask(ana, "configure", **change) == "bad-setup"
    assert ana.room["setup"] == before


def test_a_room_remembers_the_choices_for_each_game():
    _, ana, _ = lobby()
    ask(ana, "configure", options={"penalties": True})
    ask(ana, "configure", game="thieves", settings={"names": {"teddy": "Bruno"}}, time_limits="off")
    ask(ana, "configure", game="matchsticks")
    assert ana.room["setup"]["options"] == {"penalties": True}
    assert ana.room["setup"]["time_limits"] == "off"


def test_the_rules_do_not_change_in_mid_game():
    _, ana, bo = started()
    assert ask(ana, "configure", options={"penalties": True}) == "game-running"
    assert ask(ana, "start") == "game-running"
    assert ask(bo, "stop") == "host-only"
    assert ask(ana, "configure", time_limits="off") is None


def test_any_player_starts_a_rematch_and_the_starting_seat_moves_left():
    party, ana, bo, _ = started("thieves", lags=(0, 0, 0), time_limits="short")
    finish(party, ana)
    first_deal = party.game.deal
    assert ask(bo, "start") is None
    assert (first_deal.first, party.game.deal.first) == (0, 1)
    assert party.game.deal.bag != first_deal.bag


def test_a_late_wish_for_the_lobby_does_not_end_the_rematch():
    party, ana, bo = started("thieves", time_limits="short")
    assert not ana.room["has_record"]
    finish(party, ana)
    ask(bo, "start")
    assert ask(ana, "stop", games=1) == "too-late"
    assert (ana.room["phase"], ana.room["has_record"]) == ("playing", True)


def test_one_command_starts_another_game_with_the_same_people():
    party, ana, bo = started("thieves", time_limits="short")
    finish(party, ana)
    ask(bo, "start", game="fish")
    assert (party.game.id, party.game.players) == ("fish", ("Ana", "Bo"))


def test_with_too_many_for_the_game_bots_give_way_and_people_take_turns():
    party, ana = lobby("thieves", lags=[0], time_limits="short")
    ask(ana, "add-bot")
    for name in ("Bo", "Cléo", "Dai", "Eli"):
        join(party, name)
    ask(ana, "start")
    assert names(ana, "seats") == ["Ana", "Bo", "Cléo", "Dai"]
    finish(party, ana)
    ask(ana, "start")
    assert "Eli" in names(ana, "seats")


def test_with_too_many_for_the_game_the_absent_sit_out():
    _, ana, bo, *_ = lobby("fish", lags=[0] * 5)
    bo.disconnect()
    ask(ana, "start")
    assert names(ana, "seats") == ["Ana", "Cléo", "Dai", "Eli"]


def test_a_newcomer_who_has_gone_takes_no_bot_s_seat():
    party, ana = lobby("fish", lags=[0])
    for _ in range(3):
        ask(ana, "add-bot")
    join(party, "Bo").disconnect()
    ask(ana, "start")
    assert "Bo" not in names(ana, "seats")


def test_a_room_has_a_limit_on_its_players(monkeypatch):
    _, ana, _ = lobby()
    monkeypatch.setattr(table, "MAX_PLAYERS", 2)
    assert ask(ana, "add-bot") == "room-full"


def test_somebody_who_has_gone_home_gets_no_seat_until_they_are_back():
    party, ana, bo, cleo = lobby(lags=(0, 0, 0))
    cleo.disconnect()
    party.run(90_000)
    assert len(ana.room["next_seats"]) == 3
    party.run(GONE_HOME_MS)
    assert ana.room["next_seats"] == [player_id(ana), player_id(bo)]
    cleo.connect()
    party.run(100)
    assert len(ana.room["next_seats"]) == 3


def test_a_later_class_is_not_dealt_in_with_an_earlier_one_or_kept_out_by_it(monkeypatch):
    monkeypatch.setattr(table, "MAX_PLAYERS", 3)
    party, *_ = lobby(lags=(0, 0, 0))
    party.crash(idle_ms=GONE_HOME_MS)
    party.run(GATHER_MS)
    dai, _ = join(party, "Dai"), join(party, "Ana")
    assert ask(dai, "start") is None
    assert party.game.players == ("Dai", "Ana")
    assert len(dai.room["players"]) == 2


def test_a_newcomer_takes_nobodys_seat_in_an_unfinished_game():
    party, ana, _ = started()
    party.crash()
    party.run(GONE_HOME_MS)
    join(party, "Dai")
    ana.connect()
    party.until(
        lambda: not ana.room["waiting"] and ana.farewell is None and len(ana.room["players"]) == 3
    )
    assert ana.seats == [0]


def test_sitting_out_goes_round():
    party, ana, *_ = lobby("thieves", lags=[0] * 5)
    out, first = [], []
    for _ in range(10):
        ask(ana, "start")
        out += set(names(ana)) - set(names(ana, "seats"))
        first.append(party.game.players[party.game.deal.first])
        ask(ana, "stop")
    assert out == ["Eli", "Dai", "Cléo", "Bo", "Ana"] * 2
    assert len(set(first[:5])) >= 4


def test_somebody_who_arrives_during_a_game_is_not_the_next_to_sit_out():
    party, ana, *_ = started("thieves", lags=[0] * 4)
    eli = join(party, "Eli")
    assert player_id(eli) in ana.room["next_seats"]
