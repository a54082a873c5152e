import math
from datetime import timedelta
from functools import partial

import pytest
from homeassistant.components.logbook.processor import EventProcessor
from homeassistant.components.recorder import get_instance, history, statistics
from homeassistant.components.recorder.db_schema import (
    EventData,
    StateAttributes,
    States,
    StatisticsShortTerm,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import session_scope
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
    do_adhoc_statistics,
)
from sqlalchemy import delete, select
from sqlalchemy.exc import OperationalError

from custom_components.habitus.config.texts import local_time
from custom_components.habitus.core.model import ALL_TIME, Span
from custom_components.habitus.runtime.recorder import erasure
from custom_components.habitus.runtime.recorder.erasure import async_erase_recorded
from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, START, TEA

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

    async def forget(self, span, **options):
        """Take the period out of the log, and then out of the recorder."""
        with self.house.home.driver.now() as now:
            self.house.home.engine.forget(now, span)
        await self.house.settle()
        assert await async_erase_recorded(self.hass, self.entity_ids, span, **options)

    async def logbook(self, entity_id=SENSOR):
        processor = EventProcessor(self.hass, ["habitus_event"], timestamp=True)
        end = dt_util.utcnow() + timedelta(days=1)
        # Databases differ in how they order lines of the same instant.
        return sorted(
            (local_time(line["when"])[11:16], line.get("state") or line["message"])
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
                result = session.execute(statement)
                return result.scalars().all() if statement.is_select else None

        return await self.run(job)


@pytest.fixture
async def recorded(recorder_mock, house, monkeypatch):
    """Tea at 07:10 for 2 minutes, at 08:10 for 3 and at 09:10 for 4. It is 10:00."""
    monkeypatch.setattr(erasure, "BATCH", 2)
    await house.set_up(TEA, SLEEPING)
    assert await async_setup_component(house.hass, "logbook", {})
    recorded = Recorded(house)
    for clock, minutes in (("07:10", 2), ("08:10", 3), ("09:10", 4)):
        await recorded.tea(at(clock), minutes)
    await recorded.wait_until(at("10:00"))
    return recorded


def lines(hour, minutes):
    ended = f"{hour}:{11 + minutes}"
    return [(f"{hour}:10", "on"), (ended, "off"), (ended, f"took {minutes} min")]


@pytest.mark.parametrize("end", [at("08:30"), at("08:13") + 10], ids=["after", "in the end delay"])
async def test_a_period_is_erased_and_the_rest_goes_on(recorded, end):
    kettle = await recorded.history(KETTLE)
    assert await recorded.gains(COUNT) == [("07:00", 1), ("08:00", 1), ("09:00", 1)]
    for _ in range(2):
        await recorded.forget(Span(at("08:00"), end))
    for entity_id in recorded.entity_ids:
        for clock, state in await recorded.history(entity_id):
            assert not clock.startswith("08:"), (entity_id, state)
            assert "T07:1" not in state
    assert await recorded.history(COUNT) == [("07:13", "1"), ("10:00", "2")]
    assert await recorded.history(KETTLE) == kettle
    assert not any(
        '"duration":180' in data for data in await recorded.execute(select(EventData.shared_data))
    )
    used = await recorded.execute(select(States.attributes_id))
    assert set(await recorded.execute(select(StateAttributes.attributes_id))) <= set(used)

    await recorded.tea(at("10:10"), 3)
    await recorded.wait_until(at("11:00"))
    assert await recorded.logbook() == lines("07", 2) + lines("09", 4) + lines("10", 3)
    assert await recorded.gains(DURATION) == [("07:00", 2), ("09:00", 4), ("10:00", 3)]
    assert await recorded.gains(COUNT, "5minute") == [("07:10", 1), ("09:15", 1), ("10:10", 1)]
    assert [row["state"] for row in await recorded.statistics(COUNT)] == [1, 1, 2, 3]


async def test_a_period_up_to_now_is_erased(recorded):
    await recorded.forget(Span(at("08:00"), math.inf))
    await recorded.tea(at("10:10"), 3)
    await recorded.wait_until(at("11:00"))
    assert await recorded.logbook() == lines("07", 2) + lines("10", 3)
    assert await recorded.gains(DURATION) == [("07:00", 2), ("10:00", 3)]


@pytest.mark.parametrize("short_term_purged", [False, True])
async def test_an_earlier_day_is_erased(recorded, short_term_purged):
    await recorded.tea(at("07:10", days=1), 5)
    await recorded.house.restart()
    if short_term_purged:
        old = StatisticsShortTerm.start_ts < at("00:00", days=1)
        await recorded.execute(delete(StatisticsShortTerm).where(old))
    await recorded.forget(Span(at("09:00"), at("09:30")))
    await recorded.wait_until(at("08:00", days=1))
    assert await recorded.gains(DURATION) == [("07:00", 2), ("08:00", 3), ("07:00", 5)]
    assert max(row["state"] for row in await recorded.statistics(COUNT)) == 2
    assert "3" not in [state for _, state in await recorded.history(COUNT)]


async def test_last_done_does_not_give_the_period_away_after_a_restart(recorded):
    await recorded.house.restart()
    await recorded.wait_until(at("10:10"))
    await recorded.forget(Span(at("09:00"), at("09:30")))
    shown = {state for _, state in await recorded.history("sensor.tea_last_done")}
    assert {state[11:16] for state in shown if state.startswith("2026")} == {"06:12", "07:13"}


async def test_an_episode_whose_end_is_erased_does_not_go_on_in_history(recorded):
    await recorded.forget(Span(at("08:12"), at("08:30")))
    shown = [("08:10", "on"), ("08:12", "unknown"), ("09:10", "on"), ("09:15", "off")]
    assert (await recorded.history(SENSOR))[2:] == shown
    assert ("08:12", "unknown") in await recorded.history("sensor.habitus_current_activity")
    assert ("09:10", "on") in await recorded.logbook()


async def test_everything_is_erased_with_what_a_deleted_activity_left(recorded):
    house = recorded.house
    house.hass.config_entries.async_remove_subentry(house.entry, "TEA")
    await house.use(BED, 2 * MINUTE, then=8 * MINUTE)
    await recorded.wait_until(at("11:00"))
    await recorded.forget(ALL_TIME, former_entities=True)
    assert await recorded.logbook() == await recorded.logbook("binary_sensor.sleeping") == []
    assert await recorded.history(SENSOR) == []
    assert await recorded.history("binary_sensor.sleeping") == [("11:00", "off")]
    for total in (COUNT, "sensor.sleeping_count_today"):
        assert await recorded.statistics(total) == await recorded.statistics(total, "5minute") == []

    await recorded.wait_until(at("11:10"))
    await house.use(BED, 2 * MINUTE)
    await recorded.wait_until(at("12:00"))
    assert await recorded.logbook("binary_sensor.sleeping") == lines("11", 2)
    assert await recorded.gains("sensor.sleeping_count_today") == [("11:00", 1)]


async def test_only_the_given_entities_are_erased(recorded):
    before = await recorded.logbook(), await recorded.statistics(COUNT)
    await recorded.house.use(BED, 2 * MINUTE, then=2 * MINUTE)
    assert await async_erase_recorded(recorded.hass, ["binary_sensor.sleeping"], ALL_TIME)
    assert await recorded.logbook("binary_sensor.sleeping") == []
    assert (await recorded.logbook(), await recorded.statistics(COUNT)) == before


async def test_a_failure_is_reported_and_recording_goes_on(recorded, monkeypatch):
    def fail(*_):
        raise OperationalError("DELETE", None, OSError("locked"))

    monkeypatch.setattr(erasure, "clear_statistics", fail)
    assert not await async_erase_recorded(recorded.hass, [SENSOR], ALL_TIME)
    await recorded.tea(at("10:10"), 3)
    assert await recorded.logbook() == lines("10", 3)


async def test_without_a_recorder_there_is_nothing_to_erase(house):
    assert await async_erase_recorded(house.hass, [SENSOR], ALL_TIME)
