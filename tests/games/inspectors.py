"""What the conformance suite must be told about each game.

- `pieces(game)`: every piece, wherever it lies; and `box`: what there should be.
- `is_good(game, action)`: whether a skilled player might do it, so that games get somewhere.
- `disguise(game, seat, covered, rng)`: another deal and history, which differ from the game's only
  in what that seat must not know.
"""

from msgspec.structs import replace

from lookalive import Close
from lookalive.games.fish import Feel, Flip, Give, Guess, Place
from lookalive.games.fish.pieces import BACKS, FRONTS, PATTERNS, TILES, TOUCHES, Card
from lookalive.games.matchsticks import Choose, Tap
from lookalive.games.matchsticks.pieces import DECK, SLOTS
from lookalive.games.thieves import GiveUp, Name, Sleep, Steal
from lookalive.games.thieves.pieces import OBJECTS


def shuffled_at(items, places, rng):
    moved = dict(zip(places, rng.sample(places, len(places)), strict=True))
    return tuple(items[moved.get(place, place)] for place in range(len(items)))


def last_place_of(kind, history):
    return max((n for n, action in enumerate(history) if isinstance(action, kind)), default=0)


class MatchsticksInspector:
    box = DECK

    def pieces(self, game):
        piles = [game.table, game.draw_pile, *game.score_piles]
        return [card for pile in piles for card in pile if card]

    def is_good(self, game, action):
        if isinstance(action, Tap):
            return action.slot in game.race.matching and not action.two_hands
        return isinstance(action, Choose) or not game.race.matching

    def disguise(self, game, seat, covered, rng):
        again, seen = type(game)(game.players, game.options, game.deal), SLOTS
        for action in game.history:
            racing = again.race
            again.apply(action)
            seen += len(again.last.claims) if racing and not again.race else 0
        deck = shuffled_at(game.deal.deck, range(seen, len(DECK)), rng)
        history = list(game.history)
        if not game.race or (covered and isinstance(history[-1], Choose)):
            for number in range(len(history) - len(game.sticks), len(history)):
                if history[number].seat != seat:
                    colour = rng.choice(game.view(None).colours)
                    history[number] = replace(history[number], colour=colour)
        return replace(game.deal, deck=deck), history


class FishInspector:
    box = TILES

    def pieces(self, game):
        held = [*game.turn.placed.values(), *game.turn.gifts.values()]
        loose = [tile for tile, front in enumerate(game.pond) if front] + [h.tile for h in held]
        taken = [tile for pile in game.face_down + game.face_up for tile in pile]
        return [game.deal.tiles[tile] for tile in loose] + taken

    def is_good(self, game, action):
        if isinstance(action, Place):
            target = game.turn.target
            return game.deal.tiles[action.tile] == f"{target.front}-{target.back}"
        return not isinstance(action, Close) and not (isinstance(action, Feel) and action.tile > 3)

    def disguise(self, game, seat, covered, rng):
        history = list(game.history)
        in_a_turn = game.phase not in ("flip", "over")
        checked = last_place_of(Flip, history) if in_a_turn else len(history)
        known = {a.tile for a in history[:checked] if isinstance(a, Place | Give)}
        known |= {a.tile for a in history[checked:] if isinstance(a, Feel) and a.seat == seat}
        tiles = tuple(
            tile if number in known else f"{tile.partition('-')[0]}-{rng.choice(BACKS)}"
            for number, tile in enumerate(game.deal.tiles)
        )
        for number, action in enumerate(history[checked:], start=checked):
            if isinstance(action, Guess) and action.seat != seat:
                history[number] = replace(action, back=rng.choice(BACKS))
        counting = covered and game.phase == "race" and isinstance(history[-1], Flip)
        top, deck = game.flips - counting, list(game.deal.deck)
        for number in range(top, len(deck)):
            other = Card(rng.choice(PATTERNS), rng.choice(FRONTS), rng.choice(TOUCHES))
            deck[number] = replace(deck[number], back=other.back) if number == top else other
        return replace(game.deal, tiles=tiles, deck=tuple(deck)), history


class ThievesInspector:
    box = OBJECTS

    def pieces(self, game):
        won = [thing for pile in game.won for thing in pile]
        return [*(item.object for item in game.bag), *game.house, *game.loot, *won]

    def is_good(self, game, action):
        if isinstance(action, Name):
            loot = game.loot.get(action.object)
            return loot is not None and loot.item.board == action.board
        return not isinstance(action, GiveUp)

    def disguise(self, game, seat, covered, rng):
        """The family and the spectators cannot tell what is stolen from what is still in the bag;
        nor, at night, from what is still in the house."""
        deal, history = game.deal, list(game.history)
        hidden = {item.object for item in game.bag}
        if seat in (game.family, None):
            dawn = covered and game.phase == "morning" and isinstance(history[-1], Steal)
            hidden |= {*game.loot, *(game.house if game.phase == "night" or dawn else ())}
        places = [place for place, thing in enumerate(deal.bag) if thing in hidden]
        bag = shuffled_at(deal.bag, places, rng)
        swapped = dict(zip(deal.bag, bag, strict=True))
        for number in range(last_place_of(Sleep, history), len(history)):
            if isinstance(steal := history[number], Steal):
                history[number] = replace(steal, object=swapped[steal.object])
        if deal.boards:
            stands = shuffled_at(list(zip(deal.boards, deal.spots, strict=True)), places, rng)
            boards, spots = zip(*stands, strict=True)
            deal = replace(deal, boards=boards, spots=spots)
        return replace(deal, bag=bag), history


INSPECTORS = {
    "matchsticks": MatchsticksInspector(),
    "fish": FishInspector(),
    "thieves": ThievesInspector(),
}
