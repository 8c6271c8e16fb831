"""Nobody loses their seat: the field cases of connections, as a player sees them."""

import json

from playwright.sync_api import expect

from tests.browser.rooms import (
    calm_room,
    chip,
    expect_trouble,
    names,
    own_chip,
    scripted,
    start_against_a_bot,
    trouble,
)
from tests.support.delay import Wire, delayed
from tests.support.server import serving

NEVER_MS = 10**9
"""What is sent with this lag never arrives, and nor does anything behind it."""


def test_a_phone_that_sleeps_and_wakes_on_another_network_has_its_seat_and_score(
    fast_server, device, background
):
    code = calm_room(fast_server)
    wire = background.enter(delayed(fast_server.port, Wire()))
    bo, ana = scripted(background, fast_server, code, "Bo"), device(wire.url)
    ana.join(code, "Ana")
    background.run(bo.do("start"))
    ana.until_stage("study")

    ana.set_hidden(True)
    background.run(bo.until(lambda: bo.room["seats"][1]["connection"] == "away"))
    wire.round_trip_ms = NEVER_MS
    # The thief has vanished, and the game goes on: the room steals for her.
    background.run(bo.act({"seat": 0, "do": "sleep"}))
    background.run(bo.until_open("morning"))
    background.run(bo.act({"seat": 0, "do": "give_up"}))
    background.run(bo.until_open("study"))
    assert ana.scores() == [0, 0]

    wire.round_trip_ms = 0
    ana.set_hidden(False)
    expect(ana.page.locator("[data-score]")).to_have_text(["0", "4"])
    expect(own_chip(ana)).to_have_text("Ana")
    expect(trouble(ana)).to_have_count(0)


def test_silence_is_told_and_then_caught_up_and_what_was_tapped_meanwhile_counts_once(
    server, device, background
):
    code = calm_room(server)
    wire = background.enter(delayed(server.port, Wire()))
    ana = device(wire.url)
    ana.join(code, "Ana")
    ana.page.wait_for_selector(".qr[data-url]")
    with ana.more():
        ana.page.wait_for_selector(".lobby .loading", state="detached")

    wire.round_trip_ms = NEVER_MS
    scripted(background, server, code, "Bo")
    ana.press("Add a robot")
    expect(trouble(ana)).to_contain_text("Reconnecting")
    expect(names(ana)).to_have_text(["Ana"])

    wire.round_trip_ms = 0
    expect(names(ana)).to_have_text(["Ana", "Bo", "Pip"])
    expect(trouble(ana)).to_have_count(0)
    assert len({json.loads(frame)["id"] for frame in ana.sent if "add-bot" in frame}) == 1


def test_a_duplicated_tab_takes_over_and_the_first_offers_to_take_back(server, device):
    """The first tab's socket is still open, as an old page's can be after a reload."""
    first = device(server)
    first.play_bots("thieves")
    name = own_chip(first).inner_text()
    second = device(server, tab_of=first)
    second.visit(f"#{first.code}")
    expect(own_chip(second)).to_have_text(name)
    expect(trouble(first)).to_contain_text("You are playing in another tab")

    first.press("Play here")
    expect(own_chip(first)).to_have_text(name)
    expect_trouble(second, "displaced")

    first.page.reload()
    expect(own_chip(first)).to_have_text(name)
    expect_trouble(second, "displaced")


def test_when_the_host_leaves_another_player_can_start(server, device):
    ana, bo = device(server), device(server)
    code = ana.open_room("thieves", "Ana")
    bo.join(code, "Bo")
    expect(bo.page.locator(".lobby-start")).to_contain_text("Ana\u2069 will start")

    ana.open_player("Ana")
    ana.press("Leave the room", "Sure? Tap again")
    expect(ana.page.locator(".home")).to_be_visible()
    expect(ana.page.locator(".home-recent")).to_have_count(0)
    bo.add_bot()
    bo.start()


def test_a_bot_stands_in_for_a_vanished_stick_holder_and_hands_the_seat_back(fast_server, device):
    code = calm_room(fast_server, "matchsticks")
    ana, bo = device(fast_server), device(fast_server)
    ana.join(code, "Ana")
    bo.join(code, "Bo")
    ana.start()
    bo.press("Menu", "Home")

    ana.press("Let a robot play for \u2068Bo\u2069")
    expect(chip(ana, "Bo")).to_contain_text("a robot is helping")

    bo.page.locator(".home-recent a").click()
    expect(own_chip(bo)).to_have_text("Bo")
    expect(chip(ana, "Bo")).not_to_contain_text("a robot is helping")


def test_a_page_comes_back_by_itself_after_the_server_is_killed(built_page, device):
    with serving(page=built_page) as server:
        ana = device(server)
        start_against_a_bot(ana, calm_room(server))
        ana.page.wait_for_selector(".game-box button")
        house = [update["play"]["view"] for update in ana.updates() if "play" in update][-1]
        ana.page.evaluate("window.neverReloaded = true")

        server.kill()
        expect_trouble(ana, "lost")
        ana.frames.clear()
        server.start()
        expect(trouble(ana)).to_have_count(0)
        expect(own_chip(ana)).to_have_text("Ana")
        assert ana.updates()[0]["play"]["view"] == house
        assert ana.page.evaluate("window.neverReloaded")


def test_a_connection_beyond_the_credit_is_shown_to_the_others(server, device, background):
    code = calm_room(server, "matchsticks")
    ana = device(server)
    ana.join(code, "Ana")
    wire = background.enter(delayed(server.port, Wire(round_trip_ms=650)))
    scripted(background, wire, code, "Bo")
    expect(ana.page.locator("[aria-live]", has_text="has a very slow connection")).to_be_attached()
    expect(ana.page.locator(".players li", has_text="Bo")).to_contain_text("very slow connection")
