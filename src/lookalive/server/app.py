"""Which route leads where."""

from aiohttp import hdrs, web
from yarl import URL

from lookalive.server.http.api import Api
from lookalive.server.http.page import Page
from lookalive.server.http.replay import Replays
from lookalive.server.http.responses import Safeguards, errors_as_json
from lookalive.server.metrics import Metrics
from lookalive.server.settings import Settings
from lookalive.server.sockets.route import Sockets


def build_app(
    api: Api, replays: Replays, sockets: Sockets, page: Page, metrics: Metrics, settings: Settings
) -> web.Application:
    async def serve_metrics(request: web.Request) -> web.Response:
        if settings.tunnel and hdrs.X_FORWARDED_FOR in request.headers:
            raise web.HTTPNotFound
        headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
        return web.Response(body=metrics.exposition().encode(), headers=headers)

    async def add_slash(request: web.Request) -> web.Response:
        # The page's addresses are relative, so they work only below the prefix.
        raise web.HTTPPermanentRedirect(f"{prefix}/")

    app = web.Application(middlewares=[errors_as_json(metrics)])
    app.on_response_prepare.append(Safeguards(settings.public_url).add)
    prefix = URL(settings.public_url or "").path.rstrip("/")
    if prefix:
        app.router.add_get(prefix, add_slash)
    if settings.metrics:
        # Never under the prefix, which would be a second way round the proxy's ban.
        app.router.add_get("/metrics", serve_metrics)
    # A proxy may strip the prefix or leave it on, so both are served.
    for base in dict.fromkeys([prefix, ""]):
        app.router.add_get(f"{base}/healthz", api.health)
        app.router.add_get(f"{base}/api/about", api.about)
        app.router.add_post(f"{base}/api/rooms", api.create_room)
        app.router.add_get(f"{base}/api/rooms/{{code}}", api.find_room)
        app.router.add_get(f"{base}/api/rooms/{{code}}/record", api.record)
        app.router.add_get(f"{base}/api/rooms/{{code}}/socket", sockets.serve)
        app.router.add_get(f"{base}/api/invite", api.invite)
        app.router.add_post(f"{base}/api/replay", replays.serve)
        app.router.add_get(f"{base}/{{file:(?!api/).*}}", page.serve)
    return app
