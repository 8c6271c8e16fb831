"""``lookalive replay``."""

import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from lookalive.cli import app
from tests.records import FOLDER, RESULTS, sample

COMMAND = [sys.executable, "-m", "lookalive", "replay"]


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def write(tmp_path):
    def write(document, name="game.json"):
        (tmp_path / name).write_text(json.dumps(document))
        return tmp_path / name

    return write


def test_json_gives_one_line_for_each_file_in_order():
    done = replay("--json", *(FOLDER / name for name in RESULTS))
    assert list(map(json.loads, done.stdout.splitlines())) == list(RESULTS.values())
    assert done.exit_code == 0


def test_after_a_bad_file_the_others_are_still_read_and_the_status_is_1(write, tmp_path):
    illegal = write(sample() | {"actions": [{"do": "close"}]})
    files = [illegal, write([], "list.json"), tmp_path / "absent.json", tmp_path]
    done = replay("--json", *files, FOLDER / "fish-timed.json")
    *errors, last = map(json.loads, done.stdout.splitlines())
    assert [error.keys() - {"error"} for error in errors] == [{"action"}, set(), set(), set()]
    assert errors[0]["action"] == 0
    assert "cannot read" in errors[2]["error"]
    assert (last, done.exit_code) == (RESULTS["fish-timed.json"], 1)


def test_a_game_is_told_from_its_players_to_its_winner(write):
    actions = [
        {"seat": 0, "do": "flip"},
        {"seat": 1, "do": "place", "tile": 0},
        {"seat": 0, "do": "missing"},
        {"seat": 1, "do": "flip"},
    ]
    deck = [{"back": "dots"}, {"back": "grid", "front": "red", "touch": "dab"}]
    deal = {"tiles": ["red-dots"], "deck": deck, "first": 0}
    file = write(sample() | {"game": "fish", "options": {}, "deal": deal, "actions": actions})
    assert replay(file).stdout.splitlines() == [
        f"{file}: Feel the Fish, with Ana and Bo",
        "Turn 1",
        "  Ana flips: red-dots (dab).",
        "  Bo places tile 0.",
        "  Ana says that the fish is missing.",
        "  Bo's red-dots scores.",
        "Bo flips the last card.",
        "Scores: Ana 0, Bo 1. Bo wins.",
        "",
    ]


def test_an_unfinished_game_says_so():
    assert "The game is not over." in replay(FOLDER / "matchsticks-unfinished.json").stdout


def test_a_game_is_told_up_to_its_illegal_action_which_goes_to_stderr(write):
    document = sample()
    document["actions"][1] = {"do": "close"}
    done = replay(write(document))
    assert "chooses" in done.stdout
    assert "game.json: action 1: there is no race to close" in done.stderr
    assert done.exit_code == 1


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_names_cannot_command_the_terminal(write, flags):
    document = sample() | {"players": ["\x1b[2J\x9b1m", "\u202eBo\r\n[red]\ud800"]}
    document["actions"] += [{"seat": 1, "do": "choose", "colour": "red"}] * 2
    output = replay(*flags, write(document)).output
    assert "[red]" in output
    assert not set(output) & set("\x1b\x9b\u202e\r")


def test_a_terminal_that_knows_only_ascii_shows_names_as_escapes():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    command = [*COMMAND, FOLDER / "thieves-topsy-turvy.json"]
    done = subprocess.run(command, env=environment, capture_output=True, check=True)
    assert rb"Cl\xe9o and \u5927" in done.stdout


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_ends_it_quietly(flags):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*COMMAND, *flags, FOLDER / "matchsticks-unfinished.json"]
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run(command, env=environment, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""
