"""Defining one activity does not silence another."""

import pytest

from tests.shell.house import DAY, HOUR, MINUTE, activity

HALL, BATH = "binary_sensor.hall", "binary_sensor.bath"


@pytest.fixture
async def week(recorder_mock, house):
    """Six days with two visits to the bathroom, each by way of the hall."""
    await house.set(HALL, "off")
    await house.set_up(activity("Bathroom", BATH))
    for _ in range(12):
        await visit(house)
    return house


async def visit(house):
    await house.use(HALL, 20)
    await house.use(BATH, 5 * MINUTE, then=DAY / 2 - 320)


async def test_a_wider_activity_leaves_a_narrower_one_alone(week):
    shown = await week.edit(None, name="Any motion", objects=[HALL, BATH])
    told = await week.listen("bathroom", to=["started"])
    for _ in range(6):
        await visit(week)
    names = [name for name, *_ in await week.whole_log()]
    assert (shown["others_lose"], len(told)) == ("0", 6)
    assert names.count("Bathroom") == names.count("Any motion") == 18


async def test_not_while_silences_it_and_the_preview_says_what_that_costs(week):
    await week.edit(None, name="Any motion", objects=[HALL])
    more = {"not_while": ["binary_sensor.any_motion"]}
    await week.edit("BATHROOM", name="Bathroom", objects=[BATH], more=more)
    wider = week.subentry_named("Any motion").subentry_id
    shown = await week.edit(wider, name="Any motion", objects=[HALL, BATH])
    assert shown["others_lose"] == "Bathroom (12)"

    told = await week.listen("bathroom", to=["started"])
    await visit(week)
    assert told == []
    week.hass.config_entries.async_remove_subentry(week.entry, wider)
    await week.wait(HOUR)
    await visit(week)
    assert told == ["bathroom started"]
