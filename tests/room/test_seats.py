import pytest

from lookalive.room import door
from lookalive.room.crown import HOST_AWAY_MS
from tests.room.scenes import (
    ask,
    do,
    drop_sticks,
    join,
    lobby,
    outcome,
    player_id,
    react,
    shown,
    started,
    watch,
)
from tests.support.party import Phone


def test_a_phone_that_locks_for_90_seconds_comes_back_to_the_same_seat_and_score():
    party, ana, bo = started()
    [slot] = drop_sticks(party)
    outcome(bo, react(bo, 500, "tap", slot=slot))
    bo.disconnect()
    party.run(90_000)
    assert shown(ana, "Bo")["connection"] == "away"
    back = watch(party, round_trip_ms=200, key=bo.key)
    assert (back.seats, back.view["scores"]) == ([1], [0, 1])


def test_the_newest_socket_of_a_key_acts_and_the_older_is_told():
    party, ana, _ = started("thieves")
    twin = watch(party, key=ana.key)
    party.run(1)
    assert ana.farewell == "displaced"
    assert do(twin, "sleep") is None
    ana.connect()
    party.run(1)
    assert (ana.farewell, twin.farewell) == (None, "displaced")


def test_when_the_host_leaves_another_player_becomes_host():
    _, ana, bo = lobby()
    assert ask(bo, "add-bot") == "host-only"
    ask(ana, "remove", player=player_id(ana))
    assert ask(bo, "add-bot") is None
    assert bo.room["host"] == player_id(bo)


def test_a_host_who_is_away_for_long_hands_over_until_they_are_back():
    party, ana, bo = lobby()
    ana.disconnect()
    party.run(HOST_AWAY_MS - 1)
    assert bo.room["host"] == player_id(ana)
    party.run(2)
    assert bo.room["host"] == player_id(bo)
    ana.connect()
    party.run(1)
    assert bo.room["host"] == player_id(ana)


def test_the_game_goes_on_without_a_thief():
    party, family, thief = started("thieves", time_limits="off")
    thief.disconnect()
    do(family, "sleep")
    party.until(lambda: family.stage == "morning", within_ms=10_001)
    thief.connect()
    party.run(1)
    assert len(thief.view["loot"]) == 4


def test_a_bot_stands_in_for_somebody_who_left_and_hands_the_seat_back():
    party, ana, bo = started()
    assert ask(ana, "stand-in", player=player_id(bo)) == "still-here"
    bo.disconnect()
    assert ask(ana, "stand-in", player=player_id(bo)) is None
    assert shown(ana, "Bo")["stand_in"]
    party.until(lambda: party.game.scores[1] >= 2)
    bo.connect()
    party.run(1)
    score = party.game.scores[1]
    party.run(300_000)
    assert not shown(ana, "Bo")["stand_in"]
    assert bo.view["scores"][1] == score


def test_a_page_that_reconnects_while_hidden_leaves_its_stand_in_playing():
    party, ana, bo = started()
    bo.disconnect()
    ask(ana, "stand-in", player=player_id(bo))
    bo.connect(hidden=True)
    party.run(1)
    assert shown(ana, "Bo")["stand_in"]


def test_a_locked_room_opens_when_its_last_player_leaves():
    party, ana = lobby(lags=[0])
    ask(ana, "lock", locked=True)
    ask(ana, "remove", player=player_id(ana))
    assert join(party, "Bo").room["host"] == 2


def test_the_host_s_rescue_ticket_is_void_once_the_player_is_back():
    party, ana, bo = started("thieves")
    bo.disconnect()
    offer = ana.command("offer", player=player_id(bo))
    party.run(1)
    bo.connect()
    party.run(1)
    assert watch(party, ticket=ana.answers[offer]["ticket"]).farewell == "ticket-expired"


def test_the_host_removes_a_player_and_a_bot_finishes_their_game():
    party, ana, bo = started()
    assert ask(bo, "remove", player=player_id(ana)) == "host-only"
    ask(ana, "remove", player=player_id(bo))
    party.until(lambda: party.game.scores[1])
    assert bo.farewell == "removed"
    assert watch(party, key=bo.key).seats == []
    assert [player["name"] for player in ana.room["players"]] == ["Ana"]


def test_a_locked_room_keeps_strangers_out_and_lets_its_own_come_back():
    party, ana, bo, cleo = lobby(lags=(0, 0, 0))
    tv = watch(party)
    ask(ana, "lock", locked=True)
    ask(ana, "remove", player=player_id(cleo))
    party.crash()
    farewells = [watch(party, key=key).farewell for key in (None, cleo.key, bo.key, tv.key)]
    assert farewells == ["locked", "locked", None, None]
    ask(watch(party, key=ana.key), "lock", locked=False)
    assert watch(party).farewell is None


def test_a_late_arrival_watches_and_joins_the_next_game():
    party, ana, _ = started("thieves", time_limits="short")
    late = join(party, "Cléo")
    assert (late.seats, late.view["seat"]) == ([], None)
    assert do(late, "sleep", seat=0) == "not-yours"
    party.until(lambda: ana.room["phase"] == "over")
    assert ask(late, "start") is None
    assert late.seats == [2]


def test_a_seat_moves_to_another_device_with_a_ticket_that_works_once():
    party, ana, bo = started("fish")
    assert ask(ana, "offer", player=player_id(bo)) == "still-here"
    offer = bo.command("offer", player=player_id(bo))
    party.run(1)
    ticket = bo.answers[offer]["ticket"]
    tablet = watch(party, ticket=ticket)
    party.run(1)
    assert (tablet.seats, bo.seats) == ([1], [])
    assert tablet.aid
    assert watch(party, ticket=ticket).farewell == "ticket-expired"
    assert watch(party, key=tablet.key, ticket=ticket).seats == [1]


def test_the_host_can_rescue_a_player_whose_phone_died_within_ten_minutes():
    party, ana, bo = lobby()
    bo.disconnect()
    offer = ana.command("offer", player=player_id(bo))
    party.run(door.TICKET_LIFE_MS + 1)
    assert watch(party, ticket=ana.answers[offer]["ticket"]).farewell == "ticket-expired"
    offer = ana.command("offer", player=player_id(bo))
    party.run(1)
    assert watch(party, ticket=ana.answers[offer]["ticket"]).room["yours"] == [player_id(bo)]


def test_a_device_with_several_seats_gets_the_public_view_and_each_hand():
    _, tablet, _ = lobby("thieves")
    ask(tablet, "join", name="Cléo")
    ask(tablet, "start")
    do(tablet, "sleep")
    assert tablet.view["house"] is None
    assert [(hand["seat"], bool(hand["house"])) for hand in tablet.play["hands"]] == [
        (0, False),
        (2, True),
    ]


def test_spectators_are_limited_but_a_player_always_gets_in(monkeypatch):
    monkeypatch.setattr(door, "MAX_SPECTATORS", 2)
    party, ana, _ = lobby()
    assert [watch(party).farewell for _ in range(3)] == [None, None, "crowded"]
    assert watch(party, key=ana.key).farewell is None


@pytest.mark.parametrize("text", ["", "{", "[]", '{"t": "join"}', "[" * 5_000, '{"t": 1}'])
def test_a_message_that_cannot_be_answered_closes_its_socket_alone(text):
    party, ana, bo = lobby()
    party.carry_up(bo.socket, text)
    party.run(1)
    assert (ana.farewell, bo.farewell) == (None, "bad-message")


def test_a_malformed_command_is_answered_with_the_cause():
    party, ana, _ = lobby()
    command = ana.command("join", name="Cléo", avatar=99)
    party.run(1)
    assert ana.answers[command]["refused"] == "malformed"
    assert "avatar" in ana.answers[command]["message"]


def test_a_page_of_another_protocol_is_told_to_reload():
    party, *_ = lobby()
    assert watch(party, protocol=2).farewell == "outdated"


def test_a_socket_that_never_says_hello_is_closed():
    party, *_ = lobby()
    mute = Phone(party)
    mute.socket = party.accept(mute)
    party.run(door.HELLO_WITHIN_MS + 1)
    assert (mute.farewell, mute.frames) == ("bad-message", [])
