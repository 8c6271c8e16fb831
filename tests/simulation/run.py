"""One seed: a room of people and bots plays a game through stalls, drops, resends and crashes."""

from dataclasses import dataclass, field
from random import Random
from unittest.mock import patch

from msgspec import to_builtins

from lookalive.games import KITS
from lookalive.games.bot import LEVELS
from lookalive.games.presets import PRESETS
from lookalive.room import keeper
from tests.support.networks import Network, mobile, steady, wifi
from tests.support.party import Party, Phone

STORM_MS = 90_000
CALM_MS = 3 * 3_600_000
"""Far longer than any game needs once the faults have stopped."""


class Stormy(Party):
    """A party whose store fails: before a commit lands, or after, when only the reply is lost."""

    faults = True
    failed_commits = 0

    def store(self, seq, commit):
        luck = self.rng.random() if self.faults else 1
        if luck > 0.04:
            super().store(seq, commit)
            return
        self.failed_commits += 1
        if luck > 0.02:
            self.keep(seq, commit)
        self.crash()


class Person(Phone):
    """Plays at random but mostly well, and comes back whenever the socket closes."""

    def __init__(self, party):
        super().__init__(party)
        self.network = party.rng.choice([steady, wifi, mobile])(party.rng)
        self.askable = party.rng.random() < 0.5
        self._thinking = False

    def receive(self, frame):
        super().receive(frame)
        if not self._thinking:
            self._thinking = True
            self.party.clock.after(self.party.rng.uniform(100, 1_500), self._think)

    def closed(self, farewell):
        super().closed(farewell)
        self.party.clock.after(self.party.rng.uniform(50, 2_000), self.come_back)

    def come_back(self):
        if self.socket is None or self.socket.cut:
            self.connect()

    def _think(self):
        self._thinking = False
        room, rng = self.room, self.party.rng
        if room["host"] in room["yours"] and room["phase"] == "lobby" and not self.unanswered:
            self.command("start")
        elif room["paused"] and room["yours"] and not self._awaits("pause"):
            self.command("pause", paused=False)
        elif self.play and self.play["stage"]["open"] and self.party.keeper.room.match:
            for seat in self.seats:
                if action := self._pick(seat, rng):
                    self.act(**to_builtins(action))

    def _awaits(self, kind):
        return any(f'"t":"{kind}"' in text for text in self.unanswered.values())

    def _pick(self, seat, rng):
        """The person peeks at the real game, which may be ahead of the screen."""
        match = self.party.keeper.room.match
        legal = match.game.legal_actions(seat)
        if match.referee and rng.random() < 0.9:
            pacing = match.pacing
            legal = [a for a in legal if pacing.races(a) and not pacing.is_mistake(a)]
            legal = [a for a in legal if not getattr(a, "two_hands", False)]
        return rng.choice(legal) if legal else None


@dataclass
class Run:
    party: Stormy
    ended: bool = False
    faults: list[str] = field(default_factory=list)


def run(seed):
    every = Random(seed).choice([5, 40, 1_000])
    with patch.multiple(keeper, SUM_UP_AT_REST=every, SUM_UP_IN_PLAY=every):
        return _run(seed)


def _run(seed):
    game = list(KITS)[seed % len(KITS)]
    party = Stormy(game, seed)
    rng, rules = party.rng, KITS[game].rules
    party.commit_ms = rng.choice([1, 10, 150])
    party.beat_ms = rng.choice([0, 12, 100])
    people = [Person(party) for _ in range(rng.choice(rules.table_sizes))]
    players, tv = people[: max(1, len(people) - rng.randrange(2))], Person(party)
    for person in (*players, tv):
        person.connect()
    for person in players:
        person.command("join", name=person.name)
    if len(players) < len(people):
        extra = rng.choice(
            [{"kind": "add-bot", "level": rng.choice(LEVELS)}, {"kind": "join", "name": "guest"}]
        )
        players[0].command(**extra)
    options = {name: rng.random() < 0.5 for name in rules.options_type.__struct_fields__}
    players[0].command("configure", options=options, even_out=rng.random() < 0.5)
    if seed % 5 == 4:
        players[0].command("configure", preset=rng.choice(PRESETS), time_limits="normal")
        players[0].command("set-little", player=rng.choice([1, 2]), little=True)

    result = Run(party)
    while party.now() < STORM_MS:
        party.run(rng.expovariate(1 / 3_000))
        fault = rng.choice(FAULTS)
        result.faults.append(fault.__name__)
        fault(party, rng.choice([*players, tv]))
    party.faults = False
    for person in party.phones:
        # News of a jittery line would wake a room that had forgotten to set its timer.
        person.network = Network(person.network.one_way_ms)
    result.ended = party.clock.run(
        CALM_MS,
        lambda: all(p.room.get("phase") == "over" and not p.unanswered for p in (*players, tv)),
    )
    return result


def crash(party, person):
    party.crash()


def drop_silently(party, person):
    if person.socket:
        person.socket.cut = True
        party.clock.after(party.rng.uniform(500, 8_000), person.come_back)


def stall(party, person):
    if person.socket:
        up, down = party.rng.choice([(True, False), (False, True), (True, True)])
        person.socket.stall(party.rng.uniform(200, 6_000), up=up, down=down)


def lock_phone(party, person):
    person.disconnect()
    party.clock.after(party.rng.uniform(500, 30_000), person.come_back)


def reload_page(party, person):
    person.connect()


def resend(party, person):
    for text in person.unanswered.values() if person.socket else ():
        party.carry_up(person.socket, text)


def hide_page(party, person):
    person.say({"t": "presence", "hidden": True})
    back = {"t": "presence", "hidden": False}
    party.clock.after(party.rng.uniform(500, 8_000), lambda: person.say(back))


def load_slowly(party, person):
    person.connect(loading=True)
    loaded = {"t": "presence", "hidden": False, "loading": False}
    party.clock.after(party.rng.uniform(100, 8_000), lambda: person.say(loaded))


def go_on(party, person):
    person.command("go-on", stage=person.play["stage"]["id"] if person.play else None)


def pause(party, person):
    person.command("pause", paused=True)


def ask_for_stand_in(party, person):
    if players := person.room.get("players"):
        person.command("stand-in", player=party.rng.choice(players)["id"])


FAULTS = (
    crash,
    drop_silently,
    stall,
    lock_phone,
    reload_page,
    load_slowly,
    resend,
    hide_page,
    pause,
    ask_for_stand_in,
    go_on,
)
