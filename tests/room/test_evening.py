"""Presets, trophies, a tour of all the games, and the big screen's say."""

import pytest

from lookalive.room.evening import NEW_EVENING_AFTER_MS
from tests.room.scenes import ask, join, lobby, watch
from tests.support.history import differing
from tests.support.party import Party


def robots_evening(game="thieves", **setup):
    """A big screen, and two bots that play by themselves."""
    party = Party(game, **setup)
    tv = watch(party)
    assert ask(tv, "preside") is None
    for level in ("expert", "child"):
        assert ask(tv, "add-bot", level=level) is None
    return party, tv


def play(party, screen, **start):
    """Returns the winners."""
    assert ask(screen, "start", **start) is None
    party.until(lambda: screen.room["phase"] == "over", within_ms=3_600_000)
    return party.game.winners


def trophies(screen):
    return [sum(player["trophies"].values()) for player in screen.room["players"]]


def test_a_preset_sets_every_game_until_a_switch_or_another_preset_changes_it():
    _, ana, _ = lobby()
    ask(ana, "configure", preset="expert")
    assert ana.room["setup"]["options"] == {"penalties": True} and not ana.room["customised"]
    ask(ana, "configure", game="thieves")
    assert ana.room["setup"]["options"]["topsy_turvy"]
    ask(ana, "configure", options={"equal_turns": True}, settings={"recall": True})
    assert ana.room["customised"]
    ask(ana, "configure", preset="little")
    assert ana.room["setup"]["time_limits"] == "off" and ana.room["setup"]["settings"]["recall"]
    ask(ana, "configure", game="matchsticks")
    assert ana.room["setup"]["options"] == {"penalties": False} and not ana.room["customised"]
    ask(ana, "start")
    assert ask(ana, "configure", preset="classic") == "game-running"


def test_no_preset_wipes_the_names_that_a_table_has_agreed():
    _, ana, _ = lobby("thieves")
    ask(ana, "configure", settings={"names": {"teddy": "Bruno"}})
    assert not ana.room["customised"]
    ask(ana, "configure", game="fish", preset="quick")
    ask(ana, "configure", game="thieves")
    ask(ana, "configure", preset="expert")
    assert ana.room["setup"]["settings"]["names"] == {"teddy": "Bruno"}


def test_only_the_screen_that_opened_a_room_presides_and_it_cannot_end_a_game():
    party, tv = robots_evening()
    other = watch(party)
    assert ask(other, "preside") == "too-late" and ask(other, "start") == "host-only"
    assert tv.room["presides"] and not other.room["presides"]
    join(party, "Ana")
    party.crash()
    tv.connect()
    assert ask(tv, "configure", game="fish", preset="quick") is None
    assert ask(tv, "start") is None
    assert ask(tv, "stop") == ask(tv, "lock", locked=True) == "host-only"


def test_a_screen_can_end_a_game_that_has_no_host():
    _, tv = robots_evening()
    ask(tv, "start")
    assert ask(tv, "stop") is None


def test_a_screen_cannot_preside_over_a_room_that_people_are_in():
    party, *_ = lobby()
    assert ask(watch(party), "preside") == "too-late"


def test_trophies_add_up_through_a_restart_until_a_new_evening_is_asked_for():
    party, tv = robots_evening()
    wins = [*play(party, tv), *play(party, tv)]
    party.crash(idle_ms=NEW_EVENING_AFTER_MS / 2)
    tv.connect()
    party.run(100)
    assert trophies(tv) == [wins.count(0), wins.count(1)]
    assert not differing(party.journal, party.commits)
    assert ask(tv, "new-evening") is None
    assert trophies(tv) == [0, 0]


@pytest.mark.parametrize("restarted", [False, True])
def test_a_new_evening_begins_by_itself_after_a_long_gap(restarted):
    party, tv = robots_evening()
    play(party, tv)
    assert any(trophies(tv))
    tv.disconnect()
    if restarted:
        party.crash(idle_ms=NEW_EVENING_AFTER_MS + 1)
    else:
        party.run(NEW_EVENING_AFTER_MS)
    assert trophies(watch(party)) == [0, 0]


def test_a_win_counts_towards_easing_the_help_and_a_loss_against():
    party, tv = robots_evening()
    first = party.keeper.room.ledger.players[1]
    assert [play(party, tv), play(party, tv)] == [[0], [0]] and first.wins_ahead == 2
    ask(tv, "add-bot", level="expert")
    ask(join(party, "Ana"), "set-level", player=1, level="child")
    assert 0 not in play(party, tv) and first.wins_ahead == pytest.approx(2 - 1 / 3)


def test_a_tour_plays_each_game_once_and_counts_places():
    party, tv = robots_evening("fish", preset="quick")
    stars, games = [0, 0], []
    for _ in range(3):
        winners = play(party, tv, tour=True)
        games.append(party.game.id)
        stars = [n + (4 if seat in winners else 3) for seat, n in enumerate(stars)]
        party.crash()
        tv.connect()
        party.run(100)
    assert games == ["fish", "matchsticks", "thieves"]
    assert tv.room["tour"] == {"games": games, "played": 3, "stars": {"1": stars[0], "2": stars[1]}}
    assert not differing(party.journal, party.commits)
    ask(tv, "start", tour=True)
    assert tv.room["tour"]["played"] == 0


def test_everybody_sees_that_a_tour_has_been_chosen():
    _, ana, bo = lobby("fish")
    ask(ana, "configure", tour=True)
    assert ask(bo, "pause", paused=True) and bo.room["tour"]["games"][0] == "fish"
    ask(ana, "configure", game="fish", tour=False)
    assert ana.room["tour"] is None


def test_the_screen_marks_a_child_who_came_first_and_the_crown_goes_to_a_parent():
    party = Party()
    tv = watch(party)
    ask(tv, "preside")
    join(party, "Mia"), join(party, "Mama")
    assert ask(tv, "set-little", player=1, little=True) is None
    assert tv.room["host"] == 2


def test_any_other_start_ends_a_tour():
    party, tv = robots_evening()
    play(party, tv, tour=True)
    play(party, tv, game="thieves")
    assert tv.room["tour"] is None


def test_awards_come_only_once_the_game_is_over():
    party, tv = robots_evening()
    ask(tv, "start")
    party.until(lambda: party.game.over, within_ms=3_600_000)
    assert tv.room["honours"] == []
    party.until(lambda: tv.room["phase"] == "over")
    assert len(tv.room["honours"]) == 2
