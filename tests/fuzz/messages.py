"""Whatever three phones send to a real room, it raises nothing and its journal can be loaded.

An input is a script. The first byte of a line picks the phone and the second what happens:

    >  the phone sends the rest as it is, with "#" for a new id and "@" for the stage that it sees
    a  it takes a legal action          r  it reconnects        d  it disconnects
    w  some seconds pass                x  the server crashes and loads the room again
"""

import json

import msgspec

from lookalive.games import KITS
from lookalive.room.ledger import Ledger
from tests.support.party import Party, Phone

MOST_LINES = 120
LINE_MS = 40
WAIT_MS = 4_000


def seeds():
    def send(phone, kind, **fields):
        return f"{phone}>{json.dumps({'t': kind, 'id': '#', **fields})}"

    for game, kit in KITS.items():
        options = dict.fromkeys(kit.rules.options_type.__struct_fields__, True)
        settings = msgspec.to_builtins(kit.pacing.settings_type())
        actions = [
            {"do": kind.__struct_config__.tag, **dict.fromkeys(kind.__struct_fields__, 0)}
            for kind in kit.rules.action_types
        ]
        lines = [
            send(0, "join", name="Ana", avatar=3),
            send(1, "join", name="Bo"),
            send(0, "add-bot", level="sharp"),
            send(0, "set-level", player=3, level="child"),
            send(1, "rename", player=2, name="Cy", avatar=1),
            send(0, "arrange", order=[2, 1, 3], first=1),
            send(0, "configure", game=game, options=options, settings=settings, even_out=True),
            send(0, "set-handicap", player=1, ms=300),
            send(0, "set-little", player=2, little=True),
            send(0, "new-evening"),
            send(2, "preside"),
            send(0, "start", tour=True),
            *["0a", "1a", "0w"] * 4,
            *(send(1, "act", stage="@", action=action, ms=250.5) for action in actions),
            send(1, "pause", paused=True),
            send(2, "join", name="Di"),
            send(0, "pause", paused=False),
            send(1, "offer", player=2),
            send(1, "presence", hidden=True),
            *["1d", send(0, "stand-in", player=2), "0w", "0x", "0r", "1r", "0a", "1a"],
            send(0, "lock", locked=True),
            send(0, "remove", player=2),
            send(0, "stop"),
            send(0, "start", game="fish"),
            send(2, "hello", protocol=1, key="k" * 16, ticket="t" * 20),
        ]
        yield "\n".join(lines).encode()


def attempt(data):
    party = Party()
    phones = [Phone(party, round_trip_ms) for round_trip_ms in (0, 10, 300)]
    for phone in phones:
        phone.connect()
    for number, line in enumerate(data.split(b"\n")[:MOST_LINES]):
        party.run(LINE_MS)
        if len(line) >= 2:
            # A text frame that is not UTF-8 never gets past the WebSocket layer.
            text = line[2:].decode(errors="replace").replace('"#"', f'"{number}"')
            _follow(party, phones[line[0] % len(phones)], chr(line[1]), text)
    party.run(WAIT_MS)
    Ledger.restore(party.commits)
    return party


def _follow(party, phone, order, text):
    if order == ">" and phone.socket:
        stage = phone.play["stage"]["id"] if phone.play else ""
        party.carry_up(phone.socket, text.replace('"@"', f'"{stage}"'))
    elif order == "a" and phone.play and (sitting := party.keeper.room.ledger.sitting):
        seats = [seat for seat in phone.seats if seat in sitting.game.actors]
        if seats:
            phone.act(**msgspec.to_builtins(party.rng.choice(sitting.game.legal_actions(seats[0]))))
    elif order == "r":
        phone.connect()
    elif order == "d":
        phone.disconnect()
    elif order == "w":
        party.run(WAIT_MS)
    elif order == "x":
        party.crash()
