"""The referee asks whether anything earlier is on its way, and so outlasts a stalled radio."""

from statistics import fmean

import pytest

from lookalive.room.link import SLACK_MS
from lookalive.room.race.witness import PATIENCE_MS
from tests.room.scenes import (
    answer_ms,
    ask,
    do,
    drop_sticks,
    flip_to_race,
    lobby,
    open_race,
    outcome,
    react,
    started,
    wrong_slot,
)
from tests.support.networks import mobile, steady, wifi

pytestmark = pytest.mark.usefixtures("either_client")


def stall_tap(phone, after_ms, for_ms):
    """Its way up stalls just before it acts in the race that is about to open."""
    open_race(phone.party)
    phone.party.clock.after(after_ms - 10, lambda: phone.socket.stall(for_ms, down=False))


def stall_reveal(phone, for_ms):
    phone.party.until(lambda: phone.stage == "count")
    phone.party.run(phone.play["stage"]["ms_left"] - 50)
    phone.socket.stall(for_ms + 50, up=False)


def duels(party, races, scripts):
    """Who won the first card of each race, and in what time. A script is (ms, claimed ms)."""
    host, results = party.phones[0], []
    for number in range(races):
        if party.game.over:
            party.until(lambda: all(phone.room["phase"] == "over" for phone in party.phones))
            ask(host, "start")
            party.until(lambda: all(phone.stage == "choose" for phone in party.phones))
        game, table = party.game, party.game.table
        first, *rest = drop_sticks(party, min(table.count(card) for card in table if card))
        done = len(game.history)
        taps = [
            (phone, react(phone, ms, "tap", slot=first, claim_ms=claim_ms))
            for phone, (ms, claim_ms) in zip(party.phones, scripts(number), strict=True)
        ]
        for phone, commands in taps:
            outcome(phone, commands)
        believed_ms = party.keeper.room.ledger.sitting.timing.reaction_ms[done]
        results.append((game.history[done].seat, believed_ms))
        for slot in rest:
            do(party.phones[1], "tap", slot=slot)
    return results


@pytest.mark.parametrize("network", [steady, wifi, mobile])
def test_the_faster_player_wins_on_each_model_of_a_network(network):
    won = []
    for seed in range(8):
        party, *phones = started(seed=seed, time_limits="off")
        for phone in phones:
            phone.network = network(party.rng)
        results = duels(party, 50, lambda n: [(500 + 20 * ((n + s) % 2), None) for s in (0, 1)])
        won += [seat == number % 2 for number, (seat, _) in enumerate(results)]
    assert fmean(won) >= 0.995


@pytest.mark.parametrize("stall_ms", [150, 400, 1_200, 1_900])
@pytest.mark.parametrize("what", ["reveal", "tap"])
def test_a_stall_does_not_cost_the_faster_player_the_race(what, stall_ms):
    party, ana, bo = started(lags=(20, 20))
    [slot] = drop_sticks(party)
    slower, faster = react(ana, 520, "tap", slot=slot), react(bo, 500, "tap", slot=slot)
    if what == "reveal":
        stall_reveal(bo, stall_ms)
    else:
        stall_tap(bo, 500, stall_ms)
    assert (outcome(ana, slower), outcome(bo, faster)) == ("too-late", None)
    assert ana.play["photo_finish"]["winner_ms"] == 500


def test_a_stall_does_not_cost_the_faster_player_a_fish():
    party, ana, bo = started("fish")
    tile, *_ = flip_to_race(party)
    slower, faster = react(ana, 4_020, "place", tile=tile), react(bo, 4_000, "place", tile=tile)
    stall_tap(bo, 4_000, 1_200)
    assert (outcome(ana, slower), outcome(bo, faster)) == ("not-there", None)


def test_a_stalled_tap_beats_one_that_a_handicap_counts_later():
    party, adult, child = started()
    ask(adult, "set-handicap", player=1, ms=4_000)
    [slot] = drop_sticks(party)
    late, in_time = react(adult, 500, "tap", slot=slot), react(child, 4_480, "tap", slot=slot)
    stall_tap(child, 4_480, 1_200)
    assert (outcome(adult, late), outcome(child, in_time)) == ("too-late", None)


def test_a_time_limit_waits_for_a_stalled_tap():
    party, _, bo = started()
    [slot] = drop_sticks(party)
    tap = react(bo, 19_990, "tap", slot=slot)
    stall_tap(bo, 19_990, 1_200)
    assert outcome(bo, tap) is None


def test_a_round_with_no_match_waits_for_a_phone_whose_reveal_was_stalled():
    party, _, bo = started(options={"penalties": True})
    drop_sticks(party, matches=0)
    slip = react(bo, 2_900, "tap", slot=0)
    stall_reveal(bo, 1_200)
    assert outcome(bo, slip) is None


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize("rival_taps", [False, True])
def test_a_pause_waits_for_a_stalled_tap_that_was_made_before_it(rival_taps, resumed):
    party, ana, bo = started()
    [slot] = drop_sticks(party)
    faster = react(bo, 500, "tap", slot=slot)
    if rival_taps:
        react(ana, 520, "tap", slot=slot)
    stall_tap(bo, 500, 1_200)
    party.run(600)
    ask(ana, "pause", paused=True)
    if resumed:
        ask(ana, "pause", paused=False)
    assert outcome(bo, faster) is None
    assert party.game.scores == [0, 1]


@pytest.mark.parametrize(("penalties", "waits"), [(False, False), (True, True)])
def test_a_wrong_tap_waits_for_a_stalled_rival_only_if_it_could_be_fined(penalties, waits):
    party, ana, bo = started(options={"penalties": penalties})
    drop_sticks(party)
    slip = react(ana, 500, "tap", slot=wrong_slot(party))
    stall_tap(bo, 400, 1_200)
    assert outcome(ana, slip) is None
    assert (party.now() - ana.painted[1] > 500) == waits


def test_a_stall_between_two_hands_does_not_hide_the_second():
    party, ana = lobby(lags=[0], options={"penalties": True})
    ask(ana, "join", name="Bo")
    ask(ana, "start")
    [slot] = drop_sticks(party)
    react(ana, 530, "tap", slot=wrong_slot(party), two_hands=True)
    first = react(ana, 500, "tap", slot=slot)
    stall_tap(ana, 530, 800)
    outcome(ana, first)
    assert party.game.scores == [0, 0]


def test_a_bot_does_not_beat_a_tap_that_is_stalled():
    party, ana = lobby(lags=[0])
    ask(ana, "add-bot", level="expert")
    ask(ana, "start")
    while not (party.game.race and party.game.race.matching):
        party.run(100)
    slot = party.game.race.matching[0]
    tap = react(ana, 200, "tap", slot=slot)
    stall_tap(ana, 200, 1_800)
    assert outcome(ana, tap) is None
    assert next(a.seat for a in party.game.history if getattr(a, "slot", None) == slot) == 0


def test_a_page_that_paints_late_in_every_race_still_wins_when_it_is_faster():
    party, _, slow = started(time_limits="off")
    slow.askable, slow.paint_ms = True, 300
    slow.connect()
    assert {seat for seat, _ in duels(party, 40, lambda _: [(550, None), (500, None)])} == {1}


def test_a_page_that_paints_late_may_tap_as_soon_as_its_ice_has_gone():
    party, ana, _ = started()
    ana.paint_ms = 400
    [slot] = drop_sticks(party)
    react(ana, 300, "tap", slot=wrong_slot(party))
    frozen, thawed = (react(ana, ms, "tap", slot=slot) for ms in (1_900, 2_000))
    assert (outcome(ana, frozen), outcome(ana, thawed)) == ("frozen", None)
    assert max(party.keeper.room.ledger.sitting.timing.reaction_ms.values()) == 2_300


def test_a_slide_on_a_shared_screen_is_timed_from_its_touch_in_every_race():
    party, tablet, _ = lobby()
    ask(tablet, "join", name="Cléo")
    ask(tablet, "start")
    party.run(1)
    results = duels(party, 25, lambda _: [(850, 500), (2_000, None)])
    assert set(results) == {(0, 500)}


def test_a_slide_that_ends_after_its_neighbours_still_beats_a_later_tap_elsewhere():
    party, tablet, remote = lobby()
    ask(tablet, "join", name="Cléo")
    tablet.askable = False
    tablet.connect(askable=True)
    ask(tablet, "start")
    party.run(1)
    one, other = drop_sticks(party, matches=2)
    slow_slide = react(tablet, 750, "tap", seat=0, slot=one, claim_ms=500)
    react(tablet, 680, "tap", seat=2, slot=other, claim_ms=620)
    react(remote, 600, "tap", slot=one)
    outcome(tablet, slow_slide)
    party.until(lambda: sum(party.game.scores) == 2)
    assert party.game.scores == [1, 0, 1]


def test_a_tap_that_was_made_after_a_pause_does_not_count_when_play_goes_on():
    party, ana, bo = started()
    [slot] = drop_sticks(party)
    late = react(bo, 1_700, "tap", slot=slot)
    open_race(party)
    party.run(200)
    bo.socket.stall(1_700, up=False)
    ask(ana, "pause", paused=True)
    ask(ana, "pause", paused=False)
    assert outcome(bo, late) == "too-late"


# Silence


def verdict_delays_ms(party, phone, rounds):
    delays_ms = []
    for _ in range(rounds):
        for number, slot in enumerate(drop_sticks(party, matches=2)):
            after_ms = party.now() - phone.painted[1] + 200 if number else 200
            assert outcome(phone, react(phone, after_ms, "tap", slot=slot)) is None
            delays_ms.append(party.now() - phone.painted[1] - after_ms)
    return delays_ms


@pytest.mark.parametrize("seed", range(6))
def test_a_phone_that_goes_silent_holds_up_one_verdict_by_two_seconds(seed):
    party, ana, *_, dai = started(lags=[0] * 4, seed=seed)
    party.clock.after(2_050, lambda: setattr(dai.socket, "cut", True))
    first, *later = verdict_delays_ms(party, ana, rounds=2)
    assert first <= PATIENCE_MS + 1e-6
    assert later == pytest.approx([answer_ms(party)] * 3)


def test_a_client_that_talks_but_never_answers_is_waited_for_only_twice():
    party, ana, *_, mute = started(lags=[0] * 5)
    mute.askable = False
    mute.connect(askable=True)
    for tenths in range(600):
        party.clock.after(tenths * 100, lambda: mute.say({"t": "presence", "hidden": False}))
    delays_ms = verdict_delays_ms(party, ana, rounds=3)
    assert delays_ms == pytest.approx([PATIENCE_MS, answer_ms(party)] * 2 + [answer_ms(party)] * 2)


def test_a_phone_that_was_once_waited_for_in_vain_is_waited_for_again():
    party, ana, bo = started()
    [slot] = drop_sticks(party)
    tap = react(ana, 500, "tap", slot=slot)
    stall_tap(bo, 400, 3_000)
    assert outcome(ana, tap) is None
    [slot] = drop_sticks(party)
    react(ana, 520, "tap", slot=slot)
    faster = react(bo, 500, "tap", slot=slot)
    stall_tap(bo, 500, 1_000)
    assert outcome(bo, faster) is None


# Liars


@pytest.mark.parametrize("claim_ms", [0, 150, 499])
def test_a_tap_that_comes_behind_the_answer_cannot_claim_a_time_before_it(claim_ms):
    party, *_ = started(time_limits="off")
    assert {seat for seat, _ in duels(party, 10, lambda _: [(900, claim_ms), (500, None)])} == {1}


def test_no_stall_is_assumed_for_a_time_that_nobody_can_make():
    party, *_ = started(time_limits="off")
    assert duels(party, 3, lambda _: [(900, 0), (1_000, None)]) == [(0, 900 - SLACK_MS)] * 3


@pytest.mark.parametrize("reconnects", [False, True])
def test_a_liar_soon_runs_dry(reconnects):
    party, liar, _ = started(time_limits="off")
    gains_ms = []
    for _ in range(25):
        if reconnects:
            liar.connect()
            party.run(100)
        [(_, believed_ms)] = duels(party, 1, lambda _: [(1_500, 150), (1_600, None)])
        gains_ms.append(1_500 - believed_ms)
    assert fmean(gains_ms) <= 350
    assert gains_ms[-10:] == pytest.approx([SLACK_MS + 100] * 10)


def test_a_liar_that_also_holds_back_its_pongs_ends_up_with_only_the_refills():
    party, liar, _ = started(time_limits="off")
    send = party.send

    def send_and_hold_back(socket, frame, race):
        if race and liar.stage == "count" and socket == liar.socket.id:
            liar.socket.stall(1_490, down=False)
        send(socket, frame, race)

    party.send = send_and_hold_back
    results = duels(party, 25, lambda _: [(1_500, 150), (1_600, None)])
    assert [1_500 - ms for _, ms in results[-10:]] == pytest.approx([SLACK_MS + 200 + 100] * 10)


@pytest.mark.parametrize(("claim_ms", "gain_ms"), [(0, SLACK_MS), (150, SLACK_MS + 200 + 100)])
def test_a_liar_that_ignores_questions_and_says_it_painted_late_loses_in_the_end(claim_ms, gain_ms):
    party, liar, _ = started(time_limits="off")
    liar.askable, act = False, liar.act
    liar.connect(askable=True)

    def say_painted_and_act(do, **fields):
        if do == "tap":
            liar.say({"t": "passed", "stage": liar.play["stage"]["id"], "ms": 0})
        return act(do, **fields)

    liar.act = say_painted_and_act
    *_, (_, believed_ms) = duels(party, 100, lambda _: [(900, claim_ms), (1_000, None)])
    assert 900 - believed_ms == pytest.approx(gain_ms)
    assert {seat for seat, _ in duels(party, 5, lambda _: [(900, claim_ms), (500, None)])} == {1}
