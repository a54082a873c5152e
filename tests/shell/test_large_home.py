"""A large home's definitions are read over several turns of the loop, with the same results."""

import asyncio
from unittest.mock import patch

import pytest
from homeassistant.helpers import entity_registry as er

from custom_components.habitus.config import definitions
from custom_components.habitus.const import DOMAIN
from tests.shell.house import BED, DAY, KETTLE, MINUTE, SHOWER, SLEEPING, TEA, activity

MANY = [f"binary_sensor.thing_{number}" for number in range(3 * definitions.READ_AT_ONCE)]
TIDYING = activity("Tidying", *MANY)


@pytest.fixture
async def large(house):
    await house.set(SHOWER, "off")
    await house.set_up(TEA, SLEEPING, TIDYING)
    await house.wait(2 * MINUTE)
    return house


def counting_reads():
    return patch.object(definitions, "read_source", wraps=definitions.read_source)


async def test_a_set_up_reads_each_entity_once(house):
    with counting_reads() as read:
        await house.set_up(TEA, TIDYING)
    assert sorted(call.args[1] for call in read.call_args_list) == sorted([KETTLE, *MANY])


async def test_other_work_runs_during_a_reading(large):
    with counting_reads() as read:
        large.home.rereader.async_request()
        assert 0 < read.call_count < len(MANY)
        await large.settle()
    assert read.call_count == len(MANY) + 2


async def test_a_burst_of_changes_is_read_twice_at_most(large):
    with counting_reads() as read:
        for entity_id in MANY:
            large.hass.states.async_remove(entity_id)
            large.hass.states.async_set(entity_id, "off")
        await large.settle()
    assert 0 < read.call_count <= 2 * (len(MANY) + 2)


async def test_deleting_an_activity_in_progress_tells_of_its_end(large):
    told = await large.listen("tea")
    await large.set(KETTLE, "on")
    large.hass.config_entries.async_remove_subentry(large.entry, "TEA")
    await large.settle()
    await large.use(KETTLE, MINUTE, then=5 * MINUTE)
    assert told == ["tea started", "tea ended deleted"]
    assert await large.log() == []
    assert large.home.engine.history.log.recognised(0, large.now) == []


async def test_an_added_object_counts_as_soon_as_the_action_returns(large):
    data = {"activity": "binary_sensor.tea", "object": SHOWER}
    await large.hass.services.async_call(DOMAIN, "add_object", data, blocking=True)
    assert large.home.engine.activities[0].objects == (KETTLE, SHOWER)


async def test_of_two_forms_with_one_name_the_second_is_refused(large):
    previews = [
        await large.submit(await large.start_flow("activity"), name="Washing", objects=[SHOWER])
        for _ in range(2)
    ]
    large.home.rereader.async_request()
    results = await asyncio.gather(*(large.submit(p, next_step_id="save") for p in previews))
    assert sorted(result["type"] for result in results) == ["create_entry", "form"]
    assert large.state("binary_sensor.washing") == "off"


async def test_a_renamed_source_keeps_its_episode(house):
    bed = house.register(BED)
    await house.set_up(activity("Sleeping", bed.id, end_delay=60), TIDYING)
    await house.wait(2 * MINUTE)
    told = await house.listen("sleeping")
    await house.set(BED, "on")
    er.async_get(house.hass).async_update_entity(BED, new_entity_id="binary_sensor.mat")
    house.hass.states.async_remove(BED)
    await house.set("binary_sensor.mat", "on")
    await house.wait(90 * MINUTE)
    assert told == ["sleeping started"]
    await house.set("binary_sensor.mat", "off")
    await house.wait(2 * MINUTE)
    assert told == ["sleeping started", "sleeping ended finished"]


async def test_an_activity_added_just_before_a_reload_gets_its_entities_once(large, caplog):
    preview = await large.submit(await large.start_flow("activity"), name="Wash", objects=[SHOWER])
    flows = large.hass.config_entries.subentries
    await flows.async_configure(preview["flow_id"], {"next_step_id": "save"})
    await large.restart()
    await large.set(SHOWER, "on")
    assert large.state("binary_sensor.wash") == "on"
    assert "already" not in caplog.text


async def test_deleting_an_activity_erases_weeks_of_it_and_nothing_else(large):
    for _ in range(25):
        await large.use(KETTLE, 5 * MINUTE, then=60 * MINUTE)
        await large.use(BED, 20 * MINUTE, then=DAY - 85 * MINUTE)
    kept = [episode for episode in await large.whole_log() if episode[0] == "Sleeping"]
    assert len(kept) == 25
    large.hass.config_entries.async_remove_subentry(large.entry, "TEA")
    await large.restart()
    assert await large.whole_log() == kept
    history = large.home.engine.history
    assert {e.activity for e in history.log.recognised(0, large.now)} == {"SLEEPING"}
    assert {found.key for found in history.live.between(0, large.now)} == {"SLEEPING"}
