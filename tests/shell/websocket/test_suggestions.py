import asyncio

import pytest
from homeassistant.helpers import entity_registry as er

from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, TEA, activity

FRIDGE, PANTRY = "binary_sensor.fridge_door", "binary_sensor.pantry_door"


@pytest.fixture
async def home(recorder_mock, house):
    """A home with tea alone defined, whose fridge was opened at 07:00 on two days."""
    house.register(BED)
    for door in FRIDGE, PANTRY:
        house.register(door, original_device_class="door")
    for _ in range(2):
        await house.use(FRIDGE, MINUTE, then=15 * HOUR)
        await house.use(BED, 8 * HOUR, then=HOUR - MINUTE)
    await house.set_up(TEA)
    return house


async def offered(socket, **fields):
    return {
        one["name"]: one for one in (await socket.result("suggestions", **fields))["suggestions"]
    }


def ticked(one, count=None):
    return {"suggestion": one["id"], "objects": [each["id"] for each in one["objects"]][:count]}


async def test_a_suggestion_is_drawn_trimmed_renamed_and_added_once(home, connect):
    socket, other = await connect(owner=True), await connect(owner=True)
    found = await offered(socket)
    assert list(found) == ["Sleeping", "Breakfast", "Lunch", "Dinner"]
    breakfast = found["Breakfast"]
    assert len(await socket.result("preview_suggestion", **ticked(breakfast))) == 2
    pantry = ticked(breakfast) | {"objects": [breakfast["objects"][1]["id"]]}
    assert await socket.result("preview_suggestion", **pantry) == []

    fields = ticked(breakfast, 1) | {"name": " Brekkie "}
    answers = await asyncio.gather(
        *(s.send("accept_suggestion", **fields) for s in (socket, other))
    )
    assert sorted(answer["success"] for answer in answers) == [False, True]
    await home.settle()
    assert home.subentry_named("Brekkie").data == {
        "objects": [er.async_get(home.hass).async_get(FRIDGE).id],
        "hours": ["05:00", "11:00"],
    }
    assert len(await home.log(start="2026-11-01 00:00")) == 2
    assert "Breakfast" not in await offered(socket, afresh=True)


@pytest.mark.parametrize(
    ("wrong", "error"),
    [
        ({"name": "tea"}, "duplicate_name"),
        ({"name": " "}, "invalid_name"),
        ({"name": "unknown"}, "reserved_name"),
        ({"objects": [KETTLE]}, "nothing_ticked"),
        ({"suggestion": "none"}, "suggestion_gone"),
    ],
)
async def test_a_refusal_names_its_cause(house, connect, wrong, error):
    house.register(BED)
    await house.set_up(TEA)
    socket = await connect(owner=True)
    fields = ticked((await offered(socket))["Sleeping"]) | {"name": "Asleep"} | wrong
    assert await socket.error("accept_suggestion", **fields) == error
    assert len(house.entry.subentries) == 1


async def test_what_is_declined_stays_so_through_an_edit_and_a_kill(home, connect):
    socket = await connect(owner=True)
    await socket.result("decline_suggestion", suggestion=(await offered(socket))["Lunch"]["id"])
    await home.edit("TEA", name="Tea", objects=[KETTLE, PANTRY])
    await home.kill()
    await home.boot()
    assert list(await offered(socket)) == ["Sleeping", "Breakfast", "Dinner"]
    await socket.result("restore_suggestions")
    assert "Lunch" in await offered(socket)


async def test_one_whose_sensor_is_deleted_is_withdrawn_but_not_while_it_is_unavailable(
    home, connect
):
    socket = await connect(owner=True)
    await home.set(BED, "unavailable")
    assert "Sleeping" in await offered(socket)
    er.async_get(home.hass).async_remove(BED)
    await home.settle()
    assert "Sleeping" not in await offered(socket)


async def test_what_was_forgotten_is_no_evidence(home, connect):
    socket = await connect(owner=True)
    breakfast = (await offered(socket))["Breakfast"]
    await home.call("forget", start="2026-11-01 00:00", end="2026-11-04 00:00")
    assert await socket.result("preview_suggestion", **ticked(breakfast)) == []
    look = await home.home.suggester.async_latest()
    assert [offer.template for offer in look.offers if offer.is_sure] == ["Making tea"]


async def test_only_an_administrator_is_offered_anything(house, connect):
    house.register(BED)
    await house.set_up(TEA)
    await house.wait(11 * MINUTE)
    one = {"suggestion": "x"}
    commands = {
        "suggestions": {},
        "restore_suggestions": {},
        "decline_suggestion": one,
        "preview_suggestion": one | {"objects": []},
        "accept_suggestion": one | {"objects": [], "name": "x"},
    }
    user = await connect()
    for command, fields in commands.items():
        assert await user.error(command, **fields) == "unauthorized"
    for socket, count in (user, 0), (await connect(owner=True), 1):
        await socket.result("subscribe")
        assert (await socket.event())["suggestions"] == count


async def test_the_weekly_look_finds_the_homes_own_hours(recorder_mock, house, connect):
    fridge = house.register(FRIDGE, original_device_class="door").id
    await house.set_up(activity("Lunch", fridge, hours=["10:00", "12:30"], end_delay=90))
    await house.wait(11 * MINUTE)
    before = house.home.suggester.count
    for _ in range(7):
        await house.wait(7 * HOUR)
        await house.use(FRIDGE, 5 * MINUTE, then=DAY - 7 * HOUR - 5 * MINUTE)
    await house.wait(MINUTE)
    assert house.home.suggester.count == before + 1

    socket = await connect(owner=True)
    lunch = (await offered(socket))["Lunch"]
    assert lunch["reason"] == "hours"
    assert len(await socket.result("preview_suggestion", **ticked(lunch))) == 7
    await socket.result("accept_suggestion", **ticked(lunch), name="Lunch")
    data = house.subentry_named("Lunch").data
    assert data["hours"][0] < "14:11" < data["hours"][1]
    assert data["end_delay"] == 90
    assert "Lunch" not in await offered(socket)


async def test_an_empty_home_is_told_which_sensors_would_help(house, connect):
    await house.set_up()
    found = await (await connect(owner=True)).result("suggestions")
    assert found["suggestions"] == []
    assert {"sensor": "front_door", "activities": ["Going out"]} in found["missing"]
