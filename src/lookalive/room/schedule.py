"""Where a game stands in time: which scene or step is on, and until when."""

from math import inf

from lookalive.games.pacing import Scene, Step
from lookalive.wire.setup import TimeLimits

LIMIT_FACTORS: dict[TimeLimits, float] = {"short": 0.4, "normal": 1, "long": 3, "off": inf}


class Schedule:
    """One step's course: its scenes, one after another, and then its open time."""

    def __init__(self, step: Step, tempo: float, now: float, *, resumed: bool) -> None:
        self.step = step
        self._tempo = tempo
        self._scenes = [scene for scene in step.scenes if scene.covers or not resumed]
        self.began_at = now
        self.ends_at = now + self._scenes[0].ms * tempo if self._scenes else now
        self.open = False
        self._note_scene()

    def move_on(self, time_limits: TimeLimits, extra_ms: float, now: float) -> None:
        """Begin the next scene, or open the step, with `extra_ms` on top of its limit."""
        if self._scenes:
            del self._scenes[0]
            self._note_scene()
        self.began_at = now
        if self._scenes:
            self.ends_at = now + self._scenes[0].ms * self._tempo
            return
        self.open = True
        factor = 1 if self.step.fixed else LIMIT_FACTORS[time_limits]
        self.ends_at = now + (self.step.limit_ms or inf) * factor * self._tempo + extra_ms

    def _note_scene(self) -> None:
        self.scene: Scene | None = self._scenes[0] if self._scenes else None
        self.covered = any(scene.covers for scene in self._scenes)
