import secrets

import aiohttp
import pytest

from tests.server.helpers import INDEX, SCRIPT
from tests.support.server import serving


@pytest.fixture(scope="session")
def tiny_page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    (folder / "assets").mkdir()
    (folder / "index.html").write_text(INDEX)
    (folder / "assets" / "main-1a2b.js").write_text(SCRIPT)
    return folder


@pytest.fixture(scope="session")
def node(tiny_page):
    """A server with the shipped limits. Each test comes to it from an address of its own."""
    settings = {"trusted_proxies": ["127.0.0.1"], "lan_address": "192.168.1.20"}
    with serving(page=tiny_page, tempo=0.05, **settings) as server:
        yield server
        assert "ERROR" not in server.log


@pytest.fixture
def home():
    """The headers that give a test its own address."""
    return {"X-Forwarded-For": "10." + ".".join(str(byte) for byte in secrets.token_bytes(3))}


@pytest.fixture
async def http(node, home):
    async with aiohttp.ClientSession(node.url, headers=home) as session:
        yield session


@pytest.fixture
async def code(http):
    """A new room, in which nobody is hurried."""
    response = await http.post("api/rooms", json={"game": "matchsticks", "time_limits": "off"})
    return (await response.json())["code"]
