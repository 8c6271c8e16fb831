"""Half of an emoji, as some keyboards leave behind, is valid JSON but no text."""

import pytest

from tests.server.helpers import players

HALVES = ["Al\ud83d", "\udc1fAl", "\ud83dAl", "\udc1f\ud83d"]


@pytest.mark.parametrize("half", HALVES, ids=ascii)
async def test_a_command_with_one_is_refused_and_the_socket_stays_open(node, code, home, half):
    async with players(node.url, code, "Al", headers=home) as (al,):
        for kind, fields in [
            ("join", {"name": half}),
            ("rename", {"player": al.room["yours"][0], "name": half, "avatar": 0}),
            ("configure", {"game": "thieves", "settings": {"names": {"teddy": half}}}),
            ("configure", {"options": {half: True}}),
            ("act", {"stage": "1", "action": {"seat": 0, "do": "name", "object": half}}),
        ]:
            answer = await al.ask(kind, **fields)
            assert answer["refused"] == "malformed" and "half of a character" in answer["message"]
        await al.do("join", name="🐟")


async def test_an_id_with_one_cannot_be_answered_and_harms_no_room(node, code, home):
    async with players(node.url, code, "Al", "Bo", headers=home) as (al, bo):
        await bo.post("add-bot", id=HALVES[0])
        assert await bo.until_closed() == "bad-message"
        await al.do("add-bot")


@pytest.mark.parametrize("half", HALVES, ids=ascii)
async def test_a_new_room_with_one_is_refused_with_the_reason(http, half):
    for fields in ({"settings": {"names": {"teddy": half}}}, {"password": half}, {half: 1}):
        refusal = await http.post("api/rooms", json={"game": "thieves", **fields})
        assert refusal.status == 400 and "half of a character" in (await refusal.json())["error"]
