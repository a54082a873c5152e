import asyncio
from unittest.mock import patch

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry
from sqlalchemy.exc import OperationalError

from tests.shell.disk import stored
from tests.shell.house import (
    BED,
    DAY,
    HOUR,
    KETTLE,
    MINUTE,
    SHOWER,
    SLEEPING,
    TEA,
    activity,
    suggested,
)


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


async def test_one_click_sets_up_a_home(house):
    hass = house.hass
    shower = house.register("binary_sensor.shower")
    motion = house.register("binary_sensor.pir", original_device_class="motion")
    bathroom = ar.async_get(hass).async_create("Bathroom")
    er.async_get(hass).async_update_entity(motion.entity_id, area_id=bathroom.id)
    house.register("binary_sensor.kettle_battery", original_device_class="battery")
    house.register("binary_sensor.tv_online", entity_category=er.EntityCategory.DIAGNOSTIC)
    house.register(BED)

    form = await start(hass)
    assert offered(form) == [
        "Sleeping: bed",
        "Getting up at night (00:00-06:00): pir",
        "Bathroom visit: pir",
        "Showering: shower",
    ]
    result = await hass.config_entries.flow.async_configure(form["flow_id"], suggested(form))
    house.entry = result["result"]
    await house.settle()
    assert house.subentry_named("Showering").data == {"objects": [shower.id]}
    assert house.subentry_named("Bathroom visit").data == {
        "objects": [motion.id],
        "not_while": [house.subentry_named("Getting up at night").subentry_id],
    }
    await house.set(BED, "on")
    assert house.state("binary_sensor.sleeping") == "on"
    assert (await start(hass))["reason"] == "no_suggestions"


async def test_history_is_kept_for_the_chosen_time(house, tmp_path):
    await house.set("person.resident", "home")
    await house.set_up(TEA, SLEEPING)
    form = await house.hass.config_entries.options.async_init(house.entry.entry_id)
    defaults = {"keep_days": 365, "residents": [], "never_away": False, "assist": False}
    night = {"night_from": "23:00:00", "night_to": "06:00:00"}
    sections = {"telling": night, "asking": {}, "care": {"sensitivity": "medium"}}
    sections["reports"] = {"morning": True, "morning_by": "10:00:00", "weekly": True}
    assert suggested(form) == defaults | sections
    await house.hass.config_entries.options.async_configure(form["flow_id"], {"keep_days": 31})
    assert house.entry.options == {"keep_days": 31}

    await house.use(KETTLE, MINUTE, then=HOUR)
    await house.call("confirm_episode", activity="binary_sensor.tea")
    for _ in range(34):
        await house.wait(DAY - MINUTE)
        await house.use(KETTLE, MINUTE)
    await house.wait(DAY)
    await house.restart()
    assert len(await house.log(start="2026-11-01 00:00")) == 31
    assert len(stored(tmp_path / ".storage/habitus", "days")) == 31
    assert house.home.engine.history.log.corrections == ()


async def test_suggestions_stay_within_the_limit(house):
    house.register(BED)
    await house.set_up(*(activity(f"A{number}", KETTLE) for number in range(100)))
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


async def test_ticking_nothing_says_that_nothing_was_added(house):
    house.register(BED)
    await house.set_up()
    assert (await tick(house))["reason"] == "nothing_added"


async def test_what_was_unticked_is_not_offered_again(house):
    house.register(BED)
    house.register(KETTLE)
    await tick(house, "Sleeping")
    await house.restart()
    assert (await start(house.hass))["reason"] == "no_suggestions"
    house.register(SHOWER)
    assert "Showering: shower" in offered(await start(house.hass))


async def test_two_open_dialogs_add_an_activity_once(house):
    house.register(BED)
    await house.set_up()
    forms = [await start(house.hass) for _ in range(2)]
    configure = house.hass.config_entries.flow.async_configure
    results = await asyncio.gather(*(configure(f["flow_id"], suggested(f)) for f in forms))
    await house.settle()
    assert sorted(result["reason"] for result in results) == ["activities_added", "nothing_added"]
    assert [added.title for added in house.entry.subentries.values()] == ["Sleeping"]


async def test_an_activity_that_an_earlier_release_suggested_is_known_under_any_name(house):
    house.register(BED)
    await house.set_up(activity("Zzz", BED, KETTLE) | {"unique_id": "suggested Sleeping"})
    assert offered(await start(house.hass)) == ["Making tea: kettle"]


async def test_a_device_and_its_area_tell_what_an_entity_is(house):
    hass, maker = house.hass, MockConfigEntry(domain="test")
    maker.add_to_hass(hass)

    def add(entity_id, device_class, area, **described):
        area_id = ar.async_get(hass).async_get_or_create(area).id
        device = dr.async_get(hass).async_get_or_create(
            config_entry_id=maker.entry_id, identifiers={("test", entity_id)}, **described
        )
        dr.async_get(hass).async_update_device(device.id, area_id=area_id)
        house.register(entity_id, original_device_class=device_class, device_id=device.id)

    add("binary_sensor.a", "running", "Kelder", name="Pračka", model="Washing machine")
    add("binary_sensor.b", "door", "Keuken", name="Bovenste lade")
    add("binary_sensor.c", "door", "Kelder", name="Onderste lade")
    house.register("binary_sensor.d", original_device_class="occupancy", translation_key="in_bed")
    labels = offered(await start(hass))
    assert {"Doing laundry: a", "Lunch (11:30-15:00): b", "Sleeping: d"} <= set(labels)
    assert not any(label.endswith("c") for label in labels)


async def test_activities_are_named_in_the_homes_language_and_known_in_any(house):
    house.register("binary_sensor.kuhlschranktur", original_device_class="door")
    house.hass.config.language = "de"
    await house.set_up(activity("déjeuner", KETTLE, end_delay=60), activity("Dinner", KETTLE))
    await tick(house, "Frühstück")
    assert house.subentry_named("Frühstück").data["hours"] == ["05:00", "11:00"]
    assert len(house.entry.subentries) == 3
    assert house.entry.data["declined"].keys() == {"Making tea"}


async def test_a_suggested_condition_is_shown_and_obeyed(house):
    house.register("media_player.screen", original_device_class="tv")
    house.register("binary_sensor.sofa", original_device_class="occupancy")
    assert "Watching TV (≥ 5 min): screen, only with sofa" in offered(await start(house.hass))
    await tick(house, "Watching TV")
    await house.set("media_player.screen", "on")
    await house.wait(HOUR)
    assert house.state("binary_sensor.watching_tv") == "off"
    await house.set("binary_sensor.sofa", "on")
    await house.wait(10 * MINUTE)
    assert house.state("binary_sensor.watching_tv") == "on"


@pytest.fixture
async def lived_in(recorder_mock, house):
    """Two days of a bed that is slept in, and of a kettle's sensor that is stuck."""
    house.register(KETTLE, "on")
    house.register(BED)
    for _ in range(2):
        await house.use(BED, 8 * HOUR, then=16 * HOUR)
    return house


async def test_only_what_has_behaved_like_the_activity_is_offered(lived_in):
    assert offered(await start(lived_in.hass)) == ["Sleeping: bed"]


async def never(*_, **__):
    await asyncio.Event().wait()


@pytest.mark.parametrize(("fault", "soon"), [(never, -1), (OperationalError("", 0, OSError()), 3)])
async def test_a_slow_or_broken_recorder_does_not_hold_up_the_dialog(lived_in, fault, soon):
    with (
        patch(
            "custom_components.habitus.runtime.suggester.async_recorded_events", side_effect=fault
        ),
        patch("custom_components.habitus.flows.suggestions.LONGEST_READING", soon),
    ):
        assert offered(await start(lived_in.hass)) == ["Sleeping: bed", "Making tea: kettle"]
