"""The way back for a player who left, was removed, or was cleared away."""

from lookalive.room import journal
from lookalive.room.ledger import MAX_PLAYERS, Ledger
from lookalive.room.names import told_apart
from lookalive.room.player import Departure
from lookalive.wire.refusals import Refused
from lookalive.wire.updates import FormerPlayer


class Returns:
    """They come back as they were: with their place, their crown, and their seat and its points."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.asking: frozenset[Departure] = frozenset()

    def shown_to(self, key: str, *, is_host: bool) -> list[FormerPlayer]:
        """Those whom this device can bring back, or ask for."""
        return [
            FormerPlayer(
                id=gone.player.id,
                name=gone.player.name,
                avatar=gone.player.avatar,
                yours=gone.key == key,
                removed=gone.cause == "host",
                seated=self._ledger.is_seated(gone.player),
                asking=gone in self.asking,
            )
            for gone in self._recent()
            if gone.cause == "host" or (gone.key == key and self._ledger.is_seated(gone.player))
            if is_host or gone.key == key
        ]

    def bring_back(self, key: str, player: int, *, is_host: bool) -> None:
        """Somebody whom the host removed can only ask."""
        if player in self._ledger.players:
            return
        gone = next((gone for gone in self._recent() if gone.player.id == player), None)
        if gone is None:
            raise Refused("no-such-player", f"no player {player} has left since the last deal")
        if gone.key != key and not (is_host and gone.cause == "host"):
            raise Refused("not-yours", "that player is on another device")
        nobody_to_ask = not any(other.key for other in self._ledger.players.values())
        if is_host or gone.cause != "host" or nobody_to_ask:
            self._restore(gone)
        else:
            self.asking = self.asking.intersection(self._recent()) | {gone}

    def turn_down(self, player: int) -> None:
        """They may ask again."""
        self.asking = frozenset(gone for gone in self.asking if gone.player.id != player)

    def welcome(self, key: str) -> None:
        """A device is here again, so its players had not gone home after all."""
        for gone in reversed(self._recent()):
            has_room = len(self._ledger.players) < MAX_PLAYERS
            if gone.key == key and gone.cause == "gone" and has_room:
                self._restore(gone)

    def _recent(self) -> list[Departure]:
        return [gone for gone in self._ledger.departed.values() if gone.games == self._ledger.games]

    def _restore(self, gone: Departure) -> None:
        ledger, player = self._ledger, gone.player
        ledger.require_room_for_one_more()
        name = told_apart(player.name, [other.name for other in ledger.players.values()])
        free = ledger.free_avatars()
        avatar = player.avatar if player.avatar in free or not free else free[0]
        ledger.write(journal.Returned(player.id))
        if (name, avatar) != (player.name, player.avatar):
            ledger.write(journal.Renamed(player.id, name, avatar))
