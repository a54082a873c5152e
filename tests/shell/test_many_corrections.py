"""One more correction is one more row, and trainings take turns."""

import asyncio
import threading
from unittest.mock import patch

import pytest

from custom_components.habitus.runtime import learner
from custom_components.habitus.runtime.storage.database import Database
from tests.shell.disk import stored, stored_text
from tests.shell.house import HOUR, KETTLE, MINUTE, TEA


async def add(house, hour):
    period = {"start": f"2026-11-01 {hour:02}:00", "end": f"2026-11-01 {hour:02}:10"}
    made = await house.call("add_episode", response=True, activity="binary_sensor.tea", **period)
    return made["correction_id"]


async def hours(house):
    return [int(row[1][:2]) for row in await house.log(start="2026-11-01 00:00")]


@pytest.fixture
async def corrected(house):
    await house.set_up(TEA)
    house.ids = [await add(house, hour) for hour in range(5)]
    return house


async def test_one_more_writes_no_other(corrected):
    with patch.object(Database, "put", autospec=True, side_effect=Database.put) as put:
        await add(corrected, 5)
    assert [call.args[2] for call in put.mock_calls if call.args[1] == "corrections"] == [5]
    await corrected.kill()
    await corrected.load()
    assert await hours(corrected) == [0, 1, 2, 3, 4, 5]


async def test_a_double_click_stores_one(corrected, folder):
    first, second = await asyncio.gather(add(corrected, 5), add(corrected, 5))
    assert first == second
    assert [made["id"] for made in stored(folder, "corrections").values()] == [
        *corrected.ids,
        first,
    ]


@pytest.mark.parametrize("undone", [1, 4])
async def test_an_undo_holds_wherever_it_was(corrected, folder, undone):
    await corrected.call("undo_correction", correction_id=corrected.ids[undone])
    await corrected.kill()
    await corrected.load()
    assert await hours(corrected) == [hour for hour in range(5) if hour != undone]
    await corrected.wait(2 * MINUTE)
    assert corrected.ids[undone] not in stored_text(folder)


async def test_reloads_during_a_training_wait_for_it(house):
    await house.set_up(TEA)
    await house.use(KETTLE, MINUTE, then=HOUR)
    hass, train, begun, go_on, running = house.hass, learner.train, [], threading.Event(), set()
    first = asyncio.Event()

    def held(given):
        running.add(given)
        begun.append(len(running))
        hass.loop.call_soon_threadsafe(first.set)
        go_on.wait(60)
        try:
            return train(given)
        finally:
            running.remove(given)

    with patch.object(learner, "train", held):
        data = {"activity": "binary_sensor.tea"}
        await hass.services.async_call("habitus", "confirm_episode", data, blocking=True)
        await first.wait()
        for _ in range(8):
            await hass.config_entries.async_reload(house.entry.entry_id)
            await house.home.all_loaded.wait()
            await house.home.storage.async_load_needed()
        go_on.set()
        await house.settle()
    assert begun == [1, 1]
    assert not house.home.engine.training_due
