"""What the help, the freezes and the presets come to over whole games. docs/little.md has more."""

import json
from random import Random
from statistics import fmean

import pytest

import lookalive
from lookalive import record
from lookalive.awards import honours
from lookalive.games import KITS, kit_for
from lookalive.games.fish.pieces import Deal
from lookalive.games.presets import PRESETS
from lookalive.room.unattended import play_out
from lookalive.wire.setup import Setup
from tests.lab.playing import outcomes, win_share

GAMES = 40


@pytest.mark.parametrize("game", KITS)
@pytest.mark.parametrize(
    ("bots", "least", "most"),
    [("sharp,casual,casual,child", 0.15, 0.35), ("expert,child", 0.25, 0.6)],
)
def test_a_little_child_wins_its_share(game, bots, least, most):
    seat = bots.count(",")
    luck = 0.08  # Of so few games. `make bench-little` holds the help to the targets themselves.
    assert least - luck < win_share(game, bots, GAMES, seat, little=[seat]) < most + luck


@pytest.mark.parametrize("game", KITS)
def test_help_is_no_gift(game):
    assert win_share(game, "sharp,casual,casual,random", 25, 3, little=[3]) < 0.1


def test_a_little_slapper_wins_less_often_than_a_little_child():
    slapper, child = (
        win_share("matchsticks", f"sharp,casual,casual,{bot}", GAMES, 3, little=[3])
        for bot in ("slapper", "child")
    )
    assert slapper < child


def test_slapping_loses_even_to_slow_and_late_players():
    assert win_share("matchsticks", "slapper,child", 20) < 0.2
    late = [0, 2_000, 2_000, 2_000]
    assert win_share("matchsticks", "slapper,sharp,casual,casual", 20, handicaps_ms=late) < 0.25


@pytest.mark.parametrize("game", KITS)
def test_the_help_eases_off_as_the_child_wins(game):
    def lead(wins_ahead, seed):
        rng = Random(seed)
        bots = [kit_for(game).bot(n, rng, level) for n, level in enumerate(["child", "expert"])]
        sitting, _ = play_out(Setup(game), bots, ["A", "B"], rng, little={0: wins_ahead})
        return sitting.game.scores[0] - sitting.game.scores[1]

    assert fmean(lead(0, seed) - lead(3, seed) for seed in range(12)) > 1.5


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("game", KITS)
def test_every_helped_game_leaves_a_legal_record_and_a_true_award_for_each(game, preset):
    for outcome in outcomes(
        game, "sharp,child,child", 2, recorded=True, preset=preset, little=[1, 2]
    ):
        played, timing = lookalive.loads(outcome.record), record.read(outcome.record).timing
        assert played.over and played.scores == outcome.scores
        given = honours(played, timing)
        assert len({each.award for each in given}) == 3
        for seat, each in enumerate(given):
            rivals = [other.feats[each.award] for other in given if each.award in other.feats]
            best = min(rivals) if each.award == "quickest" else max(rivals)
            assert each.feats[each.award] == best or not each.best
            assert each.feats.get("collector", 0) == played.scores[seat]
            own_ms = [ms for n, ms in timing.reaction_ms.items() if played.history[n].seat == seat]
            assert each.feats.get("quickest") in [*own_ms, None]


def test_awards_tell_what_happened():
    game = lookalive.new_game("thieves", seed=1)
    while not game.over:
        seat = game.actors[0]
        found = [a for a in game.legal_actions(seat) if getattr(a, "object", None) in game.loot]
        right = [a for a in found if game.loot[a.object].item.board == a.board]
        remembers = seat == 0 and game.turn > 3 and right
        game.apply(right[0] if remembers else game.legal_actions(seat)[-1])
    ana, bo = honours(game, record.Timing())
    assert game.scores == [20, 8]
    assert (bo.award, bo.best, bo.feats["thief"], bo.feats["sneak"]) == ("thief", False, 8, 16)
    assert (ana.award, ana.best, ana.feats["memory"]) == ("memory", True, 4)
    assert "run" not in honours(game, record.Timing(), helped=[0])[0].feats
    assert (ana.feats["comeback"], ana.feats["run"]) == (4, 8) and "flawless" not in ana.feats


@pytest.mark.parametrize("game", KITS)
def test_a_quick_game_takes_about_three_minutes(game):
    played = outcomes(game, "casual,casual,child", 10, preset="quick")
    assert 140 < fmean(outcome.seconds for outcome in played) < 225


def test_few_quick_rounds_have_no_card_to_find():
    def share_in_vain(preset):
        played = outcomes("matchsticks", "casual,casual", 5, recorded=True, preset=preset)
        verbs = [action["do"] for one in played for action in json.loads(one.record)["actions"]]
        return verbs.count("close") / (verbs.count("choose") / 2)

    assert share_in_vain("quick") < 0.15 < 0.3 < share_in_vain("classic")


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("preset", ["little", "quick"])
def test_a_small_pond_has_a_tile_for_every_point_and_opens_plainly(preset, players):
    for seed in range(20):
        deal: Deal = kit_for("fish").presets[preset].shuffle(players, 0, Random(seed))
        turns = zip(deal.deck, deal.deck[1:], strict=False)
        targets = [f"{face.front}-{card.back}" for card, face in turns if face.front]
        assert len(set(targets)) == len(targets) and len(deal.tiles) <= 27
        assert all(deal.tiles.count(target) >= players - 1 for target in targets)
        assert deal.deck[1].front and not deal.deck[1].touch
