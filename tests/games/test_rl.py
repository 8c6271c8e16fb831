"""The PettingZoo environments."""

import pickle
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

import lookalive
from lookalive import GameOver, InvalidSetup
from lookalive.games import KITS
from lookalive.games.fish import Place
from lookalive.games.matchsticks import Choose, Tap
from lookalive.games.thieves import Sleep, Steal
from lookalive.rl import WAIT, parallel_env
from tests.games.tables import every_table, positions

# A file that some earlier test left open may be collected during any of these.
pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")


def started(game, players=2, seed=0, **options):
    env = parallel_env(game, players, **options)
    env.reset(seed=seed)
    return env


def step(env, *actions):
    """Step with the game's own actions; the other agents wait."""
    agents = [env.possible_agents[action.seat] for action in actions]
    return env.step({a: env.actions(a).index(x) for a, x in zip(agents, actions, strict=True)})


def at_random(observations, rng):
    return {a: rng.choice(seen["action_mask"].nonzero()[0]) for a, seen in observations.items()}


def matchsticks_race(env):
    """Drop the sticks of the card in slot 0."""
    return step(env, *map(Choose, env.game.holders, env.game.table[0].split("-")))


@every_table
def test_pettingzoos_own_tests_pass(table):
    parallel_api_test(parallel_env(**table), num_cycles=150)
    parallel_seed_test(lambda: parallel_env(**table), num_cycles=100)


@every_table
def test_a_mask_made_from_a_view_allows_exactly_the_legal_actions(table):
    players = table["players"]
    encodings = [KITS[table["game"]].encoding(seat, players) for seat in range(players)]
    actions = [encoding.actions() for encoding in encodings]
    for game in positions(table, seed=1):
        for seat, encoding in enumerate(encodings):
            mask = encoding.mask(game.view(seat))
            allowed = {action for action, bit in zip(actions[seat], mask, strict=True) if bit}
            assert allowed == {
                a for a in game.legal_actions(seat) if not getattr(a, "two_hands", 0)
            }


@every_table
def test_observations_keep_to_their_space_and_rewards_add_up_to_the_score(table):
    env, rng, totals = parallel_env(**table, max_cycles=120), Random(1), Counter()
    observations, _ = env.reset(seed=1)
    while env.agents:
        observations, rewards, *_ = env.step(at_random(observations, rng))
        totals.update(rewards)
        agent = rng.choice(env.possible_agents)
        assert observations[agent] in env.observation_space(agent)
        assert observations[agent]["action_mask"].any()
    assert list(totals.values()) == env.game.scores
    assert lookalive.loads(lookalive.dumps(env.game)).scores == env.game.scores


def test_an_observation_shows_the_table_and_counts_seats_from_the_agents_own():
    env = started("matchsticks", players=3)
    matchsticks_race(env)
    observations = step(env, *(Tap(1, slot) for slot in env.game.race.matching[:1]))[0]
    while env.game.race:
        observations = env.step({})[0]
    fields = [env.unpack(seen) for seen in observations.values()]
    assert [list(each["scores"]) for each in fields] == [[0, 1, 0], [1, 0, 0], [0, 0, 1]]
    assert list(fields[0]["table"].sum(axis=1)) == [1] * 16


def test_the_sleeping_family_observes_the_same_whatever_is_stolen():
    seen = []
    for choice in (0, 1):
        env = started("thieves")
        family, thief = env.game.family, env.game.left_of(env.game.family)
        step(env, Sleep(family))
        observations = step(env, env.game.legal_actions(thief)[choice])[0]
        seen.append([observations[f"player_{seat}"]["observation"] for seat in (family, thief)])
    assert [np.array_equal(*pair) for pair in zip(*seen, strict=True)] == [True, False]


def race_for_a_card(env):
    matchsticks_race(env)
    step(env, *(Tap(seat, 0) for seat in env.game.seats))


def race_for_a_tile(env):
    while env.game.phase != "race":
        env.step({})
    step(env, *(Place(seat, 0) for seat in env.game.seats))


@pytest.mark.parametrize(
    ("game", "race", "kind"),
    [("matchsticks", race_for_a_card, Tap), ("fish", race_for_a_tile, Place)],
)
def test_a_race_favours_no_seat(game, race, kind):
    env, wins = parallel_env(game, players=4), Counter()
    env.reset(seed=0)
    while wins.total() < 400:
        env.reset()
        race(env)
        wins.update([action.seat for action in env.game.history if isinstance(action, kind)][:1])
    assert all(70 <= wins[seat] <= 130 for seat in range(4))


def test_every_seat_gets_to_start():
    assert {started("thieves", 4, seed).game.family for seed in range(30)} == {0, 1, 2, 3}


def test_when_two_thieves_go_for_one_object_the_loser_simply_tries_again():
    env = started("thieves", players=3)
    step(env, Sleep(env.game.family))
    thing = min(env.game.house)
    step(env, *(Steal(thief, thing) for thief in env.game.actors))
    assert (list(env.game.loot), len(env.game.actors)) == ([thing], 2)


@pytest.mark.parametrize("action", [WAIT, 6, -1, 10**6, None, np.int64(21), np.array(6)])
def test_an_action_outside_the_mask_is_a_wait(action):
    env = started("matchsticks", penalties=True)
    _, rewards, *_ = env.step(dict.fromkeys(env.agents, action))
    assert (env.game.history, set(rewards.values())) == ([], {0})


@pytest.mark.parametrize(
    ("actions", "error"), [({"player_0": 1, "player_1": 1.5}, TypeError), ({"Bo": 1}, KeyError)]
)
def test_what_is_no_action_number_or_no_agent_is_an_error_that_changes_nothing(actions, error):
    env = started("matchsticks")
    with pytest.raises(error):
        env.step(actions)
    assert env.game.history == []


def test_a_wrong_tap_freezes_its_agent_for_two_cycles():
    env = started("matchsticks")
    matchsticks_race(env)
    wrong = next(slot for slot in range(16) if slot not in env.game.race.matching)
    results = [step(env, Tap(0, wrong)), step(env, Tap(0, 0)), step(env, Tap(0, 0))]
    assert [seen["player_0"]["action_mask"].sum() for seen, *_ in results] == [1, 1, 17]
    assert env.game.history[-1] == Tap(0, wrong)


@pytest.mark.parametrize(
    ("game", "ends"), [("fish", True), ("thieves", True), ("matchsticks", False)]
)
def test_an_episode_ends_even_if_nobody_ever_acts(game, ends):
    env = started(game)
    while env.agents:
        _, _, terminated, truncated, infos = env.step({})
    assert (terminated["player_0"], truncated["player_0"]) == (ends, not ends)
    assert sum(info["win_share"] for info in infos.values()) == ends
    with pytest.raises(GameOver, match="reset"):
        env.step({})


def test_a_copy_of_an_environment_goes_on_as_the_original_does():
    env = started("fish")
    twin = pickle.loads(pickle.dumps(env))
    for each in (env, twin):
        for _ in range(300):
            each.step({})
    assert env.game.history == twin.game.history != []


def test_it_converts_to_an_aec_environment():
    env = parallel_to_aec(parallel_env("thieves"))
    env.reset(seed=1)
    for _ in env.agent_iter():
        seen, _, terminated, *_ = env.last()
        env.step(None if terminated else seen["action_mask"].argmax())
    assert env.unwrapped.game.over


def test_ansi_rendering_tells_the_last_step():
    env = started("thieves", render_mode="ansi")
    step(env, Sleep(env.game.family))
    assert "falls asleep" in env.render()


@pytest.mark.parametrize(
    "arguments", [{"players": 9}, {"fast": True}, {"render_mode": "human"}, {"max_cycles": 0}]
)
def test_a_wrong_argument_is_refused_at_once(arguments):
    with pytest.raises(InvalidSetup, match=next(iter(arguments))):
        parallel_env("fish", **arguments)


def test_without_the_extra_the_import_says_what_to_install():
    code = "import sys; sys.modules['numpy'] = None; import lookalive, lookalive.rl"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install '.[rl]'" in done.stderr.splitlines()[-1]


def test_the_example_learns_to_beat_random_play():
    example = Path(__file__).parents[2] / "examples" / "train_matchsticks.py"
    output = subprocess.check_output([sys.executable, example, "40", "20"], text=True)
    before, after = (int(line.split()[-1].rstrip("%")) for line in output.splitlines())
    assert before < 75 < 90 <= after
