"""Readings that calibrate themselves, through Home Assistant."""

import json
from pathlib import Path

import pytest

from custom_components.habitus.core.formats.home import read_home_folder
from custom_components.habitus.core.model import Span
from custom_components.habitus.runtime.readings import async_reading_of
from tests.shell import disk
from tests.shell.house import DAY, HOUR, MINUTE, activity, subentry, suggested, trigger

PLUG, DOOR, DAMP = "sensor.plug", "binary_sensor.door", "sensor.damp"
DISHES = activity("Dishes", PLUG)
WASH = [(2000, 20 * MINUTE), (70, 30 * MINUTE), (2000, 10 * MINUTE)]
DRYING, DRAIN = (1, 20 * MINUTE), (25, 40)


async def draw(house, *phases):
    for watts, seconds in phases:
        await house.set(PLUG, str(watts), unit_of_measurement="W", device_class="power")
        await house.wait(seconds)


async def cycles(house, count=3):
    for _ in range(count):
        await draw(house, (1, 2 * HOUR), *WASH, DRYING, DRAIN)
    await draw(house, (1, HOUR))


async def rule_form(house, entity_id, **fields):
    first = await house.start_flow("object")
    return await house.submit(first, name="Thing", entity=entity_id, **fields)


async def test_the_recorders_past_calibrates_the_log_the_form_and_the_next_cycle(
    recorder_mock, house
):
    await cycles(house)
    await house.set_up(DISHES)
    assert [row[1:3] for row in await house.log()] == [
        ("09:00", "10:21"),
        ("12:20", "13:42"),
        ("15:41", "17:03"),
    ]
    form = await rule_form(house, PLUG)
    found = {"standby": "1 W", "above": "10 W", "uses": "3", "days": "1"}
    assert (form["step_id"], suggested(form)) == ("appliance", {})
    assert found.items() <= form["description_placeholders"].items()
    told = await house.listen("dishes", to=["started", "ended"])
    await draw(house, *WASH, DRYING, DRAIN)
    assert told == ["dishes started"]
    await draw(house, (1, 2 * MINUTE))
    assert told == ["dishes started", "dishes ended finished"]


@pytest.mark.parametrize("stop", ["restart", "kill"])
async def test_a_cycle_goes_on_through_a_stop_with_no_recorder(house, stop):
    await draw(house, (1, 1))
    await house.set_up(DISHES)
    await cycles(house)
    await house.home.saver.async_save()
    told = await house.listen("dishes", to=["started", "ended"])
    await draw(house, *WASH, (1, 5 * MINUTE))
    await (house.restart() if stop == "restart" else house.kill())
    if stop == "kill":
        await house.boot()
    await draw(house, (1, 15 * MINUTE), DRAIN, (1, 2 * MINUTE))
    assert told == ["dishes started", "dishes ended finished"]


async def test_a_use_that_was_missed_is_read_from_the_recorder(recorder_mock, house):
    await cycles(house)
    await house.set_up(DISHES)
    await house.unload()
    await cycles(house, 1)
    await house.load()
    assert (await house.log())[3][1:3] == ("20:02", "21:22")
    assert house.home.feed.meters.by_object[PLUG].meter.found().uses >= 3


async def test_new_limits_end_a_standby_as_an_edit_and_leave_the_past(house):
    await draw(house, (0, 1))
    await house.set_up(activity("Printing", PLUG))
    await draw(house, (0, HOUR), (700, 2 * MINUTE), (0, DAY))
    before, told = await house.whole_log(), await house.listen("printing", to=["started", "ended"])
    await draw(house, (700, 2 * MINUTE), (70, 4 * DAY))
    assert told == ["printing started", "printing ended edited"]
    assert (await house.whole_log())[:1] == before


async def test_forget_erases_the_calibration_and_the_recorder_does_not_bring_it_back(
    recorder_mock, house, folder
):
    await cycles(house)
    await house.set_up(DISHES)
    await house.call("forget", everything=True)
    stored = disk.stored(folder, "documents")["meters"][PLUG]["memory"]
    assert stored["trace"] == {"times": [house.now], "watts": [1]}
    await house.unload()
    disk.write_rows(folder, [("documents", "meters", None)])
    await house.load()
    assert (await rule_form(house, PLUG))["step_id"] == "appliance_unused"
    reading = await async_reading_of(house.home, PLUG, Span(house.now - DAY, house.now))
    assert {value for _, value in reading.points} <= {None, 1}


@pytest.mark.parametrize("damage", ["[1]", '{"reads": "sensor.plug power", "memory": 1}'])
async def test_a_damaged_calibration_is_learned_again(recorder_mock, house, folder, damage):
    await cycles(house)
    await house.set_up(DISHES)
    await house.unload()
    disk.write_rows(folder, [("documents", "meters", {PLUG: json.loads(damage)})])
    await house.load()
    assert house.home.feed.meters.by_object[PLUG].meter.found().uses == 3


@pytest.mark.parametrize(("use", "out"), [(WASH, "on"), ([(2000, 3 * MINUTE)], "off")])
async def test_a_machine_on_a_timer_ends_no_absence_and_a_kettle_does(house, use, out):
    await draw(house, (1, 1))
    await house.set_up(activity("Appliance", PLUG), activity("Out", DOOR, until_next=True))
    await draw(house, *use, (1, HOUR))
    await house.use(DOOR, 5, then=HOUR)
    assert house.state("binary_sensor.out") == "on"
    await draw(house, *use)
    assert (house.state("binary_sensor.appliance"), house.state("binary_sensor.out")) == ("on", out)


async def test_nothing_interrupts_an_appliance(house):
    await draw(house, (1, 1))
    await house.set_up(DISHES, activity("Passing", DOOR))
    await cycles(house)
    await house.wait(DAY)
    await draw(house, *WASH, (1, MINUTE))
    await house.use(DOOR, 5, then=5 * MINUTE)
    assert house.state("binary_sensor.dishes") == "on"


@pytest.mark.parametrize("limit", [{}, {"above": 10.0}])
async def test_a_hovering_sensor_is_at_most_one_use(house, limit):
    await draw(house, (9, 1))
    await house.set_up(subentry("object", "Box", entity=PLUG, **limit))
    used = await house.automate(trigger("object_used", "binary_sensor.box"))
    await draw(house, *[(11, 2), (9, 2)] * 40)
    assert len(used) == len(limit)


@pytest.mark.parametrize("state", ["nan", "inf", "high", "unavailable"])
async def test_a_reading_that_is_no_number_is_unknown(house, state):
    await draw(house, (1, 1))
    await house.set_up(subentry("object", "Box", entity=PLUG))
    await draw(house, (state, 1))
    assert house.state("binary_sensor.box") in ("unknown", "unavailable")
    await draw(house, (1, 1))
    assert house.state("binary_sensor.box") == "off"


async def test_a_shower_is_a_rise_and_needs_no_limit(house):
    async def read(value):
        await house.set(DAMP, str(value), unit_of_measurement="%", device_class="humidity")

    await read(48)
    await house.set_up()
    form = await rule_form(house, DAMP)
    assert (form["step_id"], form["description_placeholders"]["rise"]) == ("rise", r"12 \%")
    await house.hass.config_entries.subentries.async_configure(form["flow_id"], {})
    await house.wait(MINUTE)
    await read(75)
    assert house.state("binary_sensor.thing") == "on"
    await house.wait(11 * MINUTE)
    assert house.state("binary_sensor.thing") == "off"


async def test_the_form_offers_the_states_that_an_entity_has_had(recorder_mock, house):
    for room, seconds in (("hall", 60), ("unavailable", 900), ("study", 600), ("attic", 1)):
        await house.set("sensor.room", room)
        await house.wait(seconds)
    await house.set_up()
    (selector,) = (await rule_form(house, "sensor.room"))["data_schema"].schema.values()
    assert [option["value"] for option in selector.config["options"]] == ["study", "hall", "attic"]


@pytest.mark.parametrize(
    ("low", "high", "rule"), [("News", "Films", {"states": ["Films"]}), (3, 80, {"above": 50})]
)
async def test_an_object_reads_an_attribute_live_and_in_the_past(
    recorder_mock, house, low, high, rule
):
    for value in (low, high, low):
        await house.set("media_player.tv", "playing", shown=value)
        await house.wait(HOUR)
    await house.set_up()
    form = await house.submit(
        await rule_form(house, "media_player.tv", by_attribute=True), attribute="shown"
    )
    await house.submit(form, rule)
    (use,) = house.home.engine.history.uses.between(0, house.now)
    assert (use.end - use.start, house.state("binary_sensor.thing")) == (HOUR, "off")
    await house.set("media_player.tv", "playing", shown=high)
    assert house.state("binary_sensor.thing") == "on"


async def test_a_phone_is_read_once_it_says_what_it_is(house):
    await house.set("sensor.phone", "unavailable")
    await house.set_up(activity("Charging", "sensor.phone"))
    await house.wait(2 * MINUTE)
    await house.set("sensor.phone", "Not Charging")
    await house.set("sensor.phone", "Charging")
    assert house.state("binary_sensor.charging") == "on"


async def test_a_reading_is_shown_thinned_in_its_present_unit(recorder_mock, house):
    start = house.now
    await draw(house, *[(1 + step % 2, 10) for step in range(30)], (900, 10), (1, 300))
    await house.set(PLUG, "0.001", unit_of_measurement="kW", device_class="power")
    await house.set_up(subentry("object", "Box", entity=PLUG, above=50.0, unit="W"))
    reading = await async_reading_of(house.home, "BOX", Span(start, house.now), most=9)
    assert (reading.unit, reading.above, reading.below, reading.typed) == ("kW", 0.05, None, True)
    assert len(reading.points) <= 12
    assert max(value for _, value in reading.points) == pytest.approx(0.9)


async def test_an_export_says_what_its_objects_are(house):
    await draw(house, (1, 1))
    await house.set_up(activity("Plug", PLUG))
    await draw(house, *WASH, (1, HOUR))
    folder = Path((await house.call("export", response=True))["folder"])
    home = await house.hass.async_add_executor_job(read_home_folder, folder)
    ((name, defined),) = home.objects.items()
    assert (name, defined.device_class, defined.nature, defined.timed) == (
        "plug (2)",
        "power",
        "machine",
        True,
    )
