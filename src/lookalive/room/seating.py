"""Who sits where in the next game, and who starts it."""

from lookalive.room.table import Player, Table


def next_seats(table: Table, most: int) -> list[Player]:
    """When there are too many, people go before bots, and those who sat out go first."""
    players = [table.players[player] for player in table.order]
    by_claim = sorted(players, key=lambda p: (p.key is None, p.bot is not None, p.last_game))
    return [player for player in players if player in by_claim[:most]]


def first_seat(table: Table, seats: list[Player]) -> int:
    """The seat that starts. `Table.first` moves left with each game that is started."""
    return next((seat for seat, player in enumerate(seats) if player.id == table.first), 0)
