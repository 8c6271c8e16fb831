"""What docs/api.md promises. A name may be added here, and never removed or changed."""

import importlib
import inspect
import re
from pathlib import Path

import pytest
from typer.main import get_command

import lookalive
from lookalive import rl
from lookalive.cli import app

NAMES = {
    "lookalive": """new_game dumps loads save load Game Action Close Bot Move LookaliveError
        InvalidSetup InvalidRecord IllegalAction GameOver NotYourTurn NotNow AlreadyDone
        NotThere NoSuchSeat""",
    "lookalive.games.matchsticks": "Choose Tap View",
    "lookalive.games.fish": "Flip Feel Place Missing Give Guess View",
    "lookalive.games.thieves": "Sleep Steal Name GiveUp View",
    "lookalive.rl": "parallel_env Environment WAIT",
}
OF_A_GAME = """id title players seats options deal history over scores winners actors legal_actions
    apply view"""
OF_A_VIEW = {
    "matchsticks": """seat phase round table draw_pile holders chosen stick colours dropped claims
        wrong_taps play_off last scores winners""",
    "fish": """seat phase turn turns flipper tiles target placed missing touching felt gifts guessed
        guess last face_up starry scores winners tie_break""",
    "thieves": """seat phase turn turns family quota house added in_hand loot found won last scores
        winners""",
}
OF_A_PART = {
    "matchsticks": {
        "Touch": "seat slot",
        "Fine": "seat cards two_hands",
        "RoundResult": "dropped holders matching claims fines",
    },
    "fish": {
        "Target": "front back touch",
        "Held": "seat tile front",
        "Felt": "tile back",
        "Checked": "seat tile front back verdict guess",
        "Check": "target tiles",
    },
    "thieves": {
        "Item": "board spot object",
        "Loot": "thief item",
        "Mistake": "board object",
        "TurnResult": "family found kept mistake",
    },
}
OF_AN_ENVIRONMENT = "game actions unpack"
FLAGS = {
    "serve": """host port data public-url database node-address trusted-proxies keep-days limits
        metrics share password no-browser""",
    "replay": "json",
    "simulate": """bots games seed option handicaps even-out time-limits json csv html records jobs
        patience""",
}
MANUAL = (Path(__file__).parents[1] / "docs" / "api.md").read_text("utf-8")


@pytest.mark.parametrize("module", NAMES)
def test_a_module_exports_exactly_its_promised_names(module):
    imported = importlib.import_module(module)
    assert sorted(imported.__all__) == sorted(NAMES[module].split())
    assert all(hasattr(imported, name) for name in imported.__all__)


@pytest.mark.parametrize("name", OF_A_VIEW)
def test_a_game_and_its_view_have_their_promised_members(name):
    game = lookalive.new_game(name)
    assert set(OF_A_GAME.split()) <= set(dir(game))
    assert set(OF_A_VIEW[name].split()) <= set(game.view(0).__struct_fields__)


@pytest.mark.parametrize("name", OF_A_PART)
def test_the_parts_of_a_view_have_their_promised_fields(name):
    module = importlib.import_module(f"lookalive.games.{name}.view")
    for part, fields in OF_A_PART[name].items():
        assert set(fields.split()) <= set(getattr(module, part).__struct_fields__)


def test_an_environment_has_its_promised_members():
    env = rl.parallel_env("fish")
    env.reset(seed=1)
    assert set(OF_AN_ENVIRONMENT.split()) <= set(dir(env))


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_has_its_promised_flags(command):
    flags = {flag for option in get_command(app).commands[command].params for flag in option.opts}
    assert {f"--{name}" for name in FLAGS[command].split()} <= flags


def test_a_seat_that_the_table_lacks_is_a_named_error():
    with pytest.raises(lookalive.NoSuchSeat, match="the seats are 0 to 1"):
        lookalive.new_game("fish").view(2)


def test_the_manual_lists_them_all():
    promised = " ".join(
        [*NAMES.values(), OF_A_GAME, OF_AN_ENVIRONMENT, *OF_A_VIEW.values()]
    ).split()
    assert set(promised) - set(re.findall(r"`(\w+)", MANUAL)) == set()


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (lookalive.new_game, "game players seed first options"),
        (lookalive.dumps, "game"),
        (lookalive.loads, "data"),
        (lookalive.save, "game path"),
        (lookalive.load, "path"),
        (lookalive.Game.legal_actions, "self seat"),
        (lookalive.Game.apply, "self action"),
        (lookalive.Game.view, "self seat covered"),
        (lookalive.Bot, "seat rng"),
        (lookalive.Bot.see, "self view"),
        (lookalive.Bot.plan, "self view legal"),
        (lookalive.Move, "action after_ms"),
        (rl.parallel_env, "game players max_cycles render_mode options"),
    ],
)
def test_parameters_keep_their_names(function, parameters):
    assert list(inspect.signature(function).parameters) == parameters.split()


@pytest.mark.parametrize(
    ("arguments", "saying"),
    [
        ({"game": "chess"}, "the games are matchsticks, fish, thieves"),
        ({"game": None}, "there is no game None"),
        ({"players": 10**9}, "takes 2 to 4 players"),
        ({"players": "AB"}, "a number or a list of names"),
        ({"players": 2.5}, "a number or a list of names"),
        ({"players": ["Ana", None]}, "a number or a list of names"),
        ({"first": 2}, "first must be a seat from 0 to 1"),
        ({"topsyturvy": True}, "known: topsy_turvy"),
        ({"topsy_turvy": "no"}, "expected bool"),
    ],
)
def test_new_game_says_what_would_be_right(arguments, saying):
    with pytest.raises(lookalive.InvalidSetup, match=saying):
        lookalive.new_game(**{"game": " Thieves "} | arguments)
