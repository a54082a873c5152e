"""A store of each format version opens whole. Never edit a folder under `stored`: add one."""

import json
import shutil
from pathlib import Path

import pytest

from custom_components.habitus.core import plain
from custom_components.habitus.core.engine import EngineState
from custom_components.habitus.core.learning.training import Model
from custom_components.habitus.runtime.storage.migration import STORAGE_VERSION

STORED = Path(__file__).with_name("stored")


def restore(house, tmp_path, version):
    folder = STORED / f"version_{version}"
    home = json.loads((folder / "home.json").read_text())
    shutil.copytree(folder / "habitus", tmp_path / ".storage/habitus")
    house.freezer.move_to(home["stopped_at"])
    for entity_id, state in home["sources"].items():
        house.hass.states.async_set(entity_id, state)
    return home


@pytest.mark.parametrize("version", range(1, STORAGE_VERSION + 1))
async def test_a_store_of_each_version_opens_whole(house, tmp_path, version):
    home = restore(house, tmp_path, version)

    await house.set_up(*home["subentries"], options=home["options"])

    assert not list((tmp_path / ".storage/habitus").rglob("*.*"))
    # The prediction is a rebuilt model's, and so need not be what that release showed.
    del home["states"]["sensor.habitus_next_activity"]
    assert house.state("sensor.habitus_next_activity") in ("Tea", "Sleeping")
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
def test_the_newest_store_has_exactly_the_keys_that_the_code_writes(name, kind):
    path = STORED / f"version_{STORAGE_VERSION}/habitus" / name
    data = json.loads(path.read_text())["data"]
    stored = data["engine"] if name == "state" else data
    assert plain.dump(plain.load(kind, stored)) == stored
