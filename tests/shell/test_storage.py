import asyncio
import errno
import json
import os
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, TEA, trigger

FILES = ["state", "model", "latest_corrections", "days/2026-11-02"]


@pytest.fixture
async def lived_in(house):
    """A home with two days of tea, one of them confirmed."""
    await house.set_up(TEA, SLEEPING)
    await house.use(KETTLE, 5 * MINUTE, then=DAY)
    await house.use(KETTLE, 5 * MINUTE, then=HOUR)
    await house.call("confirm_episode", activity="binary_sensor.tea")
    return house


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


async def crash(house, folder):
    """Stop, and put the files back as they were before stopping."""
    await house.hass.async_add_executor_job(house.home.storage.journal.close)
    before = contents(folder)
    await house.unload()
    shutil.rmtree(folder)
    for path, content in before.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def newer(text):
    return json.dumps(json.loads(text) | {"version": 99})


def misshapen(text):
    return json.dumps(json.loads(text) | {"data": {"uses": 5, "engine": []}})


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    "damage", [lambda text: text[: len(text) // 2], newer, misshapen, lambda _: "[1]"]
)
async def test_an_unreadable_file_is_kept_and_reported(lived_in, folder, name, damage):
    await lived_in.unload()
    damaged = damage((folder / name).read_text())
    (folder / name).write_text(damaged)

    await lived_in.load()
    await lived_in.use(KETTLE, MINUTE, then=HOUR)
    await lived_in.restart()

    assert [path.read_text() for path in folder.glob(f"{name}.*")] == [damaged]
    assert len(ir.async_get(lived_in.hass).issues) == 1
    log = await lived_in.log(start="2026-11-01 00:00")
    assert len(log) == (2 if name.startswith("days") else 3)


async def test_a_full_disk_loses_nothing(lived_in, folder):
    await lived_in.restart()
    stored, log = contents(folder), await lived_in.log()
    with patch(
        "atomicwrites.AtomicWriter.sync",
        side_effect=OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)),
    ):
        for action, data in (
            ("delete_episode", {"activity": "binary_sensor.tea"}),
            ("undo_correction", {}),
        ):
            with pytest.raises(HomeAssistantError, match="disk"):
                await lived_in.call(action, **data)
            await lived_in.settle()
            assert await lived_in.log() == log
        await lived_in.use(KETTLE, MINUTE, then=2 * DAY)
        assert lived_in.issues == ["cannot_save"]
        assert stored.items() <= contents(folder).items()

    await lived_in.wait(HOUR)
    assert lived_in.issues == []
    await crash(lived_in, folder)
    await lived_in.load()
    assert len(await lived_in.log(start="2026-11-01 00:00")) == 3


async def test_a_crash_loses_no_correction_and_regains_recent_use(recorder_mock, lived_in, folder):
    house = lived_in
    ran = await house.automate(trigger("activity_started", "binary_sensor.sleeping"))
    await house.home.async_save()
    with patch("custom_components.habitus.runtime.storage.home_storage.Storage.is_behind", False):
        await house.wait(1)
        await house.use(KETTLE, MINUTE, then=2 * MINUTE)
        await house.call("delete_episode", activity="binary_sensor.tea", at="2026-11-02 07:01")
        await house.set(BED, "on")
        await house.wait(MINUTE)
    log = await house.log(start="2026-11-01 00:00")
    await crash(house, folder)

    await house.wait(MINUTE)
    with patch("custom_components.habitus.runtime.resume.recording_since", return_value=house.now):
        await house.load()
    assert await house.log(start="2026-11-01 00:00") == log
    assert len(log) == 2
    assert house.state("binary_sensor.sleeping") == "on"
    assert len(ran) == 1


@pytest.mark.parametrize(
    ("down", "still_in_bed", "ends"), [(HOUR, True, None), (5 * HOUR, False, "08:0")]
)
async def test_downtime_is_not_counted_as_use(house, down, still_in_bed, ends):
    await house.set_up(SLEEPING)
    await house.set(BED, "on")
    await house.wait(HOUR)
    await house.unload()
    await house.wait(down)
    await house.set(BED, "on" if still_in_bed else "off")
    await house.load()
    assert house.state("binary_sensor.sleeping") == ("on" if still_in_bed else "off")
    assert [row[2][:4] for row in await house.log()] == ([ends] if ends else [])


async def test_sources_that_load_late_end_nothing(house):
    hass = house.hass
    await house.set_up(SLEEPING)
    await house.set(BED, "on")
    await house.unload()
    hass.set_state(CoreState.starting)
    hass.states.async_remove(BED)
    await house.load()
    assert house.state("binary_sensor.sleeping") == "unavailable"

    written = async_capture_events(hass, "state_changed")
    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await house.settle()
    await house.wait(30)
    await house.set(BED, "on")
    await house.wait(HOUR)
    sleeping = [
        e.data["new_state"].state
        for e in written
        if e.data["entity_id"] == "binary_sensor.sleeping"
    ]
    assert sleeping == ["on"]
    assert house.home.engine.history.outages.between(0, house.now) == []


async def test_shutting_down_saves(house, folder):
    await house.set_up(SLEEPING)
    await house.set(BED, "on")
    await house.hass.async_stop()
    assert BED in json.loads((folder / "state").read_text())["data"]["engine"]["unfinished"]["uses"]


async def test_files_are_private_and_go_with_the_integration(lived_in, folder):
    await lived_in.restart()
    assert {path.stat().st_mode & 0o777 for path in contents(folder)} == {0o600}
    await lived_in.hass.config_entries.async_remove(lived_in.entry.entry_id)
    assert not folder.exists()


async def test_a_hundred_reloads_leak_nothing(reading_house, reader):
    house, hass = reading_house, reading_house.hass

    async def held():
        await house.until_state("binary_sensor.reader_connection", "on")
        await house.settle()
        signals = sum(map(len, hass.data["dispatcher"].values()))
        sockets = [fd for fd in Path("/dev/fd").iterdir() if fd.is_socket()]
        listeners = hass.bus.async_listeners()
        # Pending registry writes come and go.
        listeners.pop("homeassistant_final_write", None)
        return (
            len(asyncio.all_tasks()),
            len(sockets),
            listeners,
            signals,
            len(house.entry.update_listeners),
        )

    await house.restart()
    before = await held()
    for _ in range(100):
        await house.restart()
    assert await held() == before
