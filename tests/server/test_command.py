"""``lookalive serve``, as a host runs it."""

import asyncio
import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.metadata import version

import ifaddr
import pytest
import segno
from msgspec.structs import replace
from typer.testing import CliRunner

from lookalive.cli import app, main
from lookalive.cli.banner import announce
from lookalive.server.invitations import lan_addresses
from lookalive.server.settings import Limits, Settings
from tests.server.helpers import fetch

COMMAND = [sys.executable, "-m", "lookalive"]


@pytest.fixture
def serve(monkeypatch):
    """Runs the command up to where it would listen. Returns its settings, or its complaint."""

    def serve(*arguments, **environment):
        chosen, module = [], sys.modules["lookalive.cli.serve"]
        monkeypatch.setattr(
            "lookalive.server.node.run", lambda settings, **_: chosen.append(settings)
        )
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


def test_the_home_network_is_preferred_to_containers_and_vpns():
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "vboxnet0": "192.168.56.1"}
    addresses |= {"eth1": "169.254.3.4", "wlan0": "10.0.0.7"}
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
    ]
    assert lan_addresses(adapters) == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]
