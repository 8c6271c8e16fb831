import csv
import json
import subprocess
import sys
import textwrap
from pathlib import Path
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

import lookalive
from lookalive.cli import app
from lookalive.lab.summary import spread, wilson

OWN_BOTS = """
    import os, random, time
    from lookalive import Bot, Move
    from lookalive.games.thieves import GiveUp

    class Chatty(Bot):
        def plan(self, view, legal):
            print("thinking")
            return Move(random.choice(legal), 500)

    class Raises(Bot):
        def plan(self, view, legal):
            return 1 / 0

    class Cheats(Bot):
        def plan(self, view, legal):
            return Move(GiveUp(self.seat), 500)

    class Bare(Bot):
        def plan(self, view, legal):
            return legal[0]

    class Timeless(Bot):
        def plan(self, view, legal):
            return Move(legal[0], float("nan"))

    class Waits(Bot):
        def plan(self, view, legal):
            return None

    class Hangs(Bot):
        def plan(self, view, legal):
            time.sleep(200)

    class Dies(Bot):
        def plan(self, view, legal):
            os._exit(3)

    class Planless(Bot):
        pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(textwrap.dedent(OWN_BOTS))
    monkeypatch.chdir(tmp_path)


def simulate(line):
    return CliRunner().invoke(app, ["simulate", *line.split()], catch_exceptions=False)


def test_the_installed_command_gives_one_result_on_any_number_of_cores():
    def run(jobs):
        line = f"simulate thieves --bots mine:Chatty,child --games 30 --json --jobs {jobs}"
        command = [Path(sys.executable).with_name("lookalive"), *line.split()]
        return subprocess.run(command, capture_output=True, text=True, check=True)

    one, three = run(1), run(3)
    assert json.loads(one.stdout) == json.loads(three.stdout)
    assert "Played 30 of 30" in three.stderr
    assert "thinking" in three.stderr


def test_the_summary_the_sheet_and_the_records_tell_of_the_same_games():
    line = "Thieves --bots child,Child,child --games 19 --json --option topsy-turvy"
    summary = json.loads(simulate(f"{line} --csv out/a.csv --records out/games").stdout)
    games = [lookalive.load(file) for file in sorted(Path("out/games").iterdir())]
    rows = list(csv.DictReader(Path("out/a.csv").read_text().splitlines()))
    assert len(games) == 19
    assert all(game.options.topsy_turvy for game in games)
    assert [[int(row[f"score_{s}"]) for s in range(3)] for row in rows] == [g.scores for g in games]
    shares = [sum((s in g.winners) / len(g.winners) for g in games) / 19 for s in range(3)]
    assert summary["win_share"] == pytest.approx(shares)
    assert 0 < summary["tie_share"] == pytest.approx(sum(len(g.winners) > 1 for g in games) / 19)
    assert summary["scores"][1]["mean"] == pytest.approx(sum(g.scores[1] for g in games) / 19)
    assert summary != json.loads(simulate(f"{line} --seed 2").stdout) | {"seed": 1}


def test_settings_and_handicaps_reach_the_table():
    line = "matchsticks --bots expert,casual --games 3 --option freeze_ms=500 --handicaps 4.5s,0"
    told = simulate(line).stdout
    assert "freeze_ms=500" in told
    assert told.splitlines()[4].split()[:3] == ["0", "expert", "0.0%"]


def test_a_bots_name_stays_text_in_the_sheet_and_the_report():
    Path("mine.py").rename("=a&b.py")
    result = simulate("thieves --bots =a&b.py:Chatty,child --games 1 --csv a.csv --html a.html")
    assert result.exit_code == 0
    assert ",'=a&b.py:Chatty," in Path("a.csv").read_text()
    page = Path("a.html").read_text()
    body = ElementTree.fromstring(page[page.index("<main>") : page.index("</body>")])
    assert "=a&b.py:Chatty" in [cell.text for cell in body.iter("td")]
    assert len(body.findall(".//figure/svg")) == 4


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess", "the games are matchsticks, fish, thieves"),
        ("fish --bots sharp,shrap", "there is no bot 'shrap': fish has child, casual"),
        ("fish --bots sharp", "takes 2 to 4 players, not 1"),
        ("thieves --option penalties", "Stop, Thief has topsy_turvy, equal_turns"),
        ("matchsticks --option freeze_ms=long", "freeze_ms: expected int"),
        ("thieves --even-out", "no handicaps"),
        ("fish --handicaps 5000", "for each of 2 seats, not 1"),
        ("fish --handicaps 0,-1", "0 to 20000 ms"),
        ("fish --handicaps 0,soon", "'soon' is no handicap"),
        ("fish --time-limits never", "short, normal, long, off"),
        ("fish --csv mine.py/a.csv", "cannot write mine.py"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause_before_any_game(line, cause):
    result = simulate(line)
    assert result.exit_code != 0
    assert cause in result.stderr
    assert "Played" not in result.stderr


@pytest.mark.parametrize(
    ("bot", "causes"),
    [
        ("yours:Bot", ["there is no module 'yours'"]),
        ("mine:Nobody", ["has no 'Nobody' (its bots: Chatty, Raises"]),
        ("mine:Move", ["must be a subclass of lookalive.Bot"]),
        ("mine:Planless", ["needs a method plan"]),
        ("mine:Raises", ["game 1: mine:Raises in seat 0", "return 1 / 0", "ZeroDivisionError"]),
        ("mine:Cheats", ["GiveUp(seat=0), which is illegal now. Legal: Sleep(seat=0)"]),
        ("mine:Bare", ["return lookalive.Move(action, after_ms)"]),
        ("mine:Timeless", ["after_ms must be a finite number"]),
        ("mine:Waits", ["mine:Waits in seat 0 stalled the game", "'study'"]),
        ("mine:Hangs", ["busy in plan() for more than 2 s", "time.sleep(200)"]),
        ("mine:Dies", ["game 1: its process died"]),
    ],
)
def test_a_users_bot_is_told_what_it_did_wrong(bot, causes):
    patience = "--patience 2" if bot == "mine:Hangs" else ""
    result = simulate(f"thieves --bots {bot},child --games 2 --time-limits off {patience}")
    assert result.exit_code == 1
    assert [cause for cause in causes if cause not in result.stderr] == []
    assert not result.stdout


def test_a_bot_that_leaves_everything_to_the_time_limits_is_pointed_out():
    result = simulate("thieves --bots child,mine:Waits --games 2")
    assert result.exit_code == 0
    assert "mine:Waits in seat 1 never moved" in result.stderr


def test_other_commands_do_not_load_the_lab():
    code = "import sys, lookalive.cli; print('lookalive.lab' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_intervals_and_percentiles_match_worked_examples():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    hundred = spread(range(1, 101))
    assert (hundred.mean, hundred.p5, hundred.median, hundred.p95) == (50.5, 5, 50, 95)


def test_records_of_an_earlier_run_are_not_overwritten():
    assert simulate("thieves --games 1 --jobs 1 --records kept").exit_code == 0
    before = [file.read_bytes() for file in Path("kept").iterdir()]
    again = simulate("thieves --games 1 --bots child,child,child --records kept")
    assert (again.exit_code, "holds records" in again.stderr) == (2, True)
    assert [file.read_bytes() for file in Path("kept").iterdir()] == before


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--csv same --html same", "a name of their own"),
        ("--csv --json", "--json is a flag"),
        ("--records mine.py", "needs a folder"),
    ],
)
def test_outputs_that_would_lose_something_are_refused(flags, cause):
    result = simulate(f"fish --games 1 {flags}")
    assert (result.exit_code, cause in result.stderr) == (2, True)
