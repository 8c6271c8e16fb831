"""The way back after a removal, and what a lock does and does not stop."""

import pytest

from tests.room.scenes import (
    ask,
    drop_sticks,
    join,
    lobby,
    open_race,
    outcome,
    race,
    react,
    shown,
    started,
    watch,
)


def removed_with_a_point():
    party, ana, bo = started(time_limits="off")
    race(party, (bo, 500))
    ask(ana, "remove", player=2)
    party.run(1)
    assert bo.farewell == "removed"
    return party, ana, bo


def former(phone, field):
    return [player[field] for player in phone.room["former"]]


@pytest.mark.parametrize("crash", [False, True])
def test_the_host_can_undo_a_removal_and_the_player_has_their_seat_and_points(crash):
    party, ana, bo = removed_with_a_point()
    if crash:
        party.crash()
        party.run(1)
        ana.connect()
    assert ask(ana, "bring-back", player=2) is None
    assert shown(ana, "Bo")["stand_in"]
    bo.connect()
    party.run(1)
    assert (bo.seats, bo.view["scores"]) == ([1], [0, 1])
    assert not shown(ana, "Bo")["stand_in"] and ana.room["former"] == []


def test_a_removed_player_can_ask_to_come_back_and_only_the_host_can_let_them():
    party, ana, bo = removed_with_a_point()
    cleo = join(party, "Cléo")
    bo.connect()
    assert ask(bo, "bring-back", player=2) is None
    assert (bo.seats, former(bo, "asking"), former(ana, "asking")) == ([], [True], [True])
    assert cleo.room["former"] == []
    assert ask(cleo, "bring-back", player=2) == "not-yours"
    ask(ana, "bring-back", player=2)
    party.run(1)
    assert bo.seats == [1]


def test_somebody_who_left_a_game_needs_nobodys_leave_to_come_back_to_it():
    _, ana, bo = started(time_limits="off")
    ask(ana, "remove", player=1)
    assert bo.room["former"] == []
    assert ask(bo, "bring-back", player=1) == "not-yours"
    assert ask(ana, "bring-back", player=1) is None
    assert (ana.seats, ana.room["host"], ana.room["players"][0]["name"]) == ([0], 1, "Ana")


def test_with_nobody_left_to_ask_a_removed_player_comes_back():
    _, ana, bo = removed_with_a_point()
    ask(ana, "remove", player=1)
    bo.connect()
    ask(bo, "bring-back", player=2)
    assert bo.seats == [1]


def test_a_name_and_an_animal_that_were_taken_meanwhile_are_not_shared():
    party, ana, _ = removed_with_a_point()
    ask(watch(party), "join", name="Bo", avatar=former(ana, "avatar")[0])
    ask(ana, "bring-back", player=2)
    assert [player["name"] for player in ana.room["players"]] == ["Ana", "Bo 2", "Bo"]
    assert len({player["avatar"] for player in ana.room["players"]}) == 3


def test_the_way_back_ends_with_the_next_deal():
    _, ana, *_ = lobby(lags=(0, 0, 0))
    ask(ana, "remove", player=3)
    ask(ana, "start")
    assert (ana.room["former"], ask(ana, "bring-back", player=3)) == ([], "no-such-player")


def test_a_lock_lets_in_a_tv_that_was_offline_when_it_was_set():
    party, ana, _ = lobby()
    tv = watch(party)
    tv.disconnect()
    ask(ana, "lock", locked=True)
    party.crash()
    assert watch(party, key=tv.key).farewell is None


def test_a_lock_lets_in_the_other_key_of_a_browser_that_it_knows():
    party, ana, _ = lobby()
    tv = watch(party)
    ask(ana, "lock", locked=True)
    assert watch(party, voucher=ana.key).farewell is None
    assert watch(party, voucher="a stranger's other key").farewell == "locked"
    assert ask(watch(party, voucher=tv.key), "join", name="Cléo") is None


def test_a_lock_lets_back_somebody_who_left():
    party, ana, bo = lobby()
    ask(ana, "lock", locked=True)
    ask(bo, "remove", player=2)
    assert ask(watch(party, key=bo.key), "join", name="Bo") is None


def test_a_lock_keeps_out_somebody_who_was_removed_until_the_host_undoes_it():
    party, ana, bo = removed_with_a_point()
    bos_big_screen = watch(party)
    bo.connect()
    party.run(1)
    ask(ana, "lock", locked=True)
    party.run(1)
    assert bo.farewell == "locked"
    assert watch(party, key=bo.key, voucher=bos_big_screen.key).farewell == "locked"
    ask(ana, "bring-back", player=2)
    assert watch(party, key=bo.key).seats == [1]


def test_a_ticket_that_is_asked_for_again_stays_good():
    party, ana, _ = lobby()
    offers = [ana.command("offer", player=1) for _ in range(2)]
    party.run(1)
    assert watch(party, ticket=ana.answers[offers[0]]["ticket"]).room["yours"] == [1]


def test_the_hosts_no_lets_a_removed_player_ask_again():
    party, ana, bo = removed_with_a_point()
    bo.connect()
    ask(bo, "bring-back", player=2)
    assert ask(ana, "remove", player=2) is None
    party.run(1)
    assert (former(bo, "asking"), bo.farewell) == ([False], None)


def test_two_with_the_same_longest_name_can_be_told_apart_and_brought_back():
    party, ana = lobby(lags=[0])
    for _ in range(2):
        join(party, "Maximilian Alexander")
    ask(ana, "remove", player=3)
    assert ask(ana, "bring-back", player=3) is None
    assert ana.room["players"][2]["name"] == "Maximilian Alexand 2"


def test_a_device_whose_last_player_leaves_is_not_thrown_out_for_an_earlier_removal():
    party, ana, tablet = lobby()
    ask(tablet, "join", name="Cléo")
    ask(ana, "lock", locked=True)
    ask(ana, "remove", player=2)
    assert ask(tablet, "remove", player=3) is None
    assert watch(party, key=tablet.key).farewell is None


def test_somebody_who_is_brought_back_in_a_race_is_timed_from_when_they_saw_it():
    party, ana, _, cleo = started(lags=(0, 0, 0), time_limits="off")
    [slot] = drop_sticks(party)
    ask(cleo, "remove", player=3)
    slower, faster = react(ana, 700, "tap", slot=slot), react(cleo, 500, "tap", slot=slot)
    open_race(party)
    party.run(300)
    ask(cleo, "bring-back", player=3)
    assert (outcome(cleo, faster), outcome(ana, slower)) == (None, "too-late")
