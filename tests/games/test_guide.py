"""The game of docs/adding-a-game.md passes the suite that the guide sends its readers to."""

import sys
from types import ModuleType

import pytest

from lookalive.games import KITS
from tests.games import test_conformance
from tests.games.inspectors import INSPECTORS
from tests.test_docs import ROOT, tokens

PROMISES = [
    test
    for name, test in vars(test_conformance).items()
    if name.startswith("test_") and test.__code__.co_varnames[0] == "table"
]


@pytest.fixture
def pounce(monkeypatch):
    guide = ModuleType("pounce")
    monkeypatch.setitem(sys.modules, "pounce", guide)
    for block in tokens(ROOT / "docs" / "adding-a-game.md"):
        if block.info == "python":
            exec(block.content, vars(guide))
    monkeypatch.setitem(KITS, "pounce", guide.KIT)
    monkeypatch.setitem(INSPECTORS, "pounce", guide.PounceInspector())
    return guide.Pounce


@pytest.mark.parametrize("promise", PROMISES, ids=lambda test: test.__name__)
def test_pounce_conforms(pounce, promise):
    for players in pounce.table_sizes:
        promise({"game": pounce.id, "players": players})
