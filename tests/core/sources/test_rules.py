import pytest

from custom_components.habitus.core.model import Usage
from custom_components.habitus.core.sources.rules import default_rule, stored_rule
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


WASHER = ("sensor", "enum", None, ("ready", "delayedstart", "run", "pause", "finished"))
PHONE = ("sensor", None, None, ("Not Charging",))


@pytest.mark.parametrize(
    ("kind", "state", "attributes", "usage"),
    [
        (WASHER, "run", {}, "in_use"),
        (WASHER, "pause", {}, "in_use"),
        (WASHER, "delayedstart", {}, "idle"),
        (WASHER, "wrinkle_prevent", {}, "idle"),
        (WASHER, "not_connected", {}, "unknown"),
        (PHONE, "Charging", {}, "in_use"),
        (PHONE, "Full", {}, "in_use"),
        (PHONE, "Not Charging", {}, "idle"),
        (("climate",), "heat", {"hvac_action": "heating"}, "in_use"),
        (("climate",), "heat", {"hvac_action": "idle"}, "idle"),
        (("climate",), "unavailable", {"hvac_action": "heating"}, "unknown"),
        (("water_heater",), "eco", {}, "in_use"),
        (("water_heater",), "off", {}, "idle"),
        (("cover", "blind"), "open", {"current_position": 10}, "in_use"),
        (("cover", "blind"), "closing", {"current_position": 80}, "idle"),
        (("cover", "curtain"), "closed", {}, "in_use"),
        (("cover", "garage"), "open", {"current_position": 10}, "in_use"),
        (("person",), "home", {}, "in_use"),
        (("person",), "Shed", {"in_zones": ["zone.shed", "zone.home"]}, "in_use"),
        (("device_tracker",), "not_home", {}, "idle"),
        (("person",), "unknown", {}, "unknown"),
        (("schedule",), "on", {}, "in_use"),
        (("calendar",), "off", {}, "idle"),
        (("sun",), "above_horizon", {}, "in_use"),
    ],
)
def test_default_rules(kind, state, attributes, usage):
    assert default_rule(*kind).read(state, 0, attributes) == (usage,)


def test_a_room_tracker_has_no_default():
    assert default_rule("sensor", "enum", None, ("kitchen", "study")) is None


@pytest.mark.parametrize(
    ("rule", "value"),
    [({"above": 100}, 200), ({"states": ["Films"]}, "Films"), ({"states": ["True"]}, True)],
)
def test_a_rule_can_read_an_attribute(rule, value):
    rule = stored_rule(rule | {"attribute": "shown"})
    assert rule.read("on", 0, {"shown": value}) == (Usage.IN_USE,)
    assert rule.read("off", 0, {}) == (Usage.IDLE,)
    assert rule.read("unavailable", 0, {"shown": value}) == (Usage.UNKNOWN,)


def test_stored_rules_keep_their_signatures():
    """A signature that differs would rewrite the past of every home that has the rule."""
    assert stored_rule({"above": 10, "unit": "W"}).signature == "10.0 inf"
    assert stored_rule({"states": ["on", "idle"]}).signature == "idle on"
