"""Looking after someone: the entities, the triggers, the actions and users' blueprints."""

import shutil
from pathlib import Path

import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_capture_events,
    async_mock_service,
)

from custom_components.habitus.core.formats.home import read_home_folder
from custom_components.habitus.core.model import Usage
from tests.shell.house import DAY, HOUR, KETTLE, MINUTE, TEA, activity, suggested
from tests.shell.phones import (
    DOOR,
    MOTION,
    SENSOR,
    furnish,
    move,
    sidebar_texts,
    until,
    until_notice,
)

# Habitus shipped it before it told people itself.
BLUEPRINT = Path(__file__).parent / "users_copies/look_after_someone.yaml"
LAST = "sensor.habitus_last_activity"


@pytest.fixture
async def furnished(house):
    furnish(house)
    return house


@pytest.fixture
async def looked_after(furnished, tmp_path):
    """A home with nothing defined but a late tea, whose blueprint tells a phone."""
    house, hass = furnished, furnished.hass
    await house.set_up(activity("Tea", KETTLE, expected_by="20:00"))
    app = MockConfigEntry(domain="mobile_app")
    app.add_to_hass(hass)
    phone = dr.async_get(hass).async_get_or_create(
        config_entry_id=app.entry_id, identifiers={("mobile_app", "1")}, name="Ada's phone"
    )
    house.sent = async_mock_service(hass, "notify", "mobile_app_ada_s_phone")
    shutil.copytree(BLUEPRINT.parent, tmp_path / "blueprints/automation/habitus")
    inputs = {"phones": ["gone", phone.id], "doors": [DOOR], "activities": ["binary_sensor.tea"]}
    used = {"path": f"habitus/{BLUEPRINT.name}", "input": inputs}
    assert await async_setup_component(hass, "persistent_notification", {})
    assert await async_setup_component(hass, "automation", {"automation": {"use_blueprint": used}})
    await house.wait(2 * MINUTE)
    await move(house)
    yield house
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


def said(house):
    messages = [" ".join(call.data["message"].split()) for call in house.sent]
    house.sent.clear()
    return messages


async def tap(house, action):
    house.hass.bus.async_fire("mobile_app_notification_action", {"action": action})
    await house.settle()


async def pass_minutes(house, minutes):
    for _ in range(minutes // 5):
        await house.wait(5 * MINUTE)


STILL = (
    "There has been no sign of life for longer than usual. "
    "The last sign was at 07:02 on Mon 2 Nov: Bath*room*."
)


@pytest.mark.parametrize("stop", ["restart", "kill"])
async def test_from_a_notice_through_reminders_to_the_all_clear(looked_after, stop):
    house = looked_after
    await until_notice(house)
    assert [button["title"] for button in house.sent[0].data["data"]["actions"]] == [
        "I will see to it",
        "False alarm",
    ]
    assert (house.state(SENSOR), said(house)) == ("on", [STILL])
    (shown,) = house.hass.data["persistent_notification"].values()
    assert r"Bath\*room\*" in shown["message"]

    await (house.restart() if stop == "restart" else house.kill())
    await (house.settle() if stop == "restart" else house.boot())
    await pass_minutes(house, 35)
    assert (house.state(SENSOR), said(house)) == ("on", [f"Reminder: {STILL}"] * 2)

    await tap(house, "HABITUS_ACKNOWLEDGE")
    await tap(house, "HABITUS_ACKNOWLEDGE")
    await house.restart()
    await pass_minutes(house, 35)
    assert (house.state(SENSOR), said(house)) == ("on", ["Someone has acknowledged the notice."])

    await move(house)
    (all_clear,) = said(house)
    assert all_clear.startswith("There is a sign of life again: Bath*room*, at ")
    assert (house.state(SENSOR), house.attributes(SENSOR)["acknowledged"]) == ("off", False)


async def test_a_false_alarm_ends_the_notice_without_an_all_clear(looked_after):
    house = looked_after
    await until_notice(house)
    await tap(house, "HABITUS_FALSE_ALARM")
    await move(house)
    assert (house.state(SENSOR), said(house)) == (
        "off",
        [STILL, "Someone says that it was a false alarm."],
    )


async def test_a_late_activity_a_door_at_night_and_a_night_out(looked_after):
    house = looked_after
    for _ in range(16):
        await house.wait(HOUR)
        await move(house)
    assert said(house) == ["Tea has not happened in time."]
    await move(house, DOOR)
    assert (said(house), house.attributes(SENSOR)["status"]) == (
        ["front door was opened at 23:10."],
        "out",
    )
    await until(house, lambda: house.attributes(SENSOR)["status"] == "out_all_night")
    assert said(house)[0].startswith("Nobody has come home tonight. The last sign was at 23:10")
    assert house.state(SENSOR) == "on"


async def test_the_triggers_of_a_silence_and_their_data(furnished):
    house, names = furnished, ("check_in", "no_sign_of_life", "door_opened", "life_resumed")
    await house.wait(2 * HOUR)
    await house.set_up()
    data = {key: f"{{{{ trigger.{key} | default }}}}" for key in ("platform", "unwatched", "door")}
    config = {
        "triggers": [{"trigger": f"habitus.{name}"} for name in (*names, "not_back")],
        "actions": {"event": "ran", "event_data": data},
        "mode": "parallel",
    }
    assert await async_setup_component(house.hass, "automation", {"automation": config})
    ran = async_capture_events(house.hass, "ran")
    await move(house)
    await until(house, lambda: ran)
    assert house.state(SENSOR) == "off"
    await until_notice(house)
    for entity_id in DOOR, MOTION, DOOR:
        await house.wait(10 * MINUTE)
        await move(house, entity_id)
    await until_notice(house)
    assert house.attributes(SENSOR)["status"] == "not_back"
    told = [tuple(event.data.values()) for event in ran]
    assert [*told[:4], told[-1]] == [
        ("habitus.check_in", False, ""),
        ("habitus.no_sign_of_life", False, ""),
        ("habitus.door_opened", "", "front door"),
        ("habitus.life_resumed", "", "front door"),
        ("habitus.not_back", False, ""),
    ]


async def test_sensors_that_are_all_dead_are_unknown_and_told_of(looked_after):
    house = looked_after
    for entity_id in MOTION, DOOR, KETTLE:
        await house.set(entity_id, "unavailable")
    assert house.state(SENSOR) == "unknown"
    await house.wait(8 * HOUR)
    (quiet,) = (message for message in said(house) if "gone quiet" in message)
    assert all(name in quiet for name in ("motion 3", "front door", "kettle"))


async def test_the_blueprint_needs_no_input_and_can_be_tried_by_hand(furnished, tmp_path):
    hass = furnished.hass
    await furnished.set_up()
    shutil.copytree(BLUEPRINT.parent, tmp_path / "blueprints/automation/habitus")
    assert await async_setup_component(hass, "persistent_notification", {})
    config = {"automation": {"use_blueprint": {"path": f"habitus/{BLUEPRINT.name}"}}}
    assert await async_setup_component(hass, "automation", config)
    await hass.services.async_call("automation", "trigger", {"entity_id": "all"}, blocking=True)
    (shown,) = hass.data["persistent_notification"].values()
    assert shown["message"].startswith("Test:")
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


async def test_the_last_activity_spares_the_recorder_and_ends_up_exact(furnished):
    house, shown = furnished, set()
    await house.set_up()
    assert (house.state(SENSOR), house.state(LAST)) == ("off", "unknown")
    for _ in range(8):
        await move(house)
        shown.add(house.state(LAST))
        await house.wait(30)
    assert len(shown) == 2
    await house.wait(5 * MINUTE)
    assert house.state(LAST) == "2026-11-02T06:07:00+00:00"
    assert house.attributes(LAST)["place"] == "Bath*room*"


async def test_with_a_recorded_past_it_has_learned_its_limits_at_once(recorder_mock, furnished):
    house = furnished
    for _ in range(4 * 24 * 2):
        await move(house)
        await house.wait(29.5 * MINUTE)
    await house.set_up()
    assert house.state(LAST) == "2026-11-06T05:30:00+00:00"
    await move(house)
    await house.wait(2 * HOUR)
    assert house.state(SENSOR) == "on"


async def test_only_indoor_sensors_of_the_house_itself_are_watched(furnished):
    house, hass, other = furnished, furnished.hass, MockConfigEntry(domain="test")
    other.add_to_hass(hass)
    car = dr.async_get(hass).async_get_or_create(
        config_entry_id=other.entry_id, identifiers={("test", "car")}
    )
    house.register("device_tracker.car", "home", device_id=car.id, config_entry=other)
    house.register(
        "binary_sensor.boot", original_device_class="door", device_id=car.id, config_entry=other
    )
    house.register("binary_sensor.bewegung_garten", original_device_class="motion")
    house.register("binary_sensor.leak", original_device_class="moisture")
    cat = house.register("binary_sensor.cat_flap", original_device_class="door")
    await house.set("light.timer", "off")
    await house.set_up(activity("Evening", "light.timer"), options={"ignored": [cat.id]})
    house.register("binary_sensor.added_later", original_device_class="occupancy")
    await house.wait(10)

    sensors = house.home.engine.witnesses
    bodily, exits = (set(map(house.home.name, keys)) for keys in (sensors.bodily, sensors.exits))
    assert (bodily, exits) == ({"motion 3", "front door", "added later"}, {"front door"})
    er.async_get(hass).async_remove(MOTION)
    hass.states.async_remove(MOTION)
    await house.wait(2 * DAY)
    assert house.issues == []


async def test_with_no_sensor_that_needs_a_person_it_is_unknown(house):
    await house.set("light.timer", "off")
    await house.set_up(activity("Evening", "light.timer"))
    await house.wait(2 * DAY)
    assert house.state(SENSOR) == "unknown"
    with pytest.raises(ServiceValidationError, match="no notice"):
        await house.call("acknowledge")


async def test_the_settings_are_stored_shown_again_and_used(furnished):
    house, flows = furnished, furnished.hass.config_entries.options
    await house.set("schedule.carer", "on")
    await house.set_up(TEA)
    care = {
        "sensitivity": "high",
        "visiting_hours": "schedule.carer",
        "exits": [MOTION],
        "ignored": [DOOR],
    }
    form = await flows.async_init(house.entry.entry_id)
    both = await flows.async_configure(
        form["flow_id"], {"keep_days": 99, "care": care | {"exits": [DOOR]}}
    )
    assert both["errors"] == {"base": "not_an_exit"}
    await flows.async_configure(form["flow_id"], {"keep_days": 99, "care": care})
    await house.settle()
    assert suggested(await flows.async_init(house.entry.entry_id))["care"] == care
    assert [house.home.name(key) for key in house.home.engine.witnesses.exits] == ["motion 3"]

    await house.use(KETTLE, 2 * MINUTE, then=HOUR)
    (episode,) = (await house.call("get_log", response=True))["episodes"]
    assert (episode["visitor"], episode["person"], house.state("sensor.tea_count_today")) == (
        True,
        None,
        "0",
    )


@pytest.mark.parametrize("erasure", ["forget", "delete"])
async def test_a_trend_is_told_summarised_and_taken_back(house, erasure):
    await house.set_up(TEA, options={"name": "Mum"})
    assert "too few days" in (await house.call("get_trends", response=True))["summary"]
    told = await house.automate({"trigger": "habitus.trend_found"})
    engine, start = house.home.engine, house.now
    # Fed straight to the engine, as a month of states and trainings would take long.
    for day, cups in enumerate([3] * 18 + [1] * 8):
        for moment in (start + day * DAY + cup * 4 * HOUR for cup in range(cups)):
            engine.observe(moment, KETTLE, Usage.IN_USE)
            engine.observe(moment + 2 * MINUTE, KETTLE, Usage.IDLE)
    engine.advance(start + 26 * DAY)
    await house.set_clock(engine.now)
    await house.wait(MINUTE)
    found = await house.call("get_trends", response=True)
    assert len(told) == 1
    changed = "Something has changed. Tea less often: once a day in the last 7 days"
    assert any(shown.startswith(changed) for shown in sidebar_texts(house))
    assert found["summary"].splitlines() == [
        "Something has changed.",
        (
            "Tea less often: once a day in the last 7 days, "
            "but 3 times a day in the four weeks before."
        ),
    ]
    assert found["changes"][0]["before"] == found["trends"][0]["before"] == 2.9
    assert found["trends"][0]["weeks"][-3:] == [3, 2.7, 1]
    assert [day["kind"] for day in found["days"]].count("counted") == 25

    if erasure == "forget":
        await house.call("forget", everything=True)
    else:
        house.hass.config_entries.async_remove_subentry(house.entry, "TEA")
        await house.settle()
    assert not any(shown.startswith(changed) for shown in sidebar_texts(house))


async def test_an_export_describes_a_watched_sensor_and_tells_it_apart(furnished):
    house = furnished
    await house.set_up(activity("Front door", KETTLE))
    await house.wait(2 * MINUTE)
    await move(house, DOOR)
    await house.use(KETTLE, 4 * MINUTE, then=HOUR)
    folder = Path((await house.call("export", response=True))["folder"])
    home = await house.hass.async_add_executor_job(read_home_folder, folder)
    assert home.objects["front door (2)"].device_class == "door"
