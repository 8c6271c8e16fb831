"""Takes a device to screens that stand still, and yields the name of each."""

from tests.browser import fish_table, matchsticks_table, thieves_table
from tests.browser.rooms import calm_room
from tests.browser.turns import play_until

PIECES = """.ms-card, .ms-stick, .ms-pile, .fish-tile, .fish-card, .fish-surface, .th-house,
    .th-house .th-picture, .chip .token"""


def matchsticks(server, ana, bo):
    seats = matchsticks_table.sit_down(calm_room(server, "matchsticks"), ana, bo)
    seats[0].until(lambda sight: sight.sticks and sight.settled)
    yield "choose"
    matchsticks_table.drop_for_twins(*seats)
    yield "race"


def fish(server, ana, bo):
    fish_table.sit_down(server, ana, bo)
    ana.start()
    fish_table.reach_race(ana, bo)
    ana.until_stage("race", open=True)
    ana.page.locator("[data-tile][data-front]").first.click()
    ana.page.wait_for_selector("[data-tile][aria-pressed=true]")
    yield "race"


def thieves(server, ana, bo):
    code = calm_room(server)
    ana.join(code, "Ana")
    bo.join(code, "Bo")
    ana.start()
    ana.page.wait_for_selector("[data-do=sleep]")
    yield "study"
    ana.page.locator("[data-do=sleep]").click()
    player = thieves_table.player_on(ana)
    play_until(lambda: player.look().scene == "pointing")
    yield "morning"
    ana.page.locator(".th-door").first.click()
    ana.page.locator("[data-choice] input").first.click()
    yield "naming"


GAMES = {"matchsticks": matchsticks, "fish": fish, "thieves": thieves}


def alone(device, game):
    for kind in ("learn", "practice"):
        device.visit(f"#/{kind}/{game}")
        device.page.locator(f"[data-solo={kind}] .game-box").locator(PIECES).first.wait_for()
        yield kind


def result(device):
    """On a rushed server."""
    device.pick("thieves")
    device.page.locator(".home-ways .button").first.click()
    device.until_stage("over")
    yield "result"
