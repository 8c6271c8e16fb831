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
    cy.join(calm_room(fast_server), "Cy")  # Another game's room, for the lobby's own code.
    cy.page.wait_for_load_state("networkidle")
    cy.page.route("**/*.js", lambda route: held.append(route))
    cy.join(code, "Cy")
    background.run(holders[0].do("start"))
    background.run(holders[0].do("go-on"))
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
    (claim,) = [json.loads(frame) for frame in cy.sent if '"tap"' in frame]
    assert touched - after_paint - 1 <= claim["ms"] <= touched - before_paint


async def tap(tablet, slot, *seats):
    """Both frames leave before either is answered."""
    stage = tablet.stage["id"]
    actions = [{"seat": seat, "do": "tap", "slot": slot} for seat in seats]
    sent = [await tablet.post("act", stage=stage, action=action) for action in actions]
    await tablet.until(lambda: all(command in tablet.answers for command in sent))


async def race_closely(tablet):
    """Returns the photo finish. If a busy machine parts two taps, the next round will do."""
    for _ in range(8):
        first, *rest = await drop_matching_sticks(tablet, tablet)
        await tap(tablet, first, 0, 1)
        for slot in rest:
            await tap(tablet, slot, 0)
        if finish := tablet.play.get("photo_finish"):
            return finish
    raise AssertionError("eight pairs of taps gave no photo finish")


def test_a_photo_finish_shows_both_times_once_the_race_is_over(fast_server, device, background):
    code = calm_room(fast_server, "matchsticks")
    tablet = scripted(background, fast_server, code, "Ana")
    background.run(tablet.do("join", name="Bo"))
    tv = device(fast_server, TV)
    tv.watch(code)
    # With no long timers, only the next race can take the photo finish away.
    tv.page.evaluate("""() => {
        const later = setTimeout;
        window.setTimeout = (then, ms) => (ms >= 1000 ? 0 : later(then, ms));
    }""")
    tv.page.evaluate("""() => new MutationObserver(() => {
        const lanes = [...document.querySelectorAll(".photo-finish p")];
        if (lanes.length) window.lanes = lanes.map((lane) => lane.textContent);
        if (document.querySelector("[data-stage=race] .photo-finish")) window.covered = true;
    }).observe(document.body, { childList: true, subtree: true, attributes: true })""")
    background.run(tablet.do("start"))
    finish = background.run(race_closely(tablet))
    lanes = tv.page.wait_for_function("() => window.lanes").json_value()
    tv.until_stage("choose", open=True)
    expect(tv.page.locator(".photo-finish")).to_be_visible()
    background.run(drop_matching_sticks(tablet, tablet))
    tv.until_stage("race", open=True)
    assert not tv.page.evaluate("window.covered")
    for lane, who in zip(lanes, ("winner", "runner_up"), strict=True):
        name, seconds = re.fullmatch(r"(\D+)([\d.]+)s", lane).groups()
        assert name == ("Ana", "Bo")[finish[who]]
        assert abs(float(seconds) * 1000 - finish[f"{who}_ms"]) <= 5.01
