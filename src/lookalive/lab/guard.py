"""Running a user's bot, so that whatever it does wrong is told with its name and its line."""

import math
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Sequence
from numbers import Real
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from lookalive.games.actions import Action
from lookalive.games.bot import AnyBot, Move
from lookalive.games.errors import LookaliveError

T = TypeVar("T")
MOST_ACTIONS_LISTED = 4
MOST_FRAMES_SHOWN = 6
WATCH_EVERY_S = 0.1


class BotFault(LookaliveError):
    """A bot cannot be loaded, or has raised, played illegally or stalled. It may have lines."""


class Guard:
    """Every call into a user's code goes through here."""

    def __init__(self) -> None:
        self._under_way: tuple[str, str, float] | None = None

    def call(self, name: str, doing: str, function: Callable[..., T], *arguments: Any) -> T:
        self._under_way = (name, doing, time.monotonic())
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            where = _users_lines(traceback.extract_tb(error.__traceback__))
            what = "".join(traceback.format_exception_only(error)).rstrip()
            raise BotFault(f"{name} raised an error in {doing}:\n{where}{what}") from error
        finally:
            self._under_way = None

    def wait_for_hang(self, patience_s: float) -> BotFault:
        """On another thread: return once a call of the main thread has lasted too long."""
        while True:
            time.sleep(WATCH_EVERY_S)
            if (call := self._under_way) and time.monotonic() - call[2] > patience_s:
                frame = sys._current_frames()[threading.main_thread().ident or 0]
                where = _users_lines(traceback.extract_stack(frame)).rstrip()
                return BotFault(
                    f"{call[0]} has been busy in {call[1]} for more than {patience_s:g} s "
                    f"(--patience allows longer):\n{where}"
                )


class GuardedBot(AnyBot):
    def __init__(self, name: str, kind: type[AnyBot], guard: Guard, seat: int, rng: Random) -> None:
        super().__init__(seat, rng)
        self._name = f"{name} in seat {seat}"
        self._guard = guard
        self._bot = guard.call(self._name, "__init__(seat, rng)", kind, seat, rng)
        self.idle = True
        """It has not planned a single move."""

    def see(self, view: object) -> None:
        self._guard.call(self._name, "see()", self._bot.see, view)

    def plan(self, view: object, legal: Sequence[Action]) -> Move | None:
        move: object = self._guard.call(self._name, "plan()", self._bot.plan, view, list(legal))
        if move is None:
            return None
        if not isinstance(move, Move):
            raise BotFault(
                f"{self._name} returned {move!r:.80} from plan(): "
                "return lookalive.Move(action, after_ms), or None to wait"
            )
        if move.action not in legal:
            some = ", ".join(map(repr, legal[:MOST_ACTIONS_LISTED]))
            more = len(legal) - MOST_ACTIONS_LISTED
            raise BotFault(
                f"{self._name} planned {move.action!r:.80}, which is illegal now. "
                f"Legal: {some}{f' and {more} more' if more > 0 else ''}"
            )
        after_ms: object = move.after_ms
        if not (isinstance(after_ms, Real) and 0 <= float(after_ms) < math.inf):
            raise BotFault(
                f"{self._name} planned a move after {after_ms!r:.80} ms: "
                "after_ms must be a finite number, 0 or more"
            )
        self.idle = False
        # The listed action, since an equal one may hold a NumPy integer, which the rules refuse.
        return Move(legal[legal.index(move.action)], float(after_ms))


def _users_lines(frames: Iterable[traceback.FrameSummary]) -> str:
    """The innermost frames of a stack, from where it left this module."""
    theirs: list[traceback.FrameSummary] = []
    for frame in frames:
        if frame.filename == __file__:
            theirs.clear()
        elif not frame.filename.startswith("<") and Path(frame.filename).parent.name != "importlib":
            theirs.append(frame)
    return "".join(traceback.format_list(theirs[-MOST_FRAMES_SHOWN:]))
