import pytest

from tests.support.postgres import postgres


@pytest.fixture(scope="session")
def database_server():
    with postgres() as server:
        yield server
