import json

import msgspec
import pytest

import lookalive
from lookalive import record
from lookalive.games import KITS
from lookalive.games.matchsticks import Choose, Tap
from lookalive.games.matchsticks.pieces import STICKS_ON
from lookalive.games.thieves import GiveUp, Name, Sleep, Steal
from lookalive.review import MAX_ACTIONS, review
from tests.lab.playing import outcomes


def reviewed(game, **fields):
    return review(record.read(json.dumps(json.loads(lookalive.dumps(game)) | fields)))


@pytest.mark.parametrize("game", KITS)
def test_the_frames_add_up_to_every_seats_view_after_every_action(game):
    [outcome] = outcomes(game, "sharp,casual,child", 1, recorded=True)
    written = record.read(outcome.record)
    expected = []

    def watch(game, action):
        expected.append([action, *(game.view(seat) for seat in (None, *game.seats))])

    watch(written.start(), None)
    written.replay(watch)
    public, shown = {}, []
    for frame in (frames := review(written).frames):
        public = public | frame.view
        shown.append([frame.action, public, *(public | hand for hand in frame.hands)])
    assert msgspec.to_builtins(shown) == msgspec.to_builtins(expected)
    assert {n - 1: f.ms for n, f in enumerate(frames) if f.ms} == written.timing.reaction_ms
    assert len(msgspec.json.encode(frames)) < len(msgspec.json.encode(expected)) / 2


def test_a_wrong_tap_counts_against_accuracy_and_not_for_speed():
    game = lookalive.new_game("matchsticks", ["Ana", "Bo"], seed=1)
    card = next(card for card in game.table if game.table.count(card) == 2)
    one, other = (slot for slot, shown in enumerate(game.table) if shown == card)
    wrong = next(slot for slot, shown in enumerate(game.table) if shown != card)
    sticks = [Choose(seat, colour) for seat, colour in enumerate(STICKS_ON[card])]
    for action in [*sticks, Tap(0, wrong), Tap(1, one), Tap(0, one), Tap(1, other)]:
        game.apply(action)
    ana, bo = reviewed(game, lookalive={"reaction_ms": {2: 300, 3: 900, 4: 2400, 5: 2500}}).players
    assert (ana.right, ana.tries, ana.typical_ms) == (1, 2, 2400)
    assert (bo.right, bo.tries, bo.typical_ms) == (2, 2, 900)


def test_a_fish_player_is_right_or_wrong_once_for_each_tile_turned_over():
    [outcome] = outcomes("fish", "expert,blind", 1, recorded=True)
    game, result = lookalive.loads(outcome.record), review(record.read(outcome.record))
    assert [p.tries - p.right for p in result.players] == list(map(len, game.face_up))
    expert, blind = result.players
    assert expert.right >= game.scores[0]
    assert blind.typical_ms < expert.typical_ms
    assert result.aid.backs == game.backs


def test_the_family_forgot_what_the_thieves_kept():
    game = lookalive.new_game("thieves", seed=1)
    found, *kept = loot = list(game.house.values())[:4]
    steals = [Steal(1, item.object) for item in loot]
    for action in [Sleep(0), *steals, Name(0, found.board, found.object), GiveUp(0)]:
        game.apply(action)
    family, thief = reviewed(game).players
    assert (family.right, family.tries, family.typical_ms) == (1, 4, None)
    assert family.forgotten == [item.object for item in kept]
    assert (thief.tries, thief.forgotten) == (0, [])


def test_times_that_make_no_sense_are_left_out():
    game = lookalive.new_game("thieves", seed=1)
    game.apply(Sleep(0))
    sound = {"action": 0, "winner": 0, "winner_ms": 1.0, "runner_up": 1, "runner_up_ms": 2.0}
    finishes = [sound, sound | {"action": 1}, sound | {"winner": 2}, sound | {"winner_ms": -1}]
    timing = {"reaction_ms": {0: float("nan")}, "photo_finishes": finishes}
    result = reviewed(game, lookalive=timing)
    assert msgspec.to_builtins(result.photo_finishes) == [sound]
    assert result.frames[1].ms is None


def test_a_record_that_would_make_a_huge_review_is_refused():
    game = lookalive.new_game("fish", seed=1)
    with pytest.raises(lookalive.InvalidRecord, match=f"at most {MAX_ACTIONS} actions"):
        reviewed(game, actions=[{}] * (MAX_ACTIONS + 1))
    deal = msgspec.to_builtins(game.deal) | {"tiles": ["red-dots"] * 5_000}
    with pytest.raises(lookalive.InvalidRecord, match="too many pieces"):
        reviewed(game, deal=deal)
