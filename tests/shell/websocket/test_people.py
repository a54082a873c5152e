import pytest

from custom_components.habitus.core.model import (
    VISITOR,
    Correction,
    CorrectionKind,
    Episode,
    Reason,
    Span,
)
from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, TEA, activity
from tests.shell.websocket.conftest import own_entities

ADA, BEN, EVENING = "person.ada", "person.ben", "schedule.evening"


@pytest.fixture
async def day(house):
    """Ada has had tea while Ben was out, and Ben is now in his bed."""
    await house.set(ADA, "home", friendly_name="Ada")
    await house.set(BEN, "not_home", friendly_name="Ben")
    await house.set(EVENING, "on")
    await house.set_up(
        activity("Tea", KETTLE, end_delay=60, not_while=["SLEEPING"]),
        activity("Sleeping", BED, end_delay=60, person=BEN, only_while=[EVENING]),
    )
    start = house.now
    await house.wait(10 * MINUTE)
    await house.use(KETTLE, 4 * MINUTE, then=10 * MINUTE)
    await house.set(BEN, "home", friendly_name="Ben")
    await house.set(BED, "on")
    await house.wait(10 * MINUTE)
    return {"start": start, "end": start + DAY}


async def everything(socket, period):
    timeline, routines = await socket.result("timeline", **period), await socket.result("routines")
    await socket.result("subscribe")
    return timeline, routines, await socket.event()


async def test_episodes_say_who_and_conditions_are_not_things_that_were_used(day, connect):
    timeline, (tea, sleeping), overview = await everything(await connect(), day)
    assert [episode["person"] for episode in timeline["episodes"]] == ["Ada", "Ben"]
    assert [found["person"] for found in overview["activities"]] == [None, "Ben"]
    # No definition names Ada, so she has no lane.
    assert {o["id"]: (o["circumstance"], o["activities"]) for o in timeline["objects"]} == {
        KETTLE: (False, ["TEA"]),
        BED: (False, ["SLEEPING"]),
        EVENING: (True, ["SLEEPING"]),
        BEN: (True, ["SLEEPING"]),
    }
    assert [found["name"] for found in tea["not_while"]] == ["Sleeping"]
    assert [found["entity_id"] for found in sleeping["only_while"]] == [EVENING]
    assert (tea["person"], sleeping["person"]) == (None, "Ben")


async def test_a_person_whom_the_user_may_not_read_is_named_nowhere(day, house, connect):
    seen = await everything(await connect([*own_entities(house), KETTLE, BED, ADA]), day)
    assert [episode["person"] for episode in seen[0]["episodes"]] == ["Ada", None]
    assert "ben" not in str(seen).lower()
    assert "evening" not in str(seen)


async def test_a_deleted_person_is_not_named(day, house, connect):
    house.hass.states.async_remove(ADA)
    await house.settle()
    timeline = await (await connect()).result("timeline", **day)
    assert [episode["person"] for episode in timeline["episodes"]] == [None, "Ben"]


async def test_a_visitor_is_marked_and_a_reason_names_only_what_may_be_read(day, house, connect):
    span = Span(day["start"], day["start"] + MINUTE)
    reasons = Reason("used", KETTLE, 0.5), Reason("context", BED, -0.3), Reason("time", None, 0.2)
    episode = Episode("TEA", *span, person=VISITOR, reasons=reasons)
    made = Correction("made", CorrectionKind.CONFIRM, span, ("TEA",), (episode,))
    house.home.engine.correct(house.now, [made])
    socket = await connect([*own_entities(house), KETTLE])
    first, second, _ = (await socket.result("timeline", **day))["episodes"]
    assert (first["person"], first["visitor"], second["visitor"]) == (None, True, False)
    assert first["reasons"] == [["used", "kettle", 0.5], ["time", None, 0.2]]


@pytest.mark.parametrize("readable", [(), (ADA,), (ADA, BEN)])
async def test_only_a_user_who_may_read_everyone_sees_the_home_away(house, connect, readable):
    async def move(state):
        for person in (ADA, BEN):
            await house.set(person, state)

    await move("home")
    await house.set_up(TEA)
    start = house.now
    for away_for in (3 * DAY, HOUR):
        await move("home")
        for _ in range(8):
            await house.use(KETTLE, 4 * MINUTE, then=6 * HOUR)
        await move("not_home")
        for _ in range(away_for // HOUR):
            await house.wait(HOUR)
    socket, allowed = await connect([*own_entities(house), KETTLE, *readable]), BEN in readable
    timeline = await socket.result("timeline", start=start, end=house.now)
    assert [found["mode"] for found in timeline["modes"]] == ["away", "away"] * allowed
    trends = await socket.result("trends")
    assert ("time_out" in [row["measure"] for row in trends["trends"]]) is allowed
    asked = {"domain": "habitus", "service": "get_trends", "return_response": True}
    await socket.client.send_json_auto_id({"type": "call_service", **asked})
    by_action = (await socket.client.receive_json())["result"]["response"]
    assert ("time_out" in [row["measure"] for row in by_action["trends"]]) is allowed
    assert ("away" in [day["kind"] for day in by_action["days"]]) is allowed
    assert ("Away from home" in by_action["summary"]) is allowed
    # What one user is spared is still there for the next.
    whole = await (await connect()).result("timeline", start=start, end=house.now)
    assert [found["mode"] for found in whole["modes"]] == ["away", "away"]
