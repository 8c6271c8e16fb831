import asyncio
import io
import json

import aiohttp
import pytest

from lookalive.server.http.replay import MAX_RECORD_BYTES
from lookalive.server.limits.allowances import REPLAYS_PER_ADDRESS
from tests.lab.playing import outcomes
from tests.support.server import serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    page = tmp_path_factory.mktemp("page")
    (page / "index.html").write_text("<!doctype html>")
    with serving(page=page, trusted_proxies=["127.0.0.1"]) as server:
        yield server
        assert "ERROR" not in server.log


@pytest.fixture(scope="module")
def played():
    return outcomes("fish", "sharp,casual", 1, recorded=True)[0]


async def post(server, body, **headers):
    async with aiohttp.ClientSession(server.url, headers=headers) as http:
        response = await http.post("api/replay", data=io.BytesIO(body))
        return response.status, await response.json()


async def test_a_class_can_ask_for_its_replays_at_once(server, played):
    answers = await asyncio.gather(*(post(server, played.record.encode()) for _ in range(30)))
    assert {(status, len(body["frames"])) for status, body in answers} == {
        (200, played.actions + 1)
    }


async def test_a_record_saved_by_another_program_is_read_too(server, played):
    written = json.loads(played.record) | {"players": ["ليلى", "\ud800"], "lookalive": None}
    status, body = await post(server, json.dumps(written, indent=8).encode("utf-16"))
    assert status == 200
    assert [player["name"] for player in body["players"]] == ["ليلى", "?"]


async def test_a_bad_record_gets_its_cause(server, played):
    illegal = json.loads(played.record) | {"actions": [{"seat": 1, "do": "flip"}]}
    for data, status, cause in [
        (b"", 400, "the file is empty"),
        (b"hello", 400, "not JSON"),
        (b"[" * 100_000, 400, "nested too deeply"),
        (json.dumps(illegal).encode(), 400, "action 0: casual 1 flipped"),
        (b" " * (MAX_RECORD_BYTES + 1), 413, f"{MAX_RECORD_BYTES} bytes"),
    ]:
        answered, body = await post(server, data)
        assert (answered, cause in body["error"]) == (status, True), body


async def test_an_address_may_ask_only_so_often(server):
    most, _ = REPLAYS_PER_ADDRESS
    asks = (post(server, b"", **{"X-Forwarded-For": "10.0.0.7"}) for _ in range(2 * most))
    assert 429 in {status for status, _ in await asyncio.gather(*asks)}
    assert (await post(server, b""))[0] == 400
