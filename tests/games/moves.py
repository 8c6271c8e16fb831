"""What the tests of every game do."""

import pickle

import pytest

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed"]


def play(game, *actions):
    for action in actions:
        game.apply(action)
    return game


def copy_of(game):
    return pickle.loads(pickle.dumps(game))


def assert_refused(game, action, error, saying=None):
    before = copy_of(game)
    with pytest.raises(error, match=saying):
        game.apply(action)
    assert vars(game) == vars(before)
