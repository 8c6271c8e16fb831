"""One test for each rule of Feel the Fish."""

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
from lookalive.games.fish import Feel, Flip, Give, Guess, Missing, Place
from lookalive.games.fish.pieces import Card, Deal, Options
from lookalive.games.fish.rules import FeelTheFish
from lookalive.games.fish.view import Felt, Target
from tests.games.moves import NAMES, assert_refused, play

START, RED, BONUS = Card("dots"), Card("dots", "red"), Card("dots", bonus=True)
MATCH, WRONG, STARRY = "red-dots", "blue-grid", "blue-starry"


def dealt(tiles, deck, players=2, first=0):
    return FeelTheFish(NAMES[:players], Options(), Deal(tuple(tiles), tuple(deck), first))


def fish_turn(tiles, players=2, turns=1):
    """The target is red-dots, in this turn and in any that follow."""
    return play(dealt(tiles, [START, *[RED] * turns], players), Flip(0))


def bonus_turn(tiles, players=2):
    return play(dealt(tiles, [START, BONUS, RED], players), Flip(0))


def guessing(tiles):
    """Ana has received tile 0, and Bo tile 1."""
    return play(bonus_turn(tiles), Give(1, 0), Give(0, 1))


def flip(game):
    return play(game, Flip(game.flipper))


# The pieces


def test_there_are_four_tiles_of_twelve_kinds_and_a_starry_fish_for_each_front():
    tiles = Counter(new_game("fish", seed=1).deal.tiles)
    assert sorted(tiles.values()) == [1] * 3 + [4] * 12
    assert [tiles[f"{front}-starry"] for front in ("blue", "red", "yellow")] == [1, 1, 1]


@pytest.mark.parametrize("seed", range(5))
def test_the_deck_is_start_ten_fronts_and_two_bonus_cards_evenly_spread(seed):
    start, *cards = deck = new_game("fish", seed=seed).deal.deck
    assert start == Card(start.back)
    assert sorted(Counter(card.back for card in deck).values()) == [3, 3, 3, 4]
    assert sorted(Counter(card.front for card in cards if not card.bonus).values()) == [3, 3, 4]
    assert [card.front for card in cards if card.bonus] == [None, None]
    touches = sorted(card.touch for card in cards if card.touch and card.front)
    assert touches == ["dab", "landscape", "portrait"]


def test_a_deal_may_hold_any_number_of_tiles_and_cards():
    assert flip(dealt([], [START])).winners == [0, 1]
    assert play(fish_turn([MATCH] * 200, turns=30), Place(0, 199), Close()).scores == [1, 0]


@pytest.mark.parametrize(
    "deck",
    [
        [],
        [RED],
        [BONUS],
        [START, START],
        [START, Card("dots", "red", bonus=True)],
        [START, Card("dots", touch="dab", bonus=True)],
    ],
)
def test_a_deck_is_start_and_then_fronts_or_bonus_cards(deck):
    with pytest.raises(InvalidSetup, match="deck"):
        dealt([MATCH], deck)


def test_a_starry_fish_looks_like_any_other_from_the_front():
    assert fish_turn([WRONG, STARRY]).view(0).tiles == ("blue", "blue")


# A turn


def test_the_target_is_the_flipped_cards_back_with_the_uncovered_front():
    game = flip(dealt([], [Card("waves"), Card("grid", "yellow"), Card("dots", "blue")]))
    assert game.view(None).target == Target("yellow", "waves", None)
    assert flip(play(game, Close())).view(None).target == Target("blue", "grid", None)


def test_how_to_touch_holds_for_its_turn_only():
    game = flip(dealt([], [START, Card("dots", "red", "dab"), RED]))
    assert game.view(0).target.touch == "dab"
    assert flip(play(game, Close())).view(0).target.touch is None


def test_the_first_seat_flips_and_then_the_next():
    game = dealt([], [START, RED], players=3, first=2)
    assert_refused(game, Flip(0), NotYourTurn, "Cy")
    assert play(game, Flip(2), Close()).actors == [0]


def test_nobody_flips_during_a_turn():
    assert_refused(fish_turn([MATCH]), Flip(1), NotNow)


@pytest.mark.parametrize("action", [Feel(0, 0), Place(0, 0), Missing(0), Give(0, 0), Close()])
def test_nothing_happens_before_the_flip(action):
    assert_refused(dealt([MATCH], [START, RED]), action, NotNow)


def test_anybody_feels_as_often_as_they_like_and_only_the_feeler_learns_the_back():
    game = play(fish_turn([MATCH, WRONG]), Feel(0, 1), Feel(0, 0), Feel(0, 1))
    assert [game.view(seat).felt for seat in (0, 1, None)] == [Felt(1, "grid"), None, None]


@pytest.mark.parametrize("kind", [Feel, Place])
@pytest.mark.parametrize("tile", [0, 2, -1, True])
def test_only_a_tile_in_play_is_felt_or_placed(kind, tile):
    assert_refused(play(fish_turn([MATCH, MATCH]), Place(0, 0)), kind(1, tile), NotThere)


@pytest.mark.parametrize("action", [Feel(0, 1), Place(0, 1), Missing(0)])
def test_a_player_who_has_placed_does_nothing_more(action):
    assert_refused(play(fish_turn([MATCH, MATCH]), Place(0, 0)), action, AlreadyDone)


def test_missing_is_said_once():
    assert_refused(play(fish_turn([MATCH]), Missing(0)), Missing(0), AlreadyDone)


def test_a_player_who_said_missing_may_still_feel_and_place():
    assert play(fish_turn([MATCH]), Missing(0), Feel(0, 0), Place(0, 0), Close()).scores == [1, 0]


def test_the_turn_is_checked_when_everybody_has_placed_or_said_missing():
    game = play(fish_turn([MATCH], players=3), Missing(0), Place(0, 0), Missing(1))
    assert game.scores == [0, 0, 0]
    assert play(game, Missing(2)).scores == [1, 0, 0]


def test_the_turn_is_skipped_if_nobody_placed():
    game = play(fish_turn([MATCH]), Missing(0), Missing(1))
    assert (game.actors, game.face_up, game.pond) == ([1], [[], []], ["red"])


def test_nobody_is_forced_to_place():
    assert play(fish_turn([MATCH, WRONG]), Place(1, 0), Close()).face_up == [[], []]


# The check


@pytest.mark.parametrize("tile", ["red-grid", "blue-dots"])
def test_a_tile_needs_both_the_targets_front_and_its_back(tile):
    game = play(fish_turn([tile]), Place(0, 0), Close())
    assert (game.scores, game.face_up[0]) == ([0, 0], [tile])


def test_all_matching_tiles_but_the_last_of_a_full_table_score_and_that_one_returns():
    game = play(fish_turn([MATCH] * 3, players=3), Place(2, 0), Place(0, 1), Place(1, 2))
    assert (game.scores, game.face_up[1], game.pond) == ([1, 0, 1], [], [None, None, "red"])


def test_the_last_tile_scores_if_an_earlier_one_was_wrong():
    assert play(fish_turn([WRONG, MATCH]), Place(0, 0), Place(1, 1)).scores == [0, 1]


def test_a_wrong_tile_is_taken_face_up_even_in_the_last_slot():
    assert play(fish_turn([MATCH, WRONG]), Place(0, 0), Place(1, 1)).face_up == [[], [WRONG]]


def test_a_starry_fish_matches_whatever_its_front():
    assert play(fish_turn([STARRY, MATCH]), Place(0, 0), Place(1, 1)).face_down == [[STARRY], []]


def test_the_last_player_to_place_cannot_score_with_a_starry_fish():
    game = play(fish_turn([WRONG, "red-starry"]), Place(0, 0), Place(1, 1))
    assert game.face_up[1] == ["red-starry"]


def test_a_starry_fish_placed_latest_scores_if_somebody_never_placed():
    game = play(fish_turn([MATCH, STARRY], players=3), Missing(2), Place(0, 0), Place(1, 1))
    assert game.scores == [1, 1, 0]


def test_tiles_never_move_and_a_taken_one_is_out_of_play():
    game = flip(play(fish_turn([WRONG, MATCH, STARRY], turns=2), Place(0, 1), Close()))
    assert game.view(0).tiles == ("blue", None, "blue")
    assert_refused(game, Feel(0, 1), NotThere)


# Bonus


@pytest.mark.parametrize("action", [Place(0, 0), Missing(0), Feel(0, 0), Guess(0, "dots")])
def test_a_bonus_turn_has_no_target_and_begins_with_giving(action):
    game = bonus_turn([MATCH, WRONG])
    assert game.view(0).target is None
    assert_refused(game, action, NotNow, "giving")


def test_a_tile_is_given_to_the_left():
    gifts = play(bonus_turn([MATCH] * 3, players=3), Give(2, 1)).view(None).gifts
    assert [(gift.seat, gift.tile) for gift in gifts] == [(0, 1)]


def test_each_player_gives_once_and_only_a_tile_in_play():
    game = play(bonus_turn([MATCH, WRONG]), Give(0, 0))
    assert_refused(game, Give(0, 1), AlreadyDone)
    assert_refused(game, Give(1, 0), NotThere)


def test_nobody_feels_a_gift_until_all_have_given():
    assert_refused(play(bonus_turn([MATCH, WRONG]), Give(0, 0)), Feel(1, 0), NotNow)


@pytest.mark.parametrize("tile", [1, 2])
def test_a_player_feels_only_the_tile_that_they_received(tile):
    assert_refused(guessing([MATCH, WRONG, MATCH]), Feel(0, tile), NotThere, "only tile 0")


def test_a_gift_may_be_felt_after_guessing():
    game = play(guessing([MATCH, WRONG]), Guess(0, "grid"), Feel(0, 0))
    assert game.view(0).felt == Felt(0, "dots")


def test_each_player_guesses_once_and_with_a_back():
    game = play(guessing([MATCH, WRONG]), Guess(0, "dots"))
    assert_refused(game, Guess(0, "grid"), AlreadyDone)
    assert_refused(game, Guess(1, "red"), IllegalAction, "the backs are")


def test_a_right_guess_takes_the_tile_face_down_and_a_wrong_one_face_up():
    game = play(guessing([MATCH, WRONG]), Guess(1, "dots"), Guess(0, "dots"))
    assert (game.face_down, game.face_up) == ([[MATCH], []], [[], [WRONG]])


def test_speed_does_not_matter_in_a_bonus_turn_even_for_a_starry_fish():
    game = play(guessing([MATCH, STARRY]), Guess(0, "dots"), Guess(1, "starry"))
    assert game.scores == [1, 1]


def test_a_starry_gift_must_be_guessed_as_starry():
    assert play(guessing([STARRY, WRONG]), Guess(0, "dots"), Close()).face_up[0] == [STARRY]


def test_at_a_close_guesses_made_count_and_the_other_tiles_return():
    game = play(guessing([MATCH, WRONG]), Guess(0, "dots"), Close())
    assert (game.scores, game.pond) == ([1, 0], [None, "blue"])


def test_at_a_close_during_the_giving_every_gift_returns():
    assert play(bonus_turn([MATCH, WRONG]), Give(0, 0), Close()).pond == ["red", "blue"]


def test_a_bonus_turn_is_skipped_with_fewer_tiles_in_play_than_players():
    game = flip(dealt([MATCH, WRONG, WRONG], [START, RED, BONUS]))
    flip(play(game, Place(0, 0), Place(1, 1)))
    assert (game.phase, game.actors) == ("flip", [0])


# The end


def test_flipping_the_last_card_ends_the_game_and_most_face_down_tiles_wins():
    game = play(fish_turn([MATCH]), Place(1, 0), Close())
    assert game.winners == []
    assert flip(game).winners == [1]
    assert_refused(game, Close(), GameOver)


def ending(ana, bo):
    """Each places their tiles, one a turn, while the other looks on."""
    placed = [(0, tile) for tile in ana] + [(1, tile) for tile in bo]
    game = fish_turn([tile for _, tile in placed], turns=len(placed))
    for number, (seat, _) in enumerate(placed):
        flip(play(game, Place(seat, number), Close()))
    return game


def test_face_up_tiles_cost_no_points():
    assert ending(ana=[MATCH, WRONG, WRONG], bo=[]).winners == [0]


def test_a_tie_goes_to_fewer_face_up_tiles():
    assert ending(ana=[MATCH, WRONG], bo=[STARRY]).winners == [1]


def test_then_it_goes_to_fewer_starry_fish():
    assert ending(ana=[STARRY], bo=[MATCH]).winners == [1]


def test_a_face_up_starry_fish_counts_in_that_tie():
    assert flip(play(fish_turn([WRONG, STARRY]), Place(0, 0), Place(1, 1))).winners == [0]


def test_what_is_still_tied_is_shared():
    assert ending(ana=[MATCH, WRONG], bo=[WRONG, MATCH]).winners == [0, 1]


@pytest.mark.parametrize(
    ("ana", "bo", "tie_break"),
    [
        ([MATCH, WRONG, WRONG], [], None),
        ([MATCH, WRONG], [STARRY], "wrong"),
        ([STARRY], [MATCH], "starry"),
        ([MATCH, WRONG], [WRONG, MATCH], "shared"),
    ],
)
def test_the_view_says_what_broke_a_tie(ana, bo, tie_break):
    assert ending(ana, bo).view(None).tie_break == tie_break
    assert fish_turn([MATCH]).view(None).tie_break is None
