import pytest
from homeassistant.helpers import entity_registry as er

from custom_components.habitus.config.validation import objects_problem
from tests.shell.house import KETTLE, TEA, subentry


@pytest.mark.parametrize("name", ["none", "None", " Unknown ", "UNAVAILABLE"])
async def test_an_activity_is_not_named_like_a_special_state(house, name):
    await house.set_up(TEA)
    form = await house.submit(await house.start_flow("activity"), name=name, objects=[KETTLE])
    assert form["errors"] == {"name": "reserved_name"}


async def test_an_object_whose_entity_was_deleted_is_named(house):
    entity = house.register("media_player.tv")
    await house.set_up(subentry("object", "Big screen", entity=entity.id, states=["on"]))
    er.async_get(house.hass).async_remove(entity.entity_id)
    await house.settle()
    problem = objects_problem(house.hass, house.entry, house.home.definitions, None, ["BIG_SCREEN"])
    assert problem == ("unknown_entity", "Big screen")
