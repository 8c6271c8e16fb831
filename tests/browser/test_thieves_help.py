"""Stop, Thief with a little player."""

from playwright.sync_api import expect

from tests.browser.rooms import assert_fit
from tests.browser.thieves_table import join_as_little, skip_ahead, steal, until_scene
from tests.support.browser import SIDEWAYS, SMALL_PHONE


def test_a_little_family_picks_from_few_pictures_and_has_a_second_try(still_server, device):
    code = still_server.create_room("thieves", preset="little", settings={"recall": True})
    child, thief = device(still_server, SMALL_PHONE), device(still_server)
    join_as_little(child, code, "Ana")
    thief.join(code, "Bo")
    thief.start()
    until_scene(thief, "study")
    house = thief.page.locator(".th-house").element_handle()
    child.press("Go to sleep")
    until_scene(thief, "raid")
    assert house.evaluate("house => house.isConnected"), "the house was built again"
    safe = thief.page.locator("[data-mark=safe]").count()
    assert safe > 0 and thief.page.locator("button.th-thing").count() == 12 - safe
    loot = steal(thief, 4)
    skip_ahead(thief)

    until_scene(child, "pointing")
    pictures = child.page.locator("[data-choice]")
    offered = set(pictures.evaluate_all("all => all.map((one) => one.dataset.choice)"))
    assert offered > set(loot)
    assert_fit(child)
    child.page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    assert child.layout_faults() == []
    expect(thief.page.locator(".th-tries")).to_be_visible()

    for thing, told in (min(offered - set(loot)), "Try again!"), (loot[0], "3 missing!"):
        child.page.locator(f"[data-choice={thing}] input").tap()
        child.page.locator("[data-do=name]").tap()
        expect(child.page.locator(".prompt")).to_contain_text(told)
        expect(child.page.locator(f"[data-choice={thing}]")).to_have_count(0)
    expect(thief.page.locator("[data-mark=found]")).to_have_count(1)
