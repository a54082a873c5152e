"""A trigger tells of something that happened in the home, never of what befell Habitus."""

import pytest
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.shell.disk import write_rows
from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, TEA, activity, trigger

WASHER, LAMP, DOOR = "binary_sensor.washer", "light.lamp", "binary_sensor.door"
OUT = activity("Out", DOOR, until_next=True)


@pytest.fixture
async def asleep(recorder_mock, house):
    """In bed since 07:00, at 09:00, with an activity that is built on that one."""
    await house.set_up(SLEEPING, activity("Resting", "binary_sensor.sofa", end_delay=60))
    await house.call(
        "add_object", activity="binary_sensor.resting", object="binary_sensor.sleeping"
    )
    await house.set(BED, "on")
    await house.live_through(2 * HOUR)
    house.told = await house.listen("sleeping", "resting")
    return house


async def gets_up_an_hour_later(house):
    await house.wait(HOUR)
    assert house.told == []
    await house.use(BED, 0, then=5 * MINUTE)
    assert house.told == ["sleeping ended finished", "resting ended finished"]
    return [
        (start[6:], end[6:]) for name, start, end in await house.whole_log() if name == "Sleeping"
    ]


@pytest.mark.parametrize(
    ("period", "left"),
    [
        (
            {"start": "2026-11-02 08:00:00", "end": "2026-11-02 08:00:20"},
            [("07:00:00", "08:00:00"), ("08:00:20", "10:00:00")],
        ),
        (
            {"start": "2026-11-02 06:00:00", "end": "2026-11-02 08:00:00"},
            [("08:00:00", "10:00:00")],
        ),
        ({"everything": True}, [("09:00:00", "10:00:00")]),
        ({"start": "1925-01-01 00:00", "end": "1926-01-01 00:00"}, [("07:00:00", "10:00:00")]),
    ],
)
async def test_forgetting_does_not_wake_a_sleeper(asleep, period, left):
    await asleep.call("forget", **period)
    assert await gets_up_an_hour_later(asleep) == left
    await asleep.wait(2 * DAY)
    assert [(s[6:], e[6:]) for name, s, e in await asleep.whole_log() if name == "Sleeping"] == left


@pytest.mark.parametrize("down", [MINUTE, 15 * MINUTE, 5 * HOUR])
@pytest.mark.parametrize("stop", ["kill", "unload"])
async def test_a_stop_and_a_source_that_is_late_do_not_wake_a_sleeper(asleep, stop, down):
    await getattr(asleep, stop)()
    await asleep.wait(down)
    await asleep.set(BED, "unavailable")
    await asleep.boot()
    await asleep.wait(20)
    await asleep.set(BED, "on")
    assert [start for start, _ in await gets_up_an_hour_later(asleep)] == ["07:00:00"]


@pytest.mark.parametrize("leap", [5 * HOUR, 20 * DAY, -5 * HOUR])
async def test_a_leap_of_the_clock_does_not_wake_a_sleeper(asleep, leap):
    await asleep.set_clock(asleep.now + leap)
    await asleep.live_through(HOUR)
    assert await gets_up_an_hour_later(asleep)


async def test_a_kill_repeats_no_trigger(house):
    await house.set_up(TEA, SLEEPING)
    told = await house.listen("tea", "sleeping")
    await house.use(KETTLE, 10, then=70)
    await house.set(BED, "on")
    await house.kill()
    await house.boot()
    await house.wait(HOUR)
    assert told == ["tea started", "tea ended finished", "sleeping started"]


async def test_a_leap_of_twenty_days_raises_no_notice(habit):
    told = await habit.listen("tea")
    await habit.set_clock(habit.now + 20 * DAY + 6 * HOUR)
    await habit.wait(6 * HOUR)
    assert (told, habit.state("sensor.tea_routine")) == ([], "on_track")


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "America/Los_Angeles", "Europe/London"])
async def test_a_change_of_zone_raises_no_notice(habit, zone):
    told = await habit.listen("tea", to=["overdue"])
    await habit.hass.config.async_update(time_zone=zone)
    await habit.wait(HOUR)
    for _ in range(2):
        await habit.use(KETTLE, 4 * MINUTE, then=DAY - 4 * MINUTE)
    assert told == []


@pytest.mark.parametrize(
    ("gone_for", "back_as", "told_after"),
    [
        (8 * MINUTE, "on", []),
        (8 * MINUTE, "off", ["laundry ended finished"]),
        (2 * HOUR, "unavailable", ["laundry ended unavailable"]),
    ],
)
async def test_a_washer_that_drops_out_is_waited_for(house, gone_for, back_as, told_after):
    await house.set_up(activity("Laundry", WASHER, end_delay=60))
    await house.set(WASHER, "on")
    await house.wait(30 * MINUTE)
    told = await house.listen("laundry", to=["started", "ended"])
    await house.set(WASHER, "unavailable")
    await house.wait(gone_for / 2)
    await house.restart()
    await house.wait(gone_for / 2)
    await house.set(WASHER, back_as)
    assert told == told_after
    await house.set(WASHER, "off")
    await house.wait(DAY)
    end = "07:38:00" if back_as == "on" else "07:30:00"
    assert await house.whole_log() == [("Laundry", "11-02T07:00:00", f"11-02T{end}")]


async def test_an_end_says_when_it_was_the_users_doing(house):
    await house.set_up(TEA, SLEEPING, activity("Laundry", WASHER))
    for entity_id in KETTLE, BED, WASHER:
        await house.set(entity_id, "on")
    device_id = er.async_get(house.hass).async_get("binary_sensor.laundry").device_id
    by_device = {"trigger": "habitus.activity_ended", "target": {"device_id": device_id}}
    ran = await house.automate(
        by_device, trigger("activity_ended", ["binary_sensor.tea", "binary_sensor.sleeping"])
    )
    await house.call("end_activity", activity="binary_sensor.tea")
    await house.set(DOOR, "off")
    await house.edit("SLEEPING", name="Sleeping", objects=[DOOR])
    house.hass.config_entries.async_remove_subentry(house.entry, "LAUNDRY")
    await house.settle()
    assert [(event.data["name"], event.data["reason"]) for event in ran] == [
        ("Tea", "manual"),
        ("Sleeping", "edited"),
        ("Laundry", "deleted"),
    ]


async def test_an_edit_that_leaves_things_as_they_are_tells_nothing(house):
    await house.set(LAMP, "on")
    await house.set("binary_sensor.mat", "on")
    await house.set("binary_sensor.pad", "on")
    await house.set_up(activity("Sleeping", "binary_sensor.pad", end_delay=60), OUT, TEA)
    await house.use(DOOR, 5, then=HOUR)
    told = await house.listen("sleeping", "out")
    await house.edit("SLEEPING", name="Sleeping", objects=["binary_sensor.mat"])
    await house.call("add_object", activity="binary_sensor.tea", object=LAMP, sustaining=True)
    await house.wait(HOUR)
    assert (told, house.state("binary_sensor.out"), house.state("binary_sensor.sleeping")) == (
        [],
        "on",
        "on",
    )


STARTED = trigger("activity_started", "binary_sensor.tea")
TURNED_ON = {"trigger": "state", "entity_id": "binary_sensor.tea", "to": "on"}
IS_CURRENT = {"trigger": "state", "entity_id": "sensor.habitus_current_activity", "to": "Tea"}
LIGHT_UP = {"action": "light.turn_on"}


@pytest.mark.parametrize(
    ("automations", "state"),
    [
        *(([(cause, LIGHT_UP)], "off") for cause in (STARTED, TURNED_ON, IS_CURRENT)),
        ([(trigger("activity_ended", "binary_sensor.tea"), LIGHT_UP)], "off"),
        (
            [
                (STARTED, {"event": "relay"}),
                ({"trigger": "event", "event_type": "relay"}, LIGHT_UP),
            ],
            "off",
        ),
        ([({"trigger": "state", "entity_id": KETTLE, "to": "on"}, LIGHT_UP)], "on"),
    ],
)
async def test_a_light_that_its_own_automation_turns_on_does_not_keep_it_going(
    house, automations, state
):
    hass = house.hass
    await house.set(LAMP, "off")
    await house.set_up(activity("Tea", KETTLE, LAMP, end_delay=60))
    turn_on = callback(lambda call: hass.states.async_set(LAMP, "on", context=call.context))
    hass.services.async_register("light", "turn_on", turn_on)
    config = [{"triggers": cause, "actions": action} for cause, action in automations]
    assert await async_setup_component(hass, "automation", {"automation": config})
    await house.use(KETTLE, MINUTE, then=2 * MINUTE)
    await house.kill()
    await house.boot()
    await house.wait(HOUR)
    assert (house.state(LAMP), house.state("binary_sensor.tea")) == ("on", state)

    await house.set(LAMP, "off")
    await house.set(LAMP, "on")
    assert house.state("binary_sensor.tea") == "on"


async def test_a_start_with_no_model_raises_no_notice_that_the_model_would_not(house, folder):
    motion = house.register("binary_sensor.hall", original_device_class="motion").entity_id
    await house.set_up(TEA)
    # Tea at seven, and no movement from nine until six.
    for day in range(15):
        await house.use(KETTLE, 4 * MINUTE, then=56 * MINUTE)
        for pause in (1, 9, 2, 2, 9)[: 5 if day < 14 else 2]:
            await house.set(motion, "on", device_class="motion")
            await house.set(motion, "off", device_class="motion")
            await house.wait((pause if day < 14 else min(pause, 8)) * HOUR)
    await house.unload()
    write_rows(folder, [("documents", "model", None)])
    told = await house.automate({"trigger": "habitus.no_sign_of_life"})
    written = async_capture_events(house.hass, "state_changed")
    await house.load()
    shown = {event.data["new_state"].state for event in written}
    assert (told, house.home.engine.notices, "learning" in shown) == ([], (), False)
    await house.wait(4 * HOUR)
    assert len(told) == 1
