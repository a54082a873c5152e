"""The rules that an activity's dialog asks for."""

import asyncio

import pytest
from homeassistant.exceptions import ServiceValidationError

from tests.shell.flows.test_activity import define
from tests.shell.house import KETTLE, TEA, subentry, suggested

ROOM = "sensor.room"


async def add(house, name, state):
    asked = await define(house, name=name, objects=[ROOM])
    preview = await house.submit(asked, states=[state])
    await house.submit(preview, next_step_id="save")
    return asked["description_placeholders"], preview["description_placeholders"]


def titles(house):
    return sorted(added.title for added in house.entry.subentries.values())


async def delete(house, name):
    key = house.subentry_named(name).subentry_id
    house.hass.config_entries.async_remove_subentry(house.entry, key)
    await house.settle()


@pytest.fixture
async def working(house):
    await house.set(ROOM, "hall")
    await house.set_up(TEA)
    await add(house, "Working", "office")
    return house


async def test_a_tracker_is_asked_about_each_time_and_its_rule_is_shown(working):
    asked, preview = await add(working, "In the bedroom", "bedroom")
    assert asked["rules"] == r"- “Working\: room” is in use when room reads **office**."
    assert preview["notes"].endswith("is in use when room reads **bedroom**.")
    await working.restart()
    sensors = "binary_sensor.working", "binary_sensor.in_the_bedroom"
    await working.set(ROOM, "office")
    assert list(map(working.state, sensors)) == ["on", "off"]
    await working.set(ROOM, "bedroom")
    assert working.state(sensors[1]) == "on"


async def test_an_action_does_not_borrow_the_rule_but_can_take_the_tracker_out(working):
    with pytest.raises(ServiceValidationError, match="cannot tell when room is in use"):
        await working.call("add_object", activity="binary_sensor.tea", object=ROOM)
    await working.call("add_object", activity="binary_sensor.working", object=KETTLE)
    await working.call("remove_object", activity="binary_sensor.working", object=ROOM)
    assert titles(working) == ["Tea", "Working"]


async def test_the_object_is_shared_and_goes_with_its_last_activity(working):
    await add(working, "Calling", "office")
    await delete(working, "Working")
    assert titles(working) == ["Calling", "Tea", "Working: room"]
    await delete(working, "Calling")
    assert (titles(working), working.issues) == (["Tea"], [])
    assert working.hass.states.get("binary_sensor.working_room") is None


async def test_it_also_goes_after_an_edit_and_while_habitus_is_stopped(working):
    form = await working.start_flow("object", working.subentry_named("Working: room").subentry_id)
    await working.submit(await working.submit(form, name="Study", entity=ROOM), states=["study"])
    await working.unload()
    await delete(working, "Working")
    await working.load()
    assert titles(working) == ["Tea"]


async def test_an_object_that_was_added_by_itself_is_not_assumed_and_stays(house):
    await house.set(ROOM, "hall")
    await house.set_up(subentry("object", "Office", entity=ROOM, states=["office"]))
    await add(house, "Working", "office")
    assert house.subentry_named("Working").data == {"objects": ["OFFICE"]}
    await delete(house, "Working")
    assert titles(house) == ["Office"]


async def test_going_back_keeps_the_answer(working):
    typed = {"name": "Resting", "objects": [ROOM]}
    preview = await working.submit(await define(working, **typed), states=["lounge"])
    asked = await working.submit(await working.submit(preview, next_step_id="define"), typed)
    assert suggested(asked) == {"states": ["lounge"]}


async def test_a_double_click_on_the_answer_makes_one_object(working):
    asked = await define(working, name="Resting", objects=[ROOM])
    previews = await asyncio.gather(*(working.submit(asked, states=["lounge"]) for _ in range(2)))
    await working.submit(previews[-1], next_step_id="save")
    assert titles(working) == ["Resting", "Resting: room", "Tea", "Working", "Working: room"]
