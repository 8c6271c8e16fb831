"""Opening the page for a person who has just started the server at their own screen."""

import os
import re
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from lookalive.cli.flags import environment_for_others

CONTAINER_FILES = Path("/.dockerenv"), Path("/run/.containerenv")
UNATTENDED = "CI", "PYTEST_CURRENT_TEST", "container", "KUBERNETES_SERVICE_HOST"
_TEXT_MODE = re.compile(r"(?<![\w-])(www-browser|e?links2?|lynx|w3m|browsh)\b")


def open_for_a_person(url: str) -> None:
    if _person_is_at_a_screen():
        threading.Thread(target=_open, args=[url], daemon=True).start()


def _person_is_at_a_screen() -> bool:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        return False
    if any(map(os.environ.get, UNATTENDED)) or any(map(os.path.exists, CONTAINER_FILES)):
        return False
    if _TEXT_MODE.search(os.environ.get("BROWSER", "")):
        return False
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def _open(url: str) -> None:
    """In a process of its own, so that the browser neither writes here nor ends on Ctrl-C."""
    environment = environment_for_others()
    environment.pop("TERM", None)  # Without it, `webbrowser` looks for no text-mode browser.
    with suppress(OSError):
        subprocess.run(
            [sys.executable, "-I", "-m", "webbrowser", "-t", url],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
