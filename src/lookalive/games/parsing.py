"""From plain JSON values to a game's types, with errors that say what would be right."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from lookalive.games.actions import Action, SeatAction
from lookalive.games.errors import IllegalAction, InvalidSetup, LookaliveError
from lookalive.games.game import AnyGame

T = TypeVar("T")
MOST_CHOICES_LISTED = 8


def parse(value: object, kind: type[T], what: str, error: type[LookaliveError] = InvalidSetup) -> T:
    """Convert `value` to `kind`, or raise `error` with a message that begins with `what`."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as cause:
        raise error(f"{what}: {_explain(str(cause), kind)}") from None
    except UnicodeError:
        raise error(f"{what}: some text is not valid Unicode") from None


def parse_action(rules: type[AnyGame], value: object) -> Action:
    """Read an action as a record holds it, or raise `IllegalAction`."""
    if not isinstance(value, dict):
        raise IllegalAction('an action must be an object, such as {"seat": 0, "do": …}')
    kinds, verb = _verbs(rules), value.get("do")
    kind = kinds.get(verb) if isinstance(verb, str) else None
    if kind is None:
        found = '"do" is missing' if verb is None else f"there is no action {_brief(verb)}"
        raise IllegalAction(f"{found}: {rules.title} has {', '.join(kinds)}")
    if "seat" in value and not issubclass(kind, SeatAction):
        raise IllegalAction(f"{verb} is the table's own action, and takes no seat")
    return parse(value, kind, str(verb), IllegalAction)


@cache
def _verbs(rules: type[AnyGame]) -> dict[str, type[Action]]:
    return {str(kind.__struct_config__.tag): kind for kind in rules.action_types}


def _brief(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:40]}…"


def _explain(message: str, kind: type) -> str:
    """Reword one of msgspec's messages, and add the choices where there are few."""
    problem, _, path = message.partition(" - at `$")
    path = path.rstrip("`").lstrip(".")
    expected = _type_at(inspect.type_info(kind), re.findall(r"\w+", path))
    if found := re.fullmatch(r"Object missing required field `(.*)`", problem):
        problem = f'"{found[1]}" is missing'
    elif found := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        known = ", ".join(field.name for field in getattr(expected, "fields", ()))
        problem = f"{_brief(found[1])} is unknown (known: {known or 'none'})"
    elif found := re.fullmatch(r"Invalid enum value (.*)", problem, re.DOTALL):
        problem = f"{found[1][:40]} is unknown"
        if 0 < len(choices := getattr(expected, "values", ())) <= MOST_CHOICES_LISTED:
            problem += f" (known: {', '.join(choices)})"
    else:
        problem = problem[0].lower() + problem[1:].replace("`", "")
    return f"{path}: {problem}" if path else problem


def _type_at(info: Any, path: Sequence[str]) -> Any:
    """Follow a path of field names and indexes through msgspec's description of a type."""
    if isinstance(info, inspect.UnionType):
        return _type_at(info.types[0], path)
    if not path:
        return info
    if isinstance(info, inspect.StructType):
        inner = next((field.type for field in info.fields if field.name == path[0]), None)
    else:
        inner = getattr(info, "item_type", None)
    return _type_at(inner, path[1:])
