"""Playing an experiment on every core.

The workers are plain processes, since neither of Python's pools can both stop a worker that hangs
and notice one that has died. They are spawned, as they must be on Windows and macOS.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from lookalive.lab.experiment import Experiment, Outcome, play
from lookalive.lab.guard import BotFault, Guard
from lookalive.lab.roster import maker

GAMES_WORTH_A_WORKER = 10


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def play_all(
    experiment: Experiment, jobs: int, patience_s: float, *, recorded: bool
) -> Generator[Outcome, None, None]:
    """Each game's outcome, in no fixed order. Raises `BotFault`."""
    context = multiprocessing.get_context("spawn")
    jobs = max(1, min(jobs, experiment.games // GAMES_WORTH_A_WORKER))
    workers = []
    to_come: dict[Any, list[int]] = {}
    """By pipe: the numbers of the games that its worker still owes, the next one last."""
    try:
        for job in range(jobs):
            numbers = range(job + 1, experiment.games + 1, jobs)
            pipe, far_end = context.Pipe(duplex=False)
            arguments = (far_end, experiment, numbers, patience_s, recorded)
            worker = context.Process(target=_work, args=arguments)
            worker.start()
            workers.append(worker)
            far_end.close()
            to_come[pipe] = list(reversed(numbers))
        while to_come:
            for ready in wait(list(to_come)):
                yield _receive(ready, to_come[ready].pop())
                if not to_come[ready]:
                    del to_come[ready]
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _receive(pipe: Any, number: int) -> Outcome:
    try:
        message: Outcome | BotFault = pipe.recv()
    except (EOFError, OSError):
        raise BotFault(
            f"game {number}: its process died without a word. "
            "A bot may have crashed it, or it may have run out of memory"
        ) from None
    if isinstance(message, BotFault):
        raise message
    return message


def _work(
    pipe: Connection, experiment: Experiment, numbers: range, patience_s: float, recorded: bool
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears it too, and ends the workers.
    sys.stdout = sys.stderr  # What a bot prints must not spoil the report.
    guard = Guard()
    during = ""

    def report(fault: BotFault) -> None:
        with suppress(BrokenPipeError):
            pipe.send(BotFault(f"{during}{fault}"))

    def watch() -> None:
        report(guard.wait_for_hang(patience_s))
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    try:
        makers = [maker(experiment.setup.game, name, guard) for name in experiment.bots]
        for number in numbers:
            during = f"game {number}: "
            pipe.send(play(experiment, makers, number, recorded=recorded))
    except BotFault as fault:
        report(fault)
    except BrokenPipeError:
        return  # The parent has gone.
