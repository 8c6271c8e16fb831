"""A bound on how deeply a page's JSON may nest, checked before anything decodes it."""

import re
from itertools import accumulate

MAX_DEPTH = 16

_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)


def too_deep(json: str) -> bool:
    if json.count("{") + json.count("[") <= MAX_DEPTH:
        return False
    steps = (1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", json))
    return any(depth > MAX_DEPTH for depth in accumulate(steps))
