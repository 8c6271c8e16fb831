"""A room does not grow with its age. The simulation holds summaries to the whole history."""

import json

import pytest

from lookalive.room import keeper
from lookalive.room.journal import DamagedJournal
from lookalive.room.ledger import Ledger
from tests.room.scenes import ask, started, verdict
from tests.support.history import differing
from tests.support.veteran import veteran


def test_a_journal_does_not_grow_with_its_finished_games():
    young, old = veteran(2), veteran(12)
    assert len(b"".join(old.commits)) > 4 * len(b"".join(young.commits))
    assert len(b"".join(old.journal)) < 1.5 * len(b"".join(young.journal))
    assert not differing(old.journal, old.commits)


def test_a_game_in_play_is_summed_up_only_when_it_gets_very_long(monkeypatch):
    party, ana, _ = started()
    for turn in range(keeper.SUM_UP_AT_REST):
        ask(ana, "pause", paused=turn % 2 == 0)
    assert party.journal == party.commits
    monkeypatch.setattr(keeper, "SUM_UP_IN_PLAY", keeper.SUM_UP_AT_REST)
    ask(ana, "pause", paused=True)
    party.run(1)
    assert len(party.journal) == 1 and not differing(party.journal, party.commits)


def test_the_long_journal_of_an_earlier_release_is_summed_up_when_somebody_comes():
    party = veteran(2)
    party.journal = list(party.commits)
    party.crash()
    party.phones[0].connect()
    party.run(1_000)
    assert len(party.journal) < 3 and not differing(party.journal, party.commits)


def test_a_summary_keeps_the_way_back_the_lock_and_the_count_of_commits(monkeypatch):
    monkeypatch.setattr(keeper, "SUM_UP_IN_PLAY", 1)
    party, ana, bo, _ = started(lags=(0, 0, 0))
    assert ask(ana, "set-handicap", player=2, ms=400) is None
    assert ask(ana, "lock", locked=True) is None
    assert ask(bo, "remove", player=2) is None
    removal = ana.command("remove", player=3)
    resent = ana.unanswered[removal]
    verdict(ana, removal)
    party.run(1)
    assert len(party.journal) == 1 and not differing(party.journal, party.commits)
    party.crash()
    party.run(1)
    ana.connect()
    assert ask(ana, "bring-back", player=3) is None
    party.carry_up(ana.socket, resent)
    party.run(1)
    assert [player["name"] for player in ana.room["players"]] == ["Ana", "Cléo"]
    seqs = [json.loads(frame)["seq"] for frame in ana.frames]
    assert seqs == sorted(seqs) and seqs[-1] == len(party.commits)


def test_a_summary_in_the_middle_of_a_journal_is_damage():
    party = veteran(1)
    with pytest.raises(DamagedJournal, match="first entry"):
        Ledger.restore([party.commits[0], *party.journal])
