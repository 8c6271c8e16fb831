"""``lookalive serve``, as a host runs it."""

import asyncio
import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, nullcontext
from importlib.metadata import version

import pytest
import segno
from msgspec.structs import replace
from typer.testing import CliRunner

from lookalive.cli import app, main
from lookalive.cli.banner import announce
from lookalive.server.settings import Limits, Settings
from tests.server.helpers import fetch

COMMAND = [sys.executable, "-m", "lookalive"]


@pytest.fixture
def serve(monkeypatch):
    """Runs the command up to where it would listen. Returns its settings, or its complaint."""

    def serve(*arguments, **environment):
        chosen, module = [], sys.modules["lookalive.cli.serve"]
        monkeypatch.setattr(
            "lookalive.server.node.run", lambda settings, *_: chosen.append(settings)
        )
        monkeypatch.setattr("lookalive.server.node.listen", lambda host, port: nullcontext())
        monkeypatch.setattr(module, "log_to_stderr", lambda level: None)
        monkeypatch.setattr(module, "lan_addresses", lambda: ["192.168.1.20"])
        result = CliRunner().invoke(app, ["serve", *arguments], env=environment)
        assert result.exit_code == (0 if chosen else 2), result.output
        return chosen[0] if chosen else " ".join(result.output.replace("│", "").split())

    return serve


def refusal(*arguments):
    command = [*COMMAND, "serve", "--host", "127.0.0.1", "--port", "0", *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert result.returncode == 1 and "Traceback" not in result.stderr
    return result.stderr


async def test_plain_lookalive_serves_until_ctrl_c(tmp_path):
    chosen = {"HOST": "127.0.0.1", "PORT": "0", "DATA": str(tmp_path / "Zoë's games")}
    environment = os.environ | {f"LOOKALIVE_{name}": value for name, value in chosen.items()}
    process = await asyncio.create_subprocess_exec(
        *COMMAND, env=environment, stdout=subprocess.PIPE
    )
    try:
        url = re.search(r"http://\S+", (await process.stdout.readline()).decode())[0]
        assert (await fetch(f"{url}api/rooms", "POST", json={"game": "fish"}))[0] == 201
        assert (await fetch(f"{url}metrics"))[0] == 404
        second = await asyncio.to_thread(refusal, "--data", chosen["DATA"])
        assert "another Lookalive server is already using" in second
    finally:
        process.send_signal(signal.SIGINT)
    assert "this machine only" in (await process.communicate())[0].decode()
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("flag", "said"), [("-h", "replay"), ("--version", f"lookalive {version('lookalive')}")]
)
def test_help_and_the_version_start_no_server(monkeypatch, capsys, flag, said):
    monkeypatch.setattr(sys, "argv", ["lookalive", flag])
    with pytest.raises(SystemExit, match="0"):
        main()
    assert said in capsys.readouterr().out


def test_a_port_in_use_gets_advice(node, tmp_path):
    said = refusal("--port", node.port, "--data", tmp_path)
    assert f"port {node.port} is in use" in said and f"--port {node.port + 1}" in said


def test_a_database_from_a_later_release_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "lookalive.db")) as db:
        db.execute("PRAGMA user_version = 99")
    assert "99" in refusal("--data", tmp_path)


def test_a_public_address_is_not_called_the_home_network(serve, capsys):
    announce(replace(serve(), lan_address="93.184.216.34"), 8080, [])
    assert "Anyone on the internet" in capsys.readouterr().out


def test_the_defaults_serve_the_home_network_and_say_so(serve, capsys):
    settings = serve()
    assert (settings.host, settings.metrics, settings.trusted_proxies) == ("0.0.0.0", False, ())
    announce(settings, 8080, ["10.8.0.2"])
    said = capsys.readouterr().out
    assert "running at http://192.168.1.20:8080/" in said and "home network" in said
    assert "try: http://10.8.0.2:8080/" in said
    lines = [re.sub(r"\x1b\[.*?m", "", line) for line in said.splitlines() if "█" in line]
    rows = [[int(c not in light) for c in line] for line in lines for light in ("█▀", "█▄")]
    matrix = segno.make_qr("http://192.168.1.20:8080/", error="m").matrix
    assert [row[2:-2] for row in rows[2:-3]] == [list(row) for row in matrix]


def test_the_banner_keeps_a_database_s_password_to_itself(capsys):
    announce(Settings(data="", database="postgresql://al:hunter2@db/games"), 8080, [])
    assert "hunter2" not in capsys.readouterr().out


def test_a_flag_wins_over_the_environment_and_both_are_read_as_meant(serve):
    settings = serve(
        *["--port", "81", "--limits", "Sockets-Per-Address = 50, sockets=1000"],
        LOOKALIVE_PORT="82",
        LOOKALIVE_PUBLIC_URL=" https://Example.org/games ",
        LOOKALIVE_TRUSTED_PROXIES="10.1.2.3/8, ::1",
        LOOKALIVE_METRICS="1",
    )
    assert (settings.port, settings.metrics) == (81, True)
    assert settings.public_url == "https://example.org/games/"
    assert settings.trusted_proxies == ("10.0.0.0/8", "::1/128")
    assert settings.limits == Limits(sockets=1000, sockets_per_address=50)


@pytest.mark.parametrize(
    ("flag", "value", "advice"),
    [
        ("--port", "70000", "65535"),
        ("--public-url", "example.org", "such as https://"),
        ("--public-url", "https://example.org/?a=1", "such as https://"),
        ("--keep-days", "nan", "more than 0"),
        ("--trusted-proxies", "nginx", "IPv4 or IPv6"),
        ("--limits", "rooms=5", "rooms-per-hour"),
        ("--limits", "sockets=0", "whole number"),
    ],
)
def test_a_bad_setting_is_named_with_what_would_be_right(serve, flag, value, advice):
    said = serve(flag, value)
    assert flag in said and advice in said


def test_a_flag_that_takes_a_list_may_be_repeated(serve):
    settings = serve(
        *["--limits", "sockets=7", "--limits", "rooms-per-hour=8,sockets-per-address=9"],
        *["--trusted-proxies", "127.0.0.1", "--trusted-proxies", "10.0.0.0/8,::1"],
    )
    assert settings.limits == Limits(sockets=7, rooms_per_hour=8, sockets_per_address=9)
    assert settings.trusted_proxies == ("127.0.0.1/32", "10.0.0.0/8", "::1/128")


def test_a_list_in_a_variable_may_have_spaces(serve):
    settings = serve(LOOKALIVE_LIMITS="sockets = 7, rooms-per-hour=8")
    assert settings.limits == Limits(sockets=7, rooms_per_hour=8)


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("LOOKALIVE_PORT", "tcp://10.0.0.7:8080"),
        ("LOOKALIVE_PORT", "70000"),
        ("LOOKALIVE_DATA", " "),
        ("LOOKALIVE_PUBLIC_URL", "example.org"),
        ("LOOKALIVE_NODE_ADDRESS", "0.0.0.0"),
        ("LOOKALIVE_TRUSTED_PROXIES", "nginx"),
        ("LOOKALIVE_KEEP_DAYS", "a week"),
        ("LOOKALIVE_KEEP_DAYS", "0"),
        ("LOOKALIVE_LIMITS", "sockets=0"),
        ("LOOKALIVE_METRICS", "perhaps"),
        ("LOOKALIVE_PASSWORD", " "),
    ],
)
def test_a_bad_variable_is_named_and_not_a_flag_that_nobody_typed(serve, variable, value):
    complaint = serve(**{variable: value}).partition("Error:")[2]
    assert variable in complaint and "--" not in complaint


def test_a_typed_flag_hides_its_variable(serve):
    assert serve("--port", "81", LOOKALIVE_PORT="tcp://10.0.0.7:8080").port == 81
    assert "LOOKALIVE_PORT" not in serve("--port", "eighty", LOOKALIVE_PORT="81")


def test_a_port_in_use_that_came_from_a_variable_gets_advice_for_that(node):
    chosen = {"LOOKALIVE_HOST": "127.0.0.1", "LOOKALIVE_PORT": str(node.port)}
    said = subprocess.run(COMMAND, env=os.environ | chosen, capture_output=True, text=True).stderr
    assert f"LOOKALIVE_PORT={node.port + 1}" in said and "--port" not in said


@pytest.mark.parametrize("variable", ["LOOKALIVE_DATA", "LOOKALIVE_DATABASE"])
@pytest.mark.parametrize(
    "command", ["serve --host 127.0.0.1 --port 0", "rooms list", "rooms delete KXQZB", "backup b"]
)
def test_a_store_that_cannot_be_opened_is_blamed_on_its_variable(command, variable, tmp_path):
    (tmp_path / "file").touch()
    done = subprocess.run(
        [*COMMAND, *command.split()],
        cwd=tmp_path,
        env=os.environ | {variable: "file"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1 and re.search(rf"{variable}\b", done.stderr)


@pytest.mark.parametrize("command", ["rooms list", "backup b"])
def test_the_other_commands_name_a_blank_variable_too(command):
    said = CliRunner().invoke(app, command, env={"LOOKALIVE_DATA": " "}).output
    assert "LOOKALIVE_DATA" in said and "--data" not in said


def test_the_banner_says_that_there_is_a_password_and_not_which(serve, capsys):
    settings = serve(LOOKALIVE_PASSWORD="open sésame\r\n")
    assert settings.password == "open sésame"
    announce(settings, 8080, [])
    said = capsys.readouterr().out
    assert "A password is set" in said and "sésame" not in said


def test_an_empty_variable_sets_no_password(serve, capsys):
    settings = serve(LOOKALIVE_PASSWORD="")
    announce(settings, 8080, [])
    assert settings.password is None and "password" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("password", "why"),
    [
        ("", "blank"),
        ("--hunter2", "left out"),
        ("hunter2\nmore", "nobody could type"),
        ("hunter2\udce9", "UTF-8"),
    ],
)
def test_a_useless_password_is_refused_without_being_shown(serve, password, why):
    said = serve("--password", password)
    assert why in said and "hunter2" not in said


def test_sharing_and_a_public_address_exclude_each_other(serve):
    said = serve("--share", LOOKALIVE_PUBLIC_URL="https://example.org/")
    assert "--share" in said and "LOOKALIVE_PUBLIC_URL" in said
    said = serve("--public-url", "https://example.org/", LOOKALIVE_SHARE="1")
    assert "LOOKALIVE_SHARE" in said and "--public-url" in said
