"""What a room keeps from one game to the next: trophies, and a tour of all the games."""

from lookalive.games.game import AnyGame
from lookalive.room.sitting import Sitting
from lookalive.wire.updates import Tour

NEW_EVENING_AFTER_MS = 5 * 3_600_000
MOST_WINS_AHEAD = 3
STARS_BY_PLACE = (4, 3, 2, 1, 1)
STARS_FOR_SITTING_OUT = 2


def hand_out_trophies(sitting: Sitting) -> None:
    """A player who wins exactly their share of the games gets no further ahead."""
    game = sitting.game
    for seat, player in enumerate(sitting.players):
        won = seat in game.winners
        if won:
            player.trophies = player.trophies | {game.id: player.trophies.get(game.id, 0) + 1}
        ahead = player.wins_ahead + (1 if won else -1 / (len(game.seats) - 1))
        player.wins_ahead = max(0, min(ahead, MOST_WINS_AHEAD))


def stars_by_seat(game: AnyGame) -> list[int]:
    """Places count, since the games' scores are not alike."""
    ranks = [(seat in game.winners, score) for seat, score in enumerate(game.scores)]
    # Winners share first place, and others who are level the lower of theirs.
    places = [0 if won else sum(r >= (won, score) for r in ranks) - 1 for won, score in ranks]
    return [STARS_BY_PLACE[place] for place in places]


def after_leg(tour: Tour, sitting: Sitting, in_the_room: list[int]) -> Tour:
    earned = dict.fromkeys(in_the_room, STARS_FOR_SITTING_OUT)
    earned.update(zip((p.id for p in sitting.players), stars_by_seat(sitting.game), strict=True))
    stars = {player: tour.stars.get(player, 0) + earned[player] for player in in_the_room}
    return Tour(tour.games, tour.played + 1, stars)
