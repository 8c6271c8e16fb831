"""Short ways to a position in a room."""

from lookalive.games.matchsticks.pieces import STICKS_ON, card_of
from lookalive.server.sockets.sounding import PAINT_AND_TOUCH_MS
from tests.support.client import TOUCH_MS
from tests.support.party import Party, Phone


def verdict(phone, command):
    """Wait for a command's answer: None, or the reason for its refusal."""
    phone.party.until(lambda: command in phone.answers)
    return phone.answers[command].get("refused")


def ask(phone, kind, **fields):
    return verdict(phone, phone.command(kind, **fields))


def do(phone, action, **fields):
    return verdict(phone, phone.act(action, **fields))


def watch(party, round_trip_ms=0, jitter_ms=0, **hello):
    phone = Phone(party, round_trip_ms, jitter_ms, hello.pop("key", None))
    phone.connect(**hello)
    party.until(lambda: phone.room or phone.farewell)
    return phone


def join(party, name, round_trip_ms=0, jitter_ms=0):
    phone = watch(party, round_trip_ms, jitter_ms)
    assert ask(phone, "join", name=name) is None
    return phone


def lobby(game="matchsticks", lags=(0, 0), seed=0, jitter_ms=0, **setup):
    party = Party(game, seed, **setup)
    names = ("Ana", "Bo", "Cléo", "Dai", "Eli", "Flo")
    phones = [join(party, name, lag, jitter_ms) for name, lag in zip(names, lags, strict=False)]
    party.run(500)
    return party, *phones


def started(game="matchsticks", lags=(0, 0), **setup):
    party, *phones = lobby(game, lags, **setup)
    assert ask(phones[0], "start") is None
    party.until(lambda: all(phone.play for phone in phones))
    return party, *phones


def player_id(phone):
    return phone.room["yours"][0]


def shown(phone, name):
    return next(player for player in phone.room["players"] if player["name"] == name)


def drop_sticks(party, matches=1):
    """Have the holders choose a pair with so many matching cards, and return their slots."""
    game = party.game
    holders = [next(p for p in party.phones if seat in p.seats) for seat in game.holders]
    party.until(lambda: all(phone.stage == "choose" for phone in holders))
    colours = game.view(None).colours
    card = next(
        card
        for card, sticks in STICKS_ON.items()
        if game.table.count(card) == matches and set(sticks) <= set(colours)
    )
    for phone, seat, colour in zip(holders, game.holders, STICKS_ON[card], strict=True):
        assert do(phone, "choose", seat=seat, colour=colour) is None
    assert card_of(*game.race.dropped) == card
    return list(game.race.matching)


def open_race(party):
    party.until(lambda: party.keeper.room.match.referee)


def react(phone, after_ms, action, **fields):
    """Act so long after this phone paints the coming race. The list gets the command's id."""
    commands, party = [], phone.party
    before = phone.painted if phone.stage != "race" else None

    def look():
        if phone.stage == "race" and phone.painted and phone.painted != before:
            party.clock.at(
                phone.painted[1] + after_ms, lambda: commands.append(phone.act(action, **fields))
            )
        else:
            party.clock.after(5, look)

    look()
    return commands


def outcome(phone, commands):
    phone.party.until(lambda: commands)
    return verdict(phone, commands[0])


def race(party, *reactions):
    """Each (phone, ms) goes for the one matching card. Returns the scores."""
    [slot] = drop_sticks(party)
    taps = [(phone, react(phone, ms, "tap", slot=slot)) for phone, ms in reactions]
    for phone, commands in taps:
        outcome(phone, commands)
    return party.game.scores


def verdict_delay_ms(party, phone, after_ms=500):
    [slot] = drop_sticks(party)
    assert outcome(phone, react(phone, after_ms, "tap", slot=slot)) is None
    return party.now() - phone.painted[1] - after_ms


def answer_ms(party):
    """How long a phone with no lag takes to answer the referee."""
    return TOUCH_MS if party.askable else PAINT_AND_TOUCH_MS


def wrong_slot(party):
    return next(slot for slot in range(16) if slot not in party.game.race.matching)


def flip_to_race(party):
    """Play on to the count before a fish race, closing any Bonus turn by its time limit."""
    while party.game.phase != "race":
        party.until(lambda: party.game.phase == "flip")
        flipper = next(p for p in party.phones if party.game.flipper in p.seats)
        party.until(lambda: flipper.stage == "flip")  # noqa: B023
        assert do(flipper, "flip", seat=party.game.flipper) is None
    target = party.game.turn.target
    tiles = enumerate(party.game.deal.tiles)
    return [
        n for n, tile in tiles if tile == f"{target.front}-{target.back}" and party.game.pond[n]
    ]
