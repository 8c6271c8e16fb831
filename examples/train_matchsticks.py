"""Learn Matchsticks from rewards alone, with NumPy and a policy gradient.

    python examples/train_matchsticks.py [TRAINING_GAMES [TEST_GAMES]]

The agent has a weight for each pair of a card and a drop of the sticks. It starts at zero, which
is nearly random play: nobody tells it that a card should match.
"""

import sys

import numpy as np

from lookalive.games.matchsticks import Tap
from lookalive.rl import parallel_env

AGENT, OPPONENT = "player_0", "player_1"
LEARNING_RATE = 1.5
DISCOUNT = 0.5

env = parallel_env("matchsticks", players=2)
env.reset(seed=0)
rng = np.random.default_rng(0)
taps = [number for number, action in enumerate(env.actions(AGENT)) if isinstance(action, Tap)]
weights = np.zeros((15, 15))


def at_random(observation):
    return rng.choice(observation["action_mask"].nonzero()[0])


def decide(observation):
    """An action, and the gradient of its log probability."""
    fields = env.unpack(observation)
    free = observation["action_mask"][taps] * (1 - fields["claimed"])
    if not free.any():
        return at_random(observation), 0
    table, dropped = fields["table"], fields["dropped"]
    appeal = np.exp(table @ weights @ dropped) * free
    chances = appeal / appeal.sum()
    slot = rng.choice(len(taps), p=chances)
    return taps[slot], np.outer(table[slot] - chances @ table, dropped)


def play(learn):
    """One game against a random opponent. Returns the agent's share of the win."""
    observations, _ = env.reset()
    credit = np.zeros_like(weights)
    while env.agents:
        action, gradient = decide(observations[AGENT])
        actions = {AGENT: action, OPPONENT: at_random(observations[OPPONENT])}
        observations, rewards, _, _, infos = env.step(actions)
        # A card scores only when its round ends, so recent taps share the credit.
        credit = DISCOUNT * credit + gradient
        if learn:
            weights[:] += LEARNING_RATE * rewards[AGENT] * credit
    return infos[AGENT]["win_share"]


def main(training_games=300, test_games=200):
    print(f"Wins before training: {np.mean([play(False) for _ in range(test_games)]):.0%}")
    for _ in range(training_games):
        play(learn=True)
    print(f"Wins after training: {np.mean([play(False) for _ in range(test_games)]):.0%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
