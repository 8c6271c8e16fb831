"""The databases of every release still open, with their games in progress."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from lookalive.room import journal
from tests.store.released.summary import summary

RELEASED = Path(__file__).with_name("released")


@pytest.fixture(params=sorted(folder.parent.name for folder in RELEASED.glob("*/rooms.json")))
def release(request):
    return RELEASED / request.param


@pytest.fixture
def sqlite(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "lookalive.db")) as db:
        db.executescript((release / "sqlite.sql").read_text())
    return tmp_path


@pytest.fixture
def postgresql(release, url):
    with psycopg.connect(url) as db:
        db.execute((release / "postgres.sql").read_text())
    return url


@pytest.fixture(params=["sqlite", "postgresql"])
def where(request, release):
    return request.getfixturevalue(request.param)


async def test_a_released_database_opens_whole_and_play_goes_on(release, where, opened):
    store, rooms = await opened(where), json.loads((release / "rooms.json").read_text())
    assert len(rooms) >= 3
    for code, expected in rooms.items():
        lease, commits, _ = await store.claim(code)
        assert summary(commits) == expected
        await store.append(lease, len(commits), journal.encode([journal.Paused(True)]))
        assert summary(await store.read(code)) == expected | {"commits": len(commits) + 1}
