"""What is erased is gone, and what is hidden is hidden everywhere."""

import json
import re

import pytest
from homeassistant.components.recorder import get_instance
from homeassistant.core import Context, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)
from sqlalchemy import text

from tests.shell.disk import stored_text
from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, TEA, activity


async def recorded_on(house):
    """Return the ID of an activity's sensor for each time that the recorder has it on."""
    query = text(
        "SELECT states_meta.entity_id FROM states_meta JOIN states USING (metadata_id)"
        " WHERE state = 'on'"
        " AND states_meta.entity_id IN ('binary_sensor.tea', 'binary_sensor.sleeping')"
    )

    def read():
        with get_instance(house.hass).get_session() as session:
            return list(session.scalars(query))

    await async_wait_recording_done(house.hass)
    return await get_instance(house.hass).async_add_executor_job(read)


@pytest.mark.parametrize("everything", [False, True])
async def test_no_time_of_a_forgotten_period_stays_in_any_file_or_the_recorder(
    recorder_mock, habit, folder, everything
):
    await habit.wait(HOUR)
    first = habit.now
    await habit.wait(77)
    await habit.use(KETTLE, 313, then=HOUR)
    await habit.call("confirm_episode", activity="binary_sensor.tea")
    await habit.wait(DAY / 4)
    period = {"start": "2026-11-14 07:00", "end": "2026-11-14 07:30"}
    await habit.call("forget", **({"everything": True} if everything else period))

    times = map(float, re.findall(r"\b\d{10}\.\d+", stored_text(folder)))
    assert [time - first for time in times if first < time < first + 30 * MINUTE] == []
    assert await recorded_on(habit) == []
    await habit.kill()
    await habit.boot()
    await habit.wait(DAY / 2)
    assert len(await habit.whole_log()) == (0 if everything else 12)


async def test_no_event_is_fired_since_none_could_be_erased(habit):
    fired = set()
    habit.hass.bus.async_listen("*", callback(lambda event: fired.add(event.event_type)))
    await habit.wait(6 * HOUR)
    await habit.use(KETTLE, 90 * MINUTE, then=HOUR)
    assert fired == {"state_changed"}


async def test_forgetting_neither_raises_withdraws_nor_repeats_a_notice(habit):
    told = await habit.listen("tea", to=["overdue"])
    await habit.wait(HOUR)
    await habit.use(KETTLE, 4 * MINUTE, then=10 * MINUTE)
    await habit.call("forget", start="2026-11-14 06:50", end="2026-11-14 07:10")
    await habit.wait(DAY - HOUR)
    assert told == []
    await habit.wait(3 * HOUR)
    await habit.call("forget", start="2026-11-04 12:00", end="2026-11-04 13:00")
    assert (told, habit.state("sensor.tea_routine")) == (["tea overdue"], "overdue")


async def test_a_deleted_activity_leaves_no_episode_or_correction(recorder_mock, house, folder):
    await house.set_up(TEA, SLEEPING)
    for _ in range(3):
        await house.use(BED, HOUR)
        await house.use(KETTLE, 300, then=DAY)
    await house.call("confirm_day", date="2026-11-02")
    await house.call("delete_episode", activity="binary_sensor.tea")
    await house.set(KETTLE, "on")
    await house.wait(1)
    house.hass.config_entries.async_remove_subentry(house.entry, "TEA")
    await house.settle()

    assert "TEA" not in stored_text(folder)
    assert await recorded_on(house) == ["binary_sensor.sleeping"] * 3
    await house.call("undo_correction")
    assert not any(confirmed for *_, confirmed in await house.log(start="2026-11-01 00:00"))
    with pytest.raises(ServiceValidationError, match="no such correction"):
        await house.call("undo_correction")


async def test_the_log_names_no_entity_that_the_user_may_not_read(house, hass_read_only_user):
    await house.set_up(TEA)
    await house.use(KETTLE, MINUTE, then=HOUR)
    ours = er.async_entries_for_config_entry(er.async_get(house.hass), house.entry.entry_id)
    for also, named in ([], []), ([KETTLE], ["kettle"]):
        readable = dict.fromkeys([*(entity.entity_id for entity in ours), *also], True)
        hass_read_only_user.mock_policy({"entities": {"entity_ids": readable}})
        found = await house.call("get_log", response=True, context=Context(hass_read_only_user.id))
        assert [used["name"] for used in found["episodes"][0]["objects"]] == named


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("own", [{}, {"expected_by": "08:00:00"}], ids=["learned", "own"])
async def test_no_time_of_a_missed_deadline_stays_in_the_state(house, own, paused):
    await house.set_up(activity("Tea", KETTLE, end_delay=60, **own))
    for _ in range(12):
        await house.use(KETTLE, 4 * MINUTE, then=DAY - 4 * MINUTE)
    first = house.now - HOUR
    if paused:
        pause = {"entity_id": "switch.habitus_learning"}
        await house.hass.services.async_call("switch", "turn_off", pause, blocking=True)
    await house.wait(5 * HOUR)
    assert house.state("sensor.tea_routine") == ("on_track" if paused else "overdue")
    await house.call("forget", start="2026-11-14 06:00", end="2026-11-14 11:00")

    times = map(float, re.findall(r"\b\d{10}\b", json.dumps(house.home.engine.save())))
    assert [time - first for time in times if first < time < first + 5 * HOUR] == []
    await house.restart()
    assert house.state("sensor.tea_routine") == ("on_track" if paused else "overdue")
