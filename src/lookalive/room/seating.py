"""Who sits where in the next game, and who starts it."""

from lookalive.room.devices import Devices
from lookalive.room.ledger import Ledger
from lookalive.room.player import Player


def next_seats(ledger: Ledger, devices: Devices, most: int) -> list[Player]:
    """When there are too many, bots give way, then the absent, and then sitting out goes round."""

    def turn(player: Player) -> tuple[bool, bool, bool, int]:
        bot, absent = player.key is None, player.key not in devices.by_key
        looked_in_and_left = absent and not bot and not player.last_game
        return looked_in_and_left, bot, absent, -player.last_missed

    players = [ledger.players[player] for player in ledger.order]
    seated = sorted((p for p in players if p.key not in devices.gone_home), key=turn)[:most]
    return [player for player in players if player in seated]


def first_seat(ledger: Ledger, seats: list[Player]) -> int:
    """The seat that starts: `Ledger.first`, or if they sit out the next player on their left."""
    order = ledger.order
    place = order.index(ledger.first) if ledger.first in order else 0
    return next((seat for seat, player in enumerate(seats) if order.index(player.id) >= place), 0)
