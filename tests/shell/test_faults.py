"""What goes wrong around the engine must not stop it."""

from unittest.mock import patch

import pytest
from homeassistant.core import CoreState
from homeassistant.exceptions import HomeAssistantError

from tests.shell.house import DAY, HOUR, KETTLE, MINUTE, TEA


async def test_a_failed_training_keeps_the_home_running(house, caplog):
    await house.set_up(TEA)
    with patch("custom_components.habitus.runtime.learner.train", side_effect=MemoryError):
        await house.use(KETTLE, MINUTE, then=DAY)
    assert caplog.text.count("Training failed") == 1
    await house.use(KETTLE, MINUTE, then=DAY)
    assert len(await house.log(start="2026-11-01 00:00")) == 2


async def test_a_broken_recorder_keeps_no_sensor_unavailable(recorder_mock, house, caplog):
    query = "homeassistant.components.recorder.history.get_significant_states"
    with patch(query, side_effect=OSError):
        await house.set_up(TEA)
        await house.unload()
        await house.wait(MINUTE)
        await house.load()
    assert "Cannot read past use" in caplog.text
    assert "Cannot read recent use" in caplog.text
    await house.set(KETTLE, "on")
    assert house.state("binary_sensor.tea") == "on"


async def test_a_clock_that_is_set_back_does_not_freeze_the_sensors(house):
    await house.set_up(TEA)
    house.freezer.tick(-5 * HOUR)
    await house.use(KETTLE, MINUTE)
    assert house.state("binary_sensor.tea") == "on"
    await house.wait(2 * MINUTE)
    assert house.state("binary_sensor.tea") == "off"


async def test_an_action_gives_up_on_a_home_that_does_not_start(live_house):
    live_house.hass.set_state(CoreState.starting)
    await live_house.set_up(TEA)
    with (
        patch("custom_components.habitus.runtime.queries.LONGEST_WAIT", 0),
        pytest.raises(HomeAssistantError, match="still starting"),
    ):
        await live_house.log()


async def test_a_stop_is_blind_from_the_last_row_to_the_first_after_it(recorder_mock, house):
    await house.set_up(TEA)
    await house.use(KETTLE, MINUTE)
    stopped_at = house.now
    await house.kill()
    await house.wait(3 * 60 * MINUTE)
    # After a real restart no state is left, and the kettle changes before any other appears.
    for entity_id in house.hass.states.async_entity_ids():
        house.hass.states.async_remove(entity_id)
    back_at = house.now
    await house.use(KETTLE, MINUTE, then=30 * MINUTE)
    await house.load()
    blind = house.home.engine.history.modes.between(stopped_at, house.now, "blind")
    assert [mode[1:] for mode in blind] == [(stopped_at, back_at)]
    assert [(start, end) for _, start, end, _ in await house.log()] == [
        ("07:00", "07:01"),
        ("10:01", "10:02"),
    ]
