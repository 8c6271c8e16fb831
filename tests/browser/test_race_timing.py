"""The page's part in a fair race: the stopwatch, and the photo finish."""

import json
import re

from playwright.sync_api import expect

from tests.browser.rooms import calm_room, drop_matching_sticks, scripted
from tests.support.browser import TV


def test_the_stopwatch_starts_at_the_paint_even_if_the_game_loads_late(
    fast_server, device, background
):
    code = calm_room(fast_server, "matchsticks")
    holders = [scripted(background, fast_server, code, name) for name in ("Ana", "Bo")]
    cy, held = device(fast_server), []
    cy.visit()
    cy.page.route("**/*.js", lambda route: held.append(route))
    cy.join(code, "Cy")
    background.run(holders[0].do("start"))
    slots = background.run(drop_matching_sticks(*holders))
    cy.until_stage("race", open=True)
    cy.settle()
    expect(cy.page.locator("[data-card]")).to_have_count(0)

    before_paint = cy.page.evaluate("performance.now()")
    for route in held:
        route.continue_()
    cy.page.unroute("**/*.js")
    card = cy.page.locator(".ms-cell").nth(slots[0])
    expect(card).to_be_visible()
    cy.settle()
    after_paint = cy.page.evaluate("new Promise((go) => setTimeout(() => go(performance.now())))")
    cy.page.evaluate("addEventListener('pointerdown', (e) => (window.touched = e.timeStamp), true)")
    card.tap()
    background.run(holders[0].until(lambda: holders[0].view["claims"]))
    touched = cy.page.evaluate("window.touched")
    (tap,) = [json.loads(frame) for frame in cy.sent if '"tap"' in frame]
    assert touched - after_paint - 1 <= tap["ms"] <= touched - before_paint


def test_a_photo_finish_shows_both_times_once_the_race_is_over(fast_server, device, background):
    code = calm_room(fast_server, "matchsticks")
    ana, bo = (scripted(background, fast_server, code, name) for name in ("Ana", "Bo"))
    tv = device(fast_server, TV)
    tv.watch(code)
    background.run(ana.do("start"))
    slots = background.run(drop_matching_sticks(ana, bo))

    async def both_tap():
        for seat, player in enumerate((ana, bo)):
            action = {"seat": seat, "do": "tap", "slot": slots[0]}
            await player.post("act", stage=player.stage["id"], action=action)

    # The server stands still while both taps are sent, so a busy machine cannot part them.
    fast_server.freeze()
    background.run(both_tap())
    fast_server.thaw()
    finish = background.run(ana.until(lambda: ana.play.get("photo_finish")))
    picture = tv.page.locator(".photo-finish")
    tv.until_stage("race", open=True)
    tv.settle()
    expect(picture).to_have_count(0)

    # Read as it appears, since it is shown only for a moment.
    tv.page.evaluate("""() => new MutationObserver(() => {
        const lanes = [...document.querySelectorAll(".photo-finish p")];
        if (lanes.length) window.lanes = lanes.map((lane) => lane.textContent);
    }).observe(document.body, { childList: true, subtree: true })""")
    for slot in slots[1:]:
        background.run(ana.act({"seat": 0, "do": "tap", "slot": slot}))
    lanes = tv.page.wait_for_function("() => window.lanes").json_value()
    for lane, who in zip(lanes, ("winner", "runner_up"), strict=True):
        name, seconds = re.fullmatch(r"(\D+)([\d.]+)s", lane).groups()
        assert name == ("Ana", "Bo")[finish[who]]
        assert abs(float(seconds) * 1000 - finish[f"{who}_ms"]) <= 5
