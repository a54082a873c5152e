"""Sensors, counts, conditions and the log say the same."""

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState

from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, TEA, activity

DOOR = "binary_sensor.door"


def figures(house, name):
    return tuple(float(house.state(f"sensor.{name}_{key}_today")) for key in ("count", "duration"))


async def test_an_episode_whose_end_delay_crosses_midnight_counts_on_the_day_that_it_ended(house):
    await house.set_up(activity("Tea", KETTLE, end_delay=600))
    await house.wait(16 * HOUR + 50 * MINUTE)
    await house.use(KETTLE, 5 * MINUTE, then=MINUTE)
    assert (figures(house, "tea"), await house.passes("done_today", "tea")) == ((1, 5), True)
    await house.wait(15 * MINUTE)
    assert (figures(house, "tea"), await house.passes("done_today", "tea")) == ((0, 0), False)
    assert await house.log() == [("Tea", "23:50", "23:55", False)]
    assert house.state("sensor.tea_last_done") == "2026-11-02T22:55:00+00:00"


async def test_each_day_has_its_own_minutes_of_a_long_episode(house):
    await house.set_up(activity("Out", DOOR, until_next=True), TEA)
    await house.use(DOOR, 0, then=17 * HOUR - 0.5)
    assert figures(house, "out") == (0, 17 * 60)
    await house.wait(6 * DAY + 10 * HOUR + 0.5)
    await house.set(KETTLE, "on")
    assert figures(house, "out") == (1, 600)


async def test_conditions_go_by_the_episode_and_answer_while_home_assistant_starts(house):
    await house.set_up(SLEEPING, TEA)
    await house.use(KETTLE, MINUTE)
    await house.set(BED, "on")
    await house.wait(10 * MINUTE)
    await house.kill()
    house.hass.set_state(CoreState.starting)
    await house.load()
    for _ in range(2):
        assert await house.passes("in_progress", "sleeping", **{"for": {"minutes": 9}})
        assert not await house.passes("in_progress", "sleeping", **{"for": {"minutes": 11}})
        assert not await house.passes("in_progress", "tea")
        assert await house.passes("done_today", "tea")
        house.hass.set_state(CoreState.running)
        house.hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
        await house.settle()


async def test_a_start_after_a_long_stop_does_not_believe_an_empty_bed(house):
    await house.set_up(SLEEPING)
    await house.set(BED, "on")
    await house.unload()
    await house.wait(5 * HOUR)
    await house.set(BED, "off")
    house.hass.set_state(CoreState.starting)
    await house.load()
    assert not await house.passes("in_progress", "sleeping")


@pytest.mark.parametrize(("behavior", "expected"), [("all", False), ("any", True)])
async def test_an_unknown_activity_does_not_pass(house, behavior, expected):
    await house.set_up(SLEEPING, TEA)
    await house.set(BED, "on")
    await house.set(KETTLE, "unavailable")
    assert await house.passes("in_progress", "sleeping", "tea", behavior=behavior) is expected
