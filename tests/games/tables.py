"""Every game, table size and set of options; and play that gets through each of them."""

from itertools import product
from random import Random

import pytest

from lookalive import new_game
from lookalive.games import KITS
from tests.games.inspectors import INSPECTORS

SKILL = 0.9
"""How often a player picks among the good actions."""
MOST_ACTIONS = 2_000


def _tables():
    for game, kit in KITS.items():
        names = kit.rules.options_type.__struct_fields__
        for players, *values in product(kit.rules.table_sizes, *[[False, True]] * len(names)):
            options = dict(zip(names, values, strict=True))
            label = "-".join([game, str(players), *filter(options.get, names)])
            yield pytest.param({"game": game, "players": players, **options}, id=label)


every_table = pytest.mark.parametrize("table", list(_tables()))


def all_legal(game):
    return [action for seat in [*game.seats, None] for action in game.legal_actions(seat)]


def positions(table, seed):
    """One game, yielded after its deal and after each action."""
    game = new_game(**table, seed=seed, first=seed % table["players"])
    rng, inspector = Random(seed), INSPECTORS[game.id]
    yield game
    while not game.over:
        assert len(game.history) < MOST_ACTIONS, "the game does not end"
        if rng.random() < SKILL:
            legal = all_legal(game)
            choices = [action for action in legal if inspector.is_good(game, action)] or legal
        else:
            choices = game.legal_actions(rng.choice(game.actors))
        game.apply(rng.choice(choices))
        yield game


def finished(table, seed):
    *_, game = positions(table, seed)
    return game
