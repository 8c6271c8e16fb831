"""``python -m tests.simulation COUNT [FIRST]`` runs many seeds, on every core."""

import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.simulation.checks import check
from tests.simulation.run import run


def attempt(seed):
    try:
        result = run(seed)
        check(result)
    except Exception as error:
        return f"seed {seed}: {error!r}", Counter()
    counts = {"commits": len(result.party.commits), "failed commits": result.party.failed_commits}
    return None, Counter(result.faults) + Counter(counts)


def main(count, first=0):
    began, failures, totals = time.monotonic(), 0, Counter()
    with ProcessPoolExecutor() as pool:
        for failure, counts in pool.map(attempt, range(first, first + count), chunksize=25):
            totals += counts
            if failure:
                failures += 1
                print(failure, flush=True)
    print(", ".join(f"{name.replace('_', ' ')} {n:,}" for name, n in totals.most_common()))
    print(f"{count:,} seeds, {failures} failed, in {time.monotonic() - began:.0f} s")
    return failures


if __name__ == "__main__":
    sys.exit(1 if main(*map(int, sys.argv[1:])) else 0)
