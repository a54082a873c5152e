import asyncio
import shutil
from datetime import timedelta
from logging import INFO
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import State, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.template import render_complex
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockModule,
    async_fire_time_changed,
    async_mock_service,
    mock_integration,
    mock_platform,
    mock_restore_cache,
)

from custom_components.habitus.config.texts import async_load_texts
from custom_components.habitus.runtime.signals import SIGNAL_OCCURRED, Occurrence
from tests.shell.house import BED, HOUR, KETTLE, MINUTE, SHOWER, SLEEPING, activity
from tests.shell.yesterday import live_a_day

BLUEPRINTS = Path(__file__).parents[2] / "blueprints"
FAN, AUTOMATION = "fan.bathroom", "automation.blueprint"
FAN_INPUTS = {"activity": "binary_sensor.showering", "fan": FAN}


def automation(name, **inputs):
    blueprint = {"path": f"habitus/{name}.yaml", "input": inputs}
    return {"automation": {"id": "1", "alias": "Blueprint", "use_blueprint": blueprint}}


async def use_blueprint(house, name, **inputs):
    shutil.copytree(BLUEPRINTS, house.hass.config.path("blueprints"))
    assert await async_setup_component(house.hass, "automation", automation(name, **inputs))
    await house.settle()
    assert house.state(AUTOMATION) == "on"


async def notices(house, name, activity_sensor):
    sent = async_mock_service(house.hass, "notify", "send_message")
    await use_blueprint(house, name, activity=activity_sensor, notify=["notify.phone"])
    return sent


async def test_overdue_notice(habit):
    sent = await notices(habit, "overdue_notice", "binary_sensor.tea")
    await habit.wait(6 * HOUR)
    assert [call.data["message"] for call in sent] == ["Tea has not happened by its usual time."]


async def test_the_overdue_notice_also_tells_of_a_dead_sensor(habit):
    sent = await notices(habit, "overdue_notice", "binary_sensor.tea")
    await habit.set(KETTLE, "unavailable")
    await habit.wait(6 * HOUR)
    assert [call.data["message"] for call in sent] == [
        "Tea can no longer be monitored: no signal from kettle."
    ]


async def test_running_long_notice(habit):
    sent = await notices(habit, "running_long_notice", "binary_sensor.tea")
    await habit.use(KETTLE, HOUR)
    assert [call.data["message"] for call in sent] == ["Tea is taking longer than usual."]


async def test_up_at_night_tells_once_a_night_and_not_in_the_morning(house):
    await house.set_up(SLEEPING)
    sent = await notices(house, "up_at_night", "binary_sensor.sleeping")
    await house.wait(15 * HOUR)
    for _ in range(2):
        for _ in range(3):
            await house.use(BED, 2.5 * HOUR, then=0.5 * HOUR)
        await house.wait(15 * HOUR)
    assert [call.data["message"][:-2] for call in sent] == ["Someone got up at 00:3"] * 2


async def test_bedtime_ignores_a_nap(house):
    await house.set_up(SLEEPING)
    locked = async_mock_service(house.hass, "lock", "lock")
    lowered = async_mock_service(house.hass, "climate", "set_temperature")
    devices = {"locks": ["lock.door"], "thermostats": ["climate.hall"], "temperature": 16}
    await use_blueprint(house, "bedtime", activity="binary_sensor.sleeping", **devices)
    await house.use(BED, HOUR, then=14 * HOUR)
    assert locked == lowered == []
    await house.set(BED, "on")
    assert locked[0].data["entity_id"] == ["lock.door"]
    assert lowered[0].data == {"entity_id": ["climate.hall"], "temperature": 16}


@pytest.mark.parametrize(
    ("rose", "reason", "expected"),
    [
        ("03T04:58", "finished", ["Someone got up at 04:58."]),
        ("02T23:58", "manual", ["Someone got up at 23:58."]),
        ("02T22:58", "finished", []),
        ("03T05:00", "finished", []),
        *(("03T02:00", reason, []) for reason in ("unavailable", "edited", "deleted")),
    ],
)
async def test_up_at_night_goes_by_the_rising(house, rose, reason, expected):
    await house.set_up(SLEEPING)
    sent = await notices(house, "up_at_night", "binary_sensor.sleeping")
    end = f"2026-11-{rose}:00+01:00"
    await house.wait_until(dt_util.parse_datetime(end).timestamp() + 10 * MINUTE)
    details = {"name": "Sleeping", "reason": reason, "end": end}
    async_dispatcher_send(house.hass, SIGNAL_OCCURRED, Occurrence.ENDED, "SLEEPING", details, None)
    await house.settle()
    assert [call.data["message"] for call in sent] == expected


async def run_by_hand(house, blocking=True):
    data = {"entity_id": AUTOMATION}
    await house.hass.services.async_call("automation", "trigger", data, blocking=blocking)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("overdue_notice", "Test: Sleeping has not happened by its usual time."),
        ("running_long_notice", "Test: Sleeping is taking longer than usual."),
        ("up_at_night", "Test: Someone got up at 07:00."),
    ],
)
async def test_a_notice_run_by_hand_is_whole_and_marked_as_a_test(house, name, message):
    await house.set_up(SLEEPING)
    sent = await notices(house, name, "binary_sensor.sleeping")
    await run_by_hand(house)
    assert [call.data["message"] for call in sent] == [message]


@pytest.mark.parametrize(
    ("inputs", "locks"),
    [
        ({}, 0),
        ({"locks": ["lock.door"]}, 1),
        ({"locks": ["lock.door"], "thermostats": ["climate.hall"]}, 1),
        ({"locks": [], "thermostats": [], "temperature": 16}, 0),
        ({"locks": None, "thermostats": None, "temperature": None}, 0),
        ({"locks": "", "thermostats": ["climate.hall"], "temperature": ""}, 0),
    ],
)
async def test_bedtime_needs_only_the_activity(house, caplog, inputs, locks):
    await house.set_up(SLEEPING)
    locked = async_mock_service(house.hass, "lock", "lock")
    lowered = async_mock_service(house.hass, "climate", "set_temperature")
    await use_blueprint(house, "bedtime", activity="binary_sensor.sleeping", **inputs)
    await run_by_hand(house)
    assert (len(locked), lowered) == (locks, [])
    assert "ERROR" not in caplog.text


@pytest.fixture
async def bathroom(house):
    def switch(call):
        house.hass.states.async_set(FAN, call.service.removeprefix("turn_"))

    await house.set_up(activity("Showering", SHOWER, end_delay=60))
    await house.set(FAN, "off")
    for service in ("turn_on", "turn_off"):
        house.hass.services.async_register("homeassistant", service, callback(switch))
    return house


async def fan_after(house, *minutes):
    """Settling would wait for the automation's delay, so the clock is moved by hand."""
    seen = []
    for step in (0, *minutes):
        house.freezer.tick(step * MINUTE)
        async_fire_time_changed(house.hass)
        for _ in range(50):
            await asyncio.sleep(0)
        seen.append(house.state(FAN))
    return seen[1:]


async def shower(house):
    await use_blueprint(house, "shower_fan", **FAN_INPUTS)
    await house.use(SHOWER, 5 * MINUTE)
    assert await fan_after(house, 1) == ["on"]


async def reload(house, **inputs):
    config = automation("shower_fan", **FAN_INPUTS, **inputs)
    with patch("homeassistant.config.load_yaml_config_file", return_value=config):
        await house.hass.services.async_call("automation", "reload", blocking=True)


async def test_shower_fan(bathroom):
    await shower(bathroom)
    assert await fan_after(bathroom, 9, 1) == ["on", "off"]


@pytest.mark.parametrize("inputs", [{}, {"run_on": {"hours": 0, "minutes": 10, "seconds": 0}}])
async def test_the_run_on_outlasts_a_reload(bathroom, inputs):
    await shower(bathroom)
    await fan_after(bathroom, 4)
    await reload(bathroom, **inputs)
    assert await fan_after(bathroom, 5, 1.1) == ["on", "off"]


async def test_a_reload_leaves_a_fan_that_someone_else_turned_on(bathroom):
    await shower(bathroom)
    assert await fan_after(bathroom, 11) == ["off"]
    await bathroom.set(FAN, "on")
    await reload(bathroom, run_on={"minutes": 20})
    assert await fan_after(bathroom, 30) == ["on"]


@pytest.mark.parametrize(
    ("minutes_ago", "expected"), [(4, ["on", "off"]), (30, ["off", "off"]), (180, ["on", "on"])]
)
async def test_a_restart_finishes_only_a_recent_run_on(bathroom, minutes_ago, expected):
    hass, ended = bathroom.hass, dt_util.utcnow() - timedelta(minutes=minutes_ago)
    mock_restore_cache(hass, [State(AUTOMATION, "on", {"last_triggered": ended.isoformat()})])
    await bathroom.set(FAN, "unavailable")
    await use_blueprint(bathroom, "shower_fan", **FAN_INPUTS)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await fan_after(bathroom, 1)
    hass.states.async_set(FAN, "on")
    assert await fan_after(bathroom, 4, 1.1) == expected


async def test_the_fan_run_by_hand_runs_on_and_stops(bathroom):
    await use_blueprint(bathroom, "shower_fan", **FAN_INPUTS)
    await run_by_hand(bathroom, blocking=False)
    assert await fan_after(bathroom, 9, 1) == ["on", "off"]


@pytest.fixture
async def phone(house):
    """Return what a phone has been sent. The home has questions, and asks them at 09:00."""
    hass, sent = house.hass, []

    async def notify(hass, config, variables, context):
        sent.append({key: render_complex(config[key], variables) for key in ("message", "data")})

    # The real mobile_app imports the cloud's libraries, so this stands in for its device action.
    fields = {"type": "notify", "title": cv.template, "message": cv.template}
    schema = cv.DEVICE_ACTION_BASE_SCHEMA.extend(fields | {"data": cv.template_complex})
    platform = SimpleNamespace(ACTION_SCHEMA=schema, async_call_action_from_config=notify)
    mock_integration(hass, MockModule("mobile_app"))
    mock_platform(hass, "mobile_app.device_action", platform)
    entry = MockConfigEntry(domain="mobile_app")
    entry.add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("mobile_app", "phone")}
    )
    await live_a_day(house)
    await use_blueprint(house, "daily_questions", phone=device.id)
    yield sent
    await switch(house, "turn_off")


async def switch(house, action):
    data = {"entity_id": AUTOMATION}
    await house.hass.services.async_call("automation", action, data, blocking=True)


async def tap(house, notification, title):
    (button,) = (b for b in notification["data"]["actions"] if b["title"] == title)
    house.hass.bus.async_fire("mobile_app_notification_action", {"action": button["action"]})
    await house.settle()


async def test_each_answer_on_the_phone_brings_the_next_question(house, phone):
    await house.wait(3 * HOUR)
    names = [house.home.name(question.activity) for question in house.home.engine.questions]
    for title in "Yes", "No", "Yes":
        await tap(house, phone[-1], title)
    assert [call["message"].partition(",")[0] for call in phone] == [
        f"Was this {names[0]}",
        f"{names[0]} was confirmed. Was this {names[1]}",
        f"{names[1]} was deleted from the log. Was this {names[2]}",
        f"{names[2]} was confirmed.",
    ]
    assert [made.kind for made in house.home.engine.corrections] == ["confirm", "delete", "confirm"]
    await house.wait(24 * HOUR)
    assert len(phone) == 4


async def test_a_notification_outlasts_a_restart_and_a_second_tap(house, phone):
    await house.wait(3 * HOUR)
    await house.restart()
    await switch(house, "turn_off")
    await switch(house, "turn_on")
    await tap(house, phone[0], "Yes")
    await tap(house, phone[0], "No")
    assert [made.kind for made in house.home.engine.corrections] == ["confirm"]
    assert phone[-1]["message"].startswith("That question has already been answered")


async def test_an_ignored_question_and_other_buttons_bring_nothing(house, phone, caplog):
    await run_by_hand(house)
    ours = phone[0]["data"]["actions"][0]["action"]
    for data in {}, {"action": 1}, {"action": ours.replace(":", ":x", 1)}, {"action": ours + "!"}:
        house.hass.bus.async_fire("mobile_app_notification_action", data)
    await house.wait(HOUR)
    assert (len(phone), house.home.engine.corrections) == (1, ())
    assert not [record for record in caplog.get_records("call") if record.levelno > INFO]


async def test_the_phone_is_asked_in_the_homes_language(house, phone):
    house.hass.config.language = "de"
    await async_load_texts(house.hass)
    await run_by_hand(house)
    assert "gestern" in phone[0]["message"]
    await tap(house, phone[0], "Nein")
    assert [made.kind for made in house.home.engine.corrections] == ["delete"]
