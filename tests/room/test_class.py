"""A class: one code, a teacher, and tables."""

from pathlib import Path
from random import Random

import pytest

from lookalive.room.classroom.roll import restore
from lookalive.room.classroom.table import BETWEEN_GAMES_MS, LATECOMERS_WAIT_MS, STUCK_AFTER_MS
from lookalive.wire.classes import MAX_PUPILS
from tests.room.scenes import ask, do, join, lobby, player_id, watch
from tests.support.history import differing
from tests.support.party import Party

CLASS_KEY = "the-key-of-the-class"
ANIMALS = [f"Animal{letter}" for letter in "ABCDEFGHIJKL"]


def a_class(pupils, game="thieves", **setup):
    party = Party(game, teacher=CLASS_KEY, **setup)
    teacher = watch(party, voucher=CLASS_KEY)
    phones = [join(party, f"Pupil {n}") for n in range(pupils)]
    party.run(500)
    return party, teacher, phones


def order(teacher, kind, **fields):
    """And let everybody hear of it."""
    refusal = ask(teacher, kind, **fields)
    teacher.party.run(100)
    return refusal


def table_of(phone):
    return phone.room["in_class"]["table"]


def sizes(teacher):
    tables = [pupil["table"] for pupil in teacher.overview["pupils"] if pupil["table"]]
    return [tables.count(table["number"]) for table in teacher.overview["tables"]]


def pupil(teacher, name):
    return next(each for each in teacher.overview["pupils"] if each["name"] == name)


def phases(phones):
    return {phone.room["phase"] for phone in phones}


def restart(party, teacher):
    party.crash()
    for phone in party.phones:
        phone.connect(**({"voucher": CLASS_KEY} if phone is teacher else {}))
    party.run(500)
    assert not differing(party.journal, party.commits)


@pytest.mark.parametrize(
    ("pupils", "expected"),
    [(2, [2]), (5, [3, 2]), (9, [4, 3, 2]), (30, [4] * 7 + [2])],
)
def test_pupils_are_seated_as_they_come_and_nobody_starts_alone(pupils, expected):
    _, teacher, phones = a_class(pupils)
    assert all(map(table_of, phones))
    assert order(teacher, "start") is None
    assert sizes(teacher) == expected and phases(phones) == {"playing"}
    assert all(len(phone.seats) == 1 and phone.room["host"] is None for phone in phones)


def test_two_on_a_tablet_sit_together_and_move_together():
    party, teacher, [*_, tablet] = a_class(4)
    assert ask(tablet, "join", name="Twin") is None
    assert sizes(watch(party, voucher=CLASS_KEY)) == [3, 2] and len(tablet.room["yours"]) == 2
    party.run(500)
    twin = pupil(teacher, "Twin")["id"]
    assert order(teacher, "seat", player=twin, table=1) == "table-full"
    assert order(teacher, "seat", player=twin, table=7) is None
    assert table_of(tablet) == 7 and len(tablet.room["yours"]) == 2


def test_a_printed_card_leads_to_its_table_while_that_has_a_seat():
    party, *_ = a_class(0)
    phones = [watch(party, table=3) for _ in range(5)]
    for phone in phones:
        ask(phone, "join", name="Sam")
    assert list(map(table_of, phones)) == [3, 3, 3, 3, 1]
    assert phones[-1].room["players"][0]["name"] == "Sam 5"


def test_latecomers_soon_play_with_each_other_or_a_robot():
    party, teacher, _ = a_class(3)
    order(teacher, "start")
    late = [join(party, "Late"), join(party, "Later")]
    party.run(LATECOMERS_WAIT_MS + 100)
    last = join(party, "Last")
    party.run(LATECOMERS_WAIT_MS + 500)
    assert phases([*late, last]) == {"playing"}
    assert [(table["number"], table["robots"]) for table in teacher.overview["tables"]] == [
        (1, 0),
        (2, 0),
        (3, 1),
    ]


@pytest.mark.parametrize(
    "command",
    [
        {"kind": "pause", "paused": False},
        {"kind": "pause", "paused": True},
        {"kind": "start"},
        {"kind": "stop"},
        {"kind": "lock", "locked": True},
        {"kind": "configure", "time_limits": "short"},
        {"kind": "rename", "player": 1, "name": "Rude", "avatar": 1},
        {"kind": "remove", "player": 1},
        {"kind": "set-little", "player": 1, "little": True},
        {"kind": "next-class"},
        {"kind": "preside"},
    ],
)
def test_neither_a_pupil_nor_a_stranger_has_the_teachers_powers(command):
    party, teacher, [first, _] = a_class(2)
    order(teacher, "start")
    stranger = watch(party, voucher="a-guess-at-the-key", table=1)
    commits = len(party.commits)
    assert ask(first, **command) == ask(stranger, **command) == "teacher-only"
    assert len(party.commits) == commits and not (stranger.overview or stranger.play)


def test_a_teachers_commands_mean_nothing_in_a_room():
    _, ana, _ = lobby()
    assert ask(ana, "next-class") == "teacher-only"


def test_one_pause_stops_every_table_through_a_restart_and_one_stop_ends_them():
    party, teacher, phones = a_class(8)
    order(teacher, "start")
    order(teacher, "pause", paused=True)
    restart(party, teacher)
    party.run(600_000)
    assert all(p.room["paused"] and p.room["in_class"]["paused"] and not p.play for p in phones)
    order(teacher, "pause", paused=False)
    party.run(100)
    assert {phone.stage for phone in phones} == {"study"}
    assert order(teacher, "configure", game="fish") == "game-running"
    order(teacher, "stop")
    order(teacher, "configure", game="fish", preset="quick")
    party.run(60_000)
    assert {(p.room["phase"], p.room["setup"]["game"]) for p in phones} == {("lobby", "fish")}


def test_the_overview_shows_who_is_away_or_stuck_and_neither_it_nor_watching_tells_a_secret():
    party, teacher, [family, thief, gone] = a_class(3, time_limits="off")
    order(teacher, "start")
    gone.disconnect()
    party.run(STUCK_AFTER_MS + 1_000)
    seen = [(each["connection"], each["stuck"]) for each in teacher.overview["pupils"]]
    assert seen == [("good", True), ("good", False), ("away", False)]
    do(family, "sleep")
    watcher = watch(party, voucher=CLASS_KEY, table=1)
    loot = thief.view["house"][0]["object"]
    do(thief, "steal", object=loot)
    party.until(lambda: watcher.stage == "morning")
    assert table_of(watcher) == 1 and not teacher.play
    assert not any(f'"{loot}"'.encode() in frame for frame in watcher.frames + teacher.frames)


def test_the_teacher_renames_marks_removes_and_lets_back():
    party, teacher, [first, *_] = a_class(3)
    one = pupil(teacher, "Pupil 0")["id"]
    assert order(teacher, "rename", player=one, name="Pupil 1", avatar=5) is None
    order(teacher, "set-little", player=one, little=True)
    order(teacher, "start")
    order(teacher, "remove", player=one)
    assert first.room["in_class"]["out"] and ask(first, "join", name="Me") == "class-closed"
    restart(party, teacher)
    assert first.room["in_class"]["out"] and pupil(teacher, "Pupil 1 2")["removed"]
    order(teacher, "bring-back", player=one)
    back = first.room["seats"][0]
    assert (back["name"], back["little"], back["stand_in"]) == ("Pupil 1 2", True, False)
    assert first.seats == [0] and table_of(first) == 1
    restart(party, teacher)


def test_those_who_are_away_are_nobodys_company():
    party, teacher, phones = a_class(8)
    for phone in phones[1:4]:
        phone.disconnect()
    order(teacher, "reshuffle", by="chance")
    here = [each["table"] for each in teacher.overview["pupils"] if each["connection"] != "away"]
    assert sorted(here) == [1, 1, 1, 2, 2] and sizes(teacher) == [3, 2, 3]
    order(teacher, "start")
    assert table_of(join(party, "Late")) == 4


def test_with_animal_names_no_typed_name_is_shown():
    party, teacher, _ = a_class(14)
    assert order(teacher, "rule-class", rules={"animal_names": ANIMALS}) is None
    join(party, "Rude")
    order(teacher, "reshuffle", by="chance")
    named = [(each["name"], each["avatar"]) for each in teacher.overview["pupils"]]
    assert len(dict(named)) == 15 and all(name.startswith(ANIMALS[a]) for name, a in named)


def test_a_full_or_closed_class_says_so():
    party, teacher, _ = a_class(MAX_PUPILS)
    assert ask(watch(party), "join", name="One more") == "class-full"
    order(teacher, "next-class")
    order(teacher, "rule-class", rules={"closed": True})
    assert ask(watch(party), "join", name="One more") == "class-closed"


def played_out(pupils):
    party, teacher, phones = a_class(pupils, time_limits="short")
    order(teacher, "start")
    party.until(lambda: phases(phones) == {"over"}, within_ms=3_600_000)
    party.run(500)
    return party, teacher, phones


def test_results_add_up_and_reshuffling_by_them_puts_like_with_like():
    party, teacher, phones = played_out(8)
    restart(party, teacher)
    results = [each["results"] for each in teacher.overview["pupils"]]
    assert [each["points"] for each in results] == [p.view["scores"][p.seats[0]] for p in phones]
    assert sum(each["tries"] for each in results) == 2 * 7 * 3
    assert teacher.overview["missed"][0][1] == 2
    order(teacher, "reshuffle", by="results")
    stars = [
        [each["results"]["stars"] for each in teacher.overview["pupils"] if each["table"] == table]
        for table in (1, 2)
    ]
    assert sizes(teacher) == [4, 4] and min(stars[0]) >= max(stars[1]) < max(stars[0])


def test_a_finished_table_waits_unless_the_teacher_lets_it_play_on():
    party, teacher, phones = played_out(2)
    party.run(10 * BETWEEN_GAMES_MS)
    assert phases(phones) == {"over"}
    order(teacher, "rule-class", rules={"again": True})
    party.run(BETWEEN_GAMES_MS + 100)
    assert phases(phones) == {"playing"}


def test_no_table_starts_while_the_teacher_chooses_the_next_game():
    party, teacher, phones = played_out(2)
    order(teacher, "configure", game="fish")
    party.run(10 * LATECOMERS_WAIT_MS)
    assert phases(phones) == {"lobby"}


def test_a_latecomer_is_not_parked_at_a_table_that_has_finished():
    party, *_ = played_out(2)
    late = join(party, "Late")
    party.run(LATECOMERS_WAIT_MS + 100)
    assert late.seats and late.room["phase"] == "playing"


def test_a_sleeping_tablet_keeps_its_seat_at_a_new_table_and_an_empty_table_does_not_start():
    party, teacher, phones = a_class(10)
    order(teacher, "remove", player=pupil(teacher, "Pupil 0")["id"])
    party.run(600_000)
    for phone in phones[7:]:
        phone.disconnect()
    order(teacher, "seat", player=pupil(teacher, "Pupil 7")["id"], table=1)
    order(teacher, "start")
    assert [table["phase"] for table in teacher.overview["tables"]] == ["playing"] * 2 + ["lobby"]
    phones[7].connect()
    party.run(100)
    assert phones[7].seats


def test_a_tap_that_waits_for_its_verdict_is_answered_when_its_pupil_is_moved():
    party, teacher, [ana, bo] = a_class(2, "matchsticks")
    order(teacher, "start")
    for phone, colour in zip((ana, bo), ana.view["table"][0].split("-"), strict=True):
        do(phone, "choose", colour=colour)
    party.until(lambda: ana.stage == bo.stage == "race")
    party.run(500)
    bo.socket.stall(1_500)
    tap = ana.act("tap", slot=0)
    order(teacher, "seat", player=pupil(teacher, "Pupil 0")["id"], table=2)
    assert ana.answers[tap]["refused"] == "too-late"


def test_the_missed_words_outlast_captions_but_not_another_house():
    _, teacher, _ = played_out(2)
    order(teacher, "configure", settings={"house": {"captions": True}})
    assert teacher.overview["missed"]
    order(teacher, "configure", settings={"house": {"id": "farm"}})
    assert not teacher.overview["missed"]


def test_no_crowd_keeps_the_teacher_out_and_no_shared_tablet_lets_a_removed_pupil_in():
    party, teacher, [tablet] = a_class(1)
    ask(tablet, "join", name="Rude")
    party.run(500)
    order(teacher, "remove", player=pupil(teacher, "Rude")["id"])
    assert ask(tablet, "join", name="Rude") == "class-closed"
    while not watch(party).farewell:
        pass
    assert watch(party, voucher=CLASS_KEY).overview


def test_next_class_forgets_the_pupils_in_the_store_too_and_keeps_the_settings():
    party, teacher, [tablet, _] = played_out(2)
    order(teacher, "next-class")
    party.run(100)
    assert (tablet.room["yours"], tablet.room["phase"], table_of(tablet)) == ([], "lobby", 0)
    assert b"Pupil" not in b"".join(party.journal)
    restart(party, teacher)
    ask(tablet, "join", name="New")
    party.run(500)
    assert [each["results"]["games"] for each in teacher.overview["pupils"]] == [0]
    assert tablet.room["setup"]["time_limits"] == "short" and not teacher.overview["missed"]


def test_between_games_a_pupil_can_hand_their_tablet_on():
    party, teacher, [tablet, _] = a_class(2)
    assert ask(tablet, "remove", player=player_id(tablet)) is None
    assert ask(tablet, "join", name="New") is None
    party.run(500)
    assert [each["name"] for each in teacher.overview["pupils"]] == ["Pupil 1", "New"]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_the_teacher_does_each_device_is_at_its_pupils_table(seed, monkeypatch):
    monkeypatch.setattr("lookalive.room.keeper.SUM_UP_IN_PLAY", 40)
    rng = Random(seed)
    party, teacher, phones = a_class(7, rng.choice(["matchsticks", "fish", "thieves"]))
    for _ in range(50):
        someone = {"player": rng.choice([p["id"] for p in teacher.overview["pupils"]] or [0])}
        by, kind, fields = rng.choice(
            [
                *[(rng.choice(phones), "join", {"name": "Sam"})] * 3,
                *[(teacher, kind, {}) for kind in ("start", "start", "stop")],
                (teacher, "pause", {"paused": rng.random() < 0.3}),
                (teacher, "seat", someone | {"table": rng.randint(1, 5)}),
                (teacher, "remove", someone),
                (teacher, "bring-back", someone),
                (teacher, "reshuffle", {"by": "chance"}),
                (teacher, "configure", {"game": rng.choice(["fish", "thieves"])}),
                (teacher, rng.choice(["next-class", *["start"] * 4]), {}),
            ]
        )
        ask(by, kind, **fields)
        party.run(rng.choice([500, 500, 40_000]))
        if rng.random() < 0.1:
            restart(party, teacher)
        pupils = {(p["name"], p["table"]) for p in teacher.overview["pupils"] if p["table"]}
        assert max(sizes(teacher), default=0) <= 4
        assert pupils == {
            (player["name"], table_of(phone))
            for phone in phones
            for player in phone.room["players"]
            if player["id"] in phone.room["yours"]
        }


@pytest.mark.parametrize("sample", ["journal-4-class.jsonl", "journal-4-class-summed-up.jsonl"])
def test_a_class_stored_in_journal_format_4_opens_whole(sample):
    roll = restore(Path(__file__).with_name(sample).read_bytes().splitlines())
    assert [(p.name, p.table, p.little) for p in roll.pupils.values()] == [
        ("Ana", 1, True),
        ("Bo", 1, False),
    ]
    assert (roll.rules.again, roll.running, roll.paused, roll.playing) == (True,) * 4
    assert sum(results.points for results in roll.results.values()) == 28 == roll.missed.total()
