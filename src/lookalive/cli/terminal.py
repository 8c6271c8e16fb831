"""Printing text that users wrote, so that it stays text."""

import sys
import unicodedata

from lookalive.room.names import DIRECTION_CONTROLS


def say(line: str, *, error: bool = False) -> None:
    """Print one line. What the terminal would obey, or cannot show, is written as an escape."""
    stream = sys.stderr if error else sys.stdout
    encoding = stream.encoding or "utf-8"
    safe = "".join(ascii(char)[1:-1] if _is_command(char) else char for char in line)
    if error:
        sys.stdout.flush()
    print(safe.encode(encoding, "backslashreplace").decode(encoding), file=stream)


def _is_command(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Zl", "Zp") or char in DIRECTION_CONTROLS
