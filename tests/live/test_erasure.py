"""What is deleted or forgotten leaves the recorder of a real Home Assistant."""

from datetime import UTC, datetime

import pytest

from simulation.home_assistant.client import eventually
from simulation.home_assistant.instance import Instance
from tests.live.steps import CONFIGURATION, KETTLE, add_activity, add_home, read_clock

TEA, COUNT, POT = "binary_sensor.tea", "sensor.tea_count_today", "binary_sensor.pot"
START = datetime(2026, 11, 2, 7, 1, tzinfo=UTC).timestamp()
SINCE = "2026-11-01T00:00:00+00:00"


async def states(client, entity_id):
    found = await client.command(
        "history/history_during_period", start_time=SINCE, entity_ids=[entity_id]
    )
    return [row["s"] for row in found.get(entity_id, ())]


async def gains(client):
    found = await client.command(
        "recorder/statistics_during_period", start_time=SINCE, statistic_ids=[COUNT], period="hour"
    )
    return [row["change"] for row in found.get(COUNT, ())]


async def until(expected, read, *arguments):
    async def reached():
        return await read(*arguments) == expected

    await eventually(reached, 60)


async def tea_and_the_rest_of_the_hour(client):
    """Return when the recorder has the statistics of an hour with one tea."""
    hours, hour = len(await gains(client)), await read_clock(client) // 3600 * 3600
    for action, state in (("turn_on", "on"), ("turn_off", "off")):
        await client.action(f"input_boolean.{action}", entity_id=KETTLE)
        await client.until_state(TEA, state)

    async def compiled():
        if (now := await read_clock(client)) < hour + 3600:
            await client.action("clock.leap", to=now // 300 * 300 + 315)
        return len(await gains(client)) > hours

    await eventually(compiled)


async def delete(client, entry_id, name):
    found = await client.command("config_entries/subentries/list", entry_id=entry_id)
    (key,) = (each["subentry_id"] for each in found if each["title"] == name)
    await client.command("config_entries/subentries/delete", entry_id=entry_id, subentry_id=key)


@pytest.mark.timeout(900)
@pytest.mark.parametrize("version", ["2026.10", "2026.12"])
async def test_forgetting_deleting_and_removing(tmp_path, version):
    home = Instance(tmp_path, version=version, configuration=CONFIGURATION)
    await home.start(at=START)
    try:
        async with home.client() as client:
            entry_id = await add_home(client)
            await add_activity(client, entry_id, "Tea")
            pot = {"name": "Pot", "entity": KETTLE}, {"states": ["on"], "applies": False}
            await client.flow([entry_id, "object"], *pot)
            await client.until_state(POT, "off")
            for _ in range(2):
                await tea_and_the_rest_of_the_hour(client)
            assert await gains(client) == [1, 1]

            await client.action("habitus.forget", start="2026-11-02 07:00", end="2026-11-02 07:30")
            assert (await states(client, TEA), await gains(client)) == (["off"], [0, 1])
            await tea_and_the_rest_of_the_hour(client)
            assert await gains(client) == [0, 1, 1]
            assert await states(client, TEA) == await states(client, POT) == ["off", "on", "off"]

        # The leaps have outlasted the access token.
        async with home.client() as client:
            await delete(client, entry_id, "Pot")
            await until([], states, client, POT)
            assert "on" in await states(client, TEA)
            await delete(client, entry_id, "Tea")
            await until([], states, client, TEA)
            await until([], gains, client)

            await add_activity(client, entry_id, "Tea")
            await client.until_state(TEA, "off")
            assert "on" not in await states(client, TEA)
            await tea_and_the_rest_of_the_hour(client)

        async with home.client() as client:
            await client.rest("DELETE", f"config/config_entries/entry/{entry_id}")
            await until([], states, client, TEA)
            await until([], gains, client)
            assert (await states(client, KETTLE)).count("on") == 4
    finally:
        await home.stop()
    assert "custom_components/habitus" not in home.log
