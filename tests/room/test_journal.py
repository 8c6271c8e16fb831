import json
from pathlib import Path

import pytest

import lookalive
from lookalive.room.devices import GATHER_MS
from lookalive.room.journal import AnyEntry, DamagedJournal
from lookalive.room.ledger import Ledger
from tests.room.scenes import (
    ask,
    drop_sticks,
    lobby,
    outcome,
    react,
    started,
    verdict,
    watch,
)


def stored_room(version):
    """A sample journal. A version's samples must hold every kind of entry that it brought."""
    commits = Path(__file__).with_name(f"journal-{version}.jsonl").read_bytes().splitlines()
    samples = Path(__file__).parent.glob(f"journal-{version}*.jsonl")
    lines = [line for sample in samples for line in sample.read_bytes().splitlines()]
    kinds = {entry["t"] for line in lines for entry in json.loads(line)[1]}
    new = [kind for kind in AnyEntry.__args__ if kind.since_version == version]
    assert new and kinds >= {kind.__struct_config__.tag for kind in new}
    return Ledger.restore(commits)


def test_nothing_is_shown_before_it_is_committed():
    party, ana, bo = lobby()
    party.commit_ms = 500
    command = ana.command("add-bot")
    party.run(100)
    tv = watch(party)
    assert party.now() >= 1_000
    party.run(1)
    assert command in ana.answers
    assert len(bo.room["players"]) == len(tv.room["players"]) == 3


def test_a_command_whose_commit_was_lost_acts_when_it_is_resent():
    party, ana, _ = lobby()
    party.commit_ms = 500
    command = ana.command("add-bot")
    party.run(100)
    party.crash()
    party.run(1_000)
    assert command not in ana.answers
    ana.connect()
    assert verdict(ana, command) is None
    assert len(ana.room["players"]) == 3


def test_a_command_whose_answer_was_lost_acts_once_across_a_crash():
    party, ana, _ = lobby(lags=(200, 0))
    command = ana.command("add-bot")
    party.run(150)
    ana.socket.cut = True
    party.crash()
    ana.connect()
    assert verdict(ana, command) is None
    assert len(ana.room["players"]) == 3


def test_an_interrupted_race_keeps_its_claims_and_reopens_with_a_count_for_all():
    party, ana, bo = started(lags=(0, 300))
    one, other = drop_sticks(party, matches=2)
    outcome(ana, react(ana, 500, "tap", slot=one))
    party.crash()
    party.run(1_000)
    ana.connect()
    party.clock.after(1_000, bo.connect)
    party.until(lambda: bo.stage == "count")
    react(ana, 520, "tap", slot=other)
    assert outcome(bo, react(bo, 500, "tap", slot=other)) is None
    assert party.game.scores == [1, 1]


def test_after_a_crash_the_first_to_come_back_does_not_race_alone():
    party, ana, bo = started()
    [slot] = drop_sticks(party)
    party.until(lambda: ana.stage == "race")
    party.crash()
    party.run(1)
    ana.connect()
    party.clock.after(4_000, bo.connect)
    party.until(lambda: bo.socket and bo.stage == "count", within_ms=4_001)
    react(ana, 520, "tap", slot=slot)
    assert outcome(bo, react(bo, 500, "tap", slot=slot)) is None


def test_after_a_crash_a_race_does_not_wait_for_ever_for_a_player():
    party, ana, _ = started()
    drop_sticks(party)
    party.crash()
    party.run(1)
    ana.connect()
    party.run(1)
    assert ana.room["waiting"]
    party.until(lambda: ana.stage == "count", within_ms=GATHER_MS)


def test_a_finished_game_s_record_holds_its_times_and_replays_to_its_scores():
    party, ana, _ = lobby()
    ask(ana, "add-bot", level="sharp")
    ask(ana, "add-bot", level="sharp")
    ask(ana, "start")
    assert Ledger.restore(party.commits).finished is None
    party.until(lambda: ana.room["phase"] == "over", within_ms=7_200_000)
    text = Ledger.restore(party.commits).finished.record()
    assert lookalive.loads(text).scores == ana.view["scores"]
    assert lookalive.record.read(text).timing == party.keeper.room.ledger.finished.timing
    assert len(lookalive.record.read(text).timing.reaction_ms) >= sum(ana.view["scores"])


@pytest.mark.parametrize(
    ("commit", "cause"),
    [
        (b"\xff\x00", "unreadable"),
        (b'[99,[{"t":"stopped"}]]', "version 99"),
        (b'[1,[{"t":"shuffled"}]]', "unreadable"),
        (b'[1,[{"t":"removed","player":9}]]', "does not fit"),
        (b'[1,[{"t":"acted","action":{"do":"tap","seat":0,"slot":0}}]]', "does not fit"),
    ],
)
def test_a_damaged_journal_is_refused_with_a_cause_that_names_nobody(commit, cause):
    party, *_ = started()
    with pytest.raises(DamagedJournal, match=cause) as refusal:
        Ledger.restore([*party.commits, commit])
    assert "Ana" not in str(refusal.value)


def test_a_room_stored_in_journal_format_1_opens_whole():
    table = stored_room(1)
    assert [player.name for player in table.players.values()] == ["Anna", "Bo", "Pip"]
    assert table.games == 3
    assert (table.finished.game.id, table.finished.game.scores) == ("thieves", [9, 5, 14])
    assert (table.sitting.game.id, table.paused) == ("matchsticks", True)


def test_a_room_stored_in_journal_format_2_opens_whole():
    table = stored_room(2)
    assert [player.name for player in table.players.values()] == ["Ana", "Bo"]
    assert table.sitting.players == list(table.players.values())
    assert table.sitting.game.scores == [0, 1]
    assert [(gone.player.name, gone.cause) for gone in table.departed.values()] == [
        ("Cléo", "left")
    ]


def test_a_room_stored_in_journal_format_3_opens_whole():
    table = stored_room(3)
    assert [player.name for player in table.players.values()] == ["Ana", "Pip", "Bolt"]
    assert [(gone.player.name, gone.cause) for gone in table.departed.values()] == [("Bo", "host")]
    assert (table.games, table.summed_up, table.paused) == (2, 60, True)
    assert (table.finished.game.id, table.finished.game.scores) == ("thieves", [5, 13, 10])
    assert table.sitting.game.players == ("Ana", "Pip", "Bolt", "Bo")


def test_a_room_stored_in_journal_format_4_opens_whole():
    summed_up = Path(__file__).with_name("journal-4-summed-up.jsonl").read_bytes().splitlines()
    for table in (stored_room(4), Ledger.restore(summed_up)):
        people = [(p.name, p.little, p.trophies, p.wins_ahead) for p in table.players.values()]
        assert people == [
            ("Pip", True, {"thieves": 1}, 1),
            ("Bolt", False, {}, 0),
            ("Mia", True, {}, 0),
        ]
        assert (table.setup.preset, table.tour.next_game) == ("quick", "matchsticks")
        assert table.presider and table.tour.stars == {1: 4, 2: 3, 3: 2}


def test_only_a_commit_that_the_last_release_cannot_read_bears_the_new_version():
    party, ana, _ = started()
    ask(ana, "remove", player=2)
    ask(ana, "bring-back", player=2)
    versions = [json.loads(commit)[0] for commit in party.commits]
    assert versions == [1] * (len(versions) - 1) + [2]
    ask(ana, "stop")
    ask(ana, "configure", preset="quick")
    assert [json.loads(commit)[0] for commit in party.commits[-2:]] == [1, 4]
