import msgspec
import pytest

from cabinet.storage.safe_file import JsonFile, TooNew


class Length(msgspec.Struct):
    mm: int


def test_a_json_file_of_an_older_format_is_migrated_and_a_newer_one_refused(tmp_path):
    path = tmp_path / "length.json"
    file = JsonFile(
        path, Length, [lambda v1: {"cm": v1["m"] * 100}, lambda v2: {"mm": v2["cm"] * 10}]
    )
    for text in ('{"format": 1, "m": 2}', '{"format": 2, "cm": 200}', '{"format": 3, "mm": 2000}'):
        path.write_text(text)
        assert file.read().value == Length(2000)
    assert msgspec.json.decode(file.encode(Length(5))) == {"format": 3, "mm": 5}
    path.write_text('{"format": 1}')
    assert file.read().damaged == (path,)
    path.write_text('{"format": 4}')
    with pytest.raises(TooNew):
        file.read()
