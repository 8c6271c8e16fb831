"""The limits and the tactics of each game's bot, one at a time."""

import json
from collections import Counter
from random import Random
from statistics import fmean, median

import msgspec
import pytest

import lookalive
from lookalive import record
from lookalive.games.fish import Feel, Flip, Missing, Place
from lookalive.games.fish.bot import FishBot
from lookalive.games.matchsticks.bot import MatchsticksBot
from lookalive.games.thieves import Sleep
from lookalive.games.thieves.bot import ThievesBot
from lookalive.review import review
from tests.lab.playing import outcomes, win_share


def players_of(game, bots, games):
    played = outcomes(game, bots, games, recorded=True)
    return list(zip(*(review(record.read(o.record)).players for o in played), strict=True))


def planned(bot, game):
    bot.see(view := game.view(bot.seat))
    return bot.plan(view, game.legal_actions(bot.seat)).action


def fish_game(tiles, *cards):
    deal = {"tiles": tiles, "deck": [{"back": "dots"}, *cards], "first": 0}
    written = {"format": 1, "game": "fish", "players": ["A", "B"], "deal": deal, "actions": []}
    game = lookalive.loads(json.dumps(written))
    game.apply(Flip(0))
    return game


@pytest.mark.parametrize(("game", "slowest_s"), [("matchsticks", 3), ("fish", 9)])
def test_a_child_bot_takes_its_time_and_makes_mistakes(game, slowest_s):
    children = [player for seat in players_of(game, "child,child", 6) for player in seat]
    assert median(child.typical_ms for child in children) > slowest_s * 1000
    assert 0.6 < sum(c.right for c in children) / sum(c.tries for c in children) < 0.95


def test_even_an_expert_forgets_some_of_the_house():
    experts, children = players_of("thieves", "expert,child", 20)
    assert 0.6 < fmean(expert.right / expert.tries for expert in experts) < 0.9
    assert 0.1 < fmean(child.right / child.tries for child in children) < 0.4


def test_an_expert_prefers_the_stick_whose_cards_are_alike():
    table = (*["blue-red"] * 3, "black-red", "black-green", "black-yellow", "green-yellow")
    view = lookalive.new_game("matchsticks", seed=1).view(0)
    view = msgspec.structs.replace(view, table=table)
    picks = {
        level: Counter(MatchsticksBot(0, Random(n), level).pick_stick(view) for n in range(300))
        for level in ("expert", "casual")
    }
    assert picks["expert"]["red"] > 1.5 * picks["expert"]["black"] > 0
    assert picks["casual"]["red"] < 1.5 * picks["casual"]["black"]


def test_a_fish_bot_places_only_a_tile_that_it_has_felt_or_seen_turned_over():
    [outcome] = outcomes("fish", "expert,child", 1, recorded=True)
    history = lookalive.loads(outcome.record).history
    places = {number: a for number, a in enumerate(history) if isinstance(a, Place)}
    assert len(places) > 10
    for number, place in places.items():
        ways_to_know = {Feel(place.seat, place.tile), Place(1 - place.seat, place.tile)}
        assert ways_to_know & set(history[:number])


def test_an_expert_saves_a_starry_fish_from_the_last_slot_for_the_next_turn():
    cards = [{"front": "red", "back": "dots"}, {"front": "blue", "back": "dots"}]
    game = fish_game(["red-starry", "red-dots", "blue-grid"], *cards)
    bot = FishBot(0, Random(1), "expert")
    game.apply(Place(1, 1))
    for expected in (Feel(0, 0), Missing(0)):
        assert planned(bot, game) == expected
        game.apply(expected)
    game.apply(Flip(1))
    assert planned(bot, game) == Place(0, 0)


def test_an_expert_gives_no_tile_that_it_knows_or_the_receiver_has_felt():
    cards = [{"front": "red", "back": "dots"}, {"bonus": True, "back": "dots"}]
    for seed in range(10):
        game = fish_game(["red-grid", "blue-grid", "yellow-grid"], *cards)
        bot = FishBot(0, Random(seed), "expert")
        bot.skill = bot.skill._replace(forgets=0, misfeels=0)
        game.apply(Feel(1, 1))
        for _ in ("feel", "missing"):
            game.apply(planned(bot, game))
        game.apply(Missing(1))
        game.apply(Flip(1))
        assert planned(bot, game).tile == 2


def test_an_expert_thief_steals_from_a_crowded_room():
    game = lookalive.new_game("thieves", seed=1)
    game.apply(Sleep(0))
    crowds = Counter(item.board for item in game.house.values())

    def crowd_robbed_by(level):
        steals = [planned(ThievesBot(1, Random(n), level), game) for n in range(200)]
        return fmean(crowds[game.house[steal.object].board] for steal in steals)

    assert crowd_robbed_by("expert") > crowd_robbed_by("child") + 0.2


def test_the_freeze_is_what_keeps_a_slapper_from_winning():
    assert win_share("matchsticks", "slapper,expert", 20, choices={"freeze_ms": 0}) > 0.9
    assert win_share("matchsticks", "slapper,expert", 20) < 0.3


def test_placing_blindly_loses_to_feeling():
    assert win_share("fish", "blind,sharp", 40) < 0.35


def test_the_usual_handicap_gives_a_child_a_chance():
    assert 0.35 < win_share("matchsticks", "child,casual", 50, handicaps_ms=[0, 1000]) < 0.65
