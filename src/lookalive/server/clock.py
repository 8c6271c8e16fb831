"""The node's steady clock."""

from time import perf_counter


def now_ms() -> float:
    """Not the event loop's clock, which uvloop and Windows round to a millisecond or more."""
    return perf_counter() * 1000
