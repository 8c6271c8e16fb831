"""One test for each rule of Stop, Thief."""

from collections import Counter

import pytest

from lookalive import (
    AlreadyDone,
    Close,
    GameOver,
    IllegalAction,
    InvalidSetup,
    NotNow,
    NotThere,
    NotYourTurn,
    new_game,
)
from lookalive.games.thieves import GiveUp, Name, Sleep, Steal
from lookalive.games.thieves.pieces import BOARDS, OBJECTS, Deal, Options
from lookalive.games.thieves.rules import StopThief
from tests.games.moves import NAMES, assert_refused, play

LOOT = ["apple", "bread", "cheese", "milk"]


def house(players=2, first=0, boards=None):
    """The whole kitchen, a candle, a clock and a guitar."""
    options = Options(topsy_turvy=boards is not None)
    return StopThief(NAMES[:players], options, Deal(OBJECTS, first, boards))


def night(players=2, **rest):
    return play(house(players, **rest), Sleep(0))


def morning(**rest):
    """Bo has stolen the `LOOT` from Ana."""
    return play(night(**rest), *(Steal(1, thing) for thing in LOOT))


def play_a_turn(game, found=0):
    family = game.family
    play(game, Sleep(family))
    while game.phase == "night":
        play(game, game.legal_actions(game.actors[0])[0])
    loot = [Name(family, each.item.board, each.item.object) for each in game.loot.values()]
    return play(game, *[*loot[:found], GiveUp(family)][: len(loot)])


def objects_in(view):
    return {item.object: item.board for item in view.house}


def test_the_first_twelve_objects_in_the_bag_go_to_their_boards():
    assert objects_in(house().view(0)) == {
        **dict.fromkeys([*LOOT, "pan", "salt", "sponge", "spoon", "teapot"], "kitchen"),
        **dict.fromkeys(["candle", "clock", "guitar"], "living-room"),
    }


def test_only_the_family_sleeps_and_only_once():
    assert_refused(house(first=1), Sleep(0), NotYourTurn, "Bo is the family")
    assert_refused(night(), Sleep(0), NotNow)


def test_thieves_wait_for_the_night():
    assert_refused(house(), Steal(1, "apple"), NotNow)


def test_the_family_does_not_steal():
    assert_refused(night(), Steal(0, "apple"), NotYourTurn)


@pytest.mark.parametrize("thing", ["apple", "kite", "moon", ["pan"]])
def test_only_an_object_in_the_house_is_stolen(thing):
    assert_refused(play(night(), Steal(1, "apple")), Steal(1, thing), NotThere)


@pytest.mark.parametrize(
    ("players", "thieves"), [(2, [1, 1, 1, 1]), (3, [1, 2, 2, 1]), (4, [3, 1, 2])]
)
def test_morning_comes_when_every_quota_is_full(players, thieves):
    *steals, last = map(Steal, thieves, LOOT)
    game = play(night(players), *steals)
    assert_refused(game, Name(0, "kitchen", "apple"), NotNow)
    assert_refused(game, GiveUp(0), NotNow)
    assert play(game, last).actors == [0]


def test_a_thief_stops_at_the_quota():
    assert_refused(play(night(4), Steal(1, "apple")), Steal(1, "pan"), AlreadyDone)


def test_the_table_never_closes_a_turn():
    assert_refused(morning(), Close(), IllegalAction, "no action of Stop, Thief")


def test_only_the_family_names_or_gives_up():
    assert_refused(morning(), Name(1, "kitchen", "apple"), NotYourTurn)
    assert_refused(morning(), GiveUp(1), NotYourTurn)


def test_the_family_wins_what_it_names_and_may_go_on():
    game = play(morning(), Name(0, "kitchen", "milk"))
    assert (game.won, game.phase) == ([["milk"], []], "morning")


@pytest.mark.parametrize(
    ("board", "thing"),
    [("garden", "apple"), ("kitchen", "pan"), ("garden", "kite"), ("kitchen", "milk")],
    ids=["wrong board", "still there", "still in the bag", "named already"],
)
def test_a_mistake_ends_the_turn_and_the_thief_wins_the_rest(board, thing):
    game = play(morning(), Name(0, "kitchen", "milk"), Name(0, board, thing))
    assert (game.won, game.family) == ([["milk"], ["apple", "bread", "cheese"]], 1)


@pytest.mark.parametrize(("board", "thing"), [("attic", "apple"), ("kitchen", "moon")])
def test_an_unlisted_board_or_object_is_illegal_and_no_mistake(board, thing):
    assert_refused(morning(), Name(0, board, thing), IllegalAction, "attic|moon")


def test_the_turn_ends_when_everything_is_found():
    game = play(morning(), *(Name(0, "kitchen", thing) for thing in LOOT))
    assert (game.scores, game.family) == ([4, 0], 1)


def test_at_give_up_each_thief_wins_their_own_hand_face_up():
    game = play(night(3), *map(Steal, [1, 2, 2, 1], LOOT), GiveUp(0))
    assert game.view(None).won == ((), ("apple", "milk"), ("bread", "cheese"))


def test_the_next_seat_becomes_the_family_and_adds_four_objects():
    game = play_a_turn(house(players=4, first=3))
    assert (game.family, len(game.house)) == (0, 12 - 3 + 4)
    assert game.view(0).added == ("key", "painting", "plant", "radio")


@pytest.mark.parametrize(
    ("players", "scores", "winners"),
    [(2, [12, 16], [1]), (3, [8, 10, 10], [1, 2]), (4, [5, 5, 5, 6], [3])],
)
def test_after_seven_turns_most_objects_wins_and_a_tie_is_shared(players, scores, winners):
    game = house(players)
    for _ in range(7):
        assert game.winners == []
        play_a_turn(game)
    assert (game.scores, game.winners) == (scores, winners)
    assert_refused(game, Sleep(game.family), GameOver)


def test_the_house_is_in_order_by_default():
    assert new_game("thieves").deal.boards is None


def test_a_topsy_turvy_deal_holds_each_board_nine_times():
    boards = new_game("thieves", seed=1, topsy_turvy=True).deal.boards
    assert Counter(boards) == dict.fromkeys(BOARDS, 9)
    with pytest.raises(InvalidSetup, match="must hold 9 of"):
        house(boards=("garden",) * 36)


def test_in_a_topsy_turvy_house_the_board_to_name_is_where_the_object_stood():
    game = morning(boards=("garden", "bedroom", "kitchen", "living-room") * 9)
    assert play(game, Name(0, "garden", "apple"), Name(0, "kitchen", "bread")).scores == [1, 3]


def test_at_night_only_thieves_see_the_house():
    game = play(night(3), Steal(1, "apple"))
    assert [game.view(seat).house is None for seat in (0, 1, 2, None)] == [True, False, False, True]


@pytest.mark.parametrize("seat", [0, None])
def test_in_the_morning_nothing_shows_what_was_there(seat):
    shown = repr(morning().view(seat))
    assert "teapot" in shown
    assert not [thing for thing in LOOT if thing in shown]


def test_the_objects_that_remain_do_not_move():
    assert set(morning().view(0).house) < set(house().view(0).house)
