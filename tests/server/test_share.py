"""``lookalive --share``, with a stand-in as the only cloudflared on the PATH."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from msgspec.structs import replace
from yarl import URL

from lookalive.cli import tunnel
from lookalive.cli.banner import announce
from lookalive.server.settings import Settings
from tests.server.helpers import eventually, fetch, players
from tests.support import cloudflared
from tests.support.cloudflared import ADDRESS

OPENS = "greet address connect"
PLAIN = Settings(data="")


class Host:
    def __init__(self, folder):
        self.folder, self.server = folder, None

    def start(self, *flags):
        command = [sys.executable, "-m", "lookalive", "--share", "--host", "127.0.0.1"]
        with (self.folder / "log").open("wb") as log:
            self.server = subprocess.Popen(
                [*command, "--port", "0", "--data", self.folder / "data", *flags],
                stdout=log,
                stderr=log,
                start_new_session=True,
                # A shell has its background jobs ignore SIGINT.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )

    async def serve(self, *flags):
        self.start(*flags)
        await self.says("Ctrl-C")
        return re.search(r"On this machine: (\S+)", self.log)[1]

    async def refusal(self, *flags):
        self.start(*flags)
        await self.ends()
        assert self.server.returncode == 1 and "Traceback" not in self.log
        return self.log

    async def ends(self):
        await eventually(lambda: self.server.poll() is not None)

    async def says(self, words):
        await eventually(lambda: words in self.log or self.server.poll() is not None)
        assert words in self.log

    def order(self, word):
        with (self.folder / "orders").open("a") as orders:
            orders.write(f"{word}\n")

    @property
    def log(self):
        return (self.folder / "log").read_text()

    @property
    def started(self):
        file = self.folder / "started.json"
        return json.loads(file.read_text()) if file.exists() else None

    def tunnel_has_ended(self):
        try:
            return psutil.Process(self.started["pid"]).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True


@pytest.fixture
def host(tmp_path, monkeypatch):
    # A wrapper that stays, as some packages install.
    program = tmp_path / "cloudflared"
    program.write_text(f'#!/bin/sh\n"{sys.executable}" -I "{cloudflared.__file__}" "$@"\nexit $?\n')
    program.chmod(0o755)
    (tmp_path / "orders").touch()
    for name, value in {"PATH": tmp_path, "STAND_IN_FOLDER": tmp_path, "STAND_IN": OPENS}.items():
        monkeypatch.setenv(name, str(value))
    host = Host(tmp_path)
    yield host
    if host.server:
        host.server.kill()
        host.server.wait()


def guest(address):
    """The headers of a request that has come through the tunnel."""
    return {"Host": ADDRESS.removeprefix("https://"), "Origin": ADDRESS, "X-Forwarded-For": address}


async def open_room(url, headers):
    return await fetch(f"{url}api/rooms", "POST", json={"game": "fish"}, headers=headers)


async def test_links_carry_the_tunnel_s_address_and_guests_from_both_sides_meet(host):
    url = await host.serve()
    assert f"running at {ADDRESS}/\n" in host.log
    assert "Cloudflare carries" in host.log and "for trials" in host.log
    assert host.started["arguments"][-2:] == ["--url", url.rstrip("/")]
    _, invitation = await fetch(f"{url}api/invite", params={"to": f"{url}#KXQZB"})
    assert invitation["url"] == f"{ADDRESS}/#KXQZB"
    _, room = await open_room(url, {"Origin": url.rstrip("/")})
    async with (
        players(url, room["code"], "Near", headers={"Origin": url.rstrip("/")}),
        players(url, room["code"], "Far", headers=guest("203.0.113.1")),
    ):
        pass


async def test_each_guest_has_limits_of_their_own_whatever_they_claim(host):
    url = await host.serve("--limits", "rooms-per-hour=1")
    hops = "203.0.113.1", "203.0.113.2", "198.51.100.7,203.0.113.1"
    assert [(await open_room(url, guest(hop)))[0] for hop in hops] == [201, 201, 429]


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
async def test_the_tunnel_ends_with_the_server(host, name):
    await host.serve()
    assert not host.tunnel_has_ended()
    os.killpg(host.server.pid, signal.Signals[name])
    await host.ends()
    await eventually(host.tunnel_has_ended)
    assert "tunnel has ended" not in host.log and "Traceback" not in host.log


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
async def test_it_ends_too_while_the_server_waits_for_the_address(host, monkeypatch, name):
    monkeypatch.setenv("STAND_IN", "greet")
    host.start()
    await eventually(lambda: host.started)
    host.server.send_signal(signal.Signals[name])
    await host.ends()
    await eventually(host.tunnel_has_ended)
    assert "Traceback" not in host.log and "gave no address" not in host.log


async def test_it_ends_after_a_failed_start(host):
    (host.folder / "data").touch()
    assert "is a file" in await host.refusal()
    await eventually(host.tunnel_has_ended)


async def test_another_program_s_port_is_never_published(node, host):
    assert "in use" in await host.refusal("--port", str(node.port))
    assert host.started is None


async def test_the_host_hears_of_trouble_but_not_of_guests_and_play_goes_on(host):
    url = await host.serve()
    host.order("chatter retry")
    await host.says("lost its connection")
    host.order("connect")
    await host.says("the tunnel is connected")
    host.order("chatter exit")
    await host.says("the tunnel has ended (cloudflared's status was 3)")
    assert "KXQZB" not in host.log and "203.0.113.9" not in host.log
    assert (await open_room(url, {}))[0] == 201
    _, invitation = await fetch(f"{url}api/invite", params={"to": f"{url}#KXQZB"})
    assert invitation["url"] == f"{url}#KXQZB"


async def test_a_tunnel_that_fails_is_quoted_and_its_error_is_no_address(host, monkeypatch):
    monkeypatch.setenv("STAND_IN", "greet fail exit")
    said = await host.refusal()
    assert "ended before the tunnel was open" in said and "no such host" in said


def test_the_address_at_which_it_asks_is_not_taken_for_ours(host, monkeypatch):
    monkeypatch.setenv("STAND_IN", "greet fail address connect")
    with tunnel.sharing(PLAIN, "127.0.0.1", 8080, threading.Event()) as settings:
        assert settings.public_url == f"{ADDRESS}/"


def test_a_tunnel_that_gives_no_address_is_given_up(host, monkeypatch):
    monkeypatch.setenv("STAND_IN", "greet")
    monkeypatch.setattr(tunnel, "OPEN_WITHIN_S", 0.1)
    with (
        pytest.raises(tunnel.NoTunnel, match="no address"),
        tunnel.sharing(PLAIN, "::1", 8080, threading.Event()),
    ):
        pass


async def test_an_address_without_a_connection_comes_with_a_warning(host, monkeypatch, caplog):
    monkeypatch.setenv("STAND_IN", "greet address")
    monkeypatch.setattr(tunnel, "OPEN_WITHIN_S", 0)
    program = str(host.folder / "cloudflared")
    with closing(
        tunnel._Tunnel(program, URL("http://127.0.0.1:8080"), threading.Event())
    ) as blocked:
        await eventually(lambda: blocked._address)
        assert blocked.address() == ADDRESS and "port 7844" in caplog.text


def test_a_program_that_cannot_run_is_named(host):
    (host.folder / "cloudflared").write_bytes(b"\0for another processor")
    with (
        pytest.raises(tunnel.NoTunnel, match="cannot run"),
        tunnel.sharing(PLAIN, "::1", 8080, threading.Event()),
    ):
        pass


@pytest.mark.parametrize(
    ("system", "advice"), [("win32", "winget"), ("darwin", "brew"), ("linux", "/releases")]
)
def test_a_missing_program_comes_with_the_way_to_get_it(host, monkeypatch, system, advice):
    (host.folder / "cloudflared").unlink()
    monkeypatch.setattr(tunnel, "sys", SimpleNamespace(platform=system))
    with (
        pytest.raises(tunnel.NoTunnel, match=advice),
        tunnel.sharing(PLAIN, "::1", 8080, threading.Event()),
    ):
        pass


@pytest.mark.parametrize(
    ("bound", "origin", "proxy"),
    [
        ("0.0.0.0", "http://127.0.0.1:81", "127.0.0.1/32"),
        ("::", "http://[::1]:81", "::1/128"),
        ("192.168.1.20", "http://192.168.1.20:81", "192.168.1.20/32"),
    ],
)
def test_only_this_machine_joins_the_trusted_proxies(host, bound, origin, proxy):
    with tunnel.sharing(
        replace(PLAIN, trusted_proxies=("10.0.0.1/32",)), bound, 81, threading.Event()
    ) as settings:
        assert settings.trusted_proxies == ("10.0.0.1/32", proxy)
        assert settings.tunnel == "Cloudflare"
    assert host.started["arguments"][-1] == origin


def test_it_gets_neither_our_password_nor_another_tunnel_s_settings(host, monkeypatch):
    names = {"LOOKALIVE_PASSWORD", "TUNNEL_NAME", "TUNNEL_TRANSPORT_PROTOCOL"}
    for name in names:
        monkeypatch.setenv(name, "set")
    with tunnel.sharing(PLAIN, "127.0.0.1", 8080, threading.Event()):
        arguments = host.started["arguments"]
    assert names & set(host.started["variables"]) == {"TUNNEL_TRANSPORT_PROTOCOL"}
    assert Path(arguments[arguments.index("--config") + 1]).is_file()


def test_the_banner_keeps_the_address_for_the_home_network(capsys):
    shared = replace(PLAIN, public_url=ADDRESS, tunnel="Cloudflare", lan_address="192.168.1.20")
    announce(shared, 8080, [])
    assert "without the tunnel: http://192.168.1.20:8080/" in capsys.readouterr().out


async def test_metrics_stay_at_home(host):
    url = await host.serve("--metrics")
    assert (await fetch(f"{url}metrics"))[0] == 200
    assert (await fetch(f"{url}metrics", headers=guest("203.0.113.9")))[0] == 404
