"""The field cases of hosting, as the host's browser and the guests' see them."""

import re

import segno
from playwright.sync_api import expect

from tests.browser.rooms import calm_room, expect_trouble, trouble
from tests.support.browser import at_home
from tests.support.nginx import nginx
from tests.support.server import serving


def scan(qr):
    """The address in a QR code, once its drawn modules are known to spell it."""
    expect(qr).to_have_attribute("data-url", re.compile("."))
    url, path = qr.get_attribute("data-url"), qr.locator("path").get_attribute("d")
    runs = [map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)", path)]
    drawn = {(x + step, y) for x, y, length in runs for step in range(length)}
    rows = segno.make_qr(url, error="m").matrix
    assert drawn == {(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}
    return url


def test_on_localhost_the_qr_code_carries_the_lan_address(built_page, device):
    with serving(page=built_page, lan_address="192.168.1.20") as server:
        host = device(f"http://localhost:{server.port}/")
        code = host.open_room("fish")
        assert scan(host.page.locator(".qr")) == f"http://192.168.1.20:{server.port}/#{code}"


def test_under_a_prefix_assets_socket_links_and_qr_code_keep_it(server, device):
    with nginx(server.url, prefix="/games/") as url:
        ana, bo = device(url), device(url)
        asked = []
        ana.page.on("request", lambda request: asked.append(request.url))
        code = ana.open_room("thieves", "Ana")
        assert not ana.page.evaluate("isSecureContext")
        link = scan(ana.page.locator(".qr"))
        assert link == f"{at_home(url)}#{code}"
        ana.press("Invite")
        expect(ana.page.get_by_label("Link")).to_have_value(link)
        ana.press("Copy link", "Close")

        bo.page.goto(link)
        field = bo.page.locator(".name-form .field")
        field.press("Control+V")
        expect(field).to_have_value(link)
        bo.submit_name("Bo")
        ana.start()
        ana.page.wait_for_selector(".game-box button")
        assert all(address.startswith(at_home(url)) for address in asked)


def test_a_proxy_that_drops_upgrades_is_named_as_the_cause(server, device):
    with nginx(server.url, upgrades=False) as url:
        ana = device(url)
        ana.visit(f"#{calm_room(server)}")
        expect_trouble(ana, "no-upgrade")
        expect(trouble(ana)).to_contain_text("a proxy is not passing WebSocket upgrades")
