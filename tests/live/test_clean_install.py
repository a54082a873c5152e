"""The integration's folder alone, copied as HACS does into a Home Assistant that lacks sllurp."""

import re

import aiohttp
import pytest

from simulation.home_assistant.instance import Instance
from simulation.reader import SimulatedReader
from tests.live.steps import CONFIGURATION, KETTLE, add_activity, add_home, read_log

EPC = "e2" * 12


@pytest.mark.timeout(900)
@pytest.mark.parametrize("version", ["2026.10", "2026.12"])
async def test_it_installs_its_requirements_and_runs_without_a_warning(tmp_path, version):
    home = Instance(tmp_path, version=version, configuration=CONFIGURATION, copy=True, bare=True)
    async with SimulatedReader() as reader, home, home.client() as client:
        entry_id = await add_home(client)
        await add_activity(client, entry_id, "Tea")
        await client.flow([entry_id, "reader"], {"host": reader.host, "port": reader.port})
        await client.until_state("binary_sensor.reader_connection", "on")
        reader.room.add_tag(EPC, (2, 2, 1))
        await client.command("habitus/add_tags", text=f"{EPC};Mug")
        await client.until_state("binary_sensor.mug", "off")
        reader.room.pick_up(EPC)
        await client.until_state("binary_sensor.mug", "on")
        panel = (await client.command("get_panels"))["habitus"]["config"]["_panel_custom"]
        async with aiohttp.request("GET", home.url + panel["module_url"]) as bundle:
            assert "habitus-panel" in await bundle.text()
        for action, state in (("turn_on", "on"), ("turn_off", "off")):
            await client.action(f"input_boolean.{action}", entity_id=KETTLE)
            await client.until_state("binary_sensor.tea", state)
        await client.action("habitus.confirm_episode", activity="binary_sensor.tea")
        exported = await client.action("habitus.export", response=True)
        assert len(exported["links"]) == 4
        assert (await client.rest("GET", f"diagnostics/config_entry/{entry_id}"))["data"]["ready"]
        await client.rest("POST", f"config/config_entries/entry/{entry_id}/reload")
        assert [episode["confirmed"] for episode in await read_log(client)] == [True]

    complaints = re.findall(
        r"^.*\b(?:WARNING|ERROR)\b.*(?:habitus|sllurp).*$", home.log, re.MULTILINE
    )
    assert [
        line for line in complaints if "has not been tested by Home Assistant" not in line
    ] == []
