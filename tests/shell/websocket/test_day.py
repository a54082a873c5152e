"""The day's account for the panel, and the answers that come back from it."""

import pytest
from homeassistant.helpers import entity_registry as er

from custom_components.habitus.runtime.announcer import local_time
from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, TEA, activity
from tests.shell.phones import (
    DOOR,
    MOTION,
    SENSOR,
    furnish,
    look_after,
    move,
    sidebar_texts,
    until,
    until_check_in,
    until_notice,
)
from tests.shell.websocket.conftest import own_entities

BUTTON = "button.habitus_acknowledge_notice"
ADA, BEN = "person.ada", "person.ben"


@pytest.fixture
async def mum(house):
    """She was last in the bathroom at 09:00, which is now."""
    furnish(house)
    await look_after(house, TEA, name="Mum")
    return house


@pytest.fixture
async def notice(mum):
    """The id of a notice of no sign of life."""
    await until_notice(mum)
    (standing,) = mum.home.engine.notices
    return standing.id


@pytest.fixture
def day(connect):
    """Ask on a new connection, since the clock moves past the life of a token."""

    async def asked(entities=None, **fields):
        return await (await connect(entities)).result("day", **fields)

    return asked


@pytest.fixture
def answer(house, connect):
    """Answer as a relative who is no administrator, and return whether the notice stood."""

    async def answered(notice_id, given):
        relative = await connect(group="system-users")
        result = await relative.result("answer", notice_id=notice_id, answer=given)
        await house.settle()
        return result["stood"]

    return answered


async def test_it_is_the_account_of_the_action_in_the_users_language(mum, day):
    await mum.wait(9 * MINUTE)
    shown, told = await day(), await mum.call("get_day", response=True)
    assert (shown["name"], shown["today"], shown["now"]) == ("Mum", "2026-11-02", mum.now)
    assert shown["sentences"] == told["sentences"]
    assert shown["sentences"]["headline"] == "At home and well."
    assert shown["sentences"]["last_seen"] == "Last seen (Bath*room*) 9 minutes ago."
    assert (await day(language="de-CH"))["sentences"]["headline"] == "Zu Hause und wohlauf."
    assert (await day(language="es"))["sentences"] == told["sentences"]


async def test_an_earlier_day_has_no_state_but_says_that_a_notice_stands(mum, notice, day):
    await mum.wait(DAY)
    earlier = await day(date="2026-11-02")
    assert (earlier["date"], earlier["today"]) == ("2026-11-02", "2026-11-03")
    assert (earlier["status"], earlier["notices"], earlier["has_notice"]) == (None, [], True)
    assert [room["name"] for room in earlier["rooms"]] == ["Bath*room*"]


async def test_a_wrong_request_is_refused(mum, connect):
    socket = await connect()
    assert await socket.error("day", date="2026-11-03") == "in_the_future"
    assert await socket.error("day", date="0001-01-01") == "too_long_ago"
    assert await socket.error("day", date="2026-02-31") == "invalid_format"
    assert await socket.error("answer", answer="seen") == "invalid_format"
    assert await socket.error("answer", notice_id="1", answer="help") == "invalid_format"


async def test_a_dead_sensor_marks_its_own_rows_and_no_other(mum, day):
    await mum.use(KETTLE, MINUTE, then=5 * MINUTE)
    await move(mum, DOOR)
    await mum.set(MOTION, "unavailable", **mum.attributes(MOTION))
    await mum.wait(HOUR)
    shown = await day()
    rows = shown["rooms"] + shown["activities"]
    assert len(rows) > 2
    assert [row["name"] for row in rows if row["faults"]] == ["Bath*room*"]
    await mum.set(KETTLE, "unavailable")
    await mum.wait(HOUR)
    (tea,) = (await day())["activities"]
    assert [(fault["cause"], fault["end"]) for fault in tea["faults"]] == [("unavailable", None)]


async def test_a_hidden_sensor_gives_no_room_and_no_place(mum, day):
    assert "Bath" in str(await day([*own_entities(mum), MOTION]))
    shown = await day(own_entities(mum))
    assert shown["sentences"]["last_seen"] == "Last seen just now."
    assert "Bath" not in str(shown)
    await mum.set(MOTION, "unavailable", **mum.attributes(MOTION))
    await mum.wait(HOUR)
    assert "motion" in str(await day())
    assert "motion" not in str(await day(own_entities(mum)))


async def test_a_hidden_person_is_named_nowhere(house, day):
    await house.set(ADA, "home", friendly_name="Ada")
    await house.set(BEN, "home", friendly_name="Ben")
    await house.set_up(TEA, activity("Napping", BED, end_delay=60, person=BEN))
    await house.use(BED, 20 * MINUTE, then=5 * MINUTE)
    assert [person["name"] for person in (await day())["people"]] == ["Ada", "Ben"]
    shown = await day([*own_entities(house), KETTLE, BED, ADA])
    assert [person["name"] for person in shown["people"]] == ["Ada"]
    assert "Ben" not in str(shown)


async def test_a_user_who_may_not_read_the_history_gets_no_day(mum, connect):
    assert await (await connect(own_entities(mum)[1:])).error("day") == "unauthorized"


async def test_forgetting_wakes_the_view_and_leaves_nothing_of_that_time(mum, connect, day):
    start = mum.now
    await mum.use(KETTLE, 4 * MINUTE, then=10 * MINUTE)
    assert (await day())["activities"][0]["episodes"]
    socket = await connect()
    await socket.result("subscribe")
    await socket.event()
    await mum.call("forget", start=local_time(start - HOUR), end=local_time(mum.now))
    await mum.wait(1)
    assert (await socket.event())["status"] == "ready"
    shown = await day()
    assert shown["activities"][0]["episodes"] == shown["rooms"] == []
    assert shown["status"]["last_sign"] is None
    assert "forgotten" in [spot["cause"] for spot in shown["unseen"]]


async def test_a_relative_answers_in_their_name_and_twice_is_as_once(mum, notice, connect, day):
    relative = await connect(group="system-users")
    assert (await relative.result("day"))["may_answer"]
    answers = await mum.automate({"trigger": "habitus.notice_acknowledged"})
    for _ in range(2):
        await relative.result("answer", notice_id=notice, answer="seen")
        await mum.settle()
    assert len(answers) == 1
    assert sidebar_texts(mum)[0].startswith("Answered: Mock User will see to it.")
    await mum.restart()
    shown = await day()
    assert [(found["id"], found["answered"]) for found in shown["notices"]] == [(notice, True)]
    assert shown["sentences"]["headline"].endswith("Somebody is seeing to it.")


async def test_a_false_alarm_ends_its_own_notice_and_never_the_next(mum, notice, answer, day):
    await mum.restart()
    assert await answer(notice, "false_alarm")
    assert (mum.state(SENSOR), (await day())["has_notice"]) == ("off", False)
    assert not await answer(notice, "false_alarm")
    await until_notice(mum)
    for given in "seen", "false_alarm":
        assert not await answer(notice, given)
    assert [found["answered"] for found in (await day())["notices"]] == [False]


async def test_an_activitys_notice_is_answered_apart_from_the_watchs(house, answer, day):
    furnish(house)
    await look_after(house, activity("Tea", KETTLE, expected_by="10:00"))
    await until(house, lambda: house.state(SENSOR) == "on" and len(house.home.engine.notices) == 2)
    (late,) = (found["id"] for found in (await day())["notices"] if found["activity"])
    assert await answer(late, "seen")
    answered = {found["activity"]: found["answered"] for found in (await day())["notices"]}
    assert answered == {"Tea": True, None: False}


async def test_a_check_in_is_no_notice_for_the_relatives(mum, day):
    await until_check_in(mum)
    shown = await day()
    assert (shown["notices"], shown["has_notice"]) == ([], False)


async def test_only_who_may_press_the_button_may_answer(mum, notice, connect):
    renamed = "button.on_my_way"
    er.async_get(mum.hass).async_update_entity(BUTTON, new_entity_id=renamed)
    await mum.settle()
    reader = await connect(group="system-read-only")
    shown = await reader.result("day")
    assert (len(shown["notices"]), shown["may_answer"]) == (1, False)
    others = await connect(set(own_entities(mum)) - {renamed})
    for socket in reader, others:
        assert await socket.error("answer", notice_id=notice, answer="seen") == "unauthorized"
    await mum.settle()
    assert not mum.attributes(SENSOR)["acknowledged"]
    await (await connect([renamed])).result("answer", notice_id=notice, answer="seen")
    await mum.settle()
    assert mum.attributes(SENSOR)["acknowledged"]


async def test_nothing_is_told_or_taken_while_habitus_is_not_running(mum, notice, connect):
    socket = await connect()
    await mum.unload()
    assert await socket.error("day") == "not_set_up"
    assert await socket.error("answer", notice_id=notice, answer="seen") == "not_set_up"
    await mum.load()
    assert [found["answered"] for found in (await socket.result("day"))["notices"]] == [False]


async def test_the_trends_are_named_after_the_person_or_else_the_home(mum, connect):
    socket = await connect()
    assert (await socket.result("trends"))["name"] == "Mum"
    mum.hass.config_entries.async_update_entry(mum.entry, options={})
    await mum.settle()
    assert (await socket.result("trends"))["name"] == mum.hass.config.location_name
