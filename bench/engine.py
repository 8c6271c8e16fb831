"""Random playouts on one core: our rules and environments beside three well-known libraries.

A step lists the legal actions and applies one. Dealing is timed too, but is no step; nor is
`feel`, nor a chance node of OpenSpiel's. Our environments are parallel: one call of `step` makes
every agent's observation, and counts as many steps as it applied actions, which may be none.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

import numpy as np
import pettingzoo
import pyspiel
import rlcard
from numpy.typing import NDArray

from bench.report import QUICK, report
from lookalive import new_game
from lookalive.games import KITS
from lookalive.games.fish import Feel
from lookalive.games.game import AnyGame
from lookalive.rl import parallel_env

ROUNDS = 30 if QUICK else 150
TURN_S = 0.02
"""Entrants take short turns, round after round, so that a noisy moment is shared among them."""

Playout = Callable[[], int]
"""Plays one whole game, and returns its steps."""

rng = Random(1)


def rules_playout(game_id: str, players: int) -> int:
    game = new_game(game_id, players, seed=rng.getrandbits(32))
    while actors := game.actors:
        game.apply(rng.choice(game.legal_actions(rng.choice(actors))))
    return steps_in(game)


def steps_in(game: AnyGame) -> int:
    return len(game.history) - list(map(type, game.history)).count(Feel)


class Episodes:
    """A `Playout` of one of our environments."""

    def __init__(self, game_id: str, players: int) -> None:
        self.env = parallel_env(game_id, players)
        self.env.reset(seed=1)
        self.calls = self.steps = 0

    def __call__(self) -> int:
        observations, _ = self.env.reset()
        while self.env.agents:
            actions = {agent: pick(seen["action_mask"]) for agent, seen in observations.items()}
            observations = self.env.step(actions)[0]
            self.calls += 1
        self.steps += (steps := steps_in(self.env.game))
        return steps


def pick(mask: NDArray[np.int8]) -> int:
    legal = mask.nonzero()[0]
    return int(legal[rng.randrange(len(legal))])


def pettingzoo_tictactoe() -> Playout:
    env: Any = pettingzoo.make("aec", "classic/tictactoe_v3")

    def playout() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            done = terminated or truncated
            env.step(None if done else pick(seen["action_mask"]))
            steps += not done
        return steps

    return playout


def rlcard_uno() -> Playout:
    env = rlcard.make("uno", config={"seed": 1})

    def playout() -> int:
        state, _ = env.reset()
        steps = 0
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return playout


def openspiel_goofspiel() -> Playout:
    game = pyspiel.load_game_as_turn_based("goofspiel")

    def playout() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            steps += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return steps

    return playout


def steps_a_second(playout: Playout) -> float:
    steps, start = 0, process_time()
    while (spent := process_time() - start) < TURN_S:
        steps += playout()
    return steps / spent


def main() -> None:
    tables = [(name, size) for name, kit in KITS.items() for size in kit.rules.table_sizes]
    entrants: dict[object, Playout] = {
        "tictactoe": pettingzoo_tictactoe(),
        "uno": rlcard_uno(),
        "goofspiel": openspiel_goofspiel(),
    }
    episodes = {table: Episodes(*table) for table in tables}
    for table in tables:
        entrants["rules", table] = partial(rules_playout, *table)
        entrants["env", table] = episodes[table]
    rounds = [{key: steps_a_second(play) for key, play in entrants.items()} for _ in range(ROUNDS)]
    rate = {key: round(fmean(rates[key] for rates in rounds)) for key in entrants}

    def beside(rival: str, key: object) -> list[str]:
        return [f"{rate[key]:,}", f"{rate[key] / rate[rival]:.1f}"]

    rows = [
        ["PettingZoo tictactoe", "", "", *beside("tictactoe", "tictactoe"), ""],
        ["RLCard uno", *beside("uno", "uno"), "", "", ""],
        ["OpenSpiel goofspiel", *beside("uno", "goofspiel"), "", "", ""],
    ]
    for table, played in episodes.items():
        calls = round(rate["env", table] * played.calls / played.steps)
        figures = [*beside("uno", ("rules", table)), *beside("tictactoe", ("env", table))]
        rows.append([f"{table[0]}, {table[1]} players", *figures, f"{calls:,}"])
    slowest = {
        kind: {
            name: min(rate[kind, table] for table in tables if table[0] == name) for name in KITS
        }
        for kind in ("rules", "env")
    }
    report(
        ["game", "rules: steps/s", "× uno", "env: steps/s", "× tictactoe", "env: calls/s"],
        rows,
        {
            **{rival: rate[rival] for rival in ("tictactoe", "uno", "goofspiel")},
            **slowest,
            "rules_vs_uno": round(min(slowest["rules"].values()) / rate["uno"], 2),
            "env_vs_tictactoe": round(min(slowest["env"].values()) / rate["tictactoe"], 2),
        },
    )


if __name__ == "__main__":
    main()
