"""The node's log, which holds no player's name, key or address."""

import logging
import traceback

from aiohttp.http_exceptions import HttpProcessingError


class _Discreet(logging.Formatter):
    """An exception's own text could quote a player, so only its type and place are written."""

    def formatException(self, ei: "logging._SysExcInfoType") -> str:
        kind, _, trace = ei
        return "".join([*traceback.format_tb(trace), kind.__name__ if kind else ""])


def _without_client(record: logging.LogRecord) -> bool:
    """aiohttp names the client of a failed request, and logs every stranger's broken one."""
    record.msg, record.args = "a request failed", ()
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | ConnectionError)


def log_to_stderr(level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("lookalive").setLevel(level)
    logging.getLogger("aiohttp.server").addFilter(_without_client)
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
