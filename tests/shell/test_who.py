"""An episode has a name only where that is certain."""

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.shell.house import DAY, HOUR, KETTLE, MINUTE, TEA, activity, suggested, trigger

ADA, BEN = "person.ada", "person.ben"
ROOMS = {ADA: "sensor.ada_room", BEN: "sensor.ben_room"}


async def logged_people(house):
    episodes = (await house.call("get_log", response=True, start="2026-11-01 00:00"))["episodes"]
    return [episode["person"] for episode in episodes]


async def who_makes_tea(house):
    """Return the one name that both triggers and the log give, before and after a training."""
    told = await house.automate(
        *(trigger(f"activity_{what}", "binary_sensor.tea") for what in ("started", "ended"))
    )
    await house.wait(5 * MINUTE)
    await house.use(KETTLE, 5 * MINUTE, then=HOUR)
    (name,) = await logged_people(house)
    await house.restart()
    await house.wait(DAY)
    assert [*(event.data["person"] for event in told), *await logged_people(house)] == [name] * 3
    return name


async def with_a_kettle_in_the_kitchen(house, options=None):
    kitchen = ar.async_get(house.hass).async_create("Big Kitchen")
    kettle = house.register(KETTLE)
    er.async_get(house.hass).async_update_entity(KETTLE, area_id=kitchen.id)
    await house.set_up(activity("Tea", kettle.id), options=options)


@pytest.mark.parametrize(
    ("ada", "ben", "name"),
    [
        ("home", "not_home", ADA),
        ("Work", "home", BEN),
        ("home", "home", None),
        ("not_home", "not_home", None),
        ("home", "unknown", None),
        ("not_home", "unavailable", None),
    ],
)
async def test_the_only_one_at_home(house, ada, ben, name):
    await house.set(ADA, ada)
    await house.set(BEN, ben)
    await house.set_up(TEA)
    assert await who_makes_tea(house) == name


@pytest.mark.parametrize(
    ("ada", "ben", "name"),
    [
        ("Big Kitchen", "Hall", ADA),
        ("hall", "big_kitchen", BEN),
        ("Big Kitchen", "Big Kitchen", None),
        ("Hall", "Hall", None),
        ("Big Kitchen", "unavailable", None),
        ("Big Kitchen", None, None),
        ("Hall", None, None),
    ],
)
async def test_the_only_one_in_the_room(house, ada, ben, name):
    trackers = {}
    for person, room in (ADA, ada), (BEN, ben):
        await house.set(person, "home")
        if room:
            trackers[person] = ROOMS[person]
            await house.set(ROOMS[person], room)
    await with_a_kettle_in_the_kitchen(house, {"room_trackers": trackers})
    assert await who_makes_tea(house) == name


async def test_a_room_sensor_on_a_tracked_device_is_found(house):
    hass, beacons = house.hass, MockConfigEntry(domain="test")
    beacons.add_to_hass(hass)
    for person, room in (ADA, "Big Kitchen"), (BEN, "Hall"):
        device = dr.async_get(hass).async_get_or_create(
            config_entry_id=beacons.entry_id, identifiers={("test", person)}
        )
        phone = person.replace("person", "device_tracker")
        house.register(phone, "home", device_id=device.id, config_entry=beacons)
        house.register(
            ROOMS[person], room, device_id=device.id, config_entry=beacons, original_name="Area"
        )
        await house.set(person, "home", device_trackers=[phone])
    await with_a_kettle_in_the_kitchen(house)
    assert await who_makes_tea(house) == ADA


async def test_someone_who_has_only_just_left_or_come_may_have_been_the_one(house):
    await house.set(ADA, "home")
    await house.set(BEN, "home")
    await house.set_up(TEA)
    await house.wait(HOUR)
    await house.set(BEN, "not_home")
    await house.wait(30)
    await house.use(KETTLE, 5 * MINUTE, then=HOUR)
    await house.use(KETTLE, 30)
    await house.set(BEN, "home")
    await house.wait(HOUR)
    assert await logged_people(house) == [None, None]


async def test_a_person_who_is_added_counts_at_once(house):
    await house.set(ADA, "home")
    await house.set_up(TEA)
    await house.wait(HOUR)
    await house.set(BEN, "home")
    assert await who_makes_tea(house) is None


async def test_nobody_is_named_for_a_machine_or_for_going_out(house):
    await house.set(ADA, "home")
    await house.set("vacuum.robot", "docked")
    door = "binary_sensor.door"
    await house.set_up(
        activity("Robot", "vacuum.robot"), activity("Out", door, until_next=True), TEA
    )
    await house.use(door, 5, then=HOUR)
    await house.set("vacuum.robot", "cleaning")
    await house.wait(HOUR)
    await house.set("vacuum.robot", "docked")
    await house.use(KETTLE, MINUTE, then=HOUR)
    assert await logged_people(house) == [None, None, ADA]


async def test_the_past_is_named_only_as_far_back_as_everyone_is_on_record(recorder_mock, house):
    await house.set(ADA, "home")
    await house.set_up()
    for _ in range(2):
        await house.wait(HOUR)
        await house.use(KETTLE, 5 * MINUTE, then=HOUR)
        await house.set(BEN, "not_home")
    await house.edit(None, name="Tea", objects=[KETTLE])
    assert await logged_people(house) == [None, ADA]


async def test_corrections_keep_the_name_and_an_added_episode_gets_one(house):
    await house.set(ADA, "home")
    await house.set_up(TEA)
    await house.use(KETTLE, 5 * MINUTE, then=2 * HOUR)
    tea = {"activity": "binary_sensor.tea"}
    await house.call("add_episode", **tea, start="2026-11-02 08:00", end="2026-11-02 08:10")
    await house.call("confirm_day", date="2026-11-02")
    assert await logged_people(house) == [ADA, ADA]


async def test_room_trackers_are_chosen_in_the_options(house):
    await house.set_up()
    flows = house.hass.config_entries.options
    pairs = [{"person": person, "entity": room} for person, room in ROOMS.items()]
    form = await flows.async_init(house.entry.entry_id)
    twice = await flows.async_configure(
        form["flow_id"], {"keep_days": 99, "room_trackers": pairs * 2}
    )
    assert twice["errors"] == {"base": "tracked_twice"}
    await flows.async_configure(form["flow_id"], {"keep_days": 99, "room_trackers": pairs})
    assert suggested(await flows.async_init(house.entry.entry_id))["room_trackers"] == pairs
