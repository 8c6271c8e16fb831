"""The bots of one game, and the moves that they have under way."""

from collections.abc import Callable, Sequence
from math import inf

from lookalive.games.actions import Action
from lookalive.games.bot import AnyBot
from lookalive.games.errors import IllegalAction
from lookalive.games.game import AnyGame
from lookalive.games.help import AnyHelp

QUICKEST_MOVE_MS = 1


class Bots:
    def __init__(self, game: AnyGame, help: AnyHelp, tempo: float) -> None:
        self.by_seat: dict[int, AnyBot] = {}
        self._game, self._help = game, help
        self._tempo = tempo
        self._under_way: dict[int, tuple[float, Action]] = {}
        self._waiting: set[int] = set()
        """Those who chose to wait for the next view."""

    def seat(self, seat: int, bot: AnyBot | None) -> None:
        self._under_way.pop(seat, None)
        self._waiting.discard(seat)
        if bot:
            self.by_seat[seat] = bot
        else:
            self.by_seat.pop(seat, None)

    def show(self, *, covered: bool) -> None:
        self._waiting.clear()
        for seat, bot in self.by_seat.items():
            bot.see(self.view(seat, covered=covered))

    def view(self, seat: int, *, covered: bool) -> object:
        view = self._game.view(seat, covered=covered)
        return view if covered or self._help.idle else self._help.narrow(view, seat)

    def moves(self) -> list[tuple[float, Action]]:
        """Those under way, each with its time."""
        return list(self._under_way.values())

    def forget_moves(self) -> None:
        self._under_way.clear()

    def plan(self, free_at: Callable[[int], float | None]) -> None:
        """Ask each idle bot for a move, to begin when its seat is free (None: not yet)."""
        for seat, bot in self.by_seat.items():
            if seat in self._under_way or seat in self._waiting:
                continue
            begins_at = free_at(seat)
            if begins_at is None:
                continue
            legal: Sequence[Action] = self._game.legal_actions(seat)
            if legal and not self._help.idle:
                legal = self._help.offered(seat, legal)
            move = bot.plan(self.view(seat, covered=False), legal) if legal else None
            if move and move.action not in legal:
                raise IllegalAction(f"{type(bot).__name__} planned {move.action}, which is illegal")
            if move:
                takes_ms = max(move.after_ms * self._tempo, QUICKEST_MOVE_MS)
                self._under_way[seat] = (begins_at + takes_ms, move.action)
            else:
                self._waiting.add(seat)

    def due_at(self) -> float:
        return min(due_at for due_at, _ in self._under_way.values()) if self._under_way else inf

    def take_next(self) -> tuple[int, float, Action]:
        """The move that is due first, with its seat and time."""
        seat = min(self._under_way, key=lambda seat: self._under_way[seat][0])
        return seat, *self._under_way.pop(seat)
