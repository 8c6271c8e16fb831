"""A password for opening rooms, and what the server says of itself."""

import asyncio
import unicodedata
from pathlib import Path

import pytest

from tests.server.helpers import fetch, players
from tests.support.server import serving

PASSWORD = "Käse 合言葉"
TEACHER, PUPIL = "teacher-0123456789", "pupil-0123456789"


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    settings = {"trusted_proxies": ["127.0.0.1"], "tunnel": "Cloudflare", "keep_days": 0.5}
    data, limits = tmp_path_factory.mktemp("data"), {"wrong_passwords_per_hour": 12}
    with serving(password=PASSWORD, data=data, limits=limits, **settings) as server:
        yield server


@pytest.fixture
def post(guarded, home):
    async def post(**fields):
        body = {"game": "fish", **fields}
        return await fetch(f"{guarded.url}api/rooms", "POST", json=body, headers=home)

    return post


async def test_opening_takes_the_password_as_people_type_it_and_joining_none(guarded, post):
    assert await post() == (401, {"error": "opening a room on this server takes its `password`"})
    assert await post(password="käse") == (401, {"error": "the password is wrong"})
    assert (await post(password=[PASSWORD]))[0] == (await post(password="x", key=5))[0] == 400
    status, room = await post(password=f"\u3000{unicodedata.normalize('NFD', PASSWORD)} ")
    assert status == 201
    async with players(guarded.url, room["code"], "Al"):
        pass


async def test_the_password_is_written_nowhere(guarded, post):
    data = Path(guarded.settings["data"])
    bodies = [{}, {"game": "chess"}, {"extra": 1}, {"class": True}]
    told = [await post(password=PASSWORD, **body) for body in bodies]
    told += [await fetch(guarded.url + route) for route in ("metrics", "api/about")]
    assert "合言葉" not in f"{told}{guarded.log}"
    files = await asyncio.to_thread(lambda: [*map(Path.read_bytes, data.iterdir())])
    assert files and not any("合言葉".encode() in file for file in files)


async def test_one_device_s_guesses_run_out_before_its_address_s(post):
    statuses = [(await post(password=f"guess {n}", key=PUPIL))[0] for n in range(20)]
    assert statuses == [401] * 10 + [429] * 10
    assert (await post(password=PASSWORD, key=PUPIL))[0] == 429
    assert (await post(password=PASSWORD, key=TEACHER))[0] == 201


async def test_an_address_s_guesses_run_out_but_not_for_a_device_that_was_right(guarded, post):
    assert (await post(password=PASSWORD, key=TEACHER))[0] == 201
    statuses = [(await post(password=f"guess {n}", key=f"{PUPIL}{n}"))[0] for n in range(13)]
    assert statuses == [401] * 12 + [429]
    assert (await post(password=PASSWORD))[0] == 429
    assert (await post(password=PASSWORD, key=TEACHER))[0] == 201
    assert "--limits wrong-passwords-per-hour=N" in guarded.log


async def test_a_school_that_remembers_the_former_password_has_guessed_once(post):
    for number in range(20):
        assert (await post(password="former", key=f"{PUPIL}{number}"))[0] == 401
    assert (await post(password=PASSWORD))[0] == 201


async def test_a_server_without_a_password_ignores_one(http):
    assert (await http.post("api/rooms", json={"game": "fish", "password": "x"})).status == 201


async def test_the_server_says_what_it_keeps(guarded, node):
    usual = {"keep_days": 30, "class_days": 365, "database": False}
    assert (await fetch(f"{node.url}api/about"))[1] == usual | {"tunnel": None, "password": False}
    chosen = {"keep_days": 0.5, "tunnel": "Cloudflare", "password": True}
    assert (await fetch(f"{guarded.url}api/about"))[1] == usual | chosen
