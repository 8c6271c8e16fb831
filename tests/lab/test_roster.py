from lookalive.lab.guard import Guard
from lookalive.lab.roster import _load

BOT = """
from lookalive import Bot

class Mine(Bot):
    version = {}
    def plan(self, view, legal):
        return None
"""


def test_bots_in_files_of_one_name_are_different_bots(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    files = [tmp_path / "one" / "random.py", tmp_path / "two" / "random.py"]
    for version, file in enumerate(files):
        file.parent.mkdir()
        file.write_text(BOT.format(version))
    assert [_load(f"{file}:Mine", Guard()).version for file in files] == [0, 1]
