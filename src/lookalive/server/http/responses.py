"""What every HTTP answer has in common: its error format, and its security headers."""

import re
from math import ceil

import msgspec
from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware
from yarl import URL

from lookalive.games.errors import LookaliveError
from lookalive.server.metrics import Metrics

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")


class Problem(LookaliveError):
    """A request that is refused, with a reason that its sender may read."""

    def __init__(
        self, status: int, reason: str, retry_after_s: float | None = None, **more: object
    ) -> None:
        """`more` goes into the answer, beside the reason."""
        super().__init__(reason)
        self.status, self.more = status, more
        self.headers = {} if retry_after_s is None else {"Retry-After": str(ceil(retry_after_s))}


def json_response(value: object, status: int = 200) -> web.Response:
    return web.Response(
        status=status, body=msgspec.json.encode(value), content_type="application/json"
    )


def errors_as_json(metrics: Metrics) -> Middleware:
    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except Problem as problem:
            status, headers = problem.status, problem.headers
            body = {"error": str(problem), **problem.more}
        except web.HTTPError as error:
            allow = {"Allow": error.headers["Allow"]} if "Allow" in error.headers else {}
            status, headers, body = error.status, allow, {"error": error.reason.lower()}
        metrics.refusals[status] += 1
        response = json_response(body, status)
        response.headers.update(headers)
        return response

    return middleware


class Safeguards:
    def __init__(self, public_url: str | None) -> None:
        self._public_host = URL(public_url).host_port_subcomponent if public_url else None

    async def add(self, request: web.Request, response: web.StreamResponse) -> None:
        if response.status == 101:
            return
        response.headers.update(_HEADERS)
        response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
        response.headers[hdrs.SERVER] = "Lookalive"
        # Before 15.4, Safari does not take 'self' to cover a site's own WebSockets.
        hosts = {h for h in (request.host, self._public_host) if h and _PLAIN_HOST.fullmatch(h)}
        sockets = "".join(f" ws://{host} wss://{host}" for host in sorted(hosts))
        response.headers["Content-Security-Policy"] = _POLICY + sockets
