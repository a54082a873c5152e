"""The rules for states, against every sensor of the installed Home Assistant that lists its own."""

import json
from pathlib import Path

import homeassistant.components
import pytest

from custom_components.habitus.core.model import Usage
from custom_components.habitus.core.sources.operation import ChargingRule, OperationRule
from custom_components.habitus.core.sources.rule import EntityKind
from custom_components.habitus.core.sources.rules import default_rule, likely_rule

# The states in which each is in use. A newer Home Assistant may list only some of them.
REVIEWED = json.loads(Path(__file__).with_name("states_in_use.json").read_text())


def enum(*states):
    return EntityKind("sensor", "enum", None, states)


def installed_sensors():
    for path in Path(homeassistant.components.__path__[0]).glob("*/translations/en.json"):
        sensors = json.loads(path.read_text()).get("entity", {}).get("sensor", {})
        for key, texts in sensors.items():
            if "state" in texts:
                yield f"{path.parts[-3]}.{key}", enum(*texts["state"])


def test_every_installed_sensor_is_read_as_reviewed_or_has_no_default():
    sensors = dict(installed_sensors())
    found = {
        name: {state for state in kind.states if rule.read(state, 0) == (Usage.IN_USE,)}
        for name, kind in sensors.items()
        if (rule := default_rule(*kind))
    }
    reviewed = {name: set(REVIEWED.get(name, "").split()) for name in found}
    assert found == {name: states & set(sensors[name].states) for name, states in reviewed.items()}
    assert {"home_connect.operation_state", "miele.status", "roborock.status"} <= found.keys()


@pytest.mark.parametrize(
    ("state", "usage"),
    [
        ("mainwash", "in_use"),
        ("Main Wash", "in_use"),
        ("segment_cleaning", "in_use"),
        ("rinse_out_lint", "in_use"),
        ("preheat_end", "in_use"),
        ("DelayedStart", "idle"),
        ("delaywash", "idle"),
        ("EndOfCycle", "idle"),
        ("washing_the_mop", "idle"),
        ("quantum_soak", "unknown"),
    ],
)
def test_a_state_is_read_however_it_is_spelled(state, usage):
    assert OperationRule().read(state, 0) == (usage,)


@pytest.mark.parametrize(
    "kind",
    [
        enum("none", "cotton", "eco", "rinse"),
        enum("rinse", "spin", "drain", "normal"),
        enum("off", "bake", "broil", "heating", "rinse"),
        enum("charging", "cleaning", "zigzag"),
    ],
)
def test_a_list_that_may_be_of_programmes_has_no_default(kind):
    assert default_rule(*kind) is None
    assert likely_rule(kind) == OperationRule()


def test_a_charger_with_a_state_that_is_not_known_has_no_default():
    assert default_rule(*enum("charging", "idle")) == ChargingRule()
    assert default_rule(*enum("charging", "idle", "trickle")) is None
