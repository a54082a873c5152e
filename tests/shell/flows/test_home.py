from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, TEA, activity, suggested


def offered(form):
    (selector,) = form["data_schema"].schema.values()
    return [option["label"] for option in selector.config["options"]]


async def start(hass):
    return await hass.config_entries.flow.async_init("habitus", context={"source": "user"})


async def test_a_home_with_nothing_to_suggest_is_added_at_once_and_only_once(house):
    assert (await start(house.hass))["type"] == "create_entry"
    await house.settle()
    assert (await start(house.hass))["reason"] == "no_suggestions"
    assert len(house.hass.config_entries.async_entries("habitus")) == 1


async def test_ticked_suggestions_become_activities(house):
    hass = house.hass
    shower = house.register("binary_sensor.shower")
    motion = house.register("binary_sensor.pir", original_device_class="motion")
    bathroom = ar.async_get(hass).async_create("Bathroom")
    er.async_get(hass).async_update_entity(motion.entity_id, area_id=bathroom.id)
    house.register("binary_sensor.kettle_battery", original_device_class="battery")
    house.register("binary_sensor.tv_online", entity_category=er.EntityCategory.DIAGNOSTIC)
    house.register(BED)

    form = await start(hass)
    assert offered(form) == ["Sleeping: bed", "Showering: shower"]
    result = await hass.config_entries.flow.async_configure(
        form["flow_id"], {"activities": ["Showering"]}
    )
    house.entry = result["result"]
    await house.settle()
    assert house.subentry_named("Showering").data == {
        "objects": [shower.id],
        "sustaining": [motion.id],
    }

    form = await start(hass)
    assert offered(form) == ["Sleeping: bed"]
    await hass.config_entries.flow.async_configure(form["flow_id"], {"activities": ["Sleeping"]})
    await house.set(BED, "on")
    assert house.state("binary_sensor.sleeping") == "on"
    assert (await start(hass))["reason"] == "no_suggestions"


async def test_history_is_kept_for_the_chosen_time(house, tmp_path):
    await house.set("person.resident", "home")
    await house.set_up(TEA, SLEEPING)
    form = await house.hass.config_entries.options.async_init(house.entry.entry_id)
    assert suggested(form) == {"keep_days": 365, "residents": [], "never_away": False}
    await house.hass.config_entries.options.async_configure(form["flow_id"], {"keep_days": 31})
    assert house.entry.options == {"keep_days": 31}

    await house.use(KETTLE, MINUTE, then=HOUR)
    await house.call("confirm_episode", activity="binary_sensor.tea")
    for _ in range(34):
        await house.wait(DAY - MINUTE)
        await house.use(KETTLE, MINUTE)
    await house.wait(7 * HOUR)
    await house.restart()
    assert len(await house.log(start="2026-11-01 00:00")) == 31
    assert len(list((tmp_path / ".storage/habitus/days").iterdir())) == 30
    assert house.home.engine.history.log.corrections == ()


async def test_suggestions_stay_within_the_limit(house):
    await house.set_up(*(activity(f"A{number}", BED) for number in range(100)))
    form = await start(house.hass)
    result = await house.hass.config_entries.flow.async_configure(
        form["flow_id"], {"activities": ["Sleeping"]}
    )
    assert result["reason"] == "too_many_activities"


async def tick(house, *names):
    form = await start(house.hass)
    flows = house.hass.config_entries.flow
    result = await flows.async_configure(form["flow_id"], {"activities": list(names)})
    (house.entry,) = house.hass.config_entries.async_entries("habitus")
    await house.settle()
    return result


def snack_gives_way_to(house):
    ids = house.subentry_named("Snack").data.get("not_while", ())
    return [house.entry.subentries[key].title for key in ids]


async def test_ticking_nothing_says_that_nothing_was_added(house):
    house.register(BED)
    await house.set_up()
    assert (await tick(house))["reason"] == "nothing_added"


async def test_a_snack_gives_way_to_meals_ticked_with_it_or_later(house):
    house.register("binary_sensor.fridge", original_device_class="door")
    house.register("binary_sensor.stove")
    house.register(BED)
    await tick(house, "Snack", "Dinner")
    assert snack_gives_way_to(house) == ["Dinner"]
    await tick(house, "Cooking", "Sleeping")
    assert snack_gives_way_to(house) == ["Dinner", "Cooking"]


async def test_a_snack_gives_way_to_meals_that_are_already_defined(house):
    house.register("binary_sensor.fridge", original_device_class="door")
    await house.set_up(activity("lunch", KETTLE), TEA)
    await tick(house, "Snack", "Breakfast")
    assert snack_gives_way_to(house) == ["Breakfast", "lunch"]
