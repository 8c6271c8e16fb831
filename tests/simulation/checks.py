"""What must hold of every run. The journal as it stands at the end is the one history."""

import re
from collections import Counter, defaultdict

import msgspec

from lookalive.room import journal
from lookalive.room.devices import hash_key
from lookalive.room.ledger import Ledger
from tests.support.history import differing


class Broken(AssertionError):
    """Its message begins with the promise that was broken."""


def check(run):
    party = run.party
    entries = [journal.decode(commit) for commit in party.commits]
    _check_confirmed_once(party, entries)
    _check_frames(party, entries)
    if differences := differing(party.journal, party.commits):
        raise Broken(f"lost: a summary changed the table's {differences}")
    if not run.ended:
        raise Broken("stalled: the faults have stopped, but the game or a command still waits")


def _check_confirmed_once(party, entries):
    done = Counter(e.id for commit in entries for e in commit if isinstance(e, journal.Done))
    for command, times in done.items():
        if times > 1:
            raise Broken(f"doubled: {command} acted {times} times")
    for phone in party.phones:
        for frame in phone.frames:
            answers = msgspec.json.decode(frame).get("answers", ()) if b'"answers"' in frame else ()
            for answer in answers:
                if "refused" not in answer and answer["id"] not in done:
                    raise Broken(f"lost: {answer['id']} was confirmed, and is not in the journal")


def _check_frames(party, entries):
    """Walk the history once, and hold each frame against the state that it claims to show."""
    by_seq = defaultdict(list)
    for phone in party.phones:
        for frame in phone.frames:
            update = msgspec.json.decode(frame)
            by_seq[update["seq"]].append((hash_key(phone.key), frame, update))
    if max(by_seq) > len(entries):
        raise Broken("forked: a frame is ahead of the journal")
    keys = [key.encode() for phone in party.phones for key in (phone.key, hash_key(phone.key))]
    table = Ledger(entries[0][0].setup)
    for seq, commit in enumerate(entries, start=1):
        for entry in commit:
            table.write(entry)
        for key, frame, update in by_seq[seq]:
            if any(secret in frame for secret in keys):
                raise Broken("leaked: a key")
            if "play" in update and table.sitting:
                seats = [s for s, player in enumerate(table.sitting.players) if player.key == key]
                SECRETS[table.sitting.game.id](table.sitting.game, seats, frame, update)
            _check_history(table, seq, update)


def _check_history(table, seq, update):
    if "room" in update and [p["id"] for p in update["room"]["players"]] != table.order:
        raise Broken(f"forked: the players shown at {seq} are not the journal's")
    if play := update.get("play"):
        for view in (play["view"], *play.get("hands", ())):
            if not (table.sitting and _is_a_view_of(table.sitting.game, view)):
                raise Broken(f"forked: a view shown at {seq} is not the journal's")


def _is_a_view_of(game, view):
    shown = msgspec.json.encode(view)
    views = (game.view(view["seat"], covered=covered) for covered in (False, True))
    return any(msgspec.json.encode(true) == shown for true in views)


# These search the bytes with the rulebook in hand, and trust no view to know what is secret.


def _matchsticks_secrets(game, seats, frame, update):
    play = update["play"]
    for view in (play["view"], *play.get("hands", ())):
        if view["stick"] and (view["seat"] not in seats or view["seat"] not in game.sticks):
            raise Broken("leaked: another seat's stick")
        if view["dropped"] and not play["stage"]["race"]:
            raise Broken("leaked: the sticks, before the count had ended")
    if len(re.findall(rb'"[a-z]+-[a-z]+"', msgspec.json.encode(play))) > 16 * (len(seats) + 1):
        raise Broken("leaked: the draw pile")


def _fish_secrets(game, seats, frame, update):
    play = update["play"]
    if not seats and (b'"backs"' in frame or play["view"]["felt"]):
        raise Broken("leaked: the back of a tile, to a spectator")
    if play["view"]["target"] and not play["stage"]["race"]:
        raise Broken("leaked: the target, before the count had ended")


def _thieves_secrets(game, seats, frame, update):
    secret = {item.object for item in game.bag}
    if game.last and game.last.mistake:
        secret.discard(game.last.mistake.object)  # The family said it aloud.
    if set(seats) <= {game.family}:
        secret |= game.loot.keys()
        if update["play"]["stage"]["name"] == "night":
            secret |= game.house.keys()
    if game.family in seats and update["play"]["stage"]["name"] == "morning":
        pictures = (update["play"].get("hint") or {}).get("pictures")
        if pictures and {*pictures} <= game.loot.keys():
            raise Broken("leaked: the loot, as a little player's only pictures")
        frame = re.sub(rb'"pictures":\[.*?]', b"", frame)
    if leaked := secret & set(re.findall(r"\w+", frame.decode())):
        raise Broken(f"leaked: {sorted(leaked)}")


SECRETS = {"matchsticks": _matchsticks_secrets, "fish": _fish_secrets, "thieves": _thieves_secrets}
