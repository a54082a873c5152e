import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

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
    trigger,
)

TEA_SENSOR = "binary_sensor.tea"


async def test_started_and_ended_fire_once_and_only_for_their_target(house):
    await house.set_up(TEA, SLEEPING)
    ran = await house.automate(
        *(trigger(f"activity_{e}", TEA_SENSOR) for e in ("started", "ended"))
    )
    await house.use(BED, HOUR)
    await house.set(KETTLE, "on")
    await house.wait(MINUTE)
    await house.restart()
    await house.use(KETTLE, MINUTE, then=HOUR)
    assert [event.data["platform"] for event in ran] == [
        "habitus.activity_started",
        "habitus.activity_ended",
    ]
    assert ran[1].data["name"] == "Tea"
    assert 120 <= ran[1].data["duration"] <= 180


async def test_a_trigger_can_target_an_activitys_device(house):
    await house.set_up(TEA, SLEEPING)
    device_id = er.async_get(house.hass).async_get(TEA_SENSOR).device_id
    ran = await house.automate(
        {"trigger": "habitus.activity_started", "target": {"device_id": device_id}}
    )
    await house.set(BED, "on")
    await house.set(KETTLE, "on")
    assert [event.data["name"] for event in ran] == ["Tea"]


async def test_an_end_that_fell_in_a_restart_is_told_afterwards(house):
    await house.set_up(TEA)
    ran = await house.automate(trigger("activity_ended", TEA_SENSOR))
    await house.use(KETTLE, MINUTE)
    await house.unload()
    await house.wait(5 * MINUTE)
    await house.load()
    assert len(ran) == 1


async def test_object_used_follows_an_area(house):
    hass = house.hass
    await house.set(KETTLE, "off")
    await house.set_up(
        subentry("object", "Pot", entity=KETTLE, states=["on"]), activity("Tea", "POT")
    )
    area = ar.async_get(hass).async_create("Kitchen")
    pot = er.async_get(hass).async_get("binary_sensor.pot")
    dr.async_get(hass).async_update_device(pot.device_id, area_id=area.id)
    ran = await house.automate({"trigger": "habitus.object_used", "target": {"area_id": area.id}})
    await house.set(KETTLE, "on")
    await house.set(KETTLE, "unavailable")
    await house.set(KETTLE, "on")
    assert [event.data["name"] for event in ran] == ["Pot"]


@pytest.mark.parametrize(
    ("condition", "expected"),
    [("activity_in_progress", [0, 1, 0, 0]), ("activity_done_today", [0, 0, 1, 0])],
)
async def test_conditions(house, condition, expected):
    await house.set_up(TEA)
    test = {
        "condition": f"habitus.{condition}",
        "target": {"entity_id": [TEA_SENSOR, "binary_sensor.x"]},
    }
    ran = await house.automate({"trigger": "event", "event_type": "ask"}, conditions=[test])
    await house.set("binary_sensor.x", "on")
    passed = []
    for state, seconds in (("off", 0), ("on", MINUTE), ("off", HOUR), ("off", DAY)):
        await house.set(KETTLE, state)
        await house.wait(seconds)
        house.hass.bus.async_fire("ask")
        await house.settle()
        passed.append(len(ran))
        ran.clear()
    assert passed == expected


async def test_expected_soon_and_overdue_fire_once_for_a_missed_habit(habit):
    soon = trigger("activity_expected_soon", TEA_SENSOR, lead_time={"minutes": 20})
    ran = await habit.automate(soon, trigger("activity_overdue", TEA_SENSOR))
    await habit.wait(39 * MINUTE)
    assert ran == []
    await habit.wait(2 * MINUTE)
    assert [event.data["platform"] for event in ran] == ["habitus.activity_expected_soon"]
    await habit.restart()
    await habit.wait(5 * HOUR)
    assert habit.state("sensor.tea_routine") == "overdue"
    await habit.restart()
    await habit.wait(5 * HOUR)
    assert [event.data["platform"] for event in ran][1:] == ["habitus.activity_overdue"]


async def test_running_long_fires_once(habit):
    ran = await habit.automate(trigger("activity_running_long", TEA_SENSOR))
    await habit.wait(HOUR)
    await habit.use(KETTLE, HOUR)
    assert len(ran) == 1


@pytest.mark.parametrize("excuse", ["away", "paused", "unavailable", "stopped"])
async def test_nothing_is_overdue_with_an_excuse(habit, excuse):
    ran = await habit.automate(
        trigger("activity_overdue", TEA_SENSOR), trigger("activity_expected_soon", TEA_SENSOR)
    )
    if excuse == "away":
        await habit.set("person.resident", "not_home")
    elif excuse == "paused":
        switch = {"entity_id": "switch.habitus_learning"}
        await habit.hass.services.async_call("switch", "turn_off", switch, True)
    elif excuse == "unavailable":
        await habit.set(KETTLE, "unavailable")
    else:
        await habit.unload()
        await habit.wait(5 * HOUR)
        await habit.load()
    await habit.wait(5 * HOUR)
    assert ran == []
