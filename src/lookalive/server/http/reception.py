"""The checks that every request to the API passes first."""

import logging

from aiohttp import hdrs, web

from lookalive.server.clock import now_ms
from lookalive.server.http.origins import Origins
from lookalive.server.http.responses import Problem
from lookalive.server.limits.allowances import MINUTE_MS, Allowance, Visitor, Visitors
from lookalive.server.limits.limit_log import LimitLog
from lookalive.server.settings import Settings

log = logging.getLogger(__name__)

FOREIGN = (
    "this request came from a page on another site. "
    "Behind a proxy, pass the Host header on, or set --public-url"
)


class Reception:
    def __init__(self, settings: Settings) -> None:
        self.origins = Origins(settings)
        self.limit_log = LimitLog(settings.limits)
        self._visitors = Visitors(settings.limits)
        self._warnings = Allowance(1, MINUTE_MS)

    def greet(self, request: web.Request) -> Visitor:
        """Raises `Problem`."""
        visitor = self.recognise(request)
        self.spend(visitor.requests, "requests_per_minute", "requests")
        return visitor

    def recognise(self, request: web.Request) -> Visitor:
        """Like `greet`, at no cost. A request without an origin comes from no browser's page."""
        origin = request.headers.get(hdrs.ORIGIN)
        if origin is not None and not self.origins.is_ours(origin, request):
            if self._warnings.take(now_ms()):
                log.warning("refused: %s", FOREIGN)
            raise Problem(403, FOREIGN)
        return self._visitors.at(self.origins.address(request))

    def spend(self, allowance: Allowance, limit: str, what: str) -> None:
        """Take one, or log the `limit` and raise `Problem`."""
        if not allowance.take(now := now_ms()):
            self.limit_log.hit(limit)
            raise Problem(429, f"too many {what} from this address", allowance.wait_s(now))
