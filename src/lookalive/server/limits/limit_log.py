"""Telling the administrator which limit is being hit, but not by whom."""

import logging
from math import inf

from lookalive.server.clock import now_ms
from lookalive.server.limits.allowances import MINUTE_MS
from lookalive.server.settings import Limits

log = logging.getLogger(__name__)


class LimitLog:
    """It names each limit at most once a minute."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._told_at: dict[str, float] = {}

    def hit(self, limit: str, by: str = "") -> None:
        """`limit` is a field of `Limits`, or the name of one that is fixed."""
        if (now := now_ms()) < self._told_at.get(limit, -inf) + MINUTE_MS:
            return
        self._told_at[limit] = now
        if limit in Limits.__struct_fields__:
            flag, value = limit.replace("_", "-"), getattr(self._limits, limit)
            what = f"{flag}={value} was hit{by and ' by '}{by}"
            log.warning("the limit %s. Raise it with --limits %s=N", what, flag)
        else:
            log.warning("the limit on an address's %s was hit. It has no flag", limit)
