"""What the first release stored keeps its meaning under the present names."""

import json
from pathlib import Path

from custom_components.habitus.core import plain
from custom_components.habitus.core.recognition import RecogniserState

STORED = Path(__file__).parents[2] / "shell/stored/version_1/habitus"


def stored(name):
    return json.loads((STORED / name).read_text())["data"]


def known_to(old, new):
    """Return `new` without the keys that have been added since."""
    if not isinstance(old, dict):
        return new
    return {key: known_to(value, new[key]) for key, value in old.items()}


def test_every_key_of_the_state_is_read():
    old = stored("state")["engine"]["recogniser"]
    for use in old["memory"]["uses"].values():
        del use["lost"]
    assert known_to(old, plain.dump(plain.load(RecogniserState, old))) == old
