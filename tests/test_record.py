"""Reading and writing the game record."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lookalive
from lookalive import InvalidRecord, record
from tests.records import FOLDER, RESULTS, result_of, sample

kept_records = pytest.mark.parametrize("name", [path.stem for path in sorted(FOLDER.iterdir())])


def load(document):
    return lookalive.loads(json.dumps(document))


def refusal(data):
    with pytest.raises(InvalidRecord) as caught:
        lookalive.loads(data if isinstance(data, str | bytes) else json.dumps(data))
    return caught.value


def places_in(value):
    """Each container within a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


@kept_records
def test_a_record_of_an_earlier_release_gives_the_same_result(name):
    assert result_of(lookalive.load(FOLDER / f"{name}.json")) == RESULTS[f"{name}.json"]


@kept_records
def test_it_is_written_again_as_it_was(name):
    written = record.read_file(FOLDER / f"{name}.json")
    again = record.write(written.replay(), written.timing if written.lookalive else None)
    assert json.loads(again) == sample(name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_is_utf_8_or_utf_16(encoding):
    text = (FOLDER / "thieves-topsy-turvy.json").read_text("utf-8").replace("\n", "\r\n")
    assert lookalive.loads(text.encode(encoding)).players == ("Ana", "Bo", "Cléo", "大")


def test_text_that_still_has_its_bom_is_read():
    assert lookalive.loads("\ufeff" + json.dumps(sample())).players == ("Ana", "Bo")


@kept_records
def test_values_other_than_names_ignore_case_and_surrounding_spaces(name):
    document = sample(name)
    for container, key in places_in(document):
        if isinstance(container[key], str):
            container[key] = f" {container[key].upper()}\t"
    game = load(document)
    assert result_of(game) == RESULTS[f"{name}.json"]
    assert game.players[0] == " ANA\t"


@kept_records
def test_unknown_fields_are_ignored(name):
    document = sample(name)
    for container, _ in list(places_in(document)):
        if isinstance(container, dict) and container is not document["options"]:
            container |= {"at": 1.5, "note": {"by": [None]}, "\ud800": 0}
    assert result_of(load(document)) == RESULTS[f"{name}.json"]


def test_options_may_be_left_out_or_null():
    document = sample()
    assert load(document | {"options": None}).options.penalties is False
    del document["options"]
    assert load(document).options.penalties is False


def test_a_record_that_stops_in_mid_game_can_be_played_on():
    game = load(sample())
    game.apply(game.legal_actions(game.actors[0])[0])
    assert len(lookalive.loads(lookalive.dumps(game)).history) == len(sample()["actions"]) + 1


def test_a_topsy_turvy_deal_needs_no_spots():
    document = sample("thieves-topsy-turvy")
    del document["deal"]["spots"]
    assert result_of(load(document)) == RESULTS["thieves-topsy-turvy.json"]


def test_times_that_cannot_be_read_do_not_spoil_the_game():
    document = sample("fish-timed")
    assert list(record.read(json.dumps(document)).timing.reaction_ms.values()) == [4210.5]
    written = record.read(json.dumps(document | {"lookalive": {"reaction_ms": "soon"}}))
    assert (written.timing, written.replay().over) == (record.Timing(), True)


@pytest.mark.parametrize("name", ["ليلى", "👩‍👩‍👧", '<b>"Al"</b>\\', "\x1b[2J\n", "\ud800", ""])
def test_any_name_survives_saving(name, tmp_path):
    lookalive.save(lookalive.new_game("fish", [name, name]), tmp_path / "game.json")
    assert lookalive.load(tmp_path / "game.json").players == (name, name)


@pytest.mark.parametrize(
    ("data", "saying"),
    [
        pytest.param(b" \n", "empty", id="empty"),
        pytest.param('{"players": ["Cléo"]}'.encode("cp1252"), "save it as UTF-8", id="cp1252"),
        pytest.param(b'{"format": 1,\n "game": }', "line 2, column 10, at '}'", id="not JSON"),
        pytest.param(b"[]", "one JSON object", id="a list"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(b"1" * 5_000, "number too long", id="long number"),
        pytest.param(b" " * record.MAX_RECORD_BYTES + b"{}", "at most 16 MiB", id="huge"),
    ],
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(data, saying):
    error = refusal(data)
    assert saying in str(error)
    assert error.action is None


@pytest.mark.parametrize(
    ("name", "field", "value", "saying"),
    [
        ("matchsticks-unfinished", "format", None, '"format" is missing'),
        ("matchsticks-unfinished", "format", 2, "this version reads format 1"),
        ("matchsticks-unfinished", "format", True, "must be a whole number"),
        ("matchsticks-unfinished", "game", "chess", "matchsticks, fish, thieves"),
        ("matchsticks-unfinished", "players", ["Ana"], "2 to 5 players, not 1"),
        ("matchsticks-unfinished", "players", ["Ana", 2], "players[1]: expected str"),
        ("matchsticks-unfinished", "options", {"fast": True}, "(known: penalties)"),
        ("matchsticks-unfinished", "options", {"penalties": "yes"}, "expected bool"),
        ("matchsticks-unfinished", "actions", None, '"actions" is missing'),
        ("matchsticks-unfinished", "deal.deck", ["red-red"] * 45, "3 of 'red-red', not 45"),
        ("matchsticks-unfinished", "deal.holders", [0], "holders"),
        ("fish-timed", "players", [*"ABCDE"], "2 to 4 players, not 5"),
        ("fish-timed", "options", {"penalties": False}, "(known: none)"),
        ("fish-timed", "deal.tiles", ["dots-red"], "'dots-red' is no tile"),
        ("fish-timed", "deal.deck", [{"back": "starry"}], "deck[0].back: 'starry' is unknown"),
        ("fish-timed", "deal.first", 3, "the seats are 0 to 2"),
        ("thieves-topsy-turvy", "options", {}, "need the option topsy_turvy"),
        ("thieves-topsy-turvy", "deal.boards", None, "must hold 9 of"),
        ("thieves-topsy-turvy", "deal.spots", [0] * 36, "a place of its own"),
        ("thieves-topsy-turvy", "deal.bag", ["apple"], "the bag must hold 1 of 'bread', not 0"),
    ],
)
def test_a_wrong_outline_or_deal_makes_the_file_invalid(name, field, value, saying):
    document = sample(name)
    (document["deal"] if "." in field else document)[field.removeprefix("deal.")] = value
    error = refusal(document)
    assert saying in str(error)
    assert error.action is None


@pytest.mark.parametrize(
    ("action", "saying"),
    [
        ("close", "must be an object"),
        ({"seat": 0}, '"do" is missing'),
        ({"seat": 0, "do": "flip"}, "Matchsticks has tap, choose, close"),
        ({"seat": 0, "do": "close"}, "takes no seat"),
        ({"do": "tap", "slot": 0}, '"seat" is missing'),
        ({"seat": 2, "do": "tap", "slot": 0}, "there is no seat 2"),
        ({"seat": True, "do": "tap", "slot": 0}, "seat: expected int, got bool"),
        ({"seat": 0, "do": "tap", "slot": "3"}, "slot: expected int, got str"),
        ({"seat": 0, "do": "tap", "slot": -1}, "the slots are 0 to 15"),
        ({"seat": 0, "do": "tap", "slot": 0, "two_hands": 1}, "two_hands: expected bool"),
        ({"seat": 0, "do": "choose", "colour": "pink"}, "known: black, blue, green, red, yellow"),
        ({"seat": 0, "do": "choose", "colour": "red"}, "the sticks have already dropped"),
    ],
)
def test_the_first_illegal_or_malformed_action_is_named_by_its_number(action, saying):
    document = sample()
    document["actions"][2:] = [action, None]
    error = refusal(document)
    assert error.action == 2
    assert str(error).startswith("action 2: ")
    assert saying in str(error)


def test_an_action_after_the_end_is_illegal():
    document = sample("fish-timed")
    document["actions"].append({"do": "close"})
    assert refusal(document).action == len(document["actions"]) - 1


json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "red", "\udc00"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["do", "seat", "back"]), inner),
    max_leaves=4,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.sampled_from(sorted(RESULTS)), st.integers(0, 200), json_values)
def test_any_value_in_any_place_gives_a_game_or_an_invalid_record(file, number, value):
    document = sample(file.removesuffix(".json"))
    places = list(places_in(document))
    container, key = places[number % len(places)]
    container[key] = value
    try:
        game = load(document)
    except InvalidRecord as error:
        assert error.action is None or error.action in range(len(document["actions"]))
    else:
        assert lookalive.loads(lookalive.dumps(game)).history == game.history
