"""What the browser tests of Stop, Thief share."""

import re

from playwright.sync_api import expect

from tests.browser.thieves_player import ThievesPlayer
from tests.browser.touchscreen import Touchscreen

"""Only the first player of the device."""


def player_on(device, **habits):
    return ThievesPlayer(Touchscreen(device), **habits)


def until_scene(device, name):
    expect(device.page.locator(f".th-scene[data-scene={name}]")).to_be_visible()


def skip_ahead(device):
    """After a pause, the room skips the rest of a scene, or of a night whose sacks are full."""
    device.page.locator(".frame-buttons > button").last.click()
    device.page.locator("dialog .button-big").first.click()
    device.page.locator(".standstill button").first.click()


def steal(thief, count):
    """Tap objects until the sacks hold `count`, and return all that they hold."""
    until_scene(thief, "raid")
    loot = thief.page.locator("[data-loot]")
    for taken in range(loot.count(), count):
        thief.page.locator("button.th-thing").first.tap()
        expect(loot).to_have_count(taken + 1)
    return loot.evaluate_all("all => all.map((one) => one.dataset.loot)")


def drawings_on(device):
    """For each object in the house, a piece of its picture that no other has."""
    return device.page.locator(".th-thing").evaluate_all(
        """all => Object.fromEntries(all.map((thing) => [
            thing.dataset.thing,
            [...thing.querySelectorAll(".th-picture > g:first-child path")]
                .map((path) => path.getAttribute("d")).sort((a, b) => b.length - a.length)[0],
        ]))"""
    )


def traces(device, drawings):
    """The objects that the document names or draws anywhere, seen or unseen."""
    html = device.page.locator("body").inner_html()
    return {
        thing
        for thing, drawing in drawings.items()
        if drawing in html or re.search(rf"(?<![\w-]){thing}(?![\w-])", html)
    }


def join_as_little(device, code, name):
    device.join(code, name)
    device.mark_little(name)
