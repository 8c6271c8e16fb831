import lookalive
from lookalive.games.thieves import HOMES
from lookalive.games.thieves.actions import GiveUp, Sleep, Steal
from lookalive.games.thieves.tries import tries


def test_a_forgotten_object_that_stood_away_from_home_is_told_with_its_board():
    game = lookalive.new_game("thieves", players=2, seed=1, first=0, topsy_turvy=True)
    strays = [item for item in game.house.values() if item.board != HOMES[item.object][0]][:4]
    for action in Sleep(0), *(Steal(1, item.object) for item in strays), GiveUp(0):
        game.apply(action)
    forgotten = [attempt.forgot for attempt in tries(game, GiveUp(0))]
    assert forgotten == [f"{item.object}@{item.board}" for item in strays]
