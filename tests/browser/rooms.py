"""Rooms in the states that the tests of the page's shell begin from."""

from playwright.sync_api import expect

from tests.support.client import Client


def calm_room(server, game="thieves", **setup):
    """With no time limits, nothing happens in it until a test does something."""
    return server.create_room(game, time_limits="off", **setup)


def start_against_a_bot(device, code):
    device.join(code, "Ana")
    device.add_bot()
    device.start()


def scripted(background, server, code, name):
    """A player without a browser."""
    client = background.enter(Client(server.url, code))
    background.run(client.do("join", name=name))
    return client


def names(device):
    return device.page.locator(".players .player-name")


def own_chip(device):
    return device.page.locator("[data-seat-anchor][data-mine] bdi")


def chip(device, name):
    return device.page.locator("[data-seat-anchor]", has=device.page.get_by_text(name, exact=True))


def trouble(device):
    return device.page.locator("[data-trouble]")


def expect_trouble(device, kind):
    expect(trouble(device)).to_have_attribute("data-trouble", kind)


async def drop_matching_sticks(*holders):
    """Seats 0 and 1, who hold the first sticks, make a race. Returns the slots that win."""
    for holder in holders:
        await holder.until_open("choose")
    table = holders[0].view["table"]
    card = next(card for card in table if card and table.count(card) > 1)
    for seat, (holder, colour) in enumerate(zip(holders, card.split("-"), strict=True)):
        assert "refused" not in await holder.act({"seat": seat, "do": "choose", "colour": colour})
    for holder in holders:
        await holder.until_open("race")
    return [slot for slot, other in enumerate(table) if other == card]


def toast(device):
    """What was last told in passing. The live regions keep it after the toast has gone."""
    return device.page.locator("[aria-live=polite]").last


def assert_fit(*devices):
    for device in devices:
        faults = device.axe() + device.layout_faults()
        assert not faults, faults
