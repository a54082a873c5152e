"""From LLRP bytes on a loopback socket to an automation."""

import asyncio
import csv
import json
import time
from pathlib import Path

from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_component import async_update_entity
from homeassistant.helpers.json import JSONEncoder
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.habitus.core.cli import main
from custom_components.habitus.diagnostics import async_get_config_entry_diagnostics
from tests.shell.house import (
    DAY,
    HOUR,
    MINUTE,
    activity,
    reader_subentry,
    tagged,
    trigger,
    write_uses,
)

MUG, CHAIR = "e28069950000501822240001", "e28069950000501822240002"


async def furnish(house, reader):
    reader.room.add_tag(MUG, position=(2, 2, 1))
    reader.room.add_tag(CHAIR, position=(2, 3, 0.5))
    await house.set_up(
        reader_subentry(reader),
        tagged("Mug", MUG),
        tagged("Chair", CHAIR, kind="covered"),
        activity("Tea", "MUG"),
        activity("Reading", "CHAIR"),
    )
    await house.until_state("binary_sensor.mug", "off")
    await house.until_state("binary_sensor.chair", "off")


async def test_a_pick_up_reaches_an_automation(reader, live_house):
    house, now = live_house, time.time()
    # For a week, tea has been taken at this time of day, and has been followed by reading.
    days = [now - day * DAY for day in range(7, 0, -1)]
    tea = [("MUG", start, start + 3 * MINUTE) for start in days]
    await write_uses(
        house.hass, tea + [("CHAIR", start + 10 * MINUTE, start + HOUR) for start in days]
    )
    await furnish(house, reader)
    await house.until_state("sensor.habitus_next_activity", "Tea")
    ran = await house.automate(trigger("activity_started", "binary_sensor.tea"))
    written = async_capture_events(house.hass, "state_changed")

    reader.room.pick_up(MUG)
    await house.until_state("sensor.habitus_next_activity", "Reading")
    await house.settle()

    order = [event.data["entity_id"] for event in written]
    chain = [
        "binary_sensor.mug",
        "binary_sensor.tea",
        "sensor.habitus_next_activity",
        "automation.automation_0",
    ]
    assert [entity_id for entity_id in dict.fromkeys(order) if entity_id in chain] == chain
    assert house.state("binary_sensor.mug") == house.state("binary_sensor.tea") == "on"
    assert [event.data["name"] for event in ran] == ["Tea"]


async def test_objects_are_unavailable_while_their_reader_is(reader, live_house):
    house = live_house
    await furnish(house, reader)
    await reader.close()
    await house.until_state("binary_sensor.chair", "unavailable")
    assert house.state("binary_sensor.reader_connection") == "off"
    assert house.state("binary_sensor.reading") == "unknown"
    await reader.start()
    await house.until_state("binary_sensor.chair", "off")
    assert house.home.engine.history.uses.between(0, time.time()) == []


async def test_an_offline_reader_holds_nothing_up(reader, live_house):
    await reader.close()
    await live_house.set_up(reader_subentry(reader), activity("Tea", "binary_sensor.kettle"))
    await live_house.set("binary_sensor.kettle", "on")
    assert live_house.state("binary_sensor.tea") == "on"


async def test_a_covered_object_stays_in_use_through_a_restart(reader, live_house):
    house = live_house
    await furnish(house, reader)
    await asyncio.sleep(2)
    reader.room.cover(CHAIR)
    await house.until_state("binary_sensor.reading", "on")
    ran = await house.automate(
        *(trigger(f"activity_{e}", "binary_sensor.reading") for e in ("started", "ended"))
    )
    await house.restart()
    await house.until_state("binary_sensor.reader_connection", "on")
    await asyncio.sleep(2)
    assert house.state("binary_sensor.chair") == house.state("binary_sensor.reading") == "on"
    assert ran == []


async def test_recorded_reads_replay_to_the_same_use(reader, live_house, tmp_path):
    await furnish(live_house, reader)
    recording = asyncio.create_task(live_house.call("record_reads", response=True, duration=6))
    await asyncio.sleep(1)
    reader.room.pick_up(MUG)
    reads, out = Path((await recording)["folder"]) / "reads.csv", tmp_path / "uses.csv"
    assert not main(["detect", str(reads), "--kind", "handheld", "--out", str(out)])
    assert {row["epc"] for row in csv.DictReader(out.read_text("utf-8-sig").splitlines())} == {MUG}


async def test_signal_quality_is_off_until_it_is_enabled(reader, live_house):
    await furnish(live_house, reader)
    registry, entity_id = er.async_get(live_house.hass), "sensor.mug_signal_quality"
    assert registry.async_get(entity_id).disabled
    registry.async_update_entity(entity_id, disabled_by=None)
    await live_house.restart()
    async with asyncio.timeout(90):
        while live_house.state(entity_id) in ("0", "unknown"):
            await asyncio.sleep(0.2)
            await async_update_entity(live_house.hass, entity_id)
    assert 0 < int(live_house.state(entity_id)) <= 100


async def test_diagnostics_hold_no_address_tag_or_name(reader, live_house):
    await furnish(live_house, reader)
    await live_house.set("binary_sensor.grannys_kettle", "off")
    await live_house.call(
        "add_object", activity="binary_sensor.tea", object="binary_sensor.grannys_kettle"
    )
    found = await async_get_config_entry_diagnostics(live_house.hass, live_house.entry)
    text = json.dumps(found, cls=JSONEncoder).lower()
    assert not [
        word for word in (MUG, CHAIR, reader.host, reader.mac, "mug", "granny") if word in text
    ]
    assert found["readers"][0]["connected"]
    assert json.loads(text)["activities"][0]["objects"] == ["object 1", "object 3"]
