"""A state that another entity contradicts: live, from the recorder, and across a stop."""

import pytest
from homeassistant.const import EntityCategory
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.shell.house import DAY, HOUR, MINUTE, activity, subentry

POWER, PLUG = "sensor.television", "switch.corner"
RUNNING, PHASE = "binary_sensor.machine", "sensor.progress"
ROOM, TRACKER = "sensor.where", "device_tracker.watch"
ATTRIBUTES = {
    POWER: {"device_class": "power", "unit_of_measurement": "W"},
    RUNNING: {"device_class": "running"},
    PHASE: {"device_class": "enum", "options": ["none", "delay_wash", "wash", "finish"]},
}
IN_THE_STUDY = subentry("object", "In the study", entity=ROOM, states=["Study"])


def device(house, names):
    entry = MockConfigEntry(domain="test")
    entry.add_to_hass(house.hass)
    made = dr.async_get(house.hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("test", "device")}
    )
    for entity_id, name in names.items():
        category = EntityCategory.CONFIG if entity_id == "switch.led" else None
        house.register(
            entity_id,
            "unavailable",
            device_id=made.id,
            original_name=name,
            entity_category=category,
        )


async def play(house, *steps):
    for entity_id, state, minutes in steps:
        await house.set(entity_id, state, **ATTRIBUTES.get(entity_id, {}))
        await house.live_through(min(minutes, 6) * MINUTE)
        await house.wait(max(minutes - 6, 0) * MINUTE)


# For each: the device, the definitions, how it rests, and a use from 08:00 to 10:00.
CASES = {
    "plug": (
        {POWER: "Power", PLUG: None, "switch.led": None},
        [activity("Thing", POWER)],
        [("switch.led", "off", 0), (PLUG, "on", 0), (POWER, "1", 60)],
        [(POWER, "90", 120), (PLUG, "off", 180)],
    ),
    "washer": (
        {RUNNING: "Running", PHASE: "Progress"},
        [activity("Thing", RUNNING, end_delay=60)],
        [(PHASE, "none", 0), (RUNNING, "off", 10)],
        [
            (RUNNING, "on", 1),
            (PHASE, "delay_wash", 49),
            (PHASE, "wash", 120),
            (PHASE, "finish", 180),
        ],
    ),
    "room": (
        {ROOM: "Area", TRACKER: None},
        [IN_THE_STUDY, activity("Thing", "IN_THE_STUDY", end_delay=60)],
        [(TRACKER, "home", 0), (ROOM, "Hall", 60)],
        [(ROOM, "Study", 120), (ROOM, "unknown", 1), (TRACKER, "not_home", 180)],
    ),
}


@pytest.mark.parametrize("how", ["live", "back-fill", "missed"])
@pytest.mark.parametrize("case", CASES)
async def test_only_the_real_use_is_logged(recorder_mock, house, case, how):
    names, definitions, rest, use = CASES[case]
    device(house, names)
    await play(house, *rest)
    if how != "back-fill":
        await house.set_up(*definitions)
    if how == "missed":
        await house.unload()
        await house.wait(1)
    await play(house, *use)
    if how == "back-fill":
        await house.set_up(*definitions)
    if how == "missed":
        await house.load()
    assert [row[1:3] for row in await house.log()] in ([("08:00", "10:00")], [("08:00", "10:01")])
    assert house.state("binary_sensor.thing") == "off"


@pytest.mark.parametrize("stop", ["restart", "kill"])
@pytest.mark.parametrize("case", CASES)
async def test_it_stays_over_through_a_stop_an_edit_and_midnight(house, case, stop):
    names, definitions, rest, use = CASES[case]
    device(house, names)
    await play(house, *rest)
    await house.set_up(*definitions)
    told = await house.listen("thing")
    await play(house, *use)
    await (house.restart() if stop == "restart" else house.kill())
    if stop == "kill":
        await house.boot()
    await house.live_through(10 * MINUTE)
    house.hass.config_entries.async_update_entry(house.entry, options={"keep_days": 99})
    await house.wait(DAY)
    assert [text.split()[1] for text in told] == ["started", "ended"]
    assert (house.state("binary_sensor.thing"), house.issues) == ("off", [])


async def test_a_plug_that_is_switched_on_again_draws_what_it_drew(house):
    names, definitions, rest, use = CASES["plug"]
    device(house, names)
    await play(house, *rest)
    await house.set_up(*definitions)
    er.async_get(house.hass).async_update_entity(PLUG, new_entity_id="switch.renamed")
    await house.live_through(2 * MINUTE)
    house.hass.states.async_remove(PLUG)
    await play(house, ("switch.renamed", "on", 1), use[0], ("switch.renamed", "off", 60))
    await play(house, ("switch.renamed", "on", 1))
    assert house.state("binary_sensor.thing") == "off"
    await house.wait(MINUTE)
    assert house.state("binary_sensor.thing") == "on"


async def test_a_sensor_that_names_areas_is_a_room_tracker_and_may_miss_a_signal(house):
    ar.async_get(house.hass).async_create("Study")
    await play(house, (ROOM, "Hall", 0))
    await house.set_up(*CASES["room"][1])
    await play(house, (ROOM, "Study", 30), (ROOM, "unknown", 3), (ROOM, "Study", 27))
    await play(house, (ROOM, "unknown", 7))
    assert house.state("binary_sensor.thing") == "off"
    assert [row[1:3] for row in await house.log()] == [("07:00", "08:00")]


async def test_another_sensor_of_words_stays_unknown(house):
    await play(house, (ROOM, "Hall", 0))
    await house.set_up(*CASES["room"][1])
    await play(house, (ROOM, "unknown", 10))
    assert house.state("binary_sensor.in_the_study") not in ("on", "off")


async def test_a_person_checks_their_chosen_room_tracker(house):
    await play(house, ("person.ada", "home", 0), (ROOM, "Hall", 0))
    await house.set_up(*CASES["room"][1], options={"room_trackers": {"person.ada": ROOM}})
    await play(house, (ROOM, "Study", 30), (ROOM, "unavailable", 0), ("person.ada", "not_home", 3))
    assert house.state("binary_sensor.thing") == "off"


async def test_a_sensor_with_no_sure_rule_is_asked_about_but_read_where_it_is_saved(house):
    modes = {"device_class": "enum", "options": ["off", "bake", "rinse"]}
    await house.set("sensor.saved", "off", **modes)
    await house.set("sensor.new", "off", **modes)
    await house.set_up(activity("Thing", "sensor.saved"))
    form = await house.submit(
        await house.start_flow("activity"), name="New", objects=["sensor.new"]
    )
    assert form["step_id"] == "states"
    await house.set("sensor.saved", "rinse", **modes)
    assert house.state("binary_sensor.thing") == "on"
    await house.set("sensor.saved", "bake", **modes)
    await house.wait(DAY + 7 * HOUR)
    assert house.issues == ["unavailable_source_sensor.saved"]
