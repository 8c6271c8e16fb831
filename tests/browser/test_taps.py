"""A game's buttons answer as the finger lifts, without the browser's own click."""

from playwright.sync_api import expect

from tests.support.browser import middle


def test_a_tap_counts_beside_a_resting_finger_but_not_once_it_has_slid_off(still_server, device):
    ana, bo = device(still_server), device(still_server)
    code = still_server.create_room("matchsticks")
    ana.join(code, "Ana")
    bo.join(code, "Bo")
    ana.start()
    sticks = ana.page.locator("[data-choose]:enabled")
    expect(sticks.first).to_be_visible()
    wanted = sticks.last.get_attribute("data-choose")
    first, last, prompt = map(middle, (sticks.first, sticks.last, ana.page.locator(".ms-cue")))

    ana.touch("Start", [prompt])
    ana.touch("Start", [prompt, last])
    ana.touch("End", {1: last})
    expect(sticks).to_have_count(0)
    ana.touch("End")

    sticks = bo.page.locator("[data-choose]:enabled")
    expect(sticks.first).to_be_visible()
    bo.touch("Start", [first])
    bo.touch("Move", [prompt])
    bo.touch("End")
    sticks.last.tap()
    for phone in (ana, bo):
        phone.until_stage("count")
        (choice,) = [frame for frame in phone.sent if '"choose"' in frame]
        assert f'"{wanted}"' in choice
