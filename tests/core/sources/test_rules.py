import pytest

from custom_components.habitus.core.model import Usage
from custom_components.habitus.core.sources.rules import default_rule
from custom_components.habitus.core.sources.threshold import ThresholdRule


@pytest.mark.parametrize("state", ["unavailable", "unknown", "", "nan", "inf", "high"])
def test_a_reading_that_is_no_number_is_unknown(state):
    assert ThresholdRule(above=1).read(state, 0) == (Usage.UNKNOWN,)


def test_both_limits_are_exclusive():
    usages = [ThresholdRule(1, 3).read(state, 0)[0] for state in ("1", "2", "3")]
    assert usages == [Usage.IDLE, Usage.IN_USE, Usage.IDLE]


def test_an_event_entity_that_has_never_fired_is_idle():
    rule = default_rule("event")
    assert rule.read("unknown", 0) == (Usage.IDLE,)
    assert rule.read("unavailable", 0) == (Usage.UNKNOWN,)


@pytest.mark.parametrize(
    "kind", [("sensor", "illuminance", "lx"), ("sensor", "energy", "kWh"), ("weather",)]
)
def test_some_entities_say_nothing_of_use(kind):
    assert default_rule(*kind) is None
