"""The names that a table agrees on for objects."""

import unicodedata
from collections.abc import Mapping

from lookalive.games.errors import InvalidSetup
from lookalive.games.thieves.pieces import Object

BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
"""Unicode calls these letters or symbols, but they show nothing."""
REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
"""The bidirectional classes that would reorder the text around a name."""


def check_names(names: Mapping[Object, str], before: Mapping[Object, str]) -> None:
    """Raise `InvalidSetup` for a name that is new since `before` and that no table could use."""
    looks = {thing: _looks(name) for thing, name in names.items()}
    for thing, name in names.items():
        if name == before.get(thing):
            continue
        what = f"settings: the name of the {thing}"
        if control := next(filter(_is_control, name), None):
            raise InvalidSetup(f"{what} has the control character U+{ord(control):04X}")
        if all(unicodedata.category(char).startswith("M") for char in looks[thing]):
            raise InvalidSetup(f"{what} needs a letter or picture that can be seen")
        for other in names:
            if other != thing and looks[other] == looks[thing]:
                raise InvalidSetup(f"{what} looks the same as that of the {other}")


def _is_control(char: str) -> bool:
    kind = unicodedata.category(char)
    return kind in ("Cc", "Cs") or unicodedata.bidirectional(char) in REORDERING


def _looks(name: str) -> str:
    """Without case, width, spaces or anything unseen."""
    return "".join(
        char
        for char in unicodedata.normalize("NFKC", name).casefold()
        if unicodedata.category(char) not in ("Cc", "Cf", "Zl", "Zp", "Zs")
        and char not in BLANK_LETTERS
    )
