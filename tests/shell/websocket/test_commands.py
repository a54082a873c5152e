import pytest
from homeassistant.helpers import entity_registry as er

from custom_components.habitus.core.model import Correction, CorrectionKind, Span
from custom_components.habitus.runtime.announcer import local_time
from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, TEA, reader_subentry, tagged
from tests.shell.websocket.conftest import own_entities
from tests.shell.yesterday import live_a_day

EPC = "e2801160600002090000aaaa"


@pytest.fixture
async def morning(house):
    """Four minutes of tea at 07:10, and someone in bed from 08:00 until now, 08:30."""
    await house.set_up(TEA, SLEEPING)
    start = house.now
    await house.wait(10 * MINUTE)
    await house.use(KETTLE, 4 * MINUTE, then=46 * MINUTE)
    await house.set(BED, "on")
    await house.wait(30 * MINUTE)
    return start


async def test_the_timeline_has_episodes_with_their_reasons_and_the_use_beneath(
    morning, house, connect
):
    timeline = await (await connect()).result("timeline", start=morning, end=morning + DAY)
    tea, sleep = timeline["episodes"]
    assert (tea["activity"], tea["start"], tea["in_progress"]) == ("TEA", morning + 600, False)
    (logged,) = house.home.engine.history.log.between(morning, morning + HOUR / 2)
    assert 0.5 < tea["confidence"] == logged.confidence < 1
    assert [weight for *_, weight in tea["reasons"]] == [r.weight for r in logged.reasons] != []
    assert (sleep["end"], sleep["in_progress"]) == (morning + 1.5 * HOUR, True)
    lanes = [(lane["id"], lane["activities"], lane["uses"]) for lane in timeline["objects"]]
    assert lanes == [(KETTLE, ["TEA"], [600, 840]), (BED, ["SLEEPING"], [3600, 5400])]


async def test_the_timeline_is_cut_to_its_period_and_the_future_is_empty(morning, connect):
    socket = await connect()
    cut = await socket.result("timeline", start=morning + 660, end=morning + 720)
    assert [lane["uses"] for lane in cut["objects"]] == [[0, 60]]
    assert [episode["activity"] for episode in cut["episodes"]] == ["TEA"]
    future = await socket.result("timeline", start=morning + DAY, end=morning + 2 * DAY)
    assert future["objects"] == future["episodes"] == []


async def test_corrections_show_and_deleted_activities_do_not(morning, house, connect):
    made = await house.call("confirm_episode", response=True, activity="binary_sensor.tea")
    socket, period = await connect(), {"start": morning, "end": morning + HOUR - 1}
    timeline = await socket.result("timeline", **period, objects=False)
    assert [c["id"] for c in timeline["corrections"]] == [made["correction_id"]]
    assert [e["confirmed"] for e in timeline["episodes"]] == [True]
    assert timeline["objects"] == []
    house.hass.config_entries.async_remove_subentry(house.entry, "TEA")
    await house.settle()
    timeline = await socket.result("timeline", **period)
    assert timeline["episodes"] == timeline["objects"] == []


async def test_a_correction_in_several_parts_is_one_entry(morning, house, connect):
    for activity, start, end in (("TEA", 600, 840), ("SLEEPING", 300, 700)):
        span = Span(morning + start, morning + end)
        part = Correction("both", CorrectionKind.RELABEL, span, (activity,))
        house.home.engine.correct(house.now, (*house.home.engine.corrections, part))
    timeline = await (await connect()).result("timeline", start=morning + 800, end=morning + DAY)
    assert timeline["corrections"] == [
        {"id": "both", "kind": "relabel", "start": morning + 300, "end": morning + 840}
    ]


async def test_a_wrong_period_is_refused(morning, connect):
    socket = await connect()
    assert await socket.error("timeline", start=0, end=63 * DAY) == "period_too_long"
    assert await socket.error("timeline", start=1, end=0) == "end_before_start"
    for wrong in (-1, 1e300, "nan", None):
        assert await socket.error("timeline", start=0, end=wrong) == "invalid_format"


async def test_a_user_who_may_not_read_one_of_our_entities_reads_nothing(morning, house, connect):
    socket = await connect([*own_entities(house)[1:], KETTLE, BED])
    assert await socket.error("timeline", start=0, end=1) == "unauthorized"
    assert await socket.error("routines") == await socket.error("signals") == "unauthorized"
    await socket.result("subscribe")
    assert await socket.event() == {"status": "forbidden"}
    await house.use(KETTLE, 5, then=5)
    # An event would come before this answer.
    assert await socket.error("routines") == "unauthorized"


async def test_the_use_of_a_source_that_the_user_may_not_read_is_left_out(morning, house, connect):
    socket = await connect([*own_entities(house), BED])
    timeline = await socket.result("timeline", start=morning, end=morning + DAY)
    assert [lane["id"] for lane in timeline["objects"]] == [BED]
    assert KETTLE not in str([timeline, await socket.result("routines")])


async def test_the_overview_gathers_changes_and_outlives_a_reload(house, connect):
    await house.set_up(TEA, SLEEPING)
    socket = await connect()
    await socket.result("subscribe")
    assert [a["since"] for a in (await socket.event())["activities"]] == [None, None]
    began = house.now
    await house.set(KETTLE, "on")
    await house.set(BED, "on")
    await house.wait(1)
    assert [a["since"] for a in (await socket.event())["activities"]] == [began, began]
    await house.unload()
    await house.wait(1)
    assert await socket.event() == {"status": "absent"}
    assert await socket.error("routines") == "not_set_up"
    await house.load()
    await house.wait(1)
    assert (await socket.event())["activities"][0]["entity_id"] == "binary_sensor.tea"


async def test_the_overview_follows_a_new_entity_id(house, connect):
    await house.set_up(TEA)
    socket = await connect()
    await socket.result("subscribe")
    await socket.event()
    er.async_get(house.hass).async_update_entity(
        "binary_sensor.tea", new_entity_id="binary_sensor.brew"
    )
    await house.wait(1)
    assert (await socket.event())["activities"][0]["entity_id"] == "binary_sensor.brew"


async def test_only_an_administrator_is_asked_and_an_answer_leaves_the_list(house, connect):
    await live_a_day(house)
    owner, guest = await connect(owner=True), await connect()
    for socket in owner, guest:
        await socket.result("subscribe")
    assert (await guest.event())["questions"] == []
    first, second, third = (await owner.event())["questions"]
    offered = (await house.call("get_question", response=True))["question"]
    assert (first["id"], local_time(first["end"])) == (offered["id"], offered["end"])
    for question, answer, left in (first, "skip", [second, third]), (third, "no", [second]):
        await house.call("answer_question", question_id=question["id"], answer=answer)
        await house.wait(1)
        assert (await owner.event())["questions"] == left


async def test_a_routine_is_in_the_homes_time(habit, connect):
    (tea,) = await (await connect()).result("routines")
    assert tea["weekdays"]["starts"] == [7 * HOUR] * 10
    assert tea["weekend"]["starts"] == [7 * HOUR] * 2
    assert [time["usual"] for time in tea["weekdays"]["usual_times"]] == [7 * HOUR]
    assert [found["entity_id"] for found in tea["objects"]] == [KETTLE]


async def test_signals_come_a_page_at_a_time(reader, live_house, connect):
    reader.room.add_tag(EPC, (2, 2, 1))
    boxes = (tagged(f"Box {number:02}", f"{number:024x}") for number in range(14))
    await live_house.set_up(reader_subentry(reader), tagged("Mug", EPC), *boxes)
    await live_house.until_state("binary_sensor.mug", "off")
    socket = await connect()
    rest = await socket.result("signals", offset=12)
    assert (rest["total"], [o["name"] for o in rest["objects"]]) == (
        15,
        ["Box 12", "Box 13", "Mug"],
    )
    assert [found["connected"] for found in rest["readers"]] == [True]
    (mug,) = (await socket.result("signals", search="MU"))["objects"]
    assert (mug["usage"], mug["tags"][0]["epc"]) == ("idle", EPC)
    assert await socket.error("signals", limit=41) == "invalid_format"
