"""Where a game stands in time: which scene or step is on, and until when."""

from math import inf

from lookalive.games.pacing import Scene, Step
from lookalive.wire.setup import TimeLimits

LIMIT_FACTORS: dict[TimeLimits, float] = {"short": 0.4, "normal": 1, "long": 3, "off": inf}


class Schedule:
    """One step's course: its scenes, one after another, and then its open time."""

    scene: Scene | None
    covered: bool
    """During a count, and when the players have finished a fixed step before its time is up."""

    def __init__(self, step: Step, tempo: float, now: float, *, resumed: bool) -> None:
        self.step = step
        self.open = False
        self.skipped: dict[int, float | None] = {}
        """The seats that the table chose not to wait for, each with the time when it went away."""
        self._tempo = tempo
        self._scenes = [scene for scene in step.scenes if scene.covers or not resumed]
        self._time_limits: TimeLimits | None = None
        self._futile_at = inf
        self._begin_scene(now)

    @property
    def closes_at(self) -> float:
        """Screens are told `ends_at`. This is sooner in a race that nobody can win."""
        return min(self.ends_at, self._futile_at)

    def move_on(self, time_limits: TimeLimits, now: float) -> None:
        """Begin the next scene, or open the step."""
        del self._scenes[:1]
        self._begin_scene(now)
        if not self.scene:
            self.open = True
            self._start_clock(time_limits, now)
            if self.step.race and self.step.race.futile_ms:
                self._futile_at = now + self.step.race.futile_ms * self._tempo

    def extend(self, ms: float) -> None:
        self.ends_at += ms

    def restart_clock(self, now: float) -> None:
        """The next player on a shared device has their own time."""
        if self._time_limits:
            self._start_clock(self._time_limits, now)

    def relimit(self, time_limits: TimeLimits, now: float) -> bool:
        """Start the clock afresh if the room's time limits have changed, and say if they have."""
        changed = self.open and not self.step.fixed and time_limits != self._time_limits
        if changed:
            self._start_clock(time_limits, now)
        return changed

    def _begin_scene(self, now: float) -> None:
        self.scene = self._scenes[0] if self._scenes else None
        self.covered = any(scene.covers for scene in self._scenes)
        self.began_at = now
        self.ends_at = now + self.scene.ms * self._tempo if self.scene else now

    def _start_clock(self, time_limits: TimeLimits, now: float) -> None:
        self._time_limits = time_limits
        factor = 1 if self.step.fixed else LIMIT_FACTORS[time_limits]
        self.began_at = now
        self.ends_at = now + (self.step.limit_ms or inf) * factor * self._tempo
