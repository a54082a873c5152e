"""A store of each format version opens whole. Never edit a folder under `stored`: add one."""

import json
import shutil
from pathlib import Path

import pytest

from custom_components.habitus.runtime.storage.migration import STORAGE_VERSION

STORED = Path(__file__).with_name("stored")


@pytest.mark.parametrize("version", range(1, STORAGE_VERSION + 1))
async def test_a_store_of_each_version_opens_whole(house, tmp_path, version):
    folder = STORED / f"version_{version}"
    home = json.loads((folder / "home.json").read_text())
    shutil.copytree(folder / "habitus", tmp_path / ".storage/habitus")
    house.freezer.move_to(home["stopped_at"])
    for entity_id, state in home["sources"].items():
        house.hass.states.async_set(entity_id, state)

    await house.set_up(*home["subentries"], options=home["options"])

    assert not list((tmp_path / ".storage/habitus").rglob("*.*"))
    assert {entity_id: house.state(entity_id) for entity_id in home["states"]} == home["states"]
    log = await house.call("get_log", response=True, start="2026-11-01 00:00")
    assert log["episodes"] == home["log"]
    assert len(house.home.engine.history.uses.between(0, house.now)) == home["uses"]
