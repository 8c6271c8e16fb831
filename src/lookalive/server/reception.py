"""The checks that every request to the API passes first."""

import logging

from aiohttp import hdrs, web

from lookalive.server.allowances import MINUTE_MS, Allowance, Visitor, Visitors
from lookalive.server.clock import now_ms
from lookalive.server.origins import Origins
from lookalive.server.responses import Problem
from lookalive.server.settings import Settings

log = logging.getLogger(__name__)

FOREIGN = (
    "this request came from a page on another site. "
    "Behind a proxy, pass the Host header on, or set --public-url"
)


class Reception:
    def __init__(self, settings: Settings) -> None:
        self.origins = Origins(settings)
        self._visitors = Visitors(settings.limits)
        self._warnings = Allowance(1, MINUTE_MS)

    def greet(self, request: web.Request) -> Visitor:
        """Raises `Problem`. A request without an origin comes from no browser's page."""
        visitor, now = self._visitors.at(self.origins.address(request)), now_ms()
        if not visitor.requests.take(now):
            raise Problem(429, "too many requests from this address", visitor.requests.wait_s(now))
        origin = request.headers.get(hdrs.ORIGIN)
        if origin is not None and not self.origins.is_ours(origin, request):
            if self._warnings.take(now):
                log.warning("refused: %s", FOREIGN)
            raise Problem(403, FOREIGN)
        return visitor
