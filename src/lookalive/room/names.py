"""Players' names, as people type them."""

import unicodedata
from collections.abc import Collection
from itertools import pairwise

from lookalive.wire.refusals import Refused

MAX_NAME_LETTERS = 20
MAX_NAME_CODE_POINTS = 80
JOINER = "\u200d"
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
"""Unicode calls these letters or symbols, but they show nothing."""
DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""These would reorder the text around a name."""


def tidy_name(typed: str, taken: Collection[str]) -> str:
    """The name to show: as typed, with a number if another player's looks the same."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(char for char in spaced if not _is_control(char)).strip()
    if not _visible(name):
        raise Refused("name-empty", "a name needs at least one letter or picture that can be seen")
    if _is_too_long(name):
        raise Refused("name-too-long", f"a name may have at most {MAX_NAME_LETTERS} letters")
    return told_apart(name, taken)


def told_apart(name: str, taken: Collection[str]) -> str:
    """With a number if another's looks the same. A long name gives up its end to make room."""
    looks = {_looks(other) for other in taken}
    numbered, number = name, 1
    while _looks(numbered) in looks:
        number += 1
        while _is_too_long(numbered := f"{name} {number}"):
            name = name[:-1].rstrip(f" {JOINER}")
    return numbered


def _is_too_long(name: str) -> bool:
    return _letters(name) > MAX_NAME_LETTERS or len(name) > MAX_NAME_CODE_POINTS


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs") or char in DIRECTION_CONTROLS


def _shows(char: str) -> bool:
    kind = unicodedata.category(char)
    return kind[0] not in "MZ" and kind != "Cf" and char not in BLANK_LETTERS


def _visible(name: str) -> bool:
    return any(map(_shows, name))


def _letters(name: str) -> int:
    """About as many as a reader would count: a family joined into one emoji is one."""
    return sum(
        (_shows(char) or char == " ") and not (before == JOINER and not char.isalpha())
        for before, char in pairwise(f" {name}")
    )


def _looks(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in plain if _shows(c) or unicodedata.category(c) in ("Mn", "Mc"))
