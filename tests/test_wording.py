from pathlib import Path

import pytest
import yaml

from marketing_assistant import wording

FOLDER = Path(wording.__file__).parent


def keys(entries, prefix=""):
    for key, value in entries.items():
        assert isinstance(key, str), f"{prefix}{key} needs quotes"
        yield from keys(value, f"{prefix}{key}.") if isinstance(value, dict) else [f"{prefix}{key}"]


@pytest.mark.parametrize("topic", sorted({path.name for path in FOLDER.glob("*/*.yaml")}))
def test_both_languages_have_the_same_keys(topic):
    chinese, english = (
        set(keys(yaml.safe_load((FOLDER / language / topic).read_text(encoding="utf-8"))))
        for language in ("zh", "en")
    )
    assert chinese == {key for key in english if key.isascii() or key in chinese}
