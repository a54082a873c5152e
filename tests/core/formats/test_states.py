import math
from datetime import UTC, datetime

import pytest

from custom_components.habitus.core.formats.files import InputError
from custom_components.habitus.core.formats.objects import Described
from custom_components.habitus.core.formats.states import parse_rule
from custom_components.habitus.core.formats.times import Clock
from custom_components.habitus.core.formats.usage import read_usage
from custom_components.habitus.core.sources.states import StateRule
from custom_components.habitus.core.sources.threshold import ThresholdRule

DOWNLOAD = """entity_id,state,last_changed
binary_sensor.bed,off,2024-02-25T00:00:00.000Z
binary_sensor.bed,on,2024-02-25T00:00:10.000Z
binary_sensor.bed,unavailable,2024-02-25T00:00:20.000Z
binary_sensor.bed,off,2024-02-25T00:00:30.000Z
media_player.radio,playing,2024-02-25T00:00:15.500Z
media_player.radio,buffering,2024-02-25T00:00:25.000Z
event.button,2024-02-20T09:00:00.000+00:00,2024-02-25T00:00:00.000Z
event.button,2024-02-25T00:00:40.000+00:00,2024-02-25T00:00:40.000Z
sensor.kettle,1900.5,2024-02-25T00:00:45.000Z
sensor.kettle,0.4,2024-02-25T00:00:50.000Z
"""
MIDNIGHT = datetime(2024, 2, 25, tzinfo=UTC).timestamp()


def relative(intervals):
    return [(key, start - MIDNIGHT, end - MIDNIGHT) for key, start, end in intervals]


def test_entities_follow_the_rules_of_the_integration(saved, caplog):
    found = read_usage(saved(DOWNLOAD), ["binary_sensor.bed"], Clock(), {})
    assert relative(found.uses) == [
        ("binary_sensor.bed", 10, 20),
        ("media_player.radio", 15.5, 50),
        ("event.button", 40, 40),
    ]
    assert relative(found.outages) == [("binary_sensor.bed", 20, 30)]
    assert "ignored 'sensor.kettle'" in caplog.text
    assert "Give --time-zone" in caplog.text


def test_a_defined_sensor_needs_a_rule(saved):
    path = saved(DOWNLOAD)
    with pytest.raises(InputError, match=r"Give --in-use 'sensor\.kettle>10'"):
        read_usage(path, ["sensor.kettle"], Clock(), {})
    found = read_usage(path, ["sensor.kettle"], Clock(), dict([parse_rule("sensor.kettle>10")]))
    assert relative(found.uses)[-1] == ("sensor.kettle", 45, 50)


def test_a_rule_for_an_absent_entity_is_refused(saved):
    with pytest.raises(InputError, match=r"has no 'sensor\.ketle'"):
        read_usage(saved(DOWNLOAD), [], Clock(), dict([parse_rule("sensor.ketle>10")]))


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("a.b=Heat,cool", StateRule(frozenset({"heat", "cool"}))),
        ("a.b = heat, cool", StateRule(frozenset({"heat", "cool"}))),
        ("a.b<-2.5", ThresholdRule(below=-2.5)),
        ("A.b > 5 < 9", ThresholdRule(5, 9)),
    ],
)
def test_rules(text, rule):
    assert parse_rule(text) == ("a.b", rule)


@pytest.mark.parametrize("text", ["a.b", "a.b>", "a.b=", "=on", "a.b>=5", "a.b>1.2.3"])
def test_what_is_not_a_rule(text):
    with pytest.raises(ValueError, match=r"."):
        parse_rule(text)


def download(entity_id, *changes):
    rows = (f"{entity_id},{state},{MIDNIGHT + time:.0f}" for time, state in changes)
    return "\n".join(["entity_id,state,last_changed", *rows])


@pytest.mark.parametrize(
    ("unit", "standby", "use"), [("W", 13, 900), ("kW", 0.013, 0.9), ("A", 0.1, 4)]
)
def test_a_reading_with_a_unit_needs_no_rule(saved, unit, standby, use):
    changes = [(0, standby), (600, use), (700, standby), (900, "high"), (1000, standby)]
    path, said = saved(download("sensor.a", *changes)), {"sensor.a": Described(unit=unit)}
    found = read_usage(path, ["sensor.a"], Clock(), {}, said)
    assert relative(found.uses) == [("sensor.a", 600, 760)]
    assert relative(found.outages) == [("sensor.a", 900, 1000)]
    # That it is used by hand is known only once it has been.
    natures = [(time - MIDNIGHT, defined.nature) for time, _, defined in found.redefined]
    assert natures == [(-math.inf, "machine"), (760, "ordinary")]


def test_a_thermostats_action_is_read_from_its_column(saved):
    rows = [
        f"climate.a,heat,{MIDNIGHT + t:.0f},{a}" for t, a in enumerate(["idle", "heating", "idle"])
    ]
    path = saved("\n".join(["entity_id,state,last_changed,hvac_action", *rows]))
    assert relative(read_usage(path, [], Clock(), {}).uses) == [("climate.a", 1, 2)]


def test_an_operation_state_is_known_by_its_class_and_its_states(saved):
    path = saved(download("sensor.a", (0, "ready"), (5, "Run"), (9, "finished")))
    found = read_usage(path, [], Clock(), {}, {"sensor.a": Described("enum")})
    assert relative(found.uses) == [("sensor.a", 5, 9)]


def test_an_entity_is_checked_by_the_one_that_is_named_like_it(saved):
    rows = [
        ("sensor.tv_power", "0", "00:00"),
        ("switch.tv_plug", "on", "00:00"),
        ("switch.lamp", "off", "00:00"),
        ("sensor.tv_power", "90", "01:00"),
        ("switch.tv_plug", "off", "03:00"),
        ("sensor.washer_progress", "delayed", "00:00"),
        ("binary_sensor.washer_running", "on", "00:00"),
        ("sensor.washer_progress", "wash", "04:00"),
        ("sensor.washer_progress", "finished", "05:00"),
        ("sensor.watch_area", "Study", "06:00"),
        ("sensor.watch_area", "unknown", "07:00"),
        ("switch.lamp", "off", "12:00"),
    ]
    lines = (f"{entity},{state},2024-02-25T{time}:01Z\n" for entity, state, time in rows)
    path = saved("entity_id,state,last_changed\n" + "".join(lines))
    described = {
        "sensor.tv_power": Described("power"),
        "binary_sensor.washer_running": Described("running"),
    }
    found = read_usage(path, [], Clock(), dict([parse_rule("sensor.watch_area=study")]), described)
    assert relative(found.uses)[1:] == [
        ("sensor.tv_power", 3601, 10861),
        ("binary_sensor.washer_running", 14401, 18001),
        ("sensor.watch_area", 21601, 25201),
    ]
    assert relative(found.outages) == [("sensor.watch_area", 25201, 25501)]
