"""The password for opening rooms, and the limits on guessing it."""

import hmac
import secrets
import unicodedata

from lookalive.server.clock import now_ms
from lookalive.server.http.responses import Problem
from lookalive.server.limits.allowances import HOUR_MS, Allowance, Visitor
from lookalive.server.limits.limit_log import LimitLog

GUESSES_PER_DEVICE = (10, HOUR_MS)
"""So that a pupil who guesses in the page does not use up the whole school's."""


class Password:
    def __init__(self, password: str, limit_log: LimitLog) -> None:
        self._salt, self._limit_log = secrets.token_bytes(32), limit_log
        self._right = self._digest(password)

    def check(self, typed: str | None, key: str | None, visitor: Visitor) -> None:
        """Raises `Problem`. A device, known by its `key`, that was right once is never held up."""
        if not typed:
            raise Problem(401, "opening a room on this server takes its `password`")
        guess, now = self._digest(typed), now_ms()
        own = visitor.guessers.get(key) or Allowance(*GUESSES_PER_DEVICE)
        # Every device that remembers a former password sends it, which is one guess and not many.
        counts = guess not in visitor.wrong_guesses and key not in visitor.proven_keys
        if counts and own.left(now) < 1:
            raise Problem(429, "too many wrong passwords from this device", own.wait_s(now))
        if counts and visitor.wrong_passwords.left(now) < 1:
            self._limit_log.hit("wrong_passwords_per_hour")
            wait_s = visitor.wrong_passwords.wait_s(now)
            raise Problem(429, "too many wrong passwords from this address", wait_s)
        if hmac.compare_digest(guess, self._right):
            if key:
                visitor.proven_keys.keep(key, None)
            return
        if counts:
            visitor.wrong_guesses.keep(guess, None)
            visitor.wrong_passwords.take(now)
            own.take(now)
            if key:
                visitor.guessers.keep(key, own)
        raise Problem(401, "the password is wrong")

    def _digest(self, typed: str) -> bytes:
        """Keyboards differ in how they spell an accent, and add a space after a word."""
        plain = unicodedata.normalize("NFC", typed).strip()
        return hmac.digest(self._salt, plain.encode(errors="surrogatepass"), "sha256")
