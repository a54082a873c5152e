"""Deleting an activity in progress tells automations of its end, in a real Home Assistant."""

import asyncio

import pytest

from simulation.home_assistant.instance import Instance
from tests.live.steps import CONFIGURATION, KETTLE, add_activity, add_home

TEA, COFFEE = "binary_sensor.tea", "binary_sensor.coffee"


async def subscribe(client, **target):
    trigger = {"trigger": "habitus.activity_ended", "target": target}
    return await client.subscribe("subscribe_trigger", trigger=trigger)


async def next_end(events):
    told = (await asyncio.wait_for(events.get(), 20))["variables"]["trigger"]
    return told["entity_id"], told["name"], told["reason"]


@pytest.mark.timeout(600)
@pytest.mark.parametrize("version", ["2026.10", "2026.12"])
async def test_each_kind_of_target_hears_of_the_end(tmp_path, version):
    home = Instance(tmp_path, version=version, configuration=CONFIGURATION)
    await home.start()
    try:
        async with home.client() as client:
            entry_id = await add_home(client)
            area = (await client.command("config/area_registry/create", name="Galley"))["area_id"]
            before_it_existed = await subscribe(client, area_id=area)
            for name, sensor in ("Tea", TEA), ("Coffee", COFFEE):
                await add_activity(client, entry_id, name)
                await client.until_state(sensor, "off")
            tea = await client.command("config/entity_registry/get", entity_id=TEA)
            device = tea["device_id"]
            await client.command("config/device_registry/update", device_id=device, area_id=area)
            await client.action("input_boolean.turn_on", entity_id=KETTLE)
            await client.until_state(TEA, "on")
            by_entity = await subscribe(client, entity_id=TEA)
            by_device = await subscribe(client, device_id=device)
            of_another = await subscribe(client, entity_id=COFFEE)

            await client.command(
                "config_entries/subentries/delete",
                entry_id=entry_id,
                subentry_id=tea["config_subentry_id"],
            )

            for events in before_it_existed, by_entity, by_device:
                assert await next_end(events) == (TEA, "Tea", "deleted")
            assert of_another.empty()
    finally:
        await home.stop()
    assert "custom_components/habitus" not in home.log
