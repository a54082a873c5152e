"""Every way to a definition refuses the same things."""

import pytest
from homeassistant.exceptions import ServiceValidationError

from tests.shell.flows.test_activity import define
from tests.shell.flows.test_home import start
from tests.shell.house import BED, KETTLE, MINUTE, SLEEPING, TEA, activity, subentry
from tests.shell.test_repairs import REPLACE, fix

SOFA, DESK, TEA_SENSOR = "binary_sensor.sofa", "binary_sensor.desk", "binary_sensor.tea"
WORK = activity("Work", DESK, weekdays=["mon", "tue", "wed", "thu", "fri"])
EVENING = {"from": "18:00:00", "to": "22:00:00"}


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ({"objects": [KETTLE, BED], "more": {"not_while": [BED]}}, "needs_and_excludes"),
        ({"objects": [TEA_SENSOR], "more": {"not_while": [TEA_SENSOR]}}, "needs_and_excludes"),
        ({"more": {"only_while": ["binary_sensor.work"], "weekdays": ["sat"]}}, "never_together"),
        ({"objects": ["binary_sensor.work"], "more": {"weekdays": ["sat"]}}, "never_together"),
        ({"more": EVENING, "notices": {"expected_by": "10:00:00"}}, "expected_before_hours"),
    ],
)
async def test_the_form_refuses_and_opens_the_section(house, typed, error):
    await house.set_up(TEA, SLEEPING, WORK)
    form = await define(house, **{"name": "Break", "objects": [KETTLE]} | typed)
    assert form["errors"] == {"base": error}
    assert form["data_schema"].schema["more"].options == {"collapsed": False}


async def test_an_edit_cannot_leave_another_activity_without_a_day(house):
    await house.set_up(WORK, activity("Break", KETTLE, only_while=["WORK"], weekdays=["mon"]))
    form = await define(house, "WORK", name="Work", objects=[DESK], more={"weekdays": ["sat"]})
    assert form["errors"] == {"base": "never_together"}
    assert form["description_placeholders"]["subject"] == "Break"


@pytest.mark.parametrize(
    ("conditions", "replacement", "error"),
    [
        ({"only_while": ["switch.gone"], "not_while": [SOFA]}, SOFA, "needs_and_excludes"),
        ({"only_while": [SOFA], "not_while": ["switch.gone"]}, SOFA, "needs_and_excludes"),
        ({"not_while": ["switch.gone"]}, KETTLE, "needs_and_excludes"),
        ({"only_while": ["switch.gone"]}, "binary_sensor.biscuit", "loop_of_conditions"),
        (
            {"only_while": ["switch.gone"], "weekdays": ["sun"]},
            "binary_sensor.work",
            "never_together",
        ),
    ],
)
async def test_a_repair_refuses(house, conditions, replacement, error):
    tea = activity("Tea", KETTLE, **conditions)
    await house.set_up(tea, WORK, activity("Biscuit", BED, only_while=["TEA"]))
    await house.wait(2 * MINUTE)
    assert (await fix(house, REPLACE, {"entity": replacement}))["errors"] == {"base": error}
    assert house.subentry_named("Tea").data == tea["data"]


async def test_an_action_refuses(house):
    await house.set_up(activity("Tea", KETTLE, not_while=[SOFA]))
    with pytest.raises(ServiceValidationError, match="“Tea” would be barred"):
        await house.call("add_object", activity=TEA_SENSOR, object=SOFA)


async def test_a_changed_rule_cannot_make_two_objects_contradict(house):
    await house.set("sensor.room", "hall")
    await house.set_up(
        subentry("object", "Office", entity="sensor.room", states=["office"]),
        subentry("object", "Hall", entity="sensor.room", states=["hall"]),
        activity("Work", "OFFICE", not_while=["HALL"]),
    )
    form = await house.start_flow("object", "HALL")
    form = await house.submit(form, name="Hall", entity="sensor.room")
    assert (await house.submit(form, states=["office"]))["errors"] == {"base": "needs_and_excludes"}


async def test_a_suggestion_cannot_pass_the_limit_on_objects(house):
    house.register(BED)
    await house.set_up(activity("Many", *(f"binary_sensor.o{n}" for n in range(500))))
    form, flows = await start(house.hass), house.hass.config_entries.flow
    form = await flows.async_configure(form["flow_id"], {"activities": ["Sleeping"]})
    assert form["errors"] == {"base": "too_many_objects"}


async def test_a_stored_contradiction_runs_and_blocks_no_other_change(house):
    odd = {"not_while": [SOFA], "hours": ["06:00", "22:00"], "expected_by": "05:00"}
    await house.set_up(activity("Tea", KETTLE, SOFA, **odd), SLEEPING)
    await house.set(KETTLE, "on")
    assert house.state(TEA_SENSOR) == "on"
    assert (await house.start_flow("activity", "TEA"))["errors"] == {}
    await house.edit("SLEEPING", name="Nap", objects=[BED])
    await house.call("add_object", activity=TEA_SENSOR, object=BED)
    assert house.subentry_named("Tea").data["objects"] == [KETTLE, SOFA, BED]
