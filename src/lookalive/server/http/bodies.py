"""Reading a request's body, within bounds of size and time."""

import asyncio

from aiohttp import web

from lookalive.server.http.responses import Problem

BODY_WITHIN_S = 10


async def read_body(request: web.Request, what: str, most_bytes: int) -> bytes:
    """Raises `Problem`, with a reason that calls the body `what`."""
    try:
        async with asyncio.timeout(BODY_WITHIN_S):
            return await request.clone(client_max_size=most_bytes).read()
    except TimeoutError as error:
        raise Problem(408, f"{what} did not arrive within {BODY_WITHIN_S} s") from error
    except web.HTTPRequestEntityTooLarge as error:
        raise Problem(413, f"{what} may be {most_bytes} bytes at most") from error
    except (web.RequestPayloadError, ConnectionError) as error:
        raise Problem(400, f"{what} is cut short or badly encoded") from error
