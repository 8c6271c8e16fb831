from collections import Counter

import pytest

from lookalive.room.link import MAX_LAG_CREDIT_MS
from tests.room.scenes import (
    answer_ms,
    ask,
    do,
    drop_sticks,
    flip_to_race,
    lobby,
    open_race,
    outcome,
    race,
    react,
    shown,
    started,
    verdict,
    verdict_delay_ms,
    watch,
    wrong_slot,
)

pytestmark = pytest.mark.usefixtures("either_client")


@pytest.mark.parametrize("lags", [(0, 400), (400, 0), (500, 500)])
@pytest.mark.parametrize("seed", range(10))
def test_the_faster_player_wins_on_any_connection(lags, seed):
    party, ana, bo = started(lags=lags, seed=seed, jitter_ms=30)
    assert race(party, (ana, 520), (bo, 500)) == [0, 1]


def test_a_slow_commit_eats_no_credit():
    party, ana, bo = started(lags=(0, 300))
    [slot] = drop_sticks(party)
    party.commit_ms = 400
    party.run(1_700)
    ana.command("rename", player=1, name="Anna", avatar=0)  # Holds up the reveal.
    slower, faster = react(ana, 520, "tap", slot=slot), react(bo, 500, "tap", slot=slot)
    party.clock.after(1_200, lambda: ana.command("rename", player=1, name="Ana", avatar=0))
    assert (outcome(ana, slower), outcome(bo, faster)) == ("too-late", None)


def test_two_players_who_tap_different_matching_cards_at_once_both_score():
    party, ana, bo = started(lags=(0, 200))
    one, other = drop_sticks(party, matches=2)
    taps = react(ana, 500, "tap", slot=one), react(bo, 500, "tap", slot=other)
    assert (outcome(ana, taps[0]), outcome(bo, taps[1])) == (None, None)
    assert party.game.scores == [1, 1]


def test_a_tap_after_900_ms_that_claims_0_loses_to_an_honest_500():
    party, liar, honest = started(lags=(0, 400))
    [slot] = drop_sticks(party)
    lie = react(liar, 900, "tap", slot=slot, claim_ms=0)
    assert outcome(honest, react(honest, 500, "tap", slot=slot)) is None
    assert outcome(liar, lie) == "too-late"


def test_reconnecting_in_a_race_does_not_wind_the_stopwatch_back():
    party, ana, bo = started(lags=(0, 400))
    [slot] = drop_sticks(party)
    honest = react(bo, 900, "tap", slot=slot)
    open_race(party)
    party.run(1_000)
    ana.connect()
    party.until(lambda: ana.painted)
    assert do(ana, "tap", slot=slot) == "too-late"
    assert outcome(bo, honest) is None


@pytest.mark.parametrize("lags", [(0, 0), (0, 300)])
def test_an_exact_tie_is_drawn_by_lot(lags):
    wins = Counter()
    for seed in range(200):
        party, ana, bo = started(lags=lags, seed=seed)
        wins[race(party, (ana, 500), (bo, 500)).index(1)] += 1
    assert 75 <= wins[0] <= 125


def test_an_exact_tie_on_one_device_is_drawn_by_lot():
    wins = Counter()
    for seed in range(200):
        party, tablet = lobby(lags=[0], seed=seed)
        ask(tablet, "join", name="Bo")
        ask(tablet, "start")
        [slot] = drop_sticks(party)
        taps = [react(tablet, 500, "tap", seat=seat, slot=slot) for seat in (0, 1)]
        outcome(tablet, taps[1])
        wins[party.game.scores.index(1)] += 1
    assert 75 <= wins[0] <= 125


@pytest.mark.parametrize("seed", range(8))
def test_on_one_device_only_a_page_that_answers_can_send_an_earlier_touch_later(seed):
    party, tablet, _ = lobby(lags=(0, 300), seed=seed)
    ask(tablet, "join", name="Cléo")
    ask(tablet, "start")
    party.run(500)
    [slot] = drop_sticks(party)
    react(tablet, 500, "tap", seat=0, slot=slot)
    outcome(tablet, react(tablet, 530, "tap", seat=2, slot=slot, claim_ms=480))
    assert party.game.scores == ([0, 0, 1] if party.askable else [1, 0, 0])


@pytest.mark.parametrize("slot", [16, -1, "3", None])
def test_a_claim_on_an_absent_card_scores_nothing_and_freezes_nobody(slot):
    party, ana, _ = started()
    [right] = drop_sticks(party)
    assert outcome(ana, react(ana, 300, "tap", slot=slot)) in ("not-there", "malformed")
    assert do(ana, "tap", slot=right) is None
    assert party.game.scores == [1, 0]


def test_a_late_tap_is_never_fined():
    party, ana, bo = started(lags=(0, 300), options={"penalties": True})
    race(party, (bo, 300))
    [slot] = drop_sticks(party)
    late = react(bo, 510, "tap", slot=wrong_slot(party))
    outcome(ana, react(ana, 500, "tap", slot=slot))
    assert outcome(bo, late) == "too-late"
    assert party.game.scores == [1, 1]


def test_a_claim_for_an_earlier_round_does_not_count_in_this_one():
    party, ana, bo = started()
    race(party, (bo, 300))
    earlier = ana.painted[0]
    [slot] = drop_sticks(party)
    party.until(lambda: ana.stage == "race")
    tap = {"seat": 0, "do": "tap", "slot": slot}
    assert ask(ana, "act", stage=earlier, action=tap, ms=1) == "too-late"
    assert party.game.scores == [0, 1]


def test_nobody_taps_during_the_count_or_for_another_seat():
    party, ana, _ = started()
    [slot] = drop_sticks(party)
    party.until(lambda: ana.stage == "count")
    assert do(ana, "tap", slot=slot) == "too-late"
    party.until(lambda: ana.stage == "race")
    assert do(ana, "tap", seat=1, slot=slot) == "not-yours"
    assert ask(ana, "act", stage=ana.painted[0], action={"do": "close"}) == "not-yours"


def test_a_wrong_tap_freezes_its_player_for_two_seconds():
    party, ana, _ = started()
    [slot] = drop_sticks(party)
    wrong = react(ana, 300, "tap", slot=wrong_slot(party))
    frozen, thawed = (react(ana, ms, "tap", slot=slot) for ms in (2_290, 2_310))
    assert outcome(ana, wrong) is None
    assert ana.play["frozen_until_ms"] == {"0": 2_300}
    assert (outcome(ana, frozen), outcome(ana, thawed)) == ("frozen", None)


def test_the_second_hand_spoils_the_tap_that_it_follows():
    party, ana, _ = started(options={"penalties": True})
    [slot] = drop_sticks(party)
    react(ana, 530, "tap", slot=wrong_slot(party), two_hands=True)
    outcome(ana, react(ana, 500, "tap", slot=slot))
    assert party.game.history[-1].two_hands
    assert party.game.scores == [0, 0]


def test_a_round_with_no_match_closes_after_3_seconds_and_no_clock_gives_it_away():
    party, ana, _ = started(time_limits="off")
    drop_sticks(party, matches=0)
    party.until(lambda: ana.stage == "race")
    assert ana.play["stage"]["ms_left"] is None
    party.until(lambda: ana.stage == "result")
    assert party.now() - ana.painted[1] == pytest.approx(3_000 + answer_ms(party))
    assert ana.view["last"]["matching"] == []


def test_a_tap_just_inside_the_time_limit_counts_however_late_it_arrives():
    party, _, bo = started(lags=(0, 400))
    [slot] = drop_sticks(party)
    assert outcome(bo, react(bo, 19_990, "tap", slot=slot)) is None


@pytest.mark.parametrize("slowest_ms", [0, 100, 400])
def test_the_verdict_waits_no_longer_than_the_slowest_connection_needs(slowest_ms):
    party, ana, *_ = started(lags=(0, 0, slowest_ms))
    assert verdict_delay_ms(party, ana) <= slowest_ms + answer_ms(party) + 1e-6


@pytest.mark.parametrize("trouble", ["hidden", "silent", "gone"])
def test_a_dead_or_hidden_device_slows_no_round(trouble):
    party, ana, _, slow = started(lags=(0, 0, 400))
    if trouble == "hidden":
        slow.say({"t": "presence", "hidden": True})
    elif trouble == "silent":
        slow.socket.cut = True
        party.until(lambda: shown(ana, "Cléo")["connection"] == "away")
    else:
        slow.disconnect()
    assert verdict_delay_ms(party, ana) == pytest.approx(answer_ms(party))


def test_bots_and_spectators_add_no_wait():
    party, ana = lobby(lags=[0])
    ask(ana, "add-bot", level="child")
    watch(party, round_trip_ms=400)
    ask(ana, "start")
    do(ana, "choose", colour=party.game.view(0).colours[0])
    party.until(lambda: ana.stage == "race")
    tapped_at = party.now()
    assert do(ana, "tap", slot=0) is None
    assert party.now() == tapped_at


def test_a_tv_reveals_no_earlier_than_the_slowest_phone():
    party, _, slow = started(lags=(0, 400), jitter_ms=30)
    tv = watch(party)
    drop_sticks(party)
    party.until(lambda: tv.view["dropped"])
    assert slow.view["dropped"] and slow.painted[1] < party.now()


def test_a_close_race_ends_in_a_photo_finish_with_both_times():
    party, ana, bo = started(lags=(0, 300))
    race(party, (ana, 500), (bo, 650))
    party.run(200)
    finish = {"action": 2, "winner": 0, "winner_ms": 500, "runner_up": 1, "runner_up_ms": 650}
    assert ana.play["photo_finish"] == bo.play["photo_finish"] == finish


def test_a_clear_win_has_no_photo_finish():
    party, ana, bo = started(lags=(0, 300))
    race(party, (ana, 500), (bo, 720))
    assert "photo_finish" not in ana.play


def test_of_two_players_going_for_one_tile_the_earlier_gets_it_and_the_other_plays_on():
    party, ana, bo = started("fish", lags=(0, 400))
    tile, another, *_ = flip_to_race(party)
    later, earlier = react(ana, 4_020, "place", tile=tile), react(bo, 4_000, "place", tile=tile)
    assert (outcome(ana, later), outcome(bo, earlier)) == ("not-there", None)
    assert do(ana, "place", tile=another) is None
    assert party.game.scores == [0, 1]


@pytest.mark.parametrize("first_is_right", [True, False])
def test_only_a_matching_tile_wins_a_photo_finish(first_is_right):
    party, ana, bo = started("fish")
    one, other, *_ = flip_to_race(party)
    wrong = next(
        n
        for n, back in enumerate(party.game.backs)
        if back not in ("starry", party.game.backs[one])
    )
    react(ana, 1_000, "place", tile=one if first_is_right else wrong)
    outcome(bo, react(bo, 1_100, "place", tile=other))
    assert ("photo_finish" in bo.play) == first_is_right


def test_a_handicaps_wait_is_no_part_of_the_recorded_reaction_time():
    party, ana, _ = started("fish")
    ask(ana, "set-handicap", player=1, ms=2_500)
    right, *_ = flip_to_race(party)
    assert outcome(ana, react(ana, 3_000, "place", tile=right)) is None
    assert list(party.keeper.room.ledger.sitting.timing.reaction_ms.values()) == [500]


def test_a_starry_fish_in_the_last_slot_wins_no_photo_finish():
    party, ana, bo = started("fish")
    right, *_ = flip_to_race(party)
    react(ana, 1_000, "place", tile=right)
    outcome(bo, react(bo, 1_100, "place", tile=party.game.backs.index("starry")))
    assert "photo_finish" not in bo.play


def test_a_held_tap_that_is_resent_on_a_new_socket_gets_one_answer():
    party, ana, _ = started(lags=(0, 400))
    [slot] = drop_sticks(party)
    tap = react(ana, 500, "tap", slot=slot)
    party.until(lambda: tap)
    party.run(1)
    party.beat_ms = 10
    ana.connect()
    assert outcome(ana, tap) is None


def test_a_beaten_tap_whose_refusal_was_lost_is_answered_when_it_is_resent():
    party, ana, bo = started(lags=(0, 400))
    [slot] = drop_sticks(party)
    slower, faster = react(ana, 520, "tap", slot=slot), react(bo, 500, "tap", slot=slot)
    party.until(lambda: slower)
    party.run(1)
    ana.disconnect()
    assert outcome(bo, faster) is None
    ana.connect()
    assert outcome(ana, slower) is not None
    assert party.game.scores == [0, 1]


def test_feeling_a_tile_waits_for_no_referee():
    party, ana, _ = started("fish", lags=(0, 400))
    flip_to_race(party)
    party.until(lambda: ana.stage == "race")
    felt_at = party.now()
    assert verdict(ana, ana.act("feel", tile=0)) is None
    assert party.now() == felt_at


@pytest.mark.parametrize(
    ("round_trip_ms", "sign"), [(20, "good"), (300, "fair"), (MAX_LAG_CREDIT_MS, "poor")]
)
def test_everybody_sees_the_quality_of_each_connection(round_trip_ms, sign):
    _, ana, _ = lobby(lags=(0, round_trip_ms))
    assert shown(ana, "Bo")["connection"] == sign
