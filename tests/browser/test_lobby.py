"""Choosing a game: on a small phone at a glance, and on a TV by its remote."""

from playwright.sync_api import expect

from tests.browser.rooms import assert_fit, calm_room, chip, names, scripted
from tests.support.browser import SMALL_PHONE, TV

OUT_OF_SIGHT = """(all) => all.filter((one) => {
    const fold = one.closest(".page-scroller")?.getBoundingClientRect().bottom ?? innerHeight;
    const { top, bottom } = one.getBoundingClientRect();
    return top < 0 || bottom > fold;
}).map((one) => one.textContent)"""
CUT = """(all) => all.filter((one) => one.scrollWidth > one.clientWidth)
    .map((one) => one.textContent)"""
EIGHT = ["Grandma Josephine", "Maximiliane-Charlott", "Bartholomew", *"DEFGH"]


def out_of_sight(device, selector):
    device.page.locator(".page-scroller, html").last.evaluate("(page) => page.scrollTo(0, 0)")
    device.settle()
    return device.page.locator(selector).evaluate_all(OUT_OF_SIGHT)


def test_five_players_and_every_choice_fit_a_small_phone_which_remembers_who_is_little(
    still_server, device, background
):
    code, phone = calm_room(still_server, "matchsticks"), device(still_server, SMALL_PHONE)
    page = phone.page
    phone.join(code, "Ana")
    phone.add_player("Mia")
    for name in ("Bo", "Cy", "Di"):
        scripted(background, still_server, code, name)
    page.get_by_role("switch", name="Mia").click()
    page.get_by_role("radio", name="Quick").click()
    page.get_by_role("radio", name="Play all three").click()
    expect(names(phone)).to_have_count(5)
    expect(page.locator(".token .little-badge")).to_have_count(1)
    assert out_of_sight(phone, ".invite, .players li, .choice label, .button-big") == []

    phone.start()
    expect(chip(phone, "Mia")).to_contain_text("Little player")
    room = [update["room"] for update in phone.updates() if "room" in update][-1]
    assert (room["setup"]["preset"], len(room["tour"]["games"])) == ("quick", 3)

    phone.join(calm_room(still_server), "Ana")
    phone.press("Add a player on this device", "Add")
    expect(names(phone)).to_have_text(["Ana", "Mia"])
    expect(page.get_by_role("switch", name="Mia")).to_be_checked()
    expect(page.get_by_role("switch", name="Ana")).not_to_be_checked()


def test_a_remote_opens_a_room_for_eight_and_chooses_and_starts_its_game(
    still_server, device, background
):
    tv = device(still_server, TV)
    tv.page.set_viewport_size({"width": 1280, "height": 720})

    def press(keys):
        tv.settle()
        for key in keys.split():
            tv.page.keyboard.press("Enter" if key == "OK" else f"Arrow{key}")

    def press_until(key, focused):
        for _ in range(6):
            if not tv.page.locator(focused).count():
                press(key)
        expect(tv.page.locator(focused)).to_have_count(1)

    tv.visit()
    press("Down OK")
    expect(tv.page.locator("dialog")).to_be_visible()
    press("Down Down Down Down Right")
    expect(tv.button("Be the big screen")).to_be_focused()
    press("OK")
    expect(tv.page.locator(".big-lobby")).to_be_visible()
    for name in EIGHT:
        scripted(background, still_server, tv.code, name)
    shown = tv.page.locator(".player-name")
    expect(shown).to_have_text(EIGHT)
    assert out_of_sight(tv, ".qr, .code, .player-name, .button") == []
    assert shown.evaluate_all(CUT) == []

    press("Down Up OK")
    expect(tv.page.locator(".token .little-badge")).to_have_count(1)
    press_until("Up", ".preset-choice :focus")
    press("Right Up Right")
    expect(tv.page.get_by_role("radio", name="Feel the Fish")).to_be_checked()
    expect(tv.page.get_by_role("radio", name="Little ones")).to_be_checked()
    assert_fit(tv)
    press_until("Down", ".lobby-start :focus, .big-lobby-ways :focus")
    press_until("Right", ".button-big:focus")
    press("OK")
    expect(tv.page.locator(".chip")).to_have_count(4)
    assert tv.page.locator(".chip bdi").evaluate_all(CUT) == []
