"""A dialog says what happened."""

import asyncio

import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir

from tests.shell.house import (
    BED,
    DAY,
    HOUR,
    KETTLE,
    MINUTE,
    SLEEPING,
    TEA,
    activity,
    subentry,
    tagged,
)
from tests.shell.test_repairs import REMOVE, REPLACE, fix

PLUG, TEA_SENSOR = "sensor.plug", "binary_sensor.tea"


async def watts(house, value, seconds):
    await house.set(PLUG, str(value), unit_of_measurement="W", device_class="power")
    await house.wait(seconds)


async def to_the_hour(house):
    """An appliance's use ends after a short wait, which it learns."""
    return [(name, start[:8], end[:8]) for name, start, end in await house.whole_log()]


@pytest.mark.parametrize("watching_now", [False, True])
@pytest.mark.parametrize("has_object", [False, True])
async def test_a_corrected_limit_reaches_the_activity_and_mends_its_past(
    recorder_mock, house, has_object, watching_now
):
    await watts(house, 15, 1)
    own = [subentry("object", "TV", entity=PLUG, above=10.0)] * has_object
    await house.set_up(*own, activity("Watching", "TV" if has_object else PLUG, end_delay=60))
    for _ in range(7):
        # Under the wrong limit it is unplugged twice a day, or it would be taken for stuck.
        low = 0 if has_object else 15
        for value, hours in (15, 6), (low, 1), (15, 5), (90, 1), (15, 5), (low, 1), (15, 5):
            await watts(house, value, hours * HOUR)
    await watts(house, 90 if watching_now else 15, HOUR)
    told = await house.listen("watching", to=["started", "ended"])

    form = await house.start_flow("object", "TV" if has_object else None)
    await house.submit(await house.submit(form, name="TV", entity=PLUG), above=50)
    evenings = [("Watching", f"11-0{day}T19", f"11-0{day}T20") for day in range(2, 9)]
    # With no limit typed, it had found the standby for itself.
    assert told == (["watching ended edited"] if has_object and not watching_now else [])
    assert await to_the_hour(house) == evenings

    await watts(house, 90 if watching_now else 15, HOUR)
    await watts(house, 15, DAY)
    last = [("Watching", "11-09T07", "11-09T09")] * watching_now
    assert (await to_the_hour(house), house.state("binary_sensor.watching")) == (
        evenings + last,
        "off",
    )


async def test_a_corrected_limit_frees_an_object_that_it_had_made_seem_stuck(recorder_mock, house):
    await watts(house, 15, 1)
    await house.set_up(
        subentry("object", "TV", entity=PLUG, above=10.0), activity("Watching", "TV")
    )
    await watts(house, 15, DAY)
    await watts(house, 90, HOUR)
    assert (house.issues, house.state("binary_sensor.watching")) == (
        ["distrusted_stuck"],
        "unknown",
    )
    form = await house.start_flow("object", "TV")
    await house.submit(await house.submit(form, name="TV", entity=PLUG), above=50)
    assert (house.issues, house.state("binary_sensor.watching")) == ([], "on")


async def test_a_changed_rule_keeps_what_the_recorder_no_longer_has(house):
    await watts(house, 0, 1)
    await house.set_up(
        subentry("object", "TV", entity=PLUG, above=10.0), activity("Watching", "TV")
    )
    await watts(house, 30, HOUR)
    await watts(house, 0, HOUR)
    before = await house.whole_log()
    await house.submit(
        await house.submit(await house.start_flow("object", "TV"), name="TV", entity=PLUG), above=50
    )
    await house.wait(2 * DAY)
    assert (await house.whole_log(), len(before)) == (before, 1)


@pytest.mark.parametrize(
    ("rule", "state", "attributes"),
    [
        ({"above": 5.0, "unit": "W"}, ("switch.new", "off"), {}),
        ({"above": 5.0, "unit": "W"}, ("sensor.new", "3"), {"unit_of_measurement": "kWh"}),
        ({"states": ["playing"]}, ("switch.new", "off"), {}),
        ({"states": ["on"]}, ("sensor.new", "3"), {"unit_of_measurement": "W"}),
        ({"states": ["on"]}, ("lock.new", "locked"), {}),
    ],
)
async def test_a_repair_refuses_an_entity_that_the_rule_cannot_read(house, rule, state, attributes):
    await house.set_up(subentry("object", "TV", entity="sensor.old", **rule))
    await house.set(*state, **attributes)
    await house.wait(2 * MINUTE)
    assert (await fix(house, REPLACE, {"entity": state[0]}))["errors"] == {
        "base": "rule_does_not_fit"
    }


@pytest.fixture
async def bereft(house):
    kettle = house.register(KETTLE)
    await house.set_up(
        activity("Tea", kettle.id, end_delay=60), activity("Nightcap", BED, kettle.id)
    )
    await house.wait(2 * MINUTE)
    er.async_get(house.hass).async_remove(KETTLE)
    house.hass.states.async_remove(KETTLE)
    await house.settle()
    return house


async def test_a_repair_names_what_was_lost_and_what_would_be_left_empty(bereft):
    (issue,) = ir.async_get(bereft.hass).issues.values()
    assert issue.translation_placeholders["entity"] == "kettle"
    assert (await fix(bereft, REMOVE))["description_placeholders"] == {"names": "Tea"}


async def test_a_deleted_object_is_called_by_its_name(house):
    await house.set_up(tagged("Mug", "00ff"), activity("Tea", KETTLE, "MUG"))
    house.hass.config_entries.async_remove_subentry(house.entry, "MUG")
    await house.restart()
    await house.wait(2 * MINUTE)
    (issue,) = ir.async_get(house.hass).issues.values()
    assert issue.translation_placeholders["entity"] == house.home.name("MUG") == "Mug"


async def test_a_new_device_that_is_renamed_onto_the_lost_id_is_followed(bereft):
    bereft.register("binary_sensor.new")
    await bereft.settle()
    er.async_get(bereft.hass).async_update_entity("binary_sensor.new", new_entity_id=KETTLE)
    await bereft.set(KETTLE, "on")
    assert (bereft.issues, bereft.state(TEA_SENSOR)) == ([], "on")


async def test_renaming_the_device_renames_the_activity_and_the_other_way_round(house):
    await house.set_up(TEA, SLEEPING)
    await house.use(KETTLE, MINUTE, then=HOUR)
    devices, device_id = (
        dr.async_get(house.hass),
        er.async_get(house.hass).async_get(TEA_SENSOR).device_id,
    )
    for given, shown in ("Brew", "Brew"), ("Sleeping", "Brew"):
        devices.async_update_device(device_id, name_by_user=given)
        await house.settle()
        assert (await house.log())[0][0] == shown
    await house.edit("TEA", name="Cuppa", objects=[KETTLE])
    assert house.attributes(TEA_SENSOR)["friendly_name"] == "Cuppa"


async def test_an_activity_built_on_another_previews_and_gets_all_its_episodes(
    recorder_mock, house
):
    await house.set(KETTLE, "off")
    for _ in range(8):
        await house.wait(DAY - 300)
        await house.use(KETTLE, 300)
    await house.wait(HOUR)
    await house.set_up(TEA)
    shown = await house.edit(None, name="Break", objects=[TEA_SENSOR])
    assert (shown["count"], [row[0] for row in await house.whole_log()].count("Break")) == ("8", 8)


@pytest.fixture
async def morning(house):
    await house.set_up(TEA, SLEEPING)
    for _ in range(2):
        await house.use(KETTLE, 10 * MINUTE, then=50 * MINUTE)
    return house


CORRECTIONS = [
    ("delete_episode", {"at": "2026-11-02 08:05"}),
    ("trim_episode", {"start": "2026-11-02 08:04"}),
    ("add_episode", {"start": "2026-11-02 07:30", "end": "2026-11-02 07:40"}),
    (
        "relabel_episode",
        {
            "at": "2026-11-02 08:05",
            "new_activity": "binary_sensor.sleeping",
            "end": "2026-11-02 08:30",
        },
    ),
]


@pytest.mark.parametrize("day_confirmed", [False, True])
@pytest.mark.parametrize(("action", "data"), CORRECTIONS)
async def test_one_undo_restores_everything_also_under_a_confirmed_day(
    morning, action, data, day_confirmed
):
    before = await morning.whole_log()
    made = await morning.call(action, response=True, activity=TEA_SENSOR, **data)
    if day_confirmed:
        await morning.call("confirm_day", date="2026-11-02")
    assert await morning.whole_log() != before
    await morning.call("undo_correction", **made)
    assert await morning.whole_log() == before


async def test_a_correction_that_a_later_one_rests_on_is_not_said_to_be_undone(morning):
    first = await morning.call(
        "trim_episode", response=True, activity=TEA_SENSOR, start="2026-11-02 08:02"
    )
    await morning.call("trim_episode", activity=TEA_SENSOR, start="2026-11-02 08:04")
    with pytest.raises(ServiceValidationError, match="Undo the later"):
        await morning.call("undo_correction", **first)


@pytest.mark.parametrize(
    ("action", "data"),
    [
        *((action, {"activity": TEA_SENSOR, **data}) for action, data in CORRECTIONS),
        ("confirm_episode", {"activity": TEA_SENSOR}),
        ("confirm_day", {"date": "2026-11-02"}),
    ],
)
async def test_a_double_click_is_one_correction(morning, action, data):
    before = await morning.log()
    clicks = (morning.hass.services.async_call("habitus", action, data, True) for _ in range(2))
    await asyncio.gather(*clicks, return_exceptions=True)
    assert await morning.log() != before
    await morning.call("undo_correction")
    assert (await morning.log(), morning.home.engine.corrections) == (before, ())


async def test_an_added_object_can_be_taken_out_again(morning):
    before = dict(morning.subentry_named("Tea").data)
    await morning.call("add_object", activity=TEA_SENSOR, object=BED)
    await morning.call("remove_object", activity=TEA_SENSOR, object=BED)
    assert morning.subentry_named("Tea").data == before
