"""The browser opens for a person at their own screen, and for nobody else."""

import asyncio
import os
import pty
import subprocess
import sys
from types import SimpleNamespace

import pytest

from lookalive.cli import browser
from tests.server.helpers import fetch

OUTSIDE_ANY_CONTAINER = """
import threading, types
from lookalive.cli import browser, main
browser.CONTAINER_FILES = ()
browser.threading = types.SimpleNamespace(Thread=lambda daemon, **more: threading.Thread(**more))
main()
"""
"""It also waits for the browser before it exits, so that a test can tell that none was opened."""


@pytest.fixture
def opens(monkeypatch):
    """Whether the browser would open, on a Linux desktop but for the changes given."""

    def opens(system="linux", stdin=True, stdout=True, files=(), **variables):
        streams = [
            SimpleNamespace(isatty=lambda is_one=is_one: is_one) for is_one in (stdin, stdout)
        ]
        with monkeypatch.context() as patch:
            machine = SimpleNamespace(platform=system, stdin=streams[0], stdout=streams[1])
            patch.setattr(browser, "sys", machine)
            patch.setattr(browser, "CONTAINER_FILES", files)
            patch.setattr(os, "environ", {"DISPLAY": ":0"} | variables)
            return browser._person_is_at_a_screen()

    return opens


@pytest.mark.parametrize(
    "setting",
    [
        {},
        {"DISPLAY": "", "WAYLAND_DISPLAY": "wayland-0"},
        {"DISPLAY": "", "system": "darwin"},
        {"DISPLAY": "", "system": "win32"},
        {"BROWSER": "firefox"},
    ],
    ids=str,
)
def test_it_opens_at_a_desktop(opens, setting):
    assert opens(**setting)


@pytest.mark.parametrize(
    "setting",
    [
        {"stdin": False},
        {"stdout": False},
        {"DISPLAY": ""},
        {"system": "darwin", "SSH_CONNECTION": "10.0.0.2 50000 10.0.0.7 22"},
        {"system": "win32", "SSH_CONNECTION": "10.0.0.2 50000 10.0.0.7 22"},
        {"files": ["/"]},
        {"container": "podman"},
        {"CI": "true"},
        {"PYTEST_CURRENT_TEST": "test_it"},
        {"BROWSER": "/usr/bin/w3m %s"},
    ],
    ids=str,
)
def test_it_stays_shut_anywhere_else(opens, setting):
    assert not opens(**setting)


@pytest.mark.parametrize("flags", [[], ["--no-browser"]], ids=str)
def test_at_a_terminal_it_is_given_the_page_unless_that_is_turned_off(tmp_path, flags):
    opened, program = tmp_path / "opened", tmp_path / "browser"
    program.write_text(f'#!/bin/sh\necho "$1$LOOKALIVE_PASSWORD" > "{opened}"\n')
    program.chmod(0o755)
    desktop = {"DISPLAY": ":99", "BROWSER": str(program), "LOOKALIVE_PASSWORD": "hunter2"}
    kept = {name: os.environ[name] for name in ["PYTHONPATH"] if name in os.environ}
    command = [sys.executable, "-c", OUTSIDE_ANY_CONTAINER, "--host", "127.0.0.1", "--port", "0"]
    screen, terminal = pty.openpty()
    server = subprocess.Popen(
        [*command, "--data", tmp_path, *flags], env=kept | desktop, stdin=terminal, stdout=terminal
    )
    os.close(terminal)
    with os.fdopen(screen) as lines:
        try:
            url = lines.readline().split()[-1]
            assert asyncio.run(fetch(f"{url}healthz"))[0] == 200
        finally:
            server.terminate()
            server.wait()
    assert (opened.read_text().strip() if opened.exists() else None) == (None if flags else url)
