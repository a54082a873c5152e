"""An activity's conditions, through the dialog and across whatever can befall a home."""

import pytest
from homeassistant.helpers import entity_registry as er

from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, TEA, activity
from tests.shell.test_repairs import REMOVE, REPLACE, fix

SCREEN, SOFA, TV = "binary_sensor.screen", "binary_sensor.sofa", "binary_sensor.watching"
ADA, ROTA = "person.ada", "schedule.rota"
WATCHING = activity("Watching", SCREEN, only_while=[SOFA])


async def define(house, subentry_id=None, **fields):
    return await house.submit(await house.start_flow("activity", subentry_id), **fields)


async def an_evening(house):
    """The screen is on from 07:00 to 10:00, and the sofa is in use from 08:00 to 09:00."""
    await house.set(SCREEN, "on")
    await house.wait(HOUR)
    await house.use(SOFA, HOUR, then=HOUR)
    await house.set(SCREEN, "off")


async def test_the_sensor_the_triggers_and_the_log_agree_also_after_training(house):
    await house.set_up(WATCHING)
    told = await house.listen("watching")
    await an_evening(house)
    assert told == ["watching started", "watching ended finished"]
    logged = [("Watching", "08:00", "09:00", False)]
    assert await house.log() == logged
    await house.wait(DAY)
    assert await house.log(start="2026-11-02 00:00") == logged


async def test_the_preview_and_the_back_fill_keep_the_conditions(recorder_mock, house):
    await house.set(SOFA, "off")
    await house.set(ADA, "home")
    await house.set_up()
    await an_evening(house)
    await house.wait(HOUR)
    await house.use(SCREEN, HOUR, then=HOUR)
    await house.set(ADA, "not_home")
    await an_evening(house)
    await house.wait(HOUR)

    more = {"only_while": [SOFA], "person": ADA}
    preview = await define(house, name="Watching", objects=[SCREEN], more=more)
    shown = preview["description_placeholders"]
    assert (shown["count"], shown["start"], shown["end"]) == ("1", "08:00", "09:00")
    await house.submit(preview, next_step_id="save")
    assert await house.log() == [("Watching", "08:00", "09:00", False)]


@pytest.mark.parametrize("stop", ["restart", "kill"])
async def test_a_stop_neither_resets_nor_repeats_a_wait(house, stop):
    async def stop_and_go():
        await house.live_through(5 * MINUTE)
        await (house.restart() if stop == "restart" else house.kill())
        await (house.settle() if stop == "restart" else house.boot())

    await house.set_up(activity("Watching", SCREEN, only_while=[SOFA], at_least=6 * MINUTE))
    told = await house.listen("watching")
    await house.set(SCREEN, "on")
    await house.set(SOFA, "on")
    await stop_and_go()
    assert told == []
    await house.wait(MINUTE)
    assert told == ["watching started"]
    await house.wait(24 * MINUTE)
    await house.set(SOFA, "off")
    await stop_and_go()
    assert house.state(TV) == "on"
    await house.wait(MINUTE)
    assert told == ["watching started", "watching ended finished"]
    assert await house.log() == [("Watching", "07:00", "07:30", False)]


async def test_an_only_while_that_drops_out_is_waited_for_and_then_said_to_be_missing(house):
    await house.set_up(WATCHING)
    told = await house.listen("watching")
    await house.set(SCREEN, "on")
    await house.set(SOFA, "on")
    await house.wait(HOUR)
    await house.set(SOFA, "unavailable")
    await house.wait(30 * MINUTE)
    assert house.state(TV) == "on"
    await house.wait(HOUR)
    assert house.state(TV) == "unknown"
    assert sorted(told) == [
        "watching ended unavailable",
        "watching started",
        "watching unmonitored objects_unavailable",
    ]
    assert house.issues == [f"unavailable_source_{SOFA}"]
    await house.set(SOFA, "on")
    assert (house.state(TV), house.issues) == ("on", [])


async def test_a_not_while_that_is_unavailable_bars_nothing_and_is_reported(house):
    await house.set_up(activity("Tea", KETTLE, not_while=[SOFA]))
    await house.set(SOFA, "unavailable")
    await house.set(KETTLE, "on")
    assert house.state("binary_sensor.tea") == "on"
    await house.set(KETTLE, "off")
    await house.wait(DAY + HOUR)
    assert house.issues == [f"unavailable_source_{SOFA}"]


async def test_what_depends_on_an_activity_that_cannot_be_seen_is_unknown_too(house):
    await house.set_up(SLEEPING, activity("Snoring", SOFA, only_while=["SLEEPING"]))
    await house.wait(2 * MINUTE)
    await house.set(BED, "unavailable")
    assert house.state("binary_sensor.snoring") == "unknown"


async def test_a_switch_that_is_only_a_condition_wakes_nobody(house):
    await house.set("input_boolean.guests", "off")
    asleep = activity("Sleeping", BED, until_next=True)
    await house.set_up(asleep, activity("Tea", KETTLE, not_while=["input_boolean.guests"]))
    await house.use(BED, 5, then=HOUR)
    await house.set("input_boolean.guests", "on")
    await house.wait(HOUR)
    assert house.state("binary_sensor.sleeping") == "on"


async def test_a_condition_that_is_added_ends_the_episode_as_an_edit(house):
    await house.set(ROTA, "off")
    await house.set_up(TEA)
    told = await house.listen("tea")
    await house.set(KETTLE, "on")
    await house.wait(10 * MINUTE)
    await house.edit("TEA", name="Tea", objects=[KETTLE], more={"only_while": [ROTA]})
    assert told == ["tea started", "tea ended edited"]
    assert await house.log() == [("Tea", "07:00", "07:10", False)]


async def test_a_condition_that_is_added_and_holds_changes_nothing(house):
    await house.set(ROTA, "on")
    await house.set_up(TEA)
    told = await house.listen("tea")
    await house.set(KETTLE, "on")
    await house.wait(10 * MINUTE)
    more = {"only_while": [ROTA], "at_least": {"minutes": 5}}
    await house.edit("TEA", name="Tea", objects=[KETTLE], more=more)
    assert (told, house.state("binary_sensor.tea")) == (["tea started"], "on")
    await house.use(KETTLE, 10 * MINUTE, then=HOUR)
    assert [row[:2] for row in await house.log()] == [("Tea", "07:00")]


@pytest.mark.parametrize(
    ("more", "error"),
    [
        ({"only_while": ["binary_sensor.tea"]}, "loop_of_conditions"),
        ({"not_while": ["binary_sensor.tea"]}, "loop_of_conditions"),
        ({"only_while": ["binary_sensor.biscuit"]}, "loop_of_conditions"),
        ({"not_while": ["binary_sensor.biscuit"]}, "loop_of_conditions"),
        ({"not_while": ["binary_sensor.echo"]}, "loop_of_conditions"),
        ({"only_while": [SOFA], "not_while": [SOFA]}, "needs_and_excludes"),
        ({"not_while": [KETTLE]}, "needs_and_excludes"),
        ({"person": ADA, "not_while": [ADA]}, "needs_and_excludes"),
        ({"only_while": ["binary_sensor.nothing"]}, "unknown_entity"),
        ({"person": "person.nobody"}, "unknown_entity"),
        ({"at_least": {"hours": 13}}, "too_long"),
    ],
)
async def test_conditions_that_could_never_hold_or_settle_are_refused(house, more, error):
    await house.set(ADA, "home")
    await house.set_up(TEA, activity("Biscuit", SOFA, only_while=["TEA"]))
    await house.edit(None, name="Echo", objects=["binary_sensor.tea"])
    refused = await define(house, "TEA", name="Tea", objects=[KETTLE], more=more)
    assert refused["errors"] == {"base": error}


async def test_deleting_an_activity_that_another_needs_raises_a_repair(house):
    await house.set_up(TEA, activity("Biscuit", SOFA, only_while=["TEA"]))
    await house.wait(2 * MINUTE)
    house.hass.config_entries.async_remove_subentry(house.entry, "TEA")
    await house.set(SOFA, "on")
    assert house.state("binary_sensor.biscuit") == "unknown"
    assert (await fix(house))["description_placeholders"]["entity"] == "Tea"
    await fix(house, REMOVE)
    assert (house.state("binary_sensor.biscuit"), house.issues) == ("on", [])


@pytest.mark.parametrize(("state", "starts"), [("home", 1), ("unknown", 1), ("not_home", 0)])
async def test_it_starts_unless_its_person_is_known_to_be_out(house, state, starts):
    await house.set(ADA, state)
    await house.set_up(activity("Tea", KETTLE, person=ADA))
    await house.wait(2 * MINUTE)
    await house.use(KETTLE, 5 * MINUTE, then=2 * DAY)
    assert len(await house.log(start="2026-11-02 00:00")) == starts
    assert house.issues == []


async def test_a_deleted_person_raises_a_repair_and_the_activity_goes_on(house):
    ada = house.register(ADA, "not_home")
    await house.set_up(activity("Tea", KETTLE, person=ada.id))
    started = await house.automate(
        {"trigger": "habitus.activity_started", "target": {"entity_id": "binary_sensor.tea"}}
    )
    await house.wait(2 * MINUTE)
    er.async_get(house.hass).async_remove(ADA)
    house.hass.states.async_remove(ADA)
    await house.settle()
    await house.use(KETTLE, 5 * MINUTE, then=HOUR)
    assert [event.data["person"] for event in started] == [None]

    await house.set("person.ben", "not_home")
    await fix(house, REPLACE, {"entity": "person.ben"})
    assert (house.subentry_named("Tea").data["person"], house.issues) == ("person.ben", [])


async def mornings_of_tea(house, days, skipped=()):
    for day in range(days):
        if day % 7 not in skipped:
            await house.use(KETTLE, 4 * MINUTE)
        await house.wait(DAY - 4 * MINUTE * (day % 7 not in skipped))


@pytest.mark.parametrize(("condition", "off"), [("person", "not_home"), ("only_while", "off")])
async def test_the_routine_rests_while_its_person_or_schedule_is_absent(house, condition, off):
    entity, on = (ADA, "home") if condition == "person" else (ROTA, "on")
    await house.set("person.ben", "home")
    await house.set(entity, on)
    await house.set_up(activity("Tea", KETTLE, **{condition: ADA if entity == ADA else [ROTA]}))
    told = await house.listen("tea", to=["overdue"])
    await mornings_of_tea(house, 11)
    await house.use(KETTLE, 4 * MINUTE, then=HOUR)
    await house.set(entity, off)
    await house.wait(3 * DAY + 6 * HOUR)
    await house.set(entity, on)
    await house.wait(12 * HOUR)
    assert told == []
    await house.wait(12 * HOUR)
    assert told == ["tea overdue"]


async def test_nothing_is_overdue_or_expected_on_a_day_off(house):
    await house.set_up(activity("Tea", KETTLE, weekdays=["mon", "tue", "thu", "fri", "sat"]))
    told = await house.listen("tea", to=["overdue"])
    await mornings_of_tea(house, 15, skipped=(2, 6))
    await house.use(KETTLE, 4 * MINUTE, then=HOUR)
    tuesday = house.home.engine.statuses["TEA"].expected - house.now
    assert (told, round(tuesday / DAY)) == ([], 2)
    await house.wait(2 * DAY + 6 * HOUR)
    assert told == ["tea overdue"]
