"""Corrections are kept in two files, and trainings take turns."""

import asyncio
import threading
from unittest.mock import patch

import pytest

from custom_components.habitus.runtime import learner
from tests.shell.house import HOUR, KETTLE, MINUTE, TEA


async def add(house, hour):
    period = {"start": f"2026-11-01 {hour:02}:00", "end": f"2026-11-01 {hour:02}:10"}
    made = await house.call("add_episode", response=True, activity="binary_sensor.tea", **period)
    return made["correction_id"]


async def hours(house):
    return [int(row[1][:2]) for row in await house.log(start="2026-11-01 00:00")]


@pytest.fixture
async def corrected(house):
    """Four corrections in the main file, and one after them."""
    await house.set_up(TEA)
    with patch("custom_components.habitus.runtime.storage.corrections.MOST_LATEST", 3):
        house.ids = [await add(house, hour) for hour in range(5)]
    return house


async def test_one_more_leaves_the_main_file_alone(corrected, folder):
    main = (folder / "corrections").read_text()
    assert [made in main for made in corrected.ids] == [True] * 4 + [False]
    await add(corrected, 5)
    await corrected.kill()
    await corrected.load()
    assert (folder / "corrections").read_text() == main
    assert await hours(corrected) == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize("undone", [1, 4])
async def test_an_undo_holds_whichever_file_had_it(corrected, folder, undone):
    await corrected.call("undo_correction", correction_id=corrected.ids[undone])
    await corrected.kill()
    await corrected.load()
    assert await hours(corrected) == [hour for hour in range(5) if hour != undone]
    assert not [p for p in folder.glob("*corrections") if corrected.ids[undone] in p.read_text()]


async def test_a_kill_between_the_two_files_repeats_nothing(corrected, folder):
    latest = (folder / "latest_corrections").read_text()
    await corrected.call("undo_correction", correction_id=corrected.ids[0])
    await corrected.kill()
    (folder / "latest_corrections").write_text(latest)
    await corrected.load()
    assert [made.id for made in corrected.home.engine.corrections] == corrected.ids[1:]
    assert not (folder / "latest_corrections").exists()


async def test_the_latest_outlast_a_damaged_main_file(corrected, folder):
    await corrected.unload()
    (folder / "corrections").write_text("{")
    await corrected.load()
    await add(corrected, 5)
    await corrected.restart()
    assert await hours(corrected) == [4, 5]
    assert corrected.issues == ["unreadable_store_corrections"]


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
            await house.home.storage.days.async_arrange()
        go_on.set()
        await house.settle()
    assert begun == [1, 1]
    assert not house.home.engine.training_due
