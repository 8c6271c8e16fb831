from lookalive.room.ledger import Ledger


def summary(commits):
    """What a room's players would miss."""
    table = Ledger.restore(commits)
    game = table.sitting.game
    return {
        "commits": len(commits),
        "game": game.id,
        "players": [[player.name, player.key] for player in table.players.values()],
        "actions": len(game.history),
        "scores": list(game.scores),
    }
