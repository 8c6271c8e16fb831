"""Coverage-guided fuzzing: ``python -m tests.fuzz records|messages SECONDS``.

The corpus grows in scratch/fuzz/, and an input that fails is left beside it. To try that input
again, give its path in place of the seconds.
"""

import importlib
import re
import sys
from pathlib import Path
from random import Random

import atheris

SCRATCH = Path(__file__).parents[2] / "scratch" / "fuzz"
SCALAR = re.compile(rb'"[^"\n]*"(?!:)|-?\d+(?:\.\d+)?|true|false|null')
ODD_VALUES = [
    *b"null true false -1 0 1 2 3 5 16 51 1.5 1e308 1e999 18446744073709551616 [] {} [0,0]".split(),
    *rb'"" "\ud800" "\u0000" "\u202e" "RED" "fish" "thieves" "matchsticks" {"":[]}'.split(),
    b'"' + b"x" * 300 + b'"',
    b"[" * 2_000 + b"]" * 2_000,
]


def mutate(data, max_size, seed):
    """Most changes to single bytes only break the JSON, so change whole values and lines too."""
    rng, scalars, lines = Random(seed), list(SCALAR.finditer(data)), data.split(b"\n")
    way = rng.random()
    if way < 0.5 and scalars:
        old, new = rng.choice(scalars), rng.choice([rng.choice(scalars)[0], rng.choice(ODD_VALUES)])
        return (data[: old.start()] + new + data[old.end() :])[:max_size]
    if way < 0.75:
        line = rng.randrange(len(lines))
        lines[line : line + rng.randrange(2)] = rng.choices(lines, k=rng.randrange(2))
        return b"\n".join(lines)[:max_size]
    return atheris.Mutate(data, max_size)


def main(name, seconds_or_input):
    with atheris.instrument_imports(include=["lookalive"]):
        target = importlib.import_module(f"tests.fuzz.{name}")
    corpus = SCRATCH / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    flags = [f"-artifact_prefix={corpus}-", "-timeout=20", "-max_len=16384", "-verbosity=0"]
    if seconds_or_input.isdigit():
        flags += [f"-max_total_time={seconds_or_input}", "-print_final_stats=1", str(corpus)]
    else:
        flags += [seconds_or_input]
    atheris.Setup([sys.argv[0], *flags], target.attempt, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
