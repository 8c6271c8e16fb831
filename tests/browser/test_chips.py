"""The names and scores beside a game can always be read."""

import pytest
from playwright.sync_api import expect

from tests.browser.rooms import calm_room, chip, scripted, start_against_a_bot
from tests.support.browser import SIDEWAYS, SMALL_PHONE, TABLET, TV

COVERS_A_CHIP = """(element) => [...document.querySelectorAll(".chip")].some((chip) => {
    const [a, b] = [element, chip].map((one) => one.getBoundingClientRect());
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
})"""


@pytest.mark.parametrize("size", [SMALL_PHONE, SIDEWAYS, TABLET])
def test_the_offer_of_a_stand_in_covers_no_score(still_server, device, size):
    code = calm_room(still_server, "matchsticks")
    ana, bo = device(still_server, size), device(still_server)
    ana.join(code, "Ana")
    bo.join(code, "Bo")
    for _ in range(3):
        ana.add_bot()
    ana.start()
    bo.page.close()

    offer = ana.button("Let a robot play for \u2068Bo\u2069").locator("..")
    expect(offer).to_be_visible()
    ana.settle()
    assert not offer.evaluate(COVERS_A_CHIP)


def test_the_scores_outlast_a_reload_during_a_pause(still_server, device):
    ana = device(still_server)
    start_against_a_bot(ana, calm_room(still_server))
    ana.press("Pause")
    expect(ana.button("Play on")).to_be_visible()

    ana.page.reload()

    expect(ana.button("Play on")).to_be_visible()
    assert ana.scores() == [0, 0]


def test_a_tv_shows_a_long_name_whole(still_server, device, background):
    code, name = calm_room(still_server), "Grandma Josephine"
    host, tv = scripted(background, still_server, code, name), device(still_server, TV)
    background.run(host.do("add-bot", level="child"))
    background.run(host.do("start"))
    tv.watch(code)

    assert chip(tv, name).locator("bdi").evaluate("name => name.scrollWidth <= name.clientWidth")


def test_the_chips_leave_a_tablet_its_width_to_play_in(still_server, device):
    ana = device(still_server, TABLET)
    start_against_a_bot(ana, calm_room(still_server, "matchsticks"))

    assert ana.page.locator(".ms-table").bounding_box()["width"] > TABLET[0] / 2
