"""Not knowing is never shown as all is well."""

from unittest.mock import patch

import pytest
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.habitus.core.history import Mode
from tests.shell.disk import failing_to_read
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
    trigger,
)

CUP, DOOR, PLUG = "binary_sensor.cup", "binary_sensor.door", "sensor.plug"
SCREEN, ROBOT, ADA = "media_player.screen", "vacuum.robot", "person.ada"
OUT = activity("Out", DOOR, until_next=True)


async def mornings_of_tea(house, days):
    for _ in range(days):
        await house.use(KETTLE, 4 * MINUTE, then=DAY - 4 * MINUTE)


def is_away(house):
    return Mode.AWAY in house.home.engine.modes


@pytest.mark.parametrize("how", ["unavailable", "disabled"])
async def test_a_dead_sensor_has_a_status_a_trigger_and_a_repair_until_it_is_back(habit, how):
    told, events = await habit.listen("tea"), async_capture_events(habit.hass, "ran")
    if how == "disabled":
        habit.register(KETTLE, disabled_by=er.RegistryEntryDisabler.USER)
        habit.hass.states.async_remove(KETTLE)
    else:
        await habit.set(KETTLE, "unavailable")
    await habit.wait(9 * MINUTE)
    assert (habit.state("sensor.tea_routine"), told, habit.issues) == ("on_track", [], [])
    await habit.wait(HOUR)
    await habit.restart()
    await habit.wait(14 * DAY)
    assert habit.state("sensor.tea_routine") == "unmonitored"
    assert (told, events[0].data["entities"]) == (["tea unmonitored objects_unavailable"], [KETTLE])
    (issue,) = ir.async_get(habit.hass).issues.values()
    assert issue.translation_placeholders["entity"] == "kettle"

    await habit.set(KETTLE, "off")
    assert (habit.state("sensor.tea_routine"), habit.issues) == ("on_track", [])
    await habit.wait(DAY + 2 * HOUR)
    assert told[1:] == ["tea overdue"]


async def test_one_dead_object_does_not_silence_the_others(house):
    await house.set_up(activity("Tea", KETTLE, CUP, end_delay=60))
    await house.set(CUP, "unavailable")
    await mornings_of_tea(house, 12)
    told = await house.listen("tea")
    await house.wait(3 * HOUR)
    assert (told, house.issues) == (["tea overdue"], [f"unavailable_source_{CUP}"])


async def test_objects_whose_reader_is_gone_are_unmonitored(house):
    await house.set_up(tagged("Mug", "00ff"), activity("Tea", "MUG"))
    await house.wait(2 * HOUR)
    (issue,) = ir.async_get(house.hass).issues.values()
    assert (issue.issue_id, issue.translation_placeholders) == ("unread_objects", {"names": "Mug"})
    assert house.state("sensor.tea_routine") == "unmonitored"


async def test_training_that_keeps_failing_is_reported_and_notices_go_on(habit):
    told = await habit.listen("tea", to=["unmonitored", "overdue"])
    await habit.wait(HOUR)
    with patch("custom_components.habitus.runtime.learner.train", side_effect=MemoryError):
        await habit.use(KETTLE, 4 * MINUTE, then=17 * HOUR)
        await habit.live_through(3 * HOUR)
        assert (habit.state("sensor.tea_routine"), habit.issues) == (
            "unmonitored",
            ["training_failed"],
        )
        await habit.wait(6 * HOUR)
    assert told == ["tea unmonitored training_failed", "tea overdue"]
    await habit.use(KETTLE, 4 * MINUTE, then=2 * HOUR)
    assert (habit.state("sensor.tea_routine"), habit.issues) == ("on_track", [])


async def test_a_day_that_cannot_be_read_is_reported_left_alone_and_read_later(habit):
    told, before = await habit.listen("tea", to=["unmonitored"]), await habit.whole_log()
    with failing_to_read(habit.now // DAY - 9):
        await habit.restart()
        await habit.wait(2 * MINUTE)
    assert (habit.state("sensor.tea_routine"), told) == (
        "unmonitored",
        ["tea unmonitored storage_unreadable"],
    )
    assert habit.issues == ["inaccessible_store"]
    await habit.wait(7 * HOUR)
    assert (await habit.whole_log(), habit.issues) == (before, [])


async def test_a_state_that_cannot_be_read_is_never_replaced_by_an_empty_one(habit):
    before = await habit.whole_log()
    await habit.unload()
    with failing_to_read():
        await habit.hass.config_entries.async_setup(habit.entry.entry_id)
    assert (habit.entry.state, habit.issues) == (
        ConfigEntryState.SETUP_RETRY,
        ["inaccessible_store"],
    )
    await habit.hass.config_entries.async_reload(habit.entry.entry_id)
    assert (await habit.whole_log(), habit.issues) == (before, [])


async def test_neither_a_stop_nor_a_dropout_withdraws_or_repeats_a_notice(habit):
    told = await habit.listen("tea", to=["overdue"])
    await habit.wait(3 * HOUR)
    await habit.unload()
    await habit.wait(20 * MINUTE)
    await habit.load()
    await habit.set(KETTLE, "unavailable")
    await habit.wait(20 * MINUTE)
    await habit.set(KETTLE, "off")
    assert (habit.state("sensor.tea_routine"), told) == ("overdue", ["tea overdue"])


@pytest.mark.parametrize("absent", [2, 7])
async def test_an_absence_does_not_disarm_the_notice(house, absent):
    await house.set_up(TEA)
    await mornings_of_tea(house, 12)
    await house.wait(absent * DAY)
    await mornings_of_tea(house, 1)
    told = await house.listen("tea")
    await house.wait(HOUR)
    assert told == ["tea overdue"]


@pytest.mark.parametrize(("mark", "expected"), [("away", 1), ("unusual", 1), ("usual", 0)])
async def test_days_that_are_marked_teach_nothing(house, mark, expected):
    await house.set_up(TEA, activity("Cat", CUP, end_delay=60))
    await mornings_of_tea(house, 12)
    for _ in range(3):
        await house.use(CUP, MINUTE, then=DAY - MINUTE)
    await mornings_of_tea(house, 1)
    for word in ("away", mark):
        await house.call(
            "mark_days", start_date="2026-11-14", end_date="2026-11-16", **{"as": word}
        )
    await house.restart()
    told = await house.listen("tea")
    await house.wait(HOUR)
    assert len(told) == expected


@pytest.mark.parametrize("known_before", [False, True])
async def test_a_visitor_who_leaves_does_not_make_the_home_away(house, known_before):
    if known_before:
        await house.set(ADA, "not_home")
    await house.set_up(TEA)
    await mornings_of_tea(house, 3)
    await house.set(ADA, "home")
    await house.wait(15 * HOUR)
    await house.set(ADA, "not_home")
    assert not is_away(house)


@pytest.mark.parametrize("added_later", [False, True])
async def test_a_resident_in_a_zone_within_the_home_is_at_home(habit, added_later):
    person = ADA if added_later else "person.resident"
    await habit.set(person, "Annex", in_zones=["zone.annex", "zone.home"])
    if added_later:
        await habit.set("person.resident", "not_home", in_zones=[])
    assert not is_away(habit)
    await habit.set(person, "Work", in_zones=["zone.work"])
    await habit.restart()
    assert is_away(habit)


@pytest.mark.parametrize(("in_bed_for", "away"), [(5 * MINUTE, True), (8 * HOUR, False)])
async def test_a_bed_in_use_outweighs_a_phone(house, in_bed_for, away):
    await house.set(ADA, "home")
    await house.set_up(SLEEPING)
    await house.set(BED, "on")
    await house.set(ADA, "not_home")
    assert not is_away(house)
    await house.use(BED, in_bed_for, then=HOUR)
    assert is_away(house) is away


async def test_away_ends_when_someone_untracked_is_evidently_at_home(habit):
    await habit.set("person.resident", "work")
    await habit.wait(HOUR)
    assert is_away(habit)
    await habit.use(KETTLE, MINUTE, then=DAY)
    await habit.set("person.resident", "not_home")
    assert not is_away(habit)


async def test_chosen_residents_alone_decide_and_a_home_can_be_never_away(habit):
    flows = habit.hass.config_entries.options
    await habit.set(ADA, "home")
    for fields, away in ({"residents": [ADA]}, True), ({"never_away": True}, False):
        form = await flows.async_init(habit.entry.entry_id)
        await flows.async_configure(form["flow_id"], {"keep_days": 365, **fields})
        await habit.set(ADA, "not_home")
        assert is_away(habit) is away


async def test_machines_and_schedules_end_neither_away_nor_out(house):
    lamp, motion = "light.lamp", "binary_sensor.motion"
    for entity_id, state in (ADA, "home"), (ROBOT, "docked"), (lamp, "off"):
        await house.set(entity_id, state)
    await house.set(motion, "off", device_class="motion")
    await house.set_up(OUT, activity("Cleaning", ROBOT), activity("Moving", motion, lamp))
    await house.use(DOOR, 5)
    await house.set(ADA, "not_home")
    await house.wait(HOUR)

    await house.set(ROBOT, "cleaning")
    for state in ("on", "off"):
        await house.set(motion, state, device_class="motion")
        await house.wait(20 * MINUTE)
    assert house.state("binary_sensor.cleaning") == "on"
    await house.set(ROBOT, "docked")
    schedule = Context()
    house.hass.bus.async_fire("automation_triggered", context=schedule)
    house.hass.states.async_set(lamp, "on", context=schedule)
    await house.wait(DAY)
    assert (is_away(house), house.state("binary_sensor.out")) == (True, "on")

    await house.set(motion, "on", device_class="motion")
    await house.wait(DAY)
    assert (is_away(house), house.state("binary_sensor.out")) == (False, "off")
    assert [row for row in await house.whole_log() if row[0] == "Out"] == [
        ("Out", "11-02T07:00:00", "11-03T08:40:05")
    ]


@pytest.mark.parametrize("gap", ["dropout", "stop"])
async def test_a_gap_of_minutes_does_not_put_off_running_long(house, gap):
    await house.set_up(SLEEPING)
    for _ in range(12):
        await house.use(BED, 8 * HOUR, then=16 * HOUR)
    told = await house.listen("sleeping")
    await house.set(BED, "on")
    await house.wait(4 * HOUR)
    await (house.unload() if gap == "stop" else house.set(BED, "unavailable"))
    await house.wait(11 * MINUTE)
    await (house.load() if gap == "stop" else house.set(BED, "on"))
    await house.wait(6 * HOUR)
    assert [line for line in told if "unmonitored" not in line] == [
        "sleeping started",
        "sleeping running_long",
    ]


async def watts(house, value, unit="W"):
    await house.set(PLUG, value, unit_of_measurement=unit, device_class="power")


async def test_a_power_sensor_that_appears_late_is_read_at_once(house):
    await house.set_up(activity("Tea", PLUG))
    await house.wait(2 * MINUTE)
    await watts(house, "2000")
    assert (house.state("binary_sensor.tea"), house.issues) == ("on", [])


@pytest.mark.parametrize("limit", [{}, {"above": 100.0}, {"above": 0.1, "unit": "kW"}])
async def test_a_limit_holds_in_any_unit(house, limit):
    await watts(house, "2")
    own = [subentry("object", "Urn", entity=PLUG, **limit)] if limit else []
    await house.set_up(*own, activity("Tea", "URN" if limit else PLUG, end_delay=1))
    for value, unit, state in (
        ("2", "kW", "on"),
        ("2", "W", "off"),
        ("2000", "mW", "off"),
        ("0.2", "kW", "on"),
    ):
        await watts(house, value, unit)
        await house.wait(2 * MINUTE)
        assert house.state("binary_sensor.tea") == state


async def test_a_reading_of_something_else_is_unknown(house):
    await watts(house, "2")
    await house.set_up(subentry("object", "Urn", entity=PLUG, above=100.0), activity("Tea", "URN"))
    await watts(house, "500", "kWh")
    assert house.state("binary_sensor.tea") == "unknown"


async def test_back_fill_reads_each_row_in_the_unit_that_it_had(recorder_mock, house):
    for value, unit, seconds in (
        ("2", "W", HOUR),
        ("1900", "W", 180),
        ("2", "W", 8 * HOUR),
        ("0.002", "kW", HOUR),
    ):
        await watts(house, value, unit)
        await house.wait(seconds)
    await house.set_up(activity("Tea", PLUG, end_delay=60))
    assert await house.log() == [("Tea", "08:00", "08:04", False)]


async def test_a_screen_that_is_unavailable_when_off_is_used_afresh_each_time(house):
    await house.set(SCREEN, "unavailable")
    screen = subentry("object", "Screen", entity=SCREEN, states=["on"])
    await house.set_up(screen, activity("Films", "SCREEN", end_delay=60), OUT)
    used = await house.automate(trigger("object_used", "binary_sensor.screen"))
    for evening in range(1, 4):
        await house.use(DOOR, 5, then=9 * HOUR)
        await house.set(SCREEN, "on")
        shown = house.state("binary_sensor.films"), house.state("binary_sensor.out")
        assert (len(used), *shown) == (evening, "on", "off")
        await house.wait(HOUR)
        if evening == 1:
            await house.call("end_activity", activity="binary_sensor.films")
        await house.set(SCREEN, "unavailable")
        await house.wait(6 * MINUTE)
        assert house.state("binary_sensor.films") != "on"
        await house.wait(14 * HOUR - 6 * MINUTE - 5)
    assert (house.state("sensor.films_routine"), house.issues) == ("learning", [])
    assert [(s[6:], e[6:]) for name, s, e in await house.whole_log() if name == "Films"] == [
        ("16:00:05", "17:00:05")
    ] * 3


async def test_the_recorders_past_shows_that_a_screen_is_only_off(recorder_mock, house):
    for state in ("unavailable", "on", "unavailable"):
        await house.set(SCREEN, state)
        await house.wait(3 * HOUR)
    await house.set_up(activity("Films", SCREEN))
    await house.wait(2 * DAY)
    assert (house.state("sensor.films_routine"), house.issues) == ("learning", [])
    await house.wait(6 * DAY)
    assert house.state("sensor.films_routine") == "unmonitored"


async def test_a_stuck_object_ends_its_activity_and_has_a_repair_until_it_changes(house):
    await house.set_up(TEA)
    told = await house.listen("tea", to=["started", "ended"])
    await house.set(KETTLE, "on")
    await house.wait(DAY)
    await house.kill()
    await house.boot()
    await house.wait(2 * HOUR)
    assert (told, house.issues) == (["tea started", "tea ended unavailable"], ["distrusted_stuck"])
    assert house.state("sensor.tea_routine") == "unmonitored"
    assert await house.whole_log() == [("Tea", "11-02T07:00:00", "11-02T07:05:00")]
    await house.set(KETTLE, "off")
    assert (house.state("binary_sensor.tea"), house.issues) == ("off", [])


@pytest.mark.parametrize("deleted", ["object", "entity"])
async def test_deleting_an_object_in_use_ends_its_activity_at_once(house, deleted):
    entry = house.register(PLUG, "on")
    own = subentry("object", "Urn", entity=entry.id, states=["on"])
    await house.set_up(own, activity("Tea", "URN", CUP))
    await house.wait(5 * MINUTE)
    assert house.state("binary_sensor.tea") == "on"
    if deleted == "object":
        house.hass.config_entries.async_remove_subentry(house.entry, "URN")
    else:
        er.async_get(house.hass).async_remove(PLUG)
        house.hass.states.async_remove(PLUG)
    await house.settle()
    assert house.state("binary_sensor.tea") == "off"
