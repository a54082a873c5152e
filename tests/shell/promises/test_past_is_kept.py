"""Only the user takes an episode from a settled day."""

import asyncio
from contextlib import nullcontext
from unittest.mock import patch

import pytest
from homeassistant.helpers import entity_registry as er

from custom_components.habitus.runtime import learner
from tests.shell.house import (
    BED,
    DAY,
    HOUR,
    KETTLE,
    MINUTE,
    SLEEPING,
    TEA,
    activity,
    write_uses,
)
from tests.shell.test_repairs import REMOVE, fix

SPARE, MOTION, CUP = "binary_sensor.spare", "binary_sensor.motion", "binary_sensor.cup"
TEA_SENSOR = "binary_sensor.tea"
RECORDER_QUERY = "homeassistant.components.recorder.history.get_significant_states"


async def four_weeks_of(house, *uses):
    """Store each (object, offset, seconds) daily. The recorder has none of it."""
    days = [house.now - back * DAY for back in range(1, 29)]
    rows = [(key, day + at, day + at + length) for day in days for key, at, length in uses]
    await write_uses(house.hass, rows)


@pytest.fixture
async def month(recorder_mock, house):
    await four_weeks_of(house, (KETTLE, 0, 300), (MOTION, 30, 1800))
    await house.set(SPARE, "off")
    await house.set_up(activity("Tea", KETTLE, sustaining=[MOTION], end_delay=60), SLEEPING)
    house.before = await house.whole_log()
    assert len(house.before) == 28
    return house


@pytest.mark.parametrize(
    "fields",
    [
        {"objects": [SPARE]},
        {"objects": [KETTLE], "more": {"sustaining": [SPARE]}},
        {"objects": [KETTLE], "more": {"from": "20:00:00", "to": "21:00:00"}},
        {"objects": [KETTLE], "more": {"end_delay": {"hours": 12}}},
        {"objects": [SPARE], "more": {"until_next": True}},
    ],
)
async def test_an_edit_removes_and_changes_nothing(month, fields):
    await month.edit("TEA", name="Tea", **fields)
    assert await month.whole_log() == month.before
    await month.wait(3 * DAY)
    await month.restart()
    assert await month.whole_log() == month.before


async def test_an_edit_keeps_today_too(house):
    await house.set(SPARE, "off")
    await house.set_up(TEA)
    for _ in range(3):
        await house.use(KETTLE, 300, then=DAY / 2)
    before = await house.whole_log()
    await house.edit("TEA", name="Tea", objects=[SPARE])
    await house.wait(2 * DAY)
    assert await house.whole_log() == before


async def test_a_failed_recorder_read_loses_nothing_and_is_tried_again(month):
    await month.use(SPARE, 200, then=HOUR)
    preview = await month.submit(
        await month.start_flow("activity", "TEA"), name="Tea", objects=[SPARE]
    )
    with patch(RECORDER_QUERY, side_effect=OSError):
        await month.submit(preview, next_step_id="save")
    assert await month.whole_log() == month.before
    await month.wait(2 * HOUR)
    assert (await month.whole_log())[:-1] == month.before


async def test_an_edit_during_another_objects_back_fill_loses_nothing(month):
    read, entered, go_on = learner.async_recorded_past, asyncio.Event(), asyncio.Event()

    async def slowly(*arguments):
        entered.set()
        await go_on.wait()
        return await read(*arguments)

    update, subentries = month.hass.config_entries.async_update_subentry, month.entry.subentries
    with patch.object(learner, "async_recorded_past", slowly):
        update(month.entry, subentries["SLEEPING"], data={"objects": [BED, CUP]})
        await entered.wait()
        update(month.entry, subentries["TEA"], data={"objects": [SPARE]})
        go_on.set()
        await month.settle()
    await month.wait(2 * DAY)
    assert await month.whole_log() == month.before


async def test_carrying_on_without_a_deleted_entity_loses_nothing(house):
    kettle = house.register(KETTLE)
    await four_weeks_of(house, (kettle.id, 0, 300))
    await house.set_up(activity("Tea", kettle.id, CUP, end_delay=60))
    before = await house.whole_log()
    await house.wait(2 * MINUTE)
    er.async_get(house.hass).async_remove(KETTLE)
    house.hass.states.async_remove(KETTLE)
    await house.settle()
    await fix(house, REMOVE)
    await house.wait(2 * DAY)
    assert (await house.whole_log(), len(before)) == (before, 28)


async def test_redoing_the_past_takes_as_many_as_the_preview_said_and_no_correction(month):
    await month.call("confirm_episode", activity=TEA_SENSOR)
    evenings = {"from": "20:00:00", "to": "21:00:00"}
    shown = await month.edit("TEA", "redo", name="Tea", objects=[KETTLE], more=evenings)
    assert shown["not_found"] == "27"
    assert await month.whole_log() == month.before[-1:]

    shown = await month.edit("TEA", name="Tea", objects=[KETTLE])
    assert (shown["not_found"], len(await month.whole_log())) == ("0", 28)


@pytest.mark.parametrize(
    ("start", "end", "joined"),
    [
        ("07:30", "09:00", ("07:00", "09:00")),
        ("06:00", "07:10", ("06:00", "08:00")),
        ("07:20", "07:30", ("07:00", "08:00")),
    ],
)
async def test_an_added_or_relabelled_episode_joins_the_one_that_it_meets(
    house, start, end, joined
):
    await house.set_up(TEA, SLEEPING)
    await house.use(KETTLE, HOUR, then=3 * HOUR)
    times = {"start": f"2026-11-02 {start}", "end": f"2026-11-02 {end}"}
    await house.call("add_episode", activity=TEA_SENSOR, **times)
    assert await house.log() == [("Tea", *joined, True)]

    await house.call("undo_correction")
    await house.call("add_episode", activity="binary_sensor.sleeping", **times)
    await house.call("relabel_episode", activity="binary_sensor.sleeping", new_activity=TEA_SENSOR)
    assert await house.log() == [("Tea", *joined, True)]


async def test_a_relabelling_leaves_the_neighbours_of_the_old_episode(house):
    await house.set_up(TEA, SLEEPING)
    await house.set(BED, "on")
    for _ in range(2):
        await house.use(KETTLE, 5 * MINUTE, then=25 * MINUTE)
    await house.use(BED, 0, then=HOUR)
    await house.call("relabel_episode", activity=TEA_SENSOR, new_activity="binary_sensor.sleeping")
    assert await house.log() == [
        ("Sleeping", "07:00", "08:00", True),
        ("Tea", "07:00", "07:05", False),
    ]


async def test_an_episode_that_resumes_across_a_training_does_not_vanish(house):
    await house.set_up(activity("Tea", KETTLE))
    await house.wait(16 * HOUR + 45 * MINUTE)
    await house.use(KETTLE, 10 * MINUTE, then=3 * MINUTE)
    before = await house.log()
    await house.set(KETTLE, "on")
    await house.wait(10 * MINUTE)
    assert (await house.log(), len(before)) == (before, 1)


@pytest.mark.parametrize("recorder", [False, True])
@pytest.mark.parametrize("down", [MINUTE, 15 * MINUTE, 20 * HOUR])
async def test_a_kill_costs_five_minutes_at_most(recorder_mock, house, recorder, down):
    await house.set_up(SLEEPING)
    await house.set(BED, "on")
    await house.live_through(2 * HOUR + 27 * MINUTE)
    await house.kill()
    await house.wait(down)
    await house.set(BED, "off")
    with nullcontext() if recorder else patch(RECORDER_QUERY, return_value={}):
        await house.boot()
    await house.wait(DAY)
    ((_, start, end),) = await house.whole_log()
    assert (start, "11-02T09:22" <= end[:11] <= "11-02T09:28") == ("11-02T07:00:00", True)


async def test_a_kill_with_no_recorder_keeps_whole_episodes(house):
    await house.set_up(TEA)
    for _ in range(3):
        await house.use(KETTLE, 2 * MINUTE, then=3 * MINUTE)
    before = await house.whole_log()
    await house.kill()
    await house.boot()
    await house.kill()
    await house.boot()
    assert (await house.whole_log(), len(before)) == (before, 3)


async def test_a_damaged_file_is_refilled_from_the_recorder_but_for_what_was_forgotten(
    recorder_mock, house, folder
):
    await house.set_up(TEA)
    await house.wait(5)
    for _ in range(6):
        await house.use(KETTLE, 300, then=DAY / 2 - 300)
    await house.use(KETTLE, 300, then=HOUR)
    await house.call("forget", start="2026-11-03 06:00", end="2026-11-03 08:00")
    before = await house.whole_log()
    await house.unload()
    (folder / "habitus.db").write_bytes(b"\0" * 300)
    await house.load()
    assert (await house.whole_log(), len(before)) == (before, 6)


async def notices_of_a_skipped_day(house):
    told = await house.listen("tea", to=["overdue"])
    await house.wait(DAY)
    return told


async def test_a_boot_in_1970_changes_nothing(habit):
    real, before = habit.now, await habit.whole_log()
    await habit.unload()
    await habit.set_clock(40)
    await habit.load()
    await habit.use(KETTLE, 0, then=0)
    await habit.wait(2 * MINUTE)
    assert habit.state("sensor.tea_routine") == "on_track"
    await habit.set_clock(real + 3 * MINUTE)
    assert await habit.whole_log() == [*before, ("Tea", "11-14T06:00:00", "11-14T06:00:00")]
    assert habit.home.engine.history.modes.between(0, habit.now) == []
    await habit.wait(12 * HOUR)
    assert await notices_of_a_skipped_day(habit) == ["tea overdue"]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("leap", [20 * DAY, 365 * DAY])
async def test_a_clock_that_runs_ahead_and_comes_back_loses_nothing(habit, leap, restart):
    real, before = habit.now, await habit.whole_log()
    await habit.set_clock(real + leap)
    await habit.use(KETTLE, 4 * MINUTE, then=6 * MINUTE)
    if restart:
        await habit.unload()
    await habit.set_clock(real + 10 * MINUTE)
    if restart:
        await habit.load()
    *earlier, (_, start, end) = await habit.whole_log()
    # The clock was last read up to four minutes before it came back.
    assert earlier == before
    assert "11-14T06:00:00" <= start <= "11-14T06:04:00" <= end <= "11-14T06:08:00"
    assert max(habit.home.engine.history.days) * DAY < habit.now
    await habit.wait(12 * HOUR)
    assert await notices_of_a_skipped_day(habit) == ["tea overdue"]


async def test_a_clock_that_stays_behind_is_followed_after_an_hour(habit):
    before = await habit.whole_log()
    await habit.set_clock(habit.now - 5 * HOUR)
    await habit.live_through(65 * MINUTE)
    await habit.use(KETTLE, 4 * MINUTE, then=5 * MINUTE)
    assert await habit.whole_log() == [*before, ("Tea", "11-14T02:05:00", "11-14T02:09:00")]
