from datetime import timedelta
from functools import partial

import pytest
from homeassistant.components.logbook.processor import EventProcessor
from homeassistant.components.recorder import get_instance, history, statistics
from homeassistant.components.recorder.db_schema import StateAttributes, States
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import session_scope
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
    do_adhoc_statistics,
)
from sqlalchemy import select

from custom_components.habitus.config.texts import local_time
from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, START, TEA, subentry

SENSOR, COUNT, DURATION = "binary_sensor.tea", "sensor.tea_count_today", "sensor.tea_duration_today"
LONG_AGO = START - timedelta(days=1)
SLOT = 5 * MINUTE


def at(clock, days=0):
    hours, minutes = map(int, clock.split(":"))
    return START.timestamp() + days * DAY + (hours - 7) * HOUR + minutes * MINUTE


class Recorded:
    """A home with a recorder, as the logbook, history and statistics show it."""

    def __init__(self, house):
        self.house, self.hass, self._compiled = house, house.hass, house.now

    async def run(self, job, *args, **kwargs):
        # A purge queues each of its batches after the last.
        for _ in range(3):
            await async_wait_recording_done(self.hass)
        return await get_instance(self.hass).async_add_executor_job(partial(job, *args, **kwargs))

    async def wait_until(self, moment):
        """Let time pass, and compile the statistics of the first and last slots in each hour."""
        await self.house.wait_until(moment)
        await async_wait_recording_done(self.hass)
        while self._compiled + SLOT <= moment:
            if moment - self._compiled <= HOUR or self._compiled % HOUR in (0, HOUR - SLOT):
                do_adhoc_statistics(self.hass, start=dt_util.utc_from_timestamp(self._compiled))
            self._compiled += SLOT
        await async_wait_recording_done(self.hass)

    async def tea(self, moment, minutes):
        await self.wait_until(moment)
        await self.house.use(KETTLE, minutes * MINUTE)
        await self.wait_until(moment + 20 * MINUTE)

    @property
    def entity_ids(self):
        found = er.async_entries_for_config_entry(
            er.async_get(self.hass), self.house.entry.entry_id
        )
        return [entity.entity_id for entity in found]

    async def forget(self, start, end):
        await self.house.call("forget", start=local_time(start), end=local_time(end))

    async def delete(self, subentry_id):
        self.hass.config_entries.async_remove_subentry(self.house.entry, subentry_id)
        await self.house.settle()

    async def is_empty_of(self, *entity_ids):
        found = [await self.history(entity_id) for entity_id in entity_ids]
        for period in ("hour", "5minute"):
            found += [await self.statistics(entity_id, period) for entity_id in entity_ids]
        return not any(found)

    async def logbook(self, entity_id=SENSOR):
        processor = EventProcessor(self.hass, ["logbook_entry"], timestamp=True)
        end = dt_util.utcnow() + timedelta(days=1)
        # Databases differ in how they order lines of the same instant.
        return sorted(
            (local_time(line["when"])[11:16], line["state"])
            for line in await self.run(processor.get_events, LONG_AGO, end)
            if line.get("entity_id") == entity_id and line["when"] > START.timestamp()
        )

    async def history(self, entity_id):
        found = await self.run(
            history.get_significant_states,
            self.hass,
            LONG_AGO,
            entity_ids=[entity_id],
            significant_changes_only=False,
        )
        states = (s for s in found.get(entity_id, ()) if s.last_updated > START)
        return [(local_time(s.last_updated_timestamp)[11:16], s.state) for s in states]

    async def statistics(self, entity_id, period="hour"):
        arguments = self.hass, LONG_AGO, None, {entity_id}, period, None, {"change", "state", "sum"}
        return (await self.run(statistics.statistics_during_period, *arguments)).get(entity_id, [])

    async def gains(self, entity_id, period="hour"):
        rows = await self.statistics(entity_id, period)
        return [(local_time(row["start"])[11:16], row["change"]) for row in rows if row["change"]]

    async def execute(self, statement):
        def job():
            with session_scope(hass=self.hass) as session:
                return session.scalars(statement).all()

        return await self.run(job)


@pytest.fixture
async def recorded(recorder_mock, house):
    """Tea at 07:10 for 2 minutes, at 08:10 for 3 and at 09:10 for 4. It is 10:00."""
    await house.set_up(TEA, SLEEPING, subentry("object", "Pot", entity=KETTLE, states=["on"]))
    assert await async_setup_component(house.hass, "logbook", {})
    # The recorder purges only what is older than the call, so the clock must not stand still.
    house.hass.bus.async_listen("call_service", callback(lambda _: house.freezer.tick(0.01)))
    recorded = Recorded(house)
    for clock, minutes in (("07:10", 2), ("08:10", 3), ("09:10", 4)):
        await recorded.tea(at(clock), minutes)
    await recorded.wait_until(at("10:00"))
    return recorded


def lines(hour, minutes):
    return [(f"{hour}:10", "on"), (f"{hour}:{11 + minutes}", "off")]


@pytest.mark.parametrize("end", [at("08:30"), at("08:13") + 10], ids=["after", "in the end delay"])
async def test_a_period_is_erased_and_the_rest_goes_on(recorded, end, monkeypatch):
    # The recorder then purges in many batches.
    monkeypatch.setattr(get_instance(recorded.hass), "max_bind_vars", 8)
    kettle = await recorded.history(KETTLE)
    assert await recorded.gains(COUNT) == [("07:00", 1), ("08:00", 1), ("09:00", 1)]
    for _ in range(2):
        await recorded.forget(at("08:00"), end)
    for entity_id in recorded.entity_ids:
        shown = recorded.house.state(entity_id)
        assert await recorded.history(entity_id) == [("10:00", shown)]
    assert await recorded.history(KETTLE) == kettle
    assert await recorded.statistics(COUNT, "5minute") == []
    used = await recorded.execute(select(States.attributes_id))
    assert set(await recorded.execute(select(StateAttributes.attributes_id))) <= set(used)

    await recorded.tea(at("10:10"), 3)
    await recorded.wait_until(at("11:00"))
    assert await recorded.logbook() == lines("10", 3)
    assert await recorded.gains(DURATION) == [("07:00", 2), ("09:00", 4), ("10:00", 3)]
    assert await recorded.gains(COUNT, "5minute") == [("10:10", 1)]
    assert [row["state"] for row in await recorded.statistics(COUNT)] == [1, 1, 2, 3]


async def test_the_hour_under_way_keeps_what_is_not_forgotten(recorded):
    await recorded.tea(at("10:10"), 3)
    await recorded.tea(at("10:30"), 5)
    await recorded.forget(at("10:25"), at("12:00"))
    await recorded.house.restart()
    await recorded.wait_until(at("11:00"))
    assert (await recorded.gains(DURATION))[2:] == [("09:00", 4), ("10:00", 3)]


async def test_an_earlier_day_is_erased(recorded):
    await recorded.tea(at("07:10", days=1), 5)
    await recorded.house.restart()
    await recorded.forget(at("09:00"), at("09:30"))
    await recorded.wait_until(at("08:00", days=1))
    assert await recorded.gains(DURATION) == [("07:00", 2), ("08:00", 3), ("07:00", 5)]
    assert await recorded.gains(COUNT, "day") == [("00:00", 2), ("00:00", 1)]
    assert max(row["state"] for row in await recorded.statistics(COUNT)) == 2


async def test_an_episode_over_midnight_loses_only_its_minutes_in_the_period(recorded):
    await recorded.wait_until(at("23:00"))
    await recorded.house.set(BED, "on")
    await recorded.wait_until(at("02:00", days=1))
    await recorded.house.set(BED, "off")
    await recorded.wait_until(at("04:00", days=1))
    await recorded.forget(at("22:00"), at("00:30", days=1))
    assert await recorded.gains("sensor.sleeping_duration_today", "day") == [("00:00", 90)]


async def test_a_duration_that_is_shown_in_hours_keeps_its_size(recorded):
    registry = er.async_get(recorded.hass)
    registry.async_update_entity_options(DURATION, "sensor", {"unit_of_measurement": "h"})
    await recorded.forget(at("08:00"), at("08:30"))
    await recorded.tea(at("10:10"), 3)
    await recorded.wait_until(at("11:00"))
    assert [round(60 * gain) for _, gain in await recorded.gains(DURATION)] == [2, 4, 3]


async def test_a_mean_loses_the_hours_that_touch_the_period(recorded):
    entity = er.async_get(recorded.hass).async_get_or_create(
        "sensor", "habitus", "MUG_signal_quality", config_entry=recorded.house.entry
    )
    await recorded.house.set(entity.entity_id, "80", state_class="measurement")
    await recorded.wait_until(at("13:00"))
    await recorded.forget(at("11:20"), at("11:30"))
    found = await recorded.run(
        statistics.statistics_during_period,
        *(recorded.hass, LONG_AGO, None, {entity.entity_id}, "hour", None, {"mean"}),
    )
    kept = [(row["start"], row["mean"]) for row in found[entity.entity_id]]
    assert kept == [(at("10:00"), 80), (at("12:00"), 80)]


async def test_everything_is_erased(recorded):
    await recorded.house.call("forget", everything=True)
    assert await recorded.logbook() == []
    assert await recorded.history(SENSOR) == [("10:00", "off")]
    assert await recorded.statistics(COUNT) == await recorded.statistics(COUNT, "5minute") == []

    await recorded.tea(at("10:10"), 2)
    await recorded.wait_until(at("11:00"))
    assert await recorded.logbook() == lines("10", 2)
    assert await recorded.gains(COUNT) == [("10:00", 1)]


@pytest.mark.parametrize("while_stopped", [False, True])
@pytest.mark.parametrize(
    ("key", "erased", "kept"),
    [("TEA", [SENSOR, COUNT], "binary_sensor.pot"), ("POT", ["binary_sensor.pot"], SENSOR)],
)
async def test_what_is_deleted_is_erased_and_nothing_else(
    recorded, key, erased, kept, while_stopped
):
    before = await recorded.history(kept), await recorded.history(KETTLE)
    if while_stopped:
        await recorded.house.unload()
    await recorded.delete(key)
    if while_stopped:
        await recorded.house.load()
    assert await recorded.is_empty_of(*erased)
    assert ((await recorded.history(kept))[:6], await recorded.history(KETTLE)) == before


async def test_an_entity_id_that_something_else_has_taken_is_left_alone(recorded):
    await recorded.delete("TEA")
    await recorded.house.set(SENSOR, "on")
    recorded.house.register(COUNT, "7")
    await recorded.forget(at("07:00"), at("12:00"))
    er.async_get(recorded.hass).async_remove(COUNT)
    recorded.hass.states.async_remove(COUNT)
    await recorded.forget(at("07:00"), at("12:00"))
    assert await recorded.history(SENSOR) == [("10:00", "on")]
    assert ("10:00", "7") in await recorded.history(COUNT)


async def test_removing_habitus_erases_its_entities(recorded):
    house, entity_ids = recorded.house, recorded.entity_ids
    await house.hass.config_entries.async_remove(house.entry.entry_id)
    await house.settle()
    assert await recorded.is_empty_of(*entity_ids)
    assert len(await recorded.history(KETTLE)) == 6


async def test_the_logbook_has_lines_for_what_is_overdue_long_and_unmonitored(recorder_mock, habit):
    assert await async_setup_component(habit.hass, "logbook", {})
    await habit.wait(6 * HOUR)
    await habit.use(KETTLE, 90 * MINUTE, then=HOUR)
    await habit.set(KETTLE, "unavailable")
    await habit.wait(HOUR)
    shown = {state for _, state in await Recorded(habit).logbook("sensor.tea_routine")}
    assert shown >= {"overdue", "running_long", "unmonitored"}
