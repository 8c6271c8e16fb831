"""A game of Stop, Thief in sentences."""

from collections.abc import Iterator

from lookalive.games.actions import Action
from lookalive.games.thieves.actions import GiveUp, Name, Sleep, Steal
from lookalive.games.thieves.rules import StopThief


def tell(game: StopThief, action: Action) -> Iterator[str]:
    names = game.players
    match action:
        case Sleep(seat):
            yield f"Turn {game.turn}"
            yield f"  {names[seat]} studies {len(game.house)} objects and falls asleep."
        case Steal(seat, thing):
            yield f"  {names[seat]} steals the {thing} from the {game.loot[thing].item.board}."
        case Name(seat, board, thing):
            verdict = "a mistake" if game.last and game.last.mistake else "right"
            yield f"  {names[seat]} names the {thing} in the {board}: {verdict}."
        case GiveUp(seat):
            yield f"  {names[seat]} gives up."
    for loot in game.last.kept if game.last else ():
        yield f"  {names[loot.thief]} gets away with the {loot.item.object}."
