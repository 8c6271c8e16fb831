"""One test for each rule of Matchsticks."""

from collections import Counter, deque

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
from lookalive.games.matchsticks import Choose, Tap
from lookalive.games.matchsticks.pieces import DECK, Deal, Options
from lookalive.games.matchsticks.rules import Matchsticks
from tests.games.moves import NAMES, assert_refused, play

MATCH, OTHER = "blue-red", "black-green"


def position(table, *, draw_pile=("red-red",) * 9, won=(), players=2, penalties=False):
    """Ana and Bo hold the sticks. Slots that `table` leaves out hold black-green."""
    game = Matchsticks(NAMES[:players], Options(penalties), Deal(DECK, (0, 1)))
    game.table = [*table, *[OTHER] * (16 - len(table))]
    game.draw_pile = deque(draw_pile)
    game.score_piles[: len(won)] = map(list, won)
    game._colours = game._colours_on_table()
    return game


def drop(game, one="blue", other="red"):
    return play(game, *map(Choose, game.holders, (one, other)))


def race(table, **rest):
    """Blue and red have dropped."""
    return drop(position(table, **rest))


def play_off(table, **rest):
    """Ana has levelled with Bo by claiming slot 0, and the draw pile is empty."""
    game = position(["yellow-yellow", *table, *[None] * (15 - len(table))], draw_pile=[], **rest)
    game.score_piles[1].append(OTHER)
    return play(drop(game, "yellow", "yellow"), Tap(0, 0))


# The deal


def test_the_deck_has_three_cards_of_each_of_fifteen_pairs():
    cards = Counter(new_game("matchsticks", seed=1).deal.deck)
    assert list(cards.values()) == [3] * 15
    assert {"red-red", "blue-red"} <= cards.keys()


def test_sixteen_cards_go_to_the_table_and_the_rest_are_the_draw_pile():
    game = new_game("matchsticks", seed=1)
    assert game.table == list(game.deal.deck[:16])
    assert list(game.draw_pile) == list(game.deal.deck[16:])


def test_a_card_may_be_written_in_either_order():
    deck = tuple("-".join(reversed(card.split("-"))) for card in DECK)
    assert Matchsticks(NAMES, Options(), Deal(deck, (0, 1))).table == list(DECK[:16])


@pytest.mark.parametrize("holders", [(1, 1), (0, 2), (-1, 0)])
def test_the_holders_are_two_different_seats(holders):
    with pytest.raises(InvalidSetup, match="holders"):
        Matchsticks(NAMES[:2], Options(), Deal(DECK, holders))


# Choosing


def test_only_a_holder_chooses():
    assert_refused(position([MATCH], players=3), Choose(2, "red"), NotYourTurn, "Ana and Bo hold")


def test_a_holder_chooses_once():
    assert_refused(play(position([MATCH]), Choose(0, "red")), Choose(0, "blue"), AlreadyDone)


def test_a_holder_chooses_a_colour_that_is_on_the_table():
    saying = "Bo chose yellow, but no card on the table shows yellow"
    assert_refused(position([MATCH]), Choose(1, "yellow"), NotThere, saying)


def test_a_choice_is_secret_until_the_drop():
    game = play(position([MATCH]), Choose(0, "red"))
    assert [game.view(seat).stick for seat in (0, 1, None)] == ["red", None, None]
    assert game.view(1).dropped is None


def test_the_race_opens_for_every_player_when_both_have_chosen():
    game = play(position([MATCH], players=3), Choose(1, "red"))
    assert_refused(game, Tap(2, 0), NotNow)
    play(game, Choose(0, "blue"))
    assert game.actors == [0, 1, 2, None]
    assert game.view(2).dropped == ("blue", "red")


def test_the_table_closes_nothing_but_a_race():
    assert_refused(position([MATCH]), Close(), NotNow)


# The race


def test_a_tap_claims_the_card_with_both_dropped_colours():
    assert play(race([MATCH]), Tap(1, 0)).score_piles == [[], [MATCH]]


def test_two_sticks_of_one_colour_match_only_the_double():
    game = play(drop(position([MATCH, "red-red"]), "red", "red"), Tap(0, 0), Tap(1, 1))
    assert game.score_piles == [[], ["red-red"]]


def test_a_later_tap_on_a_claimed_card_is_harmless():
    game = race([MATCH, MATCH], won=[[], [OTHER]], penalties=True)
    assert play(game, Tap(0, 0), Tap(1, 0), Tap(0, 1)).scores == [2, 1]


def test_a_wrong_tap_leaves_the_card_and_the_player_races_on():
    game = play(race([MATCH, "blue-blue"]), Tap(0, 1), Tap(0, 0))
    assert (game.table[1], game.scores) == ("blue-blue", [1, 0])


def test_a_player_may_claim_several_cards():
    assert play(race([MATCH] * 3), Tap(1, 2), Tap(1, 0), Tap(1, 1)).scores == [0, 3]


def test_a_tap_on_an_empty_slot_is_illegal():
    assert_refused(race([MATCH, None]), Tap(0, 1), NotThere, "empty")


@pytest.mark.parametrize("slot", [-1, 16, True, 0.0, "0"])
def test_a_tap_names_one_of_the_sixteen_slots(slot):
    assert_refused(race([MATCH]), Tap(0, slot), NotThere, "0 to 15")


def test_two_hands_is_true_or_false():
    assert_refused(race([MATCH]), Tap(0, 0, two_hands=1), IllegalAction, "True or False")


def test_claims_count_only_when_the_last_matching_card_ends_the_round():
    game = play(race([MATCH, MATCH]), Tap(0, 0))
    assert game.scores == [0, 0]
    assert play(game, Tap(1, 1)).scores == [1, 1]


def test_a_tap_after_its_round_is_illegal():
    assert_refused(play(race([MATCH]), Tap(0, 0)), Tap(1, 0), NotNow)


def test_at_a_close_claims_count_and_unclaimed_cards_stay():
    game = play(race([MATCH, MATCH]), Tap(0, 0), Close())
    assert (game.scores, game.table[1]) == ([1, 0], MATCH)


def test_the_sticks_pass_left_if_a_card_matched_even_unclaimed():
    game = play(race([MATCH], players=3), Close())
    assert game.holders == (1, 2)
    assert play(drop(game), Tap(0, 0)).holders == (2, 0)


def test_the_same_two_choose_again_if_no_card_matched():
    assert play(race(["blue-blue", "red-red"], players=3), Close()).actors == [0, 1]


def test_empty_slots_are_refilled_lowest_first_from_the_top():
    game = race([MATCH, OTHER, MATCH], draw_pile=["red-red", "blue-blue", "green-green"])
    play(game, Tap(0, 2), Tap(1, 0))
    assert game.table[:3] == ["red-red", OTHER, "blue-blue"]


# Penalties


def test_penalties_are_off_by_default():
    assert new_game("matchsticks").options.penalties is False


def test_without_penalties_neither_a_wrong_tap_nor_two_hands_costs():
    game = play(race([MATCH], won=[[OTHER]]), Tap(0, 5), Tap(0, 0, two_hands=True))
    assert game.scores == [2, 0]


def test_a_wrong_tap_puts_the_card_won_last_under_the_draw_pile():
    game = race([MATCH], won=[["blue-blue", "green-green"]], penalties=True)
    play(game, Tap(0, 5), Tap(1, 0))
    assert (game.score_piles[0], game.draw_pile[-1]) == (["blue-blue"], "green-green")


def test_claims_are_added_before_penalties_are_settled():
    game = play(race([MATCH], won=[["blue-blue"]], penalties=True), Tap(0, 5), Tap(0, 0))
    assert (game.score_piles[0], game.draw_pile[-1]) == (["blue-blue"], MATCH)


def test_an_offender_pays_one_card_however_many_offences():
    game = race([MATCH], won=[[OTHER] * 4], penalties=True)
    assert play(game, Tap(0, 5), Tap(0, 6, two_hands=True), Close()).scores == [3, 0]


def test_an_empty_pile_gives_nothing():
    game = play(race([MATCH], draw_pile=[], penalties=True), Tap(0, 5), Close())
    assert (game.scores, len(game.draw_pile)) == ([0, 0], 0)


def test_two_hands_on_any_tap_lose_the_rounds_claims_and_then_a_card():
    game = race([MATCH, MATCH], won=[["green-green", "blue-blue"]], penalties=True)
    play(game, Tap(0, 0), Tap(0, 0, two_hands=True), Tap(0, 1))
    assert game.score_piles[0] == ["green-green"]
    assert list(game.draw_pile)[-3:] == [MATCH, MATCH, "blue-blue"]


def test_penalties_are_settled_from_seat_0():
    game = race([MATCH], won=[["blue-blue"], ["green-green"]], penalties=True)
    play(game, Tap(1, 5), Tap(0, 5), Close())
    assert list(game.draw_pile)[-2:] == ["blue-blue", "green-green"]


def test_an_offence_is_forgotten_after_its_round():
    game = race([MATCH], won=[[OTHER] * 3], penalties=True)
    play(game, Tap(0, 5, two_hands=True), Close())
    assert play(drop(game), Tap(0, 0)).scores == [3, 0]


def test_a_card_paid_as_a_penalty_can_refill_the_table_at_once():
    game = race([MATCH], draw_pile=[], won=[["blue-blue"]], penalties=True)
    play(game, Tap(0, 5), Tap(1, 0))
    assert (game.table[0], game.over) == ("blue-blue", False)


# The end


def test_the_game_goes_on_when_the_last_card_fills_the_last_slot():
    game = play(race([MATCH], draw_pile=["red-red"]), Tap(0, 0))
    assert (game.over, game.winners) == (False, [])


def test_when_the_pile_cannot_fill_every_slot_none_is_filled_and_most_cards_wins():
    game = play(race([MATCH, MATCH], draw_pile=["red-red"]), Tap(1, 0), Tap(1, 1))
    assert (game.table[:2], game.winners) == ([None, None], [1])
    assert_refused(game, Choose(0, "green"), GameOver)


def test_a_shared_lead_plays_on_until_the_table_is_empty():
    game = play(drop(play_off([MATCH, "red-red"])), Tap(1, 1))
    assert (game.scores, game.over) == ([1, 2], False)
    assert play(drop(game, "red", "red"), Tap(1, 2)).winners == [1]


def test_everybody_plays_in_a_play_off_and_anybody_can_win_it():
    game = play(drop(play_off([MATCH, MATCH], players=3)), Tap(2, 1), Tap(2, 2))
    assert game.winners == [2]


def test_a_play_off_has_no_refills_even_when_penalties_fill_the_draw_pile():
    game = drop(play_off([MATCH, "red-red"], won=[[OTHER] * 20] * 2, penalties=True))
    game.draw_pile.extend([OTHER] * 15)
    assert play(game, Tap(0, 2), Tap(1, 1)).table.count(None) == 15


def test_a_lead_still_shared_on_an_empty_table_is_a_draw_between_the_leaders():
    game = play(drop(play_off([MATCH, MATCH], players=3)), Tap(1, 1), Tap(0, 2))
    assert game.winners == [0, 1]
