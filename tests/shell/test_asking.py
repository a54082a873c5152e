"""Habitus asks the resident before it tells anyone."""

import asyncio

import pytest
from homeassistant.core import SupportsResponse
from homeassistant.exceptions import HomeAssistantError
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.habitus.runtime.telling.voices import ANNOUNCE, START_CONVERSATION
from tests.shell.house import MINUTE
from tests.shell.phones import (
    SENSOR,
    Phone,
    is_alarm,
    look_after,
    move,
    sidebar_texts,
    until,
    until_check_in,
)

QUESTION = "Are you all right?"
SATELLITE, SPEAKER, VOICE = "assist_satellite.hall", "media_player.kitchen", "tts.piper"


@pytest.fixture
async def own(cared_for):
    return await Phone.register(cared_for, "Mum's phone", apple=True)


@pytest.fixture
async def asked(cared_for, ada, own):
    await look_after(cared_for, name="Mum", phones=[ada.id], own_phone=own.id)
    await until_check_in(cared_for)
    return cared_for


async def ten_minutes_raise_the_notice(house):
    await house.wait(10 * MINUTE - 1)
    assert house.state(SENSOR) == "off"
    await house.wait(2)
    return house.state(SENSOR) == "on"


@pytest.mark.parametrize("stop", [None, "restart", "kill"])
async def test_only_the_resident_is_asked_and_silence_raises_the_notice(asked, ada, own, stop):
    assert (own.shown, ada.pushes, sidebar_texts(asked)) == ([QUESTION], [], [])
    assert not is_alarm(own.screen[0])
    if stop:
        await (asked.unload() if stop == "restart" else asked.kill())
        await asked.boot()
    assert len(own.pushes) == 1
    assert await ten_minutes_raise_the_notice(asked)
    assert (own.shown, ada.shown[0].startswith("No sign of life")) == ([], True)


@pytest.mark.parametrize("how", ["button", "sign"])
async def test_an_answer_or_a_sign_ends_it_and_nobody_else_hears(asked, ada, own, how):
    await (own.tap(own.buttons["I am all right"]) if how == "button" else move(asked))
    await asked.wait(15 * MINUTE)
    assert (asked.state(SENSOR), own.shown, ada.pushes) == ("off", [], [])


async def test_a_call_for_help_is_told_at_once_and_once(asked, ada, own):
    help_button = own.buttons["I need help"]
    for _ in range(2):
        await own.tap(help_button)
    (call,) = ada.pushes
    assert call["message"].startswith("Call for help: ")
    assert (is_alarm(call), asked.state(SENSOR)) == (True, "on")
    await move(asked)
    assert asked.state(SENSOR) == "on"
    await ada.tap(ada.buttons["I will see to it"])
    await move(asked)
    assert ada.shown[0].endswith("But Mum had asked for help, and may still need it.")


async def test_a_call_for_help_is_not_lost_when_a_sign_has_just_ended_the_check_in(asked, ada, own):
    help_button = own.buttons["I need help"]
    await move(asked)
    for _ in range(2):
        await own.tap(help_button)
    (call,) = ada.pushes
    assert (call["message"].startswith("Call for help: "), is_alarm(call)) == (True, True)


async def test_a_question_that_was_never_put_starts_no_countdown(cared_for, own):
    own.status = 500
    await look_after(cared_for, own_phone=own.id)
    await until_check_in(cared_for)
    assert cared_for.issues == [f"cannot_ask_phone_{own.id}"]
    assert not await ten_minutes_raise_the_notice(cared_for)


@pytest.mark.parametrize(
    ("state", "muted", "is_asked"),
    [("off", False, True), ("idle", True, False), ("unavailable", False, False)],
)
async def test_a_speaker_asks_for_a_movement_if_it_can(cared_for, state, muted, is_asked):
    house, spoken = cared_for, async_mock_service(cared_for.hass, "tts", "speak")
    await house.set(VOICE, "unknown")
    await house.set(SPEAKER, state, is_volume_muted=muted)
    await look_after(house, speaker=SPEAKER, voice=VOICE)
    await until_check_in(house)
    said = {
        "entity_id": VOICE,
        "media_player_entity_id": SPEAKER,
        "message": f"{QUESTION} If so, please move about a little.",
    }
    assert [call.data for call in spoken] == [said] * is_asked
    assert house.issues == [f"cannot_ask_speaker_{SPEAKER}"] * (not is_asked)
    assert await ten_minutes_raise_the_notice(house) is is_asked


async def ask_by_satellite(house, reply, *, listens=True):
    features = {"supported_features": ANNOUNCE | START_CONVERSATION}

    async def ask(call):
        for state in ("responding", *["listening"] * listens, "idle"):
            house.hass.states.async_set(SATELLITE, state, features)
            await asyncio.sleep(0)
        if reply is None:
            raise HomeAssistantError("No answer from question")
        return {"id": None, "sentence": reply, "slots": {}}

    house.hass.services.async_register(
        "assist_satellite", "ask_question", ask, supports_response=SupportsResponse.ONLY
    )
    announced = async_mock_service(house.hass, "assist_satellite", "announce")
    await house.set(SATELLITE, "idle", **features)
    await look_after(house, name="Mum", satellite=SATELLITE)
    checked_in = await house.automate({"trigger": "habitus.check_in"})
    await until(house, lambda: checked_in)
    return [call.data["message"] for call in announced]


@pytest.mark.parametrize("reply", ["Yes, I'm fine.", "OK"])
async def test_a_yes_to_a_satellite_ends_the_check_in(cared_for, reply):
    assert await ask_by_satellite(cared_for, reply) == ["Good, thank you."]
    assert cared_for.home.engine.notices == ()


@pytest.mark.parametrize("reply", ["No.", "I'm not okay", "Yes, but I can\u2019t get up"])
async def test_any_word_of_trouble_is_a_call_for_help(cared_for, reply):
    assert await ask_by_satellite(cared_for, reply) == ["I am raising the alarm."]
    assert sidebar_texts(cared_for)[0].startswith("Call for help")


@pytest.mark.parametrize("reply", [None, "And now the weather"])
async def test_silence_or_the_television_is_no_answer(cared_for, reply):
    await ask_by_satellite(cared_for, reply)
    assert await ten_minutes_raise_the_notice(cared_for)
    assert cared_for.issues == []


async def test_a_satellite_that_fails_before_it_listens_has_not_asked(cared_for):
    await ask_by_satellite(cared_for, None, listens=False)
    assert cared_for.issues == [f"cannot_ask_satellite_{SATELLITE}"]
    assert not await ten_minutes_raise_the_notice(cared_for)
