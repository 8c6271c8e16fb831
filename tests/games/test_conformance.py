"""What every game promises, at every table size and with every option."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import msgspec
import pytest

import lookalive
from lookalive import GameOver, IllegalAction
from lookalive.games import KITS
from tests.games.inspectors import INSPECTORS
from tests.games.moves import assert_refused, copy_of, play
from tests.games.tables import all_legal, every_table, finished, positions

NUMBERS = range(-1, 53)
"""One beyond every slot and tile, at both ends."""


@cache
def every_action(rules, players):
    def values(field):
        if field.name == "seat":
            return range(-1, players + 1)
        if isinstance(field.type, msgspec.inspect.LiteralType):
            return [*field.type.values, "nonsense"]
        return [False, True] if isinstance(field.type, msgspec.inspect.BoolType) else NUMBERS

    return [
        kind(*fields)
        for kind in rules.action_types
        for fields in product(*map(values, msgspec.inspect.type_info(kind).fields))
    ]


def is_refused(game, action):
    try:
        game.apply(action)
    except IllegalAction:
        return True
    return False


@every_table
def test_pieces_are_conserved(table):
    inspector = INSPECTORS[table["game"]]
    for game in positions(table, seed=1):
        assert Counter(inspector.pieces(game)) == Counter(inspector.box)


@every_table
def test_games_end_and_have_winners_only_then(table):
    for seed in range(4):
        for game in positions(table, seed):
            assert bool(game.winners) == game.over == (not game.actors)
        assert game.winners == sorted(set(game.winners))
        assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}
        assert all_legal(game) == []
        assert_refused(game, game.history[-1], GameOver)


@every_table
def test_exactly_the_listed_actions_are_accepted_and_a_refusal_changes_nothing(table):
    """Every action is tried in each new kind of position, and a sample of them in the others."""
    rng, kinds_seen = Random(2), set()
    for game in positions(table, seed=2):
        legal, before = all_legal(game), copy_of(game)
        listed, possible = set(legal), every_action(type(game), len(game.seats))
        assert len(listed) == len(legal)
        assert game.actors == [seat for seat in [*game.seats, None] if game.legal_actions(seat)]
        kind = (frozenset(map(type, legal)), len(game.actors))
        if kind in kinds_seen:
            legal, possible = rng.sample(legal, min(2, len(legal))), rng.sample(possible, 60)
        kinds_seen.add(kind)
        assert [a for a in possible if a not in listed and not is_refused(game, a)] == []
        assert vars(game) == vars(before)
        assert [action for action in legal if is_refused(copy_of(game), action)] == []


@every_table
def test_a_record_replays_to_the_same_state(table):
    for game in positions(table, seed=3):
        if game.over or len(game.history) % 17 == 0:
            assert vars(lookalive.loads(lookalive.dumps(game))) == vars(game)


@every_table
def test_states_that_differ_only_in_a_secret_look_the_same(table):
    rng, inspector, disguised = Random(4), INSPECTORS[table["game"]], 0
    for game in positions(table, seed=4):
        for covered in (False, True):
            seat = rng.choice([*game.seats, None])
            deal, history = inspector.disguise(game, seat, covered, rng)
            twin = play(type(game)(game.players, game.options, deal), *history)
            assert twin.view(seat, covered=covered) == game.view(seat, covered=covered)
            assert twin.legal_actions(seat) == game.legal_actions(seat)
            disguised += (deal, history) != (game.deal, game.history)
    assert disguised > len(game.history)


@every_table
def test_a_view_is_of_its_declared_type_and_never_changes(table):
    views = []
    for game in positions(table, seed=5):
        view = game.view(len(views) % len(game.seats))
        views.append((view, msgspec.json.encode(view)))
    for view, encoded in views:
        assert msgspec.json.decode(encoded, type=game.view_type) == view


@every_table
def test_a_seed_decides_the_deal(table):
    deals = [lookalive.new_game(**table, seed=seed).deal for seed in (1, 1, 2, None, None)]
    assert deals[0] == deals[1]
    assert len(set(deals)) == 4


@every_table
def test_a_game_is_told_in_sentences_that_name_its_players(table):
    tell = KITS[table["game"]].tell
    told = [line for g in positions(table, 6) if g.history for line in tell(g, g.history[-1])]
    assert all(any(name in line for line in told) for name in finished(table, 6).players)


@pytest.mark.parametrize("game", KITS)
@pytest.mark.parametrize("seat", [-1, 2, True, 0.0, "0"])
def test_only_a_real_seat_has_a_view_or_actions(game, seat):
    for ask in (lookalive.new_game(game).view, lookalive.new_game(game).legal_actions):
        with pytest.raises(ValueError, match="the seats are 0 to 1"):
            ask(seat)
