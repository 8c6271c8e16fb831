"""How two nodes show each other that they know the database's secret, without telling it.

A proof covers the owner's address, its challenge (new at each start) and the relay's nonce (good
once). So it is of no use to whoever overhears it, or has inherited a dead node's address.
"""

import hmac
from secrets import token_hex

from aiohttp import ClientSession, ClientWebSocketResponse, hdrs, web

from lookalive.games.errors import LookaliveError
from lookalive.server.cluster.trunk import hang_up
from lookalive.server.http.responses import Problem

ROUTE = "/api/relay"
SCHEME = "Lookalive-Relay-2"


class NotAPeer(LookaliveError):
    """Something answers at a node's address, but not that node."""


def _proof(secret: bytes, *parts: str) -> bytes:
    return hmac.digest(secret, ascii(parts).encode(), "sha256").hex().encode()


async def dial(session: ClientSession, address: str, secret: bytes) -> ClientWebSocketResponse:
    """Raises `NotAPeer` or aiohttp's errors."""
    url = f"http://{address}{ROUTE}"
    async with session.get(url, allow_redirects=False) as refusal:
        scheme, _, challenge = refusal.headers.get(hdrs.WWW_AUTHENTICATE, "").partition(" ")
    if scheme != SCHEME:
        raise NotAPeer("what answers there is no node of this release")
    terms = address, challenge, token_hex(16)
    credentials = f"{SCHEME} {terms[-1]}.{_proof(secret, 'relay', *terms).decode()}"
    socket = await session.ws_connect(
        url, headers={hdrs.AUTHORIZATION: credentials}, max_msg_size=0
    )
    try:
        answer = (await socket.receive()).data
        if isinstance(answer, bytes) and hmac.compare_digest(
            answer, _proof(secret, "owner", *terms)
        ):
            return socket
        raise NotAPeer("what answers there does not know the database's secret")
    except BaseException:
        await hang_up(socket)
        raise


class Porter:
    """The owner's side. Its route may be reached from the internet, through the load balancer."""

    def __init__(self, address: str, secret: bytes) -> None:
        self._address, self._secret = address, secret
        self._challenge = token_hex(16)
        self._spent: set[str] = set()

    async def admit(self, request: web.Request) -> web.WebSocketResponse:
        """Raises `Problem` before any upgrade, so a stranger costs no more than a 404."""
        scheme, _, credentials = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
        nonce, _, proof = credentials.partition(".")
        terms = self._address, self._challenge, nonce
        expected = _proof(self._secret, "relay", *terms)
        proven = hmac.compare_digest(proof.encode(errors="replace"), expected)
        if scheme != SCHEME or not proven or nonce in self._spent:
            refusal = Problem(401, "this address is only for the nodes of this site")
            refusal.headers[hdrs.WWW_AUTHENTICATE] = f"{SCHEME} {self._challenge}"
            raise refusal
        self._spent.add(nonce)
        socket = web.WebSocketResponse(compress=False, max_msg_size=0)
        await socket.prepare(request)
        await socket.send_bytes(_proof(self._secret, "owner", *terms))
        return socket
