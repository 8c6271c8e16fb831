import pytest

from tests.support.party import Party


@pytest.fixture(params=["asked by ping", "asked in messages"])
def either_client(request, monkeypatch):
    """Runs a test for clients that know only protocol 1, and for those that answer questions."""
    monkeypatch.setattr(Party, "askable", request.param == "asked in messages")
