import time
from datetime import timedelta

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, TEA, activity, subentry


async def test_an_activity_starts_at_once_and_ends_after_its_delay(house):
    await house.set_up(TEA)
    assert house.state("binary_sensor.tea") == "off"
    assert house.state("sensor.habitus_current_activity") == "none"
    assert house.state("sensor.habitus_next_activity") == "unknown"

    await house.set(KETTLE, "on")
    assert house.state("binary_sensor.tea") == "on"
    assert house.state("sensor.habitus_current_activity") == "Tea"

    await house.wait(3 * MINUTE)
    await house.set(KETTLE, "off")
    await house.wait(59)
    assert house.state("binary_sensor.tea") == "on"
    await house.wait(1)
    assert house.state("binary_sensor.tea") == "off"
    assert house.state("sensor.tea_count_today") == "1"
    assert 3 <= float(house.state("sensor.tea_duration_today")) <= 4
    assert house.state("sensor.tea_last_done").startswith("2026-11-02T06:0")


async def test_the_current_activity_lists_all_in_progress_latest_first(house):
    await house.set_up(TEA, SLEEPING)
    await house.use(BED, MINUTE)
    await house.set(BED, "on")
    await house.set(KETTLE, "on")
    assert house.state("sensor.habitus_current_activity") == "Tea"
    assert house.attributes("sensor.habitus_current_activity")["in_progress"] == ["Tea", "Sleeping"]


async def test_todays_totals_reset_at_local_midnight(house):
    await house.set_up(TEA)
    await house.use(KETTLE, MINUTE, then=16 * HOUR)
    assert house.state("sensor.tea_count_today") == "1"
    await house.wait(HOUR)
    assert house.state("sensor.tea_count_today") == "0"
    assert house.attributes("sensor.tea_count_today")["last_reset"] == "2026-11-02T23:00:00+00:00"
    assert house.state("sensor.tea_last_done").startswith("2026-11-02")


@pytest.mark.parametrize(
    ("entity_id", "idle", "in_use", "attributes"),
    [
        ("switch.iron", "off", "on", {}),
        ("light.lamp", "off", "on", {}),
        ("input_boolean.flag", "off", "on", {}),
        ("cover.garage", "closed", "opening", {"device_class": "garage"}),
        ("cover.blind", "open", "closed", {"device_class": "blind"}),
        ("lock.door", "locked", "unlocked", {}),
        ("media_player.tv", "idle", "playing", {}),
        ("sensor.plug", "1.5", "1800", {"unit_of_measurement": "W"}),
        ("sensor.oven", "0.002", "2.1", {"unit_of_measurement": "kW"}),
    ],
)
async def test_ordinary_entities_need_no_rule(house, entity_id, idle, in_use, attributes):
    await house.set(entity_id, idle, **attributes)
    await house.set_up(activity("Busy", entity_id))
    assert house.state("binary_sensor.busy") == "off"
    await house.set(entity_id, in_use, **attributes)
    assert house.state("binary_sensor.busy") == "on"


@pytest.mark.parametrize("entity_id", ["event.button", "tag.pill_box"])
async def test_a_scan_is_a_use_but_a_restored_one_is_not(house, entity_id):
    await house.set(entity_id, "unavailable")
    await house.set_up(activity("Medicine", entity_id, end_delay=30))
    await house.set(entity_id, (dt_util.utcnow() - timedelta(hours=9)).isoformat())
    assert house.state("binary_sensor.medicine") == "off"
    await house.set(entity_id, dt_util.utcnow().isoformat())
    assert house.state("binary_sensor.medicine") == "on"
    await house.wait(30)
    assert house.state("binary_sensor.medicine") == "off"


async def test_a_dead_source_is_unknown_and_not_idle(house):
    await house.set("sensor.washer", "0", unit_of_measurement="W")
    washer = subentry("object", "Washer", entity="sensor.washer", above=50.0)
    await house.set_up(washer, activity("Laundry", "WASHER"))
    await house.set("sensor.washer", "30")
    assert house.state("binary_sensor.washer") == "off"
    await house.set("sensor.washer", "unavailable")
    assert house.state("binary_sensor.washer") == "unavailable"
    assert house.state("binary_sensor.laundry") == "unknown"
    await house.set("sensor.washer", "2")
    assert house.state("binary_sensor.laundry") == "off"
    await house.set("sensor.washer", "51")
    assert house.state("binary_sensor.washer") == house.state("binary_sensor.laundry") == "on"


async def test_use_within_an_episode_writes_no_state(house):
    await house.set_up(TEA)
    await house.set(KETTLE, "on")
    written = async_capture_events(house.hass, "state_changed")
    for _ in range(20):
        await house.use(KETTLE, 1, then=1)
    assert {event.data["entity_id"] for event in written} == {KETTLE}


async def test_the_next_activity_is_learned_in_a_few_days(house):
    await house.set_up(TEA, SLEEPING, activity("Showering", "binary_sensor.shower", end_delay=60))
    for _ in range(4):
        morning = time.time()
        await house.use("binary_sensor.shower", 8 * MINUTE, then=10 * MINUTE)
        await house.use(KETTLE, 3 * MINUTE, then=15 * HOUR)
        await house.use(BED, 8 * HOUR)
        await house.wait_until(morning + DAY)
    await house.set("binary_sensor.shower", "on")
    attributes = house.attributes("sensor.habitus_next_activity")
    assert house.state("sensor.habitus_next_activity") == "Tea"
    assert attributes["probability"] > attributes["runners_up"][0]["probability"]
    assert attributes["expected_start"].startswith("2026-11-06T07:")
    assert int(house.state("sensor.habitus_prediction_hit_rate")) > 50


async def test_renames_lose_nothing(house):
    hass, kettle = house.hass, house.register(KETTLE)
    await house.set_up(activity("Tea", kettle.id, end_delay=60))
    await house.use(KETTLE, MINUTE, then=HOUR)

    er.async_get(hass).async_update_entity(KETTLE, new_entity_id="binary_sensor.boiler")
    hass.config_entries.async_update_subentry(
        house.entry, house.subentry_named("Tea"), title="Brew"
    )
    await house.set("binary_sensor.boiler", "off")
    await house.use("binary_sensor.boiler", MINUTE, then=HOUR)

    assert [row[0] for row in await house.log()] == ["Brew", "Brew"]
    assert house.attributes("sensor.habitus_current_activity")["options"] == ["none", "Brew"]
    device_id = er.async_get(hass).async_get("binary_sensor.tea").device_id
    assert dr.async_get(hass).async_get(device_id).name == "Brew"
    assert house.issues == []


async def test_deleting_an_activity_in_mid_episode_leaves_the_rest_alone(house):
    await house.set_up(TEA, SLEEPING)
    await house.set(BED, "on")
    await house.set(KETTLE, "on")
    written = async_capture_events(house.hass, "state_changed")
    house.hass.config_entries.async_remove_subentry(house.entry, "TEA")
    await house.settle()
    assert house.hass.states.get("binary_sensor.tea") is None
    assert house.state("sensor.habitus_current_activity") == "Sleeping"
    assert "binary_sensor.sleeping" not in {event.data["entity_id"] for event in written}
    assert await house.log() == []


async def test_the_learning_switch_survives_a_restart_and_needs_an_administrator(
    house, hass_admin_user
):
    hass, switch = house.hass, {"entity_id": "switch.habitus_learning"}
    await house.set_up(TEA)
    resident = await hass.auth.async_create_user("Resident", group_ids=["system-users"])
    with pytest.raises(Unauthorized):
        await hass.services.async_call("switch", "turn_off", switch, True, Context(resident.id))
    await hass.services.async_call("switch", "turn_off", switch, True, Context(hass_admin_user.id))
    await house.restart()
    assert house.state("switch.habitus_learning") == "off"
    await hass.services.async_call("switch", "turn_on", switch, True)
    assert house.state("switch.habitus_learning") == "on"


async def test_the_calendar_shows_finished_episodes(house):
    await house.set_up(TEA, SLEEPING)
    await house.use(KETTLE, 5 * MINUTE, then=HOUR)
    await house.set(BED, "on")
    data = {
        "entity_id": "calendar.habitus_log",
        "start_date_time": "2026-11-02 00:00",
        "duration": DAY,
    }
    found = await house.hass.services.async_call(
        "calendar", "get_events", data, True, return_response=True
    )
    (event,) = found["calendar.habitus_log"]["events"]
    assert event["summary"] == "Tea"
    assert event["start"] == "2026-11-02T07:00:00+01:00"
