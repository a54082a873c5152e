import asyncio
from unittest.mock import patch

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized

from tests.shell.disk import full_disk, stored_text
from tests.shell.house import DAY, HOUR, KETTLE, MINUTE
from tests.shell.yesterday import YESTERDAY, live_a_day


@pytest.fixture
async def asking(house):
    await live_a_day(house)
    return house


async def next_question(house, **options):
    return (await house.call("get_question", response=True, **options))["question"]


async def answer(house, question, word, **details):
    data = {"question_id": question["id"], "answer": word, **details}
    return await house.call("answer_question", response=True, **data)


def row(question, confirmed=True):
    return question["activity"], question["start"][11:16], question["end"][11:16], confirmed


async def test_a_home_with_no_past_asks_nothing(house):
    await house.set_up()
    response = await house.call("get_question", response=True)
    assert (response["question"], response["remaining"]) == (None, 0)


async def test_three_answers_bring_no_fourth_until_tomorrow(asking):
    question = await next_question(asking)
    name, start, end, _ = row(question)
    assert question["text"] == f"Was this {name}, yesterday from {start} to {end}?"
    for left, word in (3, True), (2, "no"), (1, "skip"):
        response = await asking.call("get_question", response=True)
        assert response["remaining"] == left
        await answer(asking, response["question"], word)
    assert await next_question(asking) is None
    await asking.kill()
    await asking.boot()
    await asking.use(KETTLE, 3 * MINUTE)
    await asking.call("mark_days", start_date="2026-11-01", **{"as": "usual"})
    assert await next_question(asking) is None
    await asking.wait(DAY)
    assert (await next_question(asking))["start"].startswith("2026-11-03T")


async def test_the_questions_outlast_a_restart_and_a_retraining(asking):
    first, *others = asking.home.engine.questions
    await asking.restart()
    assert asking.home.engine.questions == [first, *others]
    await answer(asking, {"id": first.id}, "no")
    assert asking.home.engine.model.recognition.profiles[first.activity].offline
    assert asking.home.engine.questions == others


@pytest.mark.parametrize(("word", "result"), [("yes", "confirmed"), ("no", "deleted")])
async def test_an_answer_is_a_correction_that_can_be_undone(asking, word, result):
    question, before = await next_question(asking), await asking.log(**YESTERDAY)
    assert row(question, confirmed=False) in before
    outcome = await answer(asking, question, word)
    assert outcome["result"] == result
    assert outcome["message"].startswith(f"{question['activity']} was {result}")
    after = await asking.log(**YESTERDAY)
    assert row(question, confirmed=False) not in after
    assert (row(question) in after) == (word == "yes")
    await asking.call("undo_correction", correction_id=outcome["correction_id"])
    assert await asking.log(**YESTERDAY) == before
    assert await next_question(asking) == question
    assert not any(p.offline for p in asking.home.engine.model.recognition.profiles.values())


async def test_other_times_and_another_activity(asking):
    question = await next_question(asking)
    times = question["times"][-1]
    assert (await answer(asking, question, "yes", **times))["result"] == "trimmed"
    assert row(question | times) in await asking.log(**YESTERDAY)
    question = await next_question(asking)
    outcome = await answer(asking, question, "yes", activity="binary_sensor.sleeping")
    assert (outcome["result"], outcome["message"]) == (
        "relabelled",
        "That is now logged as Sleeping.",
    )
    assert row(question | {"activity": "Sleeping"}) in await asking.log(**YESTERDAY)


@pytest.mark.parametrize("first", ["yes", "skip"])
async def test_a_second_tap_changes_nothing(asking, first):
    question = await next_question(asking)
    one, two = await asyncio.gather(answer(asking, question, first), answer(asking, question, "no"))
    assert (two["result"], two["correction_id"]) == ("already_answered", one["correction_id"])
    assert row(question, confirmed=first == "yes") in await asking.log(**YESTERDAY)


@pytest.mark.parametrize("how", ["midnight", "forget", "unusual", "corrected", "deleted"])
async def test_an_answer_to_a_question_that_has_gone_changes_nothing(asking, folder, how):
    question = await next_question(asking)
    if how == "midnight":
        await asking.wait(20 * HOUR)
    elif how == "forget":
        await asking.call("forget", start=question["start"], end=question["end"])
    elif how == "unusual":
        await asking.call("mark_days", start_date="2026-11-02", **{"as": "unusual"})
    elif how == "corrected":
        await asking.call("confirm_episode", activity=question["entity_id"], at=question["start"])
    else:
        subentry_id = asking.subentry_named(question["activity"]).subentry_id
        asking.hass.config_entries.async_remove_subentry(asking.entry, subentry_id)
        await asking.settle()
    before = await asking.whole_log()
    if how in ("forget", "deleted"):
        assert question["id"] not in stored_text(folder)
    assert await answer(asking, question, "no") == {
        "result": "gone",
        "correction_id": None,
        "message": "That question is no longer open, so nothing changed.",
    }
    assert await asking.whole_log() == before
    assert len(asking.home.engine.questions) < 3


async def test_a_bad_or_unsaved_answer_leaves_the_question_open(asking):
    question = await next_question(asking)
    for word, details, key in (
        ("no", {"activity": "binary_sensor.sleeping"}, "details_need_yes"),
        ("yes", {"activity": KETTLE}, "not_an_activity"),
        ("yes", {"end": "2026-11-01 00:00"}, "end_before_start"),
        ("yes", {"end": "2026-11-04 00:00"}, "in_the_future"),
    ):
        with pytest.raises(ServiceValidationError) as error:
            await answer(asking, question, word, **details)
        assert error.value.translation_key == key
    with (
        full_disk(),
        pytest.raises(HomeAssistantError),
    ):
        await answer(asking, question, "yes")
    assert await next_question(asking) == question


async def test_a_reader_sees_only_the_objects_that_they_may(asking, hass_read_only_user):
    context = Context(hass_read_only_user.id)
    assert (await next_question(asking, context=context))["objects"]
    with patch("custom_components.habitus.runtime.access.may_read_history", return_value=True):
        hass_read_only_user.mock_policy({"entities": {"entity_ids": {"binary_sensor.tea": True}}})
        assert (await next_question(asking, context=context))["objects"] == []
    with pytest.raises(Unauthorized):
        await next_question(asking, context=context)
