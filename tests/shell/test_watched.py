"""Which of a home's entities count as signs of life, and why the others do not."""

from pathlib import Path

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.habitus.core.care.roles import MOST_WATCHED
from custom_components.habitus.core.formats.home import read_home_folder
from tests.shell.house import HOUR, KETTLE, MINUTE, TEA, activity, tagged


@pytest.fixture
def add(house):
    """Register a device with entities, each given by its ID and its class."""
    hass, entries = house.hass, {}

    def add_device(integration, name, entities, area=None, key=None):
        if integration not in entries:
            entries[integration] = MockConfigEntry(domain=integration)
            entries[integration].add_to_hass(hass)
        entry, devices = entries[integration], dr.async_get(hass)
        device = devices.async_get_or_create(
            config_entry_id=entry.entry_id, identifiers={(integration, name)}, name=name
        )
        if area:
            area_id = ar.async_get(hass).async_get_or_create(area).id
            devices.async_update_device(device.id, area_id=area_id)
        for entity_id, device_class in entities.items():
            domain, object_id = entity_id.split(".")
            er.async_get(hass).async_get_or_create(
                domain,
                integration,
                object_id,
                suggested_object_id=object_id,
                config_entry=entry,
                device_id=device.id,
                original_device_class=device_class,
                translation_key=key,
            )
            hass.states.async_set(entity_id, "off", {"device_class": device_class})

    return add_device


def roles(house):
    found = house.home.definitions
    return {
        source.entity_id.partition(".")[2]: found.objects[key].role
        for key, source in found.sources.items()
    }


def left_out(house):
    return {key.partition(".")[2]: why for key, why in house.home.definitions.left_out.items()}


@pytest.mark.parametrize("named", [False, True])
async def test_what_no_resident_sets_off_is_left_out_with_its_reason(house, add, named):
    add("recorder_box", "Front", {"camera.front": None, "binary_sensor.seen": "motion"})
    add("recorder_box", "Steps", {"binary_sensor.steps": "occupancy"})
    add("browser_mod", "0a1b", {"binary_sensor.page": "motion"})
    add("radio", "Lounge", {"climate.lounge": None, "binary_sensor.draught": "door"})
    add("maker", "G7", {"sensor.g7": "enum", "binary_sensor.g7": "door"}, key="operation_state")
    add("motors", "Zoe", {"device_tracker.zoe": None, "binary_sensor.rear_door": "door"})
    add("radio", "Eye", {"binary_sensor.eye": "motion"}, area="Garden")
    add("group", "All", {"binary_sensor.all": "motion"})
    expected = {
        "seen": "camera",
        "steps": "camera",
        "page": "mobile",
        "draught": "appliance",
        "g7": "appliance",
        "rear_door": "mobile",
        "eye": "outdoors",
        "all": "helper",
    }
    objects = [f"binary_sensor.{name}" for name in expected]
    await house.set_up(*([activity("Anything", *objects)] if named else []))
    assert left_out(house) == expected
    assert roles(house) == (dict.fromkeys(expected, "none") if named else {})


async def test_real_sensors_count_whatever_else_their_device_or_hub_has(house, add):
    add("alarm", "Porch", {"camera.porch": None})
    add("alarm", "Bedroom Entry", {"binary_sensor.entry_door": "door"})
    add("alarm", "Upstairs", {"binary_sensor.upstairs": "occupancy"})
    add("protect", "Drive", {"camera.drive": None})
    add("protect", "Puck", {"binary_sensor.puck": "occupancy", "sensor.puck": "battery"})
    add("radio", "Lounge", {"climate.lounge": None, "binary_sensor.lounge": "occupancy"})
    add("radio", "Front door", {"lock.latch": None, "binary_sensor.latch": "door"})
    add("maker", "Fridge", {"sensor.k7": "enum", "binary_sensor.k7": "door"}, key="status")
    add("mqtt", "Mat", {"binary_sensor.bed": None, "binary_sensor.relay": None})
    await house.set_up()
    signs = dict.fromkeys(["entry_door", "upstairs", "puck", "lounge", "k7"], "sign")
    assert (roles(house), left_out(house)) == (signs | {"latch": "exit", "bed": "rest"}, {})


async def test_a_helper_or_a_mere_condition_is_no_sign(house, add):
    helpers = ["tod", "workday", "threshold", "template"]
    for name in [*helpers, "mqtt"]:
        add(name, name, {f"binary_sensor.{name}": None})
    in_yaml = {"platform": "tod", "name": "Late", "after": "22:00", "before": "23:00"}
    assert await async_setup_component(house.hass, "binary_sensor", {"binary_sensor": in_yaml})
    await house.settle()
    objects = (f"binary_sensor.{name}" for name in [*helpers, "late", "mqtt"])
    await house.set_up(activity("Tea", KETTLE, *objects, only_while=["binary_sensor.dusk"]))
    none = dict.fromkeys([*helpers, "late", "dusk"], "none")
    assert roles(house) == none | {"kettle": "sign", "mqtt": "sign"}
    await house.hass.data["entity_components"]["binary_sensor"].async_remove_entity(
        "binary_sensor.late"
    )


async def test_a_covered_tag_is_a_rest(house):
    await house.set_up(tagged("Cushion", "aa", kind="covered"), tagged("Cup", "bb"))
    objects = house.home.definitions.objects
    assert (objects["CUSHION"].role, objects["CUP"].role) == ("rest", "sign")


async def test_past_the_limit_the_least_telling_are_left_out(house):
    for number in range(MOST_WATCHED):
        house.register(f"binary_sensor.cupboard_{number:02}", original_device_class="door")
    house.register("binary_sensor.front_door", original_device_class="door")
    house.register("binary_sensor.hall", original_device_class="motion")
    house.register("binary_sensor.sofa")
    await house.set_up()
    assert left_out(house) == {f"cupboard_{number}": "too_many" for number in (97, 98, 99)}
    assert len(roles(house)) == MOST_WATCHED


async def test_an_export_keeps_the_users_choices(house):
    hatch = house.register("binary_sensor.hatch", original_device_class="door")
    back = house.register("binary_sensor.back_door", original_device_class="door")
    options = {"exits": [hatch.id], "ignored": [back.id]}
    await house.set_up(TEA, activity("Airing", back.id), options=options)
    assert left_out(house) == {"back_door": "ignored"}
    await house.wait(2 * MINUTE)
    await house.use(KETTLE, 4 * MINUTE, then=HOUR)
    folder = Path((await house.call("export", response=True))["folder"])
    home = await house.hass.async_add_executor_job(read_home_folder, folder)
    exported = {name: defined.role for name, defined in home.objects.items()}
    assert exported == {"hatch": "exit", "back door": "none", "kettle": "sign"}
