"""The field cases of hosting, as the host's browser and the guests' see them."""

import re

import segno
from playwright.sync_api import expect

from tests.browser.rooms import calm_room, expect_trouble, names, scripted, trouble
from tests.support.browser import TABLET, at_home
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


def test_a_teacher_opens_tables_prints_one_sheet_and_a_class_of_30_gets_in(
    built_page, device, background
):
    # With the limits that ship, and everybody at one address.
    with serving(page=built_page) as server:
        teacher = device(server, TABLET)
        teacher.visit()
        teacher.press("For a class")
        teacher.page.get_by_role("radio", name="Quick").click()
        teacher.page.get_by_role("radio", name="Stop, Thief").click()
        teacher.page.get_by_role("switch", name=re.compile("topsy", re.I)).click()
        teacher.page.get_by_role("radio", name="Long").click()
        teacher.press("More tables", "More tables", "Open the tables")
        codes = teacher.page.locator(".class-table .qr")
        expect(codes).to_have_count(8)
        links = [scan(qr) for qr in codes.all()]
        assert len(set(links)) == 8

        teacher.page.reload()
        expect(codes).to_have_count(8)
        assert [scan(qr) for qr in codes.all()] == links
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", teacher.page.pdf(format=paper))) == 1

        children = [scripted(background, server, links[n % 8][-5:], f"No. {n}") for n in range(29)]
        last = device(server)
        last.page.goto(links[-1])
        last.submit_name("Zoe")
        expect(names(last)).to_have_text(["No. 7", "No. 15", "No. 23", "Zoe"])
        for child in children:
            setup = child.room["setup"]
            assert (setup["game"], setup["time_limits"]) == ("thieves", "long")
            assert setup["options"]["topsy_turvy"] and setup["preset"] == "quick"

        teacher.press("One more table")
        expect(codes).to_have_count(9)
        teacher.page.get_by_role("link", name="Watch: Table 8").click()
        expect(teacher.page.locator(".big-lobby .player-name")).to_have_count(4)
        assert teacher.updates()[-1]["room"]["yours"] == []
