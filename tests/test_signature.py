"""Play and verdicts change only together with their version, or honest records fail their audit."""

import json

import pytest

from tests.signature import FOLDER, SIGNATURES

RAISE = (
    "If the change is meant, raise _PLAY_VERSION for the engine's bits or a level's moves,"
    " BASELINE_VERSION for a baseline's moves, or REVIEW_VERSION for the coach's verdicts, and run:"
    " python -m tests.signature. See docs/architecture.md."
)


def agree(found, pinned):
    """An answer may gain a field, but nothing that it had may change at all."""
    if isinstance(pinned, dict):
        return all(key in found and agree(found[key], value) for key, value in pinned.items())
    if isinstance(pinned, list):
        return len(found) == len(pinned) and all(map(agree, found, pinned))
    return found == pinned


@pytest.mark.parametrize("name", SIGNATURES, ids=lambda name: name.partition("-")[0])
def test_play_is_what_its_version_pinned(name):
    path = FOLDER / f"{name}.json"
    assert path.exists(), "A new version needs its signature. Run: python -m tests.signature"
    pinned, found = json.loads(path.read_text(encoding="utf-8")), SIGNATURES[name]()
    assert list(found) == list(pinned), RAISE
    changed = [key for key in pinned if not agree(found[key], pinned[key])]
    assert changed == [], RAISE
