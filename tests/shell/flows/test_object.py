import asyncio

import pytest

from custom_components.habitus.flows import object as object_flow
from tests.shell.house import activity, reader_subentry, subentry, suggested, tagged

EPC, OTHER = "e28069950000501822240001", "e28069950000501822240002"


async def choose(house, option, subentry_id=None):
    return await house.submit(await house.start_flow("object", subentry_id), next_step_id=option)


async def finish_search(house, progress):
    flows = house.hass.config_entries.subentries
    async with asyncio.timeout(90):
        while flows.async_get(progress["flow_id"])["step_id"] == "enrol":  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return await house.submit(progress)


async def test_enrolment_offers_the_tag_that_moved(reader, reading_house):
    house = reading_house
    for epc in (EPC, OTHER):
        reader.room.add_tag(epc, position=(2, 2 + (epc == EPC), 1))
    progress = await choose(house, "enrol")
    assert progress["type"] == "progress"
    await asyncio.sleep(1.5)
    reader.room.pick_up(OTHER)
    form = await finish_search(house, progress)
    assert suggested(form)["tags"] == [OTHER]
    assert suggested(form)["kind"] == "handheld"
    await house.submit(form, suggested(form) | {"name": "Mug"})
    reader.room.put_down(OTHER)
    await house.until_state("binary_sensor.mug", "off")


async def test_enrolment_offers_another_try(reading_house, monkeypatch):
    monkeypatch.setattr(object_flow, "ENROLMENT_TIMEOUT", 0.5)
    menu = await finish_search(reading_house, await choose(reading_house, "enrol"))
    assert menu["step_id"] == "not_found"


async def test_enrolment_needs_a_connected_reader(reader, reading_house):
    await reader.close()
    await reading_house.until_state("binary_sensor.reader_connection", "off")
    assert (await choose(reading_house, "enrol"))["reason"] == "no_reader"


@pytest.mark.parametrize(
    ("typed", "errors"),
    [
        ({"tags": ["E280-6995 0000-5018 2224-0002", OTHER]}, None),
        ({"tags": [EPC.upper()]}, {"tags": "duplicate_tag"}),
        ({"tags": ["kettle"]}, {"tags": "invalid_tag"}),
        ({"tags": []}, {"tags": "no_tags"}),
        ({"name": "mug", "tags": [OTHER]}, {"name": "duplicate_name"}),
    ],
)
async def test_typed_tags(house, typed, errors):
    await house.set_up(tagged("Mug", EPC), tagged("Chair", "00ff"))
    form = await choose(house, "tags", "CHAIR")
    assert suggested(form)["tags"] == ["00ff"]
    result = await house.submit(form, {"name": "Chair", "kind": "covered"} | typed)
    assert result.get("errors") == errors
    assert house.subentry_named("Chair").data["tags"] == (["00ff"] if errors else [OTHER])


async def test_a_threshold_is_shown_beside_the_present_value(house):
    await house.set("sensor.washer", "3", unit_of_measurement="W")
    await house.set_up()
    form = await house.submit(
        await house.start_flow("object"), name="Washer", entity="sensor.washer"
    )
    assert (form["description_placeholders"]["value"], suggested(form)) == ("3 W", {})
    assert (await house.submit(form, above=9, below=2))["errors"] == {"base": "invalid_threshold"}
    await house.submit(form, above=2)
    assert house.state("binary_sensor.washer") == "on"


async def test_states_are_chosen_and_can_be_changed(house):
    await house.set("media_player.tv", "paused")
    await house.set_up(subentry("object", "TV", entity="media_player.tv", states=["playing"]))
    first = await house.start_flow("object", "TV")
    refused = await house.submit(first, name="TV", entity="sensor.habitus_next_activity")
    assert refused["errors"] == {"entity": "own_sensor"}
    form = await house.submit(first, suggested(first))
    assert suggested(form) == {"states": ["playing"]}
    assert (await house.submit(form, states=[]))["errors"] == {"base": "no_states"}
    await house.submit(form, states=["playing", "paused"])
    assert house.state("binary_sensor.tv") == "on"


async def test_nothing_is_added_while_the_home_is_not_running(house):
    await house.set_up()
    await house.unload()
    assert (await house.start_flow("object"))["reason"] == "not_loaded"


async def test_enrolment_names_the_object_of_an_enrolled_tag(reader, live_house):
    house = live_house
    reader.room.add_tag(EPC, position=(2, 2, 1))
    await house.set_up(reader_subentry(reader), tagged("*Mug*", EPC))
    await house.until_state("binary_sensor.mug", "off")
    progress = await choose(house, "enrol")
    await asyncio.sleep(1.5)
    reader.room.pick_up(EPC)
    menu = await finish_search(house, progress)
    assert menu["step_id"] == "already_enrolled"
    assert menu["description_placeholders"] == {"name": r"\*Mug\*"}


async def test_enrolment_names_a_reader_that_is_lost(reader, reading_house):
    progress = await choose(reading_house, "enrol")
    await reader.close()
    menu = await finish_search(reading_house, progress)
    assert (menu["step_id"], menu["description_placeholders"]) == (
        "reader_lost",
        {"name": "Reader"},
    )
    assert (await reading_house.submit(menu, next_step_id="enrol"))["reason"] == "no_reader"


async def rule_form(house, name, entity_id, subentry_id=None):
    first = await house.start_flow("object", subentry_id)
    return await house.submit(first, name=name, entity=entity_id)


@pytest.mark.parametrize("domain", ["button", "event", "input_button", "scene", "tag"])
async def test_a_press_or_a_scan_needs_no_rule(house, domain):
    await house.set(f"{domain}.pills", "unknown")
    await house.set_up()
    assert (await rule_form(house, "Pills", f"{domain}.pills"))["type"] == "create_entry"
    assert house.subentry_named("Pills").data == {"entity": f"{domain}.pills"}
    await house.set(f"{domain}.pills", "unknown")
    assert house.state("binary_sensor.pills") == "off"


@pytest.mark.parametrize(
    ("typed_in", "reopened_in", "shown"),
    [
        ("W", "W", {"above": 50}),
        ("W", "kW", {"above": 0.05}),
        ("°F", "°C", {"above": 10}),
        ("W", "A", {}),
        (None, None, {"above": 50}),
    ],
)
async def test_limits_keep_their_unit(house, typed_in, reopened_in, shown):
    await house.set("sensor.washer", "3", unit_of_measurement=typed_in)
    await house.set_up()
    await house.submit(await rule_form(house, "Washer", "sensor.washer"), above=50)
    washer = house.subentry_named("Washer")
    assert washer.data == {"entity": "sensor.washer", "above": 50} | (
        {"unit": typed_in} if typed_in else {}
    )
    await house.set("sensor.washer", "3", unit_of_measurement=reopened_in)
    form = await rule_form(house, "Washer", "sensor.washer", washer.subentry_id)
    assert suggested(form) == shown
    await house.submit(form, shown or {"above": 1})
    assert washer.data.get("unit") == reopened_in


async def test_limits_keep_their_unit_while_the_entity_is_not_loaded(house):
    await house.set("sensor.washer", "unavailable")
    data = {"entity": "sensor.washer", "above": 5, "unit": "W"}
    await house.set_up(subentry("object", "Washer", **data))
    form = await rule_form(house, "Laundry", "sensor.washer", "WASHER")
    await house.submit(form, suggested(form))
    assert house.subentry_named("Laundry").data == data


@pytest.mark.parametrize(
    ("entity_id", "rule"), [("sensor.tv", {"above": 5}), ("media_player.tv", {"states": ["on"]})]
)
async def test_one_rule_can_apply_to_the_activities_that_have_the_entity(house, entity_id, rule):
    key = house.register(entity_id, "1").id
    await house.set_up(
        activity("TV", key), activity("Rest", "binary_sensor.sofa", sustaining=[key])
    )

    def applying():
        return [s.title for s in house.entry.subentries.values() if s.data.get("applies")]

    form = await rule_form(house, "First", entity_id)
    assert form["description_placeholders"]["activities"] == "TV, Rest"
    await house.submit(form, rule)
    assert applying() == ["First"]

    form = await rule_form(house, "Second", entity_id)
    refused = await house.submit(form, rule | {"applies": True})
    assert refused["errors"] == {"base": "rule_already_applies"}
    assert refused["description_placeholders"]["subject"] == "First"
    await house.submit(form, rule)
    assert "applies" not in house.subentry_named("Second").data

    first = house.subentry_named("First").subentry_id
    for typed, expected in (({}, ["First"]), ({"applies": False}, []), ({}, [])):
        await house.submit(await rule_form(house, "First", entity_id, first), rule | typed)
        assert applying() == expected


async def test_a_rule_is_not_offered_to_activities_without_the_entity(house):
    await house.set("media_player.tv", "off")
    await house.set_up(activity("Rest", "binary_sensor.sofa"))
    form = await rule_form(house, "TV", "media_player.tv")
    assert list(form["data_schema"].schema) == ["states"]
    await house.submit(form, states=["on"])
    assert house.subentry_named("TV").data == {"entity": "media_player.tv", "states": ["on"]}
