"""JSON can spell half of a character, such as ``"\\ud83d"``. msgspec cannot read past one."""

import json

HALF_A_CHARACTER = "a text holds half of a character (a lone surrogate), such as a cut emoji"


def read_with_halves(text: str) -> object | None:
    """The value of JSON that holds such a half. None for any other text."""
    try:
        value: object = json.loads(text)
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        return value
    except (ValueError, RecursionError):
        return None
    return None
