import numpy as np
import pytest

import lookalive
from lookalive.games.matchsticks import Choose, Tap
from lookalive.rl import parallel_env


def test_a_game_played_with_numpy_s_values_saves_as_any_other():
    games = []
    for number, text in ((int, str), (np.int64, np.str_)):
        game = lookalive.new_game("matchsticks", number(2), seed=number(7))
        for seat in map(number, game.seats):
            game.apply(Choose(seat, text(game.view(seat).colours[0])))
        game.apply(Tap(number(0), number(3)))
        games.append(lookalive.dumps(game))
    assert games[0] == games[1]


def test_an_environment_takes_an_array_of_one_number_and_explains_anything_else():
    env = parallel_env("thieves")
    observations, _ = env.reset(seed=1)
    env.step({agent: np.flatnonzero(o["action_mask"])[-1:] for agent, o in observations.items()})
    assert [action.verb for action in env.game.history] == ["sleep"]
    with pytest.raises(TypeError, match=r"its number in env\.actions"):
        env.step({"player_0": env.actions("player_0")[1]})


def test_an_environment_does_not_swallow_a_seed():
    with pytest.raises(lookalive.InvalidSetup, match=r"reset\(\)"):
        parallel_env("fish", seed=1)
