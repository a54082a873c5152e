import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.components.backup import async_get_manager
from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.habitus.core.history.pages import day_number
from custom_components.habitus.runtime.storage.database import COPY, DAMAGED, FILE, Database
from tests.shell.disk import (
    TABLES,
    contents,
    flip_a_bit,
    full_disk,
    opened,
    put_back,
    stored,
    stored_text,
    write_rows,
)
from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, START, TEA, trigger

FIRST_DAY = day_number(START.timestamp())
RESTORED, LOST = f"restored_store_{DAMAGED}", f"unreadable_store_{DAMAGED}"


@pytest.fixture
async def lived_in(house):
    """A home with two days of tea. The second is confirmed, and is not in the nightly copy."""
    await house.set_up(TEA, SLEEPING)
    await house.wait(5)
    await house.use(KETTLE, 5 * MINUTE, then=DAY)
    await house.use(KETTLE, 5 * MINUTE, then=HOUR)
    await house.call("confirm_episode", activity="binary_sensor.tea")
    return house


async def crash(house, folder):
    """Stop, and put the files back as they were before stopping."""
    # This waits for the lines of the journal that are on their way.
    await house.home.storage.async_close()
    before = contents(folder)
    await house.kill()
    put_back(folder, before)


def checkpoint(folder):
    """Move the write-ahead log into the file, so that it hides no damage there."""
    with closing(sqlite3.connect(folder / FILE)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


DAMAGES = {
    "cut short": rewrite(lambda data: data[: len(data) // 2]),
    "emptied": rewrite(lambda _: b""),
    "overwritten": rewrite(lambda data: b"?" * len(data)),
    "zeroed after its header": rewrite(lambda data: data[:1024].ljust(len(data), b"\0")),
    "a renamed column": rewrite(lambda data: data.replace(b"KEY, data", b"KEY, dat\xe1", 1)),
    "a renamed index": rewrite(lambda data: data.replace(b"autoindex", b"a\xf5toindex", 1)),
    "a renamed document": rewrite(lambda data: data.replace(b"state", b"stale", 1)),
    "deleted": Path.unlink,
    "a bit of the state": lambda path: flip_a_bit(path.parent, "documents", "state", path.name),
    "a bit of a day": lambda path: flip_a_bit(path.parent, "days", FIRST_DAY, path.name),
}


@pytest.mark.parametrize("damage", DAMAGES)
async def test_a_damaged_file_falls_back_to_the_nightly_copy_and_the_recorder(
    recorder_mock, lived_in, folder, damage
):
    before = await lived_in.whole_log()
    await lived_in.unload()
    checkpoint(folder)
    DAMAGES[damage](folder / FILE)
    damaged = contents(folder).get(folder / FILE, b"")

    await lived_in.load()
    await lived_in.restart()

    assert (await lived_in.whole_log(), len(before)) == (before, 2)
    assert lived_in.issues == [RESTORED]
    assert (folder / DAMAGED).read_bytes() == damaged


async def test_with_both_files_damaged_it_starts_afresh_and_says_so(lived_in, folder):
    await lived_in.unload()
    checkpoint(folder)
    for name in FILE, COPY:
        DAMAGES["cut short"](folder / name)
    await lived_in.load()
    await lived_in.use(KETTLE, MINUTE, then=HOUR)
    await lived_in.restart()
    assert (len(await lived_in.whole_log()), lived_in.issues) == (1, [LOST])


@pytest.mark.parametrize("name", [FILE, COPY])
async def test_damage_that_the_night_finds_loses_nothing(lived_in, folder, name):
    # Until hindsight has been over the day, it may be written again.
    await lived_in.wait(DAY)
    log = await lived_in.log(start="2026-11-01 00:00")
    flip_a_bit(folder, "days", FIRST_DAY, name)
    await lived_in.wait(DAY)
    await lived_in.kill()
    await lived_in.load()
    assert await lived_in.log(start="2026-11-01 00:00") == log
    assert lived_in.issues == ([RESTORED] if name == FILE else [])
    assert stored(folder, "days", COPY)[FIRST_DAY] == stored(folder, "days")[FIRST_DAY]


async def test_the_file_of_a_newer_release_is_left_alone(lived_in, folder):
    await lived_in.unload()
    with closing(sqlite3.connect(folder / FILE)) as connection:
        connection.execute("PRAGMA user_version = 6")
    before = (folder / FILE).read_bytes()
    await lived_in.hass.config_entries.async_setup(lived_in.entry.entry_id)
    assert lived_in.entry.state is ConfigEntryState.SETUP_ERROR
    assert "newer version" in lived_in.entry.reason
    assert (folder / FILE).read_bytes() == before


async def test_a_model_that_does_not_load_is_rebuilt_in_silence(lived_in, folder):
    await lived_in.unload()
    write_rows(folder, [("documents", "model", {"routine": 5})])
    await lived_in.load()
    assert lived_in.issues == []
    assert "TEA" in str(stored(folder, "documents")["model"])


async def test_a_full_disk_loses_nothing(lived_in, folder):
    await lived_in.restart()
    rows, log = [stored(folder, table) for table in TABLES], await lived_in.log()
    with full_disk():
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
        assert [stored(folder, table) for table in TABLES] == rows

    await lived_in.wait(HOUR)
    assert lived_in.issues == []
    await crash(lived_in, folder)
    await lived_in.load()
    assert len(await lived_in.log(start="2026-11-01 00:00")) == 3


async def test_a_torn_write_costs_only_its_own_transaction(lived_in, folder):
    await lived_in.use(KETTLE, MINUTE, then=5 * MINUTE)
    log = await lived_in.whole_log()
    await lived_in.wait(5 * MINUTE)
    await crash(lived_in, folder)
    lines = len(stored(folder, "journal"))
    rewrite(lambda data: data[:-100])(folder / f"{FILE}-wal")
    assert len(stored(folder, "journal")) == lines - 1
    await lived_in.load()
    assert (await lived_in.whole_log(), len(log), lived_in.issues) == (log, 3, [])


async def test_erased_rows_leave_the_bytes_of_every_file(lived_in, folder):
    await lived_in.wait(DAY)
    (folder / DAMAGED).write_bytes((folder / FILE).read_bytes())
    with opened(folder) as database:
        rows = database.connection.execute("SELECT * FROM days UNION SELECT * FROM corrections")
        # Each value ends with its checksum.
        ends = [data[-8:] for _, data in rows]

    def found():
        return {path.name for path, data in contents(folder).items() for end in ends if end in data}

    assert found() == {FILE, COPY, DAMAGED}
    await lived_in.call("forget", everything=True)
    assert found() == set()


async def test_a_night_writes_only_what_has_changed_to_the_copy(lived_in, folder):
    before = (folder / COPY).stat().st_ino
    assert not stored(folder, "corrections", COPY)
    await lived_in.wait(DAY)
    assert stored(folder, "corrections", COPY) == stored(folder, "corrections") != {}
    await lived_in.call("undo_correction")
    await lived_in.wait(DAY)
    assert not stored(folder, "corrections", COPY)
    assert (folder / COPY).stat().st_ino == before


@pytest.mark.parametrize("order", [sorted, lambda paths: sorted(paths, reverse=True)])
async def test_a_backup_that_copies_the_files_a_day_apart_is_whole(lived_in, folder, order):
    assert await async_setup_component(lived_in.hass, "backup", {})
    await lived_in.settle()
    manager, backup = async_get_manager(lived_in.hass), {}
    log = await lived_in.whole_log()

    await manager.async_pre_backup_actions()
    for path in order(folder.iterdir()):
        backup[path] = path.read_bytes()
        await lived_in.use(KETTLE, MINUTE, then=DAY)
        await lived_in.restart()
    await lived_in.call("forget", everything=True)
    await manager.async_post_backup_actions()
    assert '"uses"' not in stored_text(folder).replace('"uses":{}', "")

    await lived_in.unload()
    put_back(folder, backup)
    with opened(folder) as database:
        database.check()
    await lived_in.load()
    assert ((await lived_in.whole_log())[:2], lived_in.issues) == (log, [])


async def test_a_crash_loses_no_correction_and_regains_recent_use(recorder_mock, lived_in, folder):
    house = lived_in
    ran = await house.automate(trigger("activity_started", "binary_sensor.sleeping"))
    await house.home.saver.async_save()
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
    assert BED in stored(folder, "documents")["state"]["engine"]["unfinished"]["uses"]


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


async def test_a_line_on_its_way_to_the_journal_calls_for_no_save(lived_in):
    storage, put, seen = lived_in.home.storage, Database.put, []
    await lived_in.home.saver.async_save()

    def watched(*arguments):
        seen.append(storage.is_behind)
        put(*arguments)

    with patch.object(Database, "put", watched):
        storage.async_write_journal()
        await storage.async_save_corrections()
    assert seen == [False]
