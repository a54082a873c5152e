"""What the first release stored keeps its meaning under the present names."""

import json
from pathlib import Path

from custom_components.habitus.core import plain
from custom_components.habitus.core.recognition import RecogniserState, RecognitionModel

STORED = Path(__file__).parents[2] / "shell/stored/version_1/habitus"


def stored(name):
    return json.loads((STORED / name).read_text())["data"]


def test_every_key_of_the_model_is_read():
    old = stored("model")["recognition"]
    again = plain.dump(plain.load(RecognitionModel, old))
    for key, profile in old["profiles"].items():
        profile["definition"]["not_while"] = []
        assert again["profiles"][key] == profile | {"yields_to": [], "companions": []}


def test_every_key_of_the_state_is_read():
    old = stored("state")["engine"]["recogniser"]
    for use in old["memory"]["uses"].values():
        del use["lost"]
    assert plain.dump(plain.load(RecogniserState, old)) == old
