"""Whatever a file holds, reading it gives a value or the one expected refusal."""

import json
import os
import re
from contextlib import closing
from pathlib import Path
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from cabinet.rules.errors import BadInput
from cabinet.settings.schema import Settings
from cabinet.storage.safe_file import Damaged, TooNew
from cabinet.storage.scores.tables import add_game, decode_scores, open_database, snapshot
from cabinet.storage.settings.keys import KEY_TYPES, settings_from
from cabinet.storage.settings.layers import load_for_play, template
from cabinet.storage.settings.toml_file import parse_settings
from tests.storage.games import reactions, summary
from tests.storage.mangling import mangle, overwrite

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1000"))
FIXTURES = Path(__file__).parents[1] / "fixtures/data-1"

VALUES = st.recursive(
    st.one_of(st.booleans(), st.integers(-1, 30), st.integers(), st.floats(), st.text()),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)


def is_accepted(data):
    try:
        values = parse_settings(data, "f")
    except BadInput as refusal:
        assert len(str(refusal)) < 300, data
        assert str(refusal).isprintable(), data
        return False
    assert isinstance(settings_from(values), Settings)
    return True


@given(st.binary() | st.text().map(str.encode))
def test_any_bytes_as_settings(data):
    is_accepted(data)


@given(st.dictionaries(st.sampled_from(list(KEY_TYPES)), VALUES, max_size=3))
def test_any_value_for_any_key(values):
    is_accepted("\n".join(f"{k} = {json.dumps(v)}" for k, v in values.items()).encode())


def test_a_mangled_template():
    luck = Random(1)
    uncommented = re.sub(r"#.*\n", "", template()).encode()
    outcomes = {is_accepted(mangle(uncommented, luck)) for _ in range(ROUNDS)}
    assert outcomes == {True, False}


def test_a_mangled_database_is_refused_or_still_takes_a_game():
    luck, data, refusals = Random(2), (FIXTURES / "scores.db").read_bytes(), 0
    for _ in range(ROUNDS):
        mangled = overwrite(data, luck)
        try:
            decode_scores(mangled)
        except (Damaged, TooNew):
            refusals += 1
            continue
        with closing(open_database(mangled)) as database:
            add_game(database, summary(99, 1))
            assert 1 in reactions(snapshot(database))
    assert 0 < refusals < ROUNDS


def test_mangled_stored_settings_never_stop_a_kiosk(places):
    luck = Random(3)
    places.config.write_text("not settings")
    places.data_dir.mkdir()
    for _ in range(ROUNDS // 4):
        for name in ("menu-changes.json", "last-good-settings.json"):
            (places.data_dir / name).write_bytes(mangle((FIXTURES / name).read_bytes(), luck))
        assert "line 1" in load_for_play(places, {}, kiosk=True).problem
