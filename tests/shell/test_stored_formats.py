"""A store of each format version opens whole. Never edit a folder under `stored`: add one."""

import json
import os
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.config_entries import ConfigEntryState

from custom_components.habitus.core import plain
from custom_components.habitus.core.engine import EngineState
from custom_components.habitus.core.learning.training import Model
from custom_components.habitus.runtime.storage.database import FILE, STORAGE_VERSION, Database
from tests.shell.disk import TABLES, contents, full_disk, stored, write_rows
from tests.shell.house import DAY, HOUR

STORED = Path(__file__).with_name("stored")
# The database as text: on each line, a row's table, key and value.
NEWEST = STORED / f"version_{STORAGE_VERSION}/rows.jsonl"


def newest_rows():
    return [json.loads(line) for line in NEWEST.read_text().splitlines()]


def restore(house, tmp_path, version):
    folder = STORED / f"version_{version}"
    home = json.loads((folder / "home.json").read_text())
    if version == STORAGE_VERSION:
        write_rows(tmp_path / ".storage/habitus", newest_rows())
    else:
        shutil.copytree(folder / "habitus", tmp_path / ".storage/habitus")
    house.freezer.move_to(home["stopped_at"])
    for entity_id, state in home["sources"].items():
        house.hass.states.async_set(entity_id, state)
    return home


@pytest.mark.parametrize("version", range(1, STORAGE_VERSION + 1))
async def test_a_store_of_each_version_opens_whole(house, tmp_path, version):
    home = restore(house, tmp_path, version)

    await house.set_up(*home["subentries"], options=home["options"])

    assert {p.name for p in (tmp_path / ".storage/habitus").iterdir()} == {FILE, f"{FILE}-wal"}
    assert house.issues == []
    assert {entity_id: house.state(entity_id) for entity_id in home["states"]} == home["states"]
    log = await house.call("get_log", response=True, start="2026-11-01 00:00")
    fields = home["log"][0].keys()
    assert [{key: episode[key] for key in fields} for episode in log["episodes"]] == home["log"]
    uses = house.home.engine.history.uses.between(0, house.now)
    assert sum(not use.key.startswith("person.") for use in uses) == home["uses"]


@pytest.mark.parametrize("answered", [False, True])
@pytest.mark.parametrize("alarm", ["inactivity", "out_all_night"])
async def test_a_notice_that_stood_in_version_4_goes_on_standing(house, tmp_path, alarm, answered):
    home, path = restore(house, tmp_path, 4), tmp_path / ".storage/habitus/state"
    stored = json.loads(path.read_text())
    stored["data"]["engine"]["vigil"] |= {"alarm": alarm, "acknowledged": answered}
    path.write_text(json.dumps(stored))
    # They went to bed after the state was written, which would end the notice.
    shutil.rmtree(path.with_name("journal"))
    await house.set("binary_sensor.bed", "off")
    names = "no_sign_of_life", "not_back", "out_all_night", "life_resumed"
    told = await house.automate(*({"trigger": f"habitus.{name}"} for name in names))

    await house.set_up(*home["subentries"], options=home["options"])
    await house.wait(13 * 3600)

    shown = house.attributes("binary_sensor.habitus_no_sign_of_life")
    assert (shown["status"], shown["acknowledged"], told) == (alarm, answered, [])
    await house.use("binary_sensor.kettle", 30)
    assert [event.data["platform"] for event in told] == ["habitus.life_resumed"]


@pytest.mark.parametrize(("name", "kind"), [("state", EngineState), ("model", Model)])
def test_the_newest_store_has_exactly_the_keys_that_the_code_has(name, kind):
    (data,) = (value for _, key, value in newest_rows() if key == name)
    data = data["engine"] if name == "state" else data
    assert plain.dump(plain.load(kind, data)) == data


async def test_an_import_writes_the_rows_of_the_newest_store(house, tmp_path, folder):
    home = restore(house, tmp_path, STORAGE_VERSION - 1)
    await house.set_up(*home["subentries"], options=home["options"])
    await house.unload()
    rows = [[table, *row] for table in TABLES for row in stored(folder, table).items()]
    if os.environ.get("HABITUS_WRITE_STORE"):
        NEWEST.write_text("".join(json.dumps(row) + "\n" for row in rows))
        NEWEST.with_name("home.json").write_text(json.dumps(home, indent=2) + "\n")
    assert [row[:2] for row in rows] == [row[:2] for row in newest_rows()]


def losing_days():
    put = Database.put
    return patch.object(Database, "put", lambda db, *row: row[0] == "days" or put(db, *row))


def failing_to_open():
    return patch.object(Path, "read_bytes", side_effect=OSError(5, "Input/output error"))


@pytest.mark.parametrize("fault", [full_disk, losing_days, failing_to_open])
async def test_the_old_files_stay_until_the_import_is_verified(house, tmp_path, folder, fault):
    home = restore(house, tmp_path, 4)
    await house.set_up(*home["subentries"], options=home["options"])
    await house.unload()
    shutil.rmtree(folder)
    restore(house, tmp_path, 4)
    before = contents(folder)
    with fault():
        await house.hass.config_entries.async_setup(house.entry.entry_id)
    assert (house.entry.state, house.issues) == (
        ConfigEntryState.SETUP_RETRY,
        ["inaccessible_store"],
    )
    assert before.items() <= contents(folder).items()
    await house.hass.config_entries.async_reload(house.entry.entry_id)
    await house.settle()
    assert (len(stored(folder, "days")), house.issues) == (9, [])


@pytest.mark.parametrize("name", ["state", "latest_corrections", "meters", "days/2026-11-05"])
@pytest.mark.parametrize("text", ["{", "[1]", '{"version": 9, "data": {}}'])
async def test_a_damaged_old_file_is_kept_and_reported(house, tmp_path, folder, name, text):
    home = restore(house, tmp_path, 4)
    (folder / name).write_text(text)
    await house.set_up(*home["subentries"], options=home["options"])
    assert house.issues == [f"unreadable_store_{Path(name).name}"]
    assert (folder / name).read_text() == text
    assert len(await house.whole_log()) > 0.8 * len(home["log"])
    blind = house.home.engine.history.modes.between(0, house.now, "blind")
    assert any(end - start > DAY - HOUR for _, start, end in blind) == name.startswith("days")
    await house.call("forget", start="2026-11-05 00:00", end="2026-11-06 00:00")
    assert not (folder / name).exists()
