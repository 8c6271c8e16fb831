"""PettingZoo environments on the same rules. docs/learning.md describes them."""

from collections.abc import Mapping
from math import ceil, inf, prod
from operator import index
from random import Random
from typing import Any, Literal

from lookalive.api import new_game
from lookalive.games import kit_for
from lookalive.games.actions import Action
from lookalive.games.errors import GameOver, IllegalAction, InvalidSetup
from lookalive.games.game import plain
from lookalive.games.pacing import Step

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import ParallelEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"lookalive.rl needs {error.name}, which comes with the rl extra. "
        "In Lookalive's folder, run: pip install '.[rl]'",
        name=error.name,
    ) from error

__all__ = ["WAIT", "Environment", "parallel_env"]

WAIT = 0
"""The action that does nothing."""
CYCLE_MS = 1_000
"""How much of a room's time one `Environment.step` stands for."""
MAX_CYCLES = 3_000
"""More than the time limits allow any game that must end. Matchsticks need not."""

BYTE = np.dtype(np.int8)
Observation = dict[str, NDArray[np.int8]]
Infos = dict[str, dict[str, Any]]


def parallel_env(
    game: str,
    players: int = 2,
    *,
    max_cycles: int = MAX_CYCLES,
    render_mode: Literal["ansi"] | None = None,
    **options: bool,
) -> "Environment":
    """An environment for ``matchsticks``, ``fish`` or ``thieves``, with the game's options."""
    return Environment(game, players, options, max_cycles, render_mode)


class Environment(ParallelEnv[str, Observation, Any]):
    """Every agent acts at once, and a lot orders their actions. The game's pacing sets the time
    limits and the freeze after a wrong tap, as it does in a room. Make one with `parallel_env`."""

    _step: Step
    _now: int
    """Like `_frozen_until`, in cycles since `_step` began."""
    _frozen_until: list[int]
    _limit_ms: float

    def __init__(
        self,
        game: str,
        players: int,
        options: Mapping[str, Any],
        max_cycles: int,
        render_mode: str | None,
    ) -> None:
        if options.keys() & {"seed", "first"}:
            raise InvalidSetup("an environment takes its seed in reset(), which draws who starts")
        self.game = new_game(game, players, **options)
        """The whole game, secrets included: for saving an episode, never for a policy."""
        encoding = kit_for(game).encoding
        if encoding is None:
            raise InvalidSetup(f"{self.game.title} has no encoding for learning agents")
        if render_mode not in (None, "ansi"):
            raise InvalidSetup(f"render_mode must be 'ansi' or None, not {render_mode!r}")
        if not isinstance(plain(max_cycles), int) or max_cycles < 1:
            raise InvalidSetup(f"max_cycles must be at least 1, not {max_cycles!r}")
        self.metadata = {"name": f"lookalive_{self.game.id}_v0", "render_modes": ["ansi"]}
        self.max_cycles, self.render_mode = max_cycles, render_mode
        self.possible_agents = [f"player_{seat}" for seat in self.game.seats]
        self.agents = []
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._encodings = [encoding(seat, len(self._seats)) for seat in self.game.seats]
        self._actions = [(None, *each.actions()) for each in self._encodings]
        self._fields = self._encodings[0].fields()
        self.action_spaces = {
            agent: spaces.Discrete(len(self._actions[0])) for agent in self._seats
        }
        self.observation_spaces = {agent: self._new_observation_space() for agent in self._seats}
        self._only_wait = b"\1".ljust(len(self._actions[0]), b"\0")
        self._rng = Random()

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def actions(self, agent: str) -> tuple[Action | None, ...]:
        """What each of an agent's action numbers stands for. `WAIT` is None."""
        return self._actions[self._seats[agent]]

    def unpack(self, observation: Observation) -> Observation:
        """An observation's fields by name, each in its own shape."""
        numbers, fields, start = observation["observation"], {}, 0
        for name, shape, _ in self._fields:
            fields[name] = numbers[start : start + prod(shape)].reshape(shape)
            start += prod(shape)
        return fields

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        """Deal, and draw who starts. `options` is unused: the game's go to `parallel_env`."""
        if seed is not None:
            self._rng = Random(index(seed))
        rules, players, rng = type(self.game), self.game.players, self._rng
        deal = rules.shuffle(len(players), self.game.options, rng.randrange(len(players)), rng)
        self.game = rules(players, self.game.options, deal)
        pacing = kit_for(rules.id).pacing
        self._pacing = pacing(self.game, pacing.settings_type())
        self._cycles = 0
        self._story: list[str] = []
        self._begin(self._pacing.step())
        self.agents = self.possible_agents.copy()
        return self._observe(), {agent: {} for agent in self.agents}

    def step(
        self, actions: Mapping[str, int | None]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An action outside the mask, None or no action at all counts as `WAIT`."""
        agents, game = self.agents, self.game
        if not agents:
            raise GameOver("no episode is under way: call reset()")
        moves = self._within_masks(actions)
        self._rng.shuffle(moves)
        before = game.scores
        self._story.clear()
        for seat, action in moves:
            self._attempt(seat, action)
        self._pass_time()
        self._cycles += 1
        over = game.over
        truncated = not over and self._cycles >= self.max_cycles
        scores = zip(agents, before, game.scores, strict=True)
        infos: Infos = {agent: {} for agent in agents}
        if over or truncated:
            self.agents, winners = [], game.winners
            for seat, agent in enumerate(agents):
                infos[agent]["win_share"] = 1 / len(winners) if seat in winners else 0.0
        return (
            self._observe(),
            {agent: float(new - old) for agent, old, new in scores},
            dict.fromkeys(agents, over),
            dict.fromkeys(agents, truncated),
            infos,
        )

    def render(self) -> str | None:
        """The last step in sentences, secrets included, if `render_mode` is ``"ansi"``."""
        return "\n".join(self._story) if self.render_mode else None

    def _within_masks(self, actions: Mapping[str, int | None]) -> list[tuple[int, Action]]:
        """In seat order, so that a seed draws the same lots however `actions` is ordered."""
        if not actions.keys() <= self._seats.keys():
            raise KeyError(f"the agents are {self.agents}, not {list(actions)}")
        moves = []
        for agent, seat in self._seats.items():
            number, mask = _number(actions.get(agent)), self._masks[seat]
            if 0 < number < len(mask) and mask[number] and (action := self._actions[seat][number]):
                moves.append((seat, action))
        return moves

    def _attempt(self, seat: int, action: Action) -> None:
        race = self._step.race
        freezes = race and self._pacing.races(action) and self._pacing.is_mistake(action)
        try:
            self._apply(action)
        except IllegalAction:
            return  # The lot put another agent first, who took the piece or ended the race.
        if race and freezes:
            self._frozen_until[seat] = self._now + 1 + ceil(race.freeze_ms / CYCLE_MS)

    def _apply(self, action: Action) -> None:
        self.game.apply(action)
        if self.render_mode:
            self._story += kit_for(self.game.id).tell(self.game, action)

    def _pass_time(self) -> None:
        """One cycle passes; more, if everybody is frozen and so has nothing to decide."""
        self._now = max(self._now + 1, min(self._frozen_until))
        while not self.game.over:
            step = self._pacing.step()
            if step.name != self._step.name or step.number != self._step.number:
                self._begin(step)
            if self._now * CYCLE_MS < self._limit_ms:
                break
            self._apply(self._pacing.on_time_out(self._rng))

    def _begin(self, step: Step) -> None:
        self._step, self._now = step, 0
        self._limit_ms = (step.race and step.race.futile_ms) or step.limit_ms or inf
        self._frozen_until = [0 for _ in self._seats]

    def _observe(self) -> dict[str, Observation]:
        observations, self._masks, view_of = {}, [], self.game.viewer(covered=False)
        # Dawdling gains nothing outside a race, so there those whose turn it is must act.
        pressed = () if self._step.race or self.game.over else self._pacing.awaited()
        for agent, seat in self._seats.items():
            encoding, view = self._encodings[seat], view_of(seat)
            if self._now < self._frozen_until[seat]:
                mask = self._only_wait
            else:
                mask = (b"\0" if seat in pressed else b"\1") + encoding.mask(view)
            self._masks.append(mask)
            observations[agent] = {
                "observation": np.frombuffer(bytearray().join(encoding.observe(view)), BYTE),
                "action_mask": np.frombuffer(bytearray(mask), BYTE),
            }
        return observations

    def _new_observation_space(self) -> spaces.Space[Any]:
        most = np.concatenate([np.full(prod(shape), most) for _, shape, most in self._fields])
        return spaces.Dict(
            observation=spaces.Box(0, most.astype(np.int8), dtype=np.int8),
            action_mask=spaces.Box(0, 1, (len(self._actions[0]),), np.int8),
        )


def _number(action: Any) -> int:
    """Policies give an action's number in many wrappings."""
    try:
        return WAIT if action is None else index(action)
    except TypeError:
        if isinstance(action, np.ndarray) and action.size == 1:
            return _number(action.item())
        raise TypeError(f"an action is its number in env.actions(agent), not {action!r}") from None
