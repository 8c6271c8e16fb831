"""The systemd unit, as far as it can be checked without starting it."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from lookalive.cli import app

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")

UNIT = Path(__file__).parents[1] / "deploy/lookalive.service"


def analyze(folder, unit, *command):
    """`verify` wants the program to exist, so this Python stands in."""
    file = folder / UNIT.name
    file.write_text(unit.replace("/opt/lookalive/bin/lookalive", sys.executable))
    return subprocess.run(["systemd-analyze", *command, file], capture_output=True, text=True)


def complaints(folder, unit):
    done = analyze(folder, unit, "verify")
    ours = [line for line in done.stderr.splitlines() if UNIT.name in line]
    return done.stderr if done.returncode else "\n".join(ours)


def test_systemd_finds_no_fault_in_it(tmp_path):
    assert complaints(tmp_path, UNIT.read_text()) == ""


def test_a_misspelt_setting_is_caught(tmp_path):
    assert "ProtectHoem" in complaints(tmp_path, UNIT.read_text().replace("Home=", "Hoem="))


def test_it_is_hardened(tmp_path):
    done = analyze(tmp_path, UNIT.read_text(), "security", "--offline=true", "--threshold=25")
    assert done.returncode == 0, done.stdout + done.stderr


def test_it_serves_from_the_one_folder_that_it_may_write(monkeypatch):
    unit = dict(re.findall(r"^(\w+)=(.*)", UNIT.read_text(), re.MULTILINE))
    _, command, *flags = shlex.split(unit["ExecStart"])
    monkeypatch.setenv(*unit["Environment"].split("="))
    chosen = get_command(app).commands[command].make_context(command, flags).params
    assert chosen["data"] == f"/var/lib/{unit['StateDirectory']}"
