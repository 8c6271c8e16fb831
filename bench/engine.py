"""Random playouts on one core: our rules and environments beside three well-known libraries.

A step lists the legal actions and applies one. Dealing is timed too, but is no step; nor is
`feel`, nor a chance node of OpenSpiel's. An environment's step is one call of `step`, with every
agent's observation, and counts only if it applied some action other than `feel`.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time

import numpy as np
import pyspiel
import rlcard
from numpy.typing import NDArray
from pettingzoo.classic.tictactoe import tictactoe

from bench.report import QUICK, report
from lookalive import new_game
from lookalive.games import KITS
from lookalive.games.fish import Feel
from lookalive.rl import parallel_env

ROUNDS = 3 if QUICK else 9
TURN_S = 0.35 if QUICK else 0.5
"""Entrants take short turns, round after round, so that a noisy moment is shared among them."""

Playout = Callable[[], int]
"""Plays one whole game, and returns its steps."""

rng = Random(1)


def rules_playout(game_id: str, players: int) -> int:
    game = new_game(game_id, players, seed=rng.getrandbits(32))
    actors = [*game.seats, None]
    while not game.over:
        # Asking a seat that has nothing to do costs time, and is no step.
        if legal := game.legal_actions(rng.choice(actors)):
            game.apply(rng.choice(legal))
    return sum(not isinstance(action, Feel) for action in game.history)


def environment(game_id: str, players: int) -> Playout:
    env = parallel_env(game_id, players)
    env.reset(seed=1)

    def playout() -> int:
        observations, _ = env.reset()
        steps, history = 0, env.game.history
        while env.agents:
            before = len(history)
            actions = {agent: pick(seen["action_mask"]) for agent, seen in observations.items()}
            observations = env.step(actions)[0]
            steps += any(not isinstance(action, Feel) for action in history[before:])
        return steps

    return playout


def pick(mask: NDArray[np.int8]) -> int:
    legal = mask.nonzero()[0]
    return int(legal[rng.randrange(len(legal))])


def pettingzoo_tictactoe() -> Playout:
    env = tictactoe.env()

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
    for table in tables:
        entrants["rules", table] = partial(rules_playout, *table)
        entrants["env", table] = environment(*table)
    rounds = [{key: steps_a_second(play) for key, play in entrants.items()} for _ in range(ROUNDS)]
    rate = {key: round(median(rates[key] for rates in rounds)) for key in entrants}

    rows: list[list[str]] = [
        ["PettingZoo tictactoe", "2", "", "", f"{rate['tictactoe']:,}", "1.0"],
        ["RLCard uno", "2", f"{rate['uno']:,}", "1.0", "", ""],
        ["OpenSpiel goofspiel", "2", f"{rate['goofspiel']:,}", "", "", ""],
    ]
    for name, size in tables:
        rules, env = rate["rules", (name, size)], rate["env", (name, size)]
        against = f"{rules / rate['uno']:.1f}", f"{env / rate['tictactoe']:.1f}"
        rows.append([name, str(size), f"{rules:,}", against[0], f"{env:,}", against[1]])
    slowest = {
        kind: {
            name: min(rate[kind, table] for table in tables if table[0] == name) for name in KITS
        }
        for kind in ("rules", "env")
    }
    report(
        ["game", "players", "rules: steps/s", "× uno", "environment: steps/s", "× tictactoe"],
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
