import pytest

from tests.shell.house import BED, DAY, KETTLE, MINUTE, SLEEPING, TEA, activity, subentry, suggested


async def define(house, subentry_id=None, **fields):
    return await house.submit(await house.start_flow("activity", subentry_id), **fields)


async def test_a_new_activity_is_previewed_and_back_filled(recorder_mock, house):
    kettle = house.register(KETTLE)
    await house.set_up()
    await house.wait(10 * MINUTE)
    for _ in range(3):
        await house.use(KETTLE, 15 * MINUTE, then=DAY - 15 * MINUTE)

    preview = await define(house, name=" Tea ", objects=[KETTLE])
    assert preview["step_id"] == "preview"
    shown = preview["description_placeholders"]
    assert (shown["count"], shown["days"], shown["start"], shown["end"][:4]) == (
        "3",
        "3",
        "07:10",
        "07:2",
    )

    await house.submit(preview, next_step_id="save")
    assert house.subentry_named("Tea").data == {"objects": [kettle.id]}
    log = await house.log(start="2026-11-01 00:00")
    assert [row[:2] for row in log] == [("Tea", "07:10")] * 3
    assert house.state("sensor.tea_last_done").startswith("2026-11-04")
    assert house.home.learner.progress is None


async def test_every_field_is_stored_and_shown_again(house):
    await house.set_up(TEA, SLEEPING)
    await house.set("person.ada", "home")
    await house.set("input_boolean.guests", "off")
    await house.set("light.kitchen", "off")
    more = {
        "person": "person.ada",
        "only_while": ["light.kitchen"],
        "weekdays": ["mon", "sat"],
        "at_least": {"hours": 0, "minutes": 1, "seconds": 30},
        "sustaining": [BED],
        "from": "21:30:00",
        "to": "06:00:00",
        "not_while": ["binary_sensor.sleeping", "input_boolean.guests"],
        "until_next": True,
        "end_delay": {"hours": 1, "minutes": 2, "seconds": 3},
    }
    notices = {"expected_by": "23:15:00", "at_most": {"hours": 2, "minutes": 0, "seconds": 0}}
    typed = {"name": "Night tea", "objects": [KETTLE], "more": more}
    typed["notices"] = notices | {"never_overdue": False}
    preview = await define(house, "TEA", **typed)
    assert preview["step_id"] == "preview_never"
    again = await house.submit(preview, next_step_id="define")
    assert suggested(again) == typed

    await house.submit(await house.submit(again, typed), next_step_id="save")
    defined = house.home.definitions.activities["TEA"]
    assert (defined.hours, defined.end_delay) == ((77400, 21600), 3723)
    assert defined.not_while == ("SLEEPING",)
    assert suggested(await house.start_flow("activity", "TEA")) == typed


async def test_choosing_an_entity_means_its_own_rule(house):
    await house.set("sensor.washer", "0", unit_of_measurement="W")
    await house.set_up(subentry("object", "Washer", entity="sensor.washer", above=500.0))
    preview = await define(house, name="Laundry", objects=["sensor.washer"])
    await house.submit(preview, next_step_id="save")
    assert house.subentry_named("Laundry").data == {"objects": ["WASHER"]}


async def test_a_replaced_sensor_keeps_the_old_episodes(recorder_mock, house):
    await house.set_up(TEA)
    await house.use(KETTLE, 5 * MINUTE, then=DAY)
    await house.set("binary_sensor.new_kettle", "off")
    preview = await define(house, "TEA", name="Tea", objects=["binary_sensor.new_kettle"])
    await house.submit(preview, next_step_id="save")
    await house.wait(2 * DAY)
    assert [row[:2] for row in await house.log(start="2026-11-01 00:00")] == [("Tea", "07:00")]


@pytest.mark.parametrize(
    ("typed", "errors"),
    [
        ({"name": "  "}, {"name": "invalid_name"}),
        ({"name": "sleeping"}, {"name": "duplicate_name"}),
        ({"name": "unknown"}, {"name": "reserved_name"}),
        ({"objects": []}, {"objects": "no_objects"}),
        ({"objects": ["binary_sensor.tea"]}, {"base": "own_sensor"}),
        ({"objects": ["binary_sensor.break"]}, {"base": "own_sensor"}),
        ({"objects": ["binary_sensor.group"]}, {"base": "own_sensor"}),
        ({"objects": ["sensor.habitus_current_activity"]}, {"base": "own_sensor"}),
        ({"more": {"sustaining": ["binary_sensor.tea"]}}, {"base": "own_sensor"}),
        ({"objects": ["switch.gone"]}, {"base": "unknown_entity"}),
        ({"more": {"sustaining": [KETTLE]}}, {"base": "starts_and_sustains"}),
        ({"more": {"from": "07:00:00"}}, {"base": "invalid_hours"}),
        ({"more": {"from": "07:00:00", "to": "07:00:00"}}, {"base": "invalid_hours"}),
        ({"more": {"end_delay": {"hours": 13}}}, {"base": "too_long"}),
    ],
)
async def test_the_form_names_what_is_wrong(house, typed, errors):
    await house.set_up(TEA, SLEEPING)
    preview = await define(house, name="Break", objects=["binary_sensor.tea"])
    await house.submit(preview, next_step_id="save")
    await house.set("sensor.light_level", "20", unit_of_measurement="lx")
    house.hass.states.async_set("binary_sensor.group", "off", {"entity_id": ["binary_sensor.tea"]})
    typed = {"name": "Tea", "objects": [KETTLE]} | typed
    form = await define(house, "TEA", **typed)
    assert form["errors"] == errors
    assert suggested(form)["name"] == typed["name"]


async def test_two_open_forms_cannot_save_one_name(house):
    await house.set_up(SLEEPING)
    previews = [await define(house, name="Nap", objects=[BED]) for _ in range(2)]
    await house.submit(previews[0], next_step_id="save")
    assert (await house.submit(previews[1], next_step_id="save"))["errors"] == {
        "name": "duplicate_name"
    }


async def test_the_limits_are_refused(house):
    objects = [[f"binary_sensor.o{n}_{i}" for i in range(5)] for n in range(100)]
    await house.set_up(*(activity(f"A{n}", *found) for n, found in enumerate(objects)))
    assert (await house.start_flow("activity"))["reason"] == "too_many_activities"
    assert (await house.start_flow("object"))["reason"] == "too_many_objects"
    await house.set(KETTLE, "off")
    form = await define(house, "A0", name="A0", objects=[*objects[0], KETTLE])
    assert form["errors"] == {"base": "too_many_objects"}


async def test_a_room_tracker_and_a_light_level_get_their_rules_in_the_same_dialog(
    recorder_mock, house
):
    room, lux = "sensor.phone_room", "sensor.desk_lux"
    await house.set(lux, "300", unit_of_measurement="lx")
    await house.set_up()
    for place in "Kitchen", "Study", "Kitchen":
        await house.set(room, place)
        await house.wait(30 * MINUTE)

    states = await define(house, name="Working", objects=[room], more={"only_while": [lux]})
    offered = states["data_schema"].schema["states"].config["options"]
    assert [option["value"] for option in offered] == ["Kitchen", "Study"]
    assert (await house.submit(states, states=[]))["errors"] == {"base": "no_states"}
    limits = await house.submit(states, states=["Study"])
    assert (await house.submit(limits, above=9, below=1))["errors"] == {"base": "invalid_threshold"}
    preview = await house.submit(limits, above=100)
    assert (preview["step_id"], len(house.entry.subentries)) == ("preview_once", 0)

    await house.submit(preview, next_step_id="save")
    assert house.subentry_named("Working: desk lux").data == {
        "entity": lux,
        "above": 100,
        "unit": "lx",
        "asked": True,
    }
    assert [row[:2] for row in await house.log()] == [("Working", "07:30")]
    await house.set(room, "Study")
    assert house.state("binary_sensor.working") == "on"
