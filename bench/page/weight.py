"""What a first visit downloads, from an empty cache to playing."""

from playwright.sync_api import Browser

from tests.support.browser import Device, at_home
from tests.support.server import Server


def first_game_bytes(browser: Browser, server: Server, game: str) -> int:
    """As Chromium counts them off the wire, headers included, and the socket's messages too."""
    phone = Device.new(browser, at_home(server.url), storage={})
    responses: list[int] = []
    phone.cdp.on(
        "Network.loadingFinished", lambda done: responses.append(done["encodedDataLength"])
    )
    phone.cdp.send("Network.enable")
    phone.pick(game)
    phone.press("Play with robots")
    # A first visit goes by way of the tutorial, so that is counted too.
    phone.page.wait_for_selector(".game-box [class]")
    phone.press("Skip")
    phone.page.wait_for_selector(".frame[data-open]")
    phone.page.wait_for_load_state("networkidle")
    phone.page.context.close()
    return sum(responses) + sum(len(frame.encode()) for frame in phone.frames)
