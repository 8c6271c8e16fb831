"""The fuzzer's seeds must reach deep into the code, or `make fuzz` would pass for nothing."""

import pytest

from tests.fuzz import messages, records


def test_every_seed_record_is_a_game():
    assert all(records.attempt(seed) for seed in records.seeds())


@pytest.mark.parametrize("seed", list(messages.seeds()), ids=list(messages.KITS))
def test_every_seed_script_sets_up_a_game_and_plays_in_it(seed):
    host, guest, _ = messages.attempt(seed).phones
    answers = host.answers | guest.answers
    join, configure, start = (answers[str(line)] for line in (0, 6, 8))
    assert "refused" not in join | configure | start
    assert any(id.startswith("phone") and "refused" not in answers[id] for id in answers)
