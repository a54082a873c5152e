"""Dialogs and repairs explain themselves, in names and in the home's language."""

import json
from pathlib import Path

import pytest
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.exceptions import ServiceValidationError

from custom_components import habitus
from custom_components.habitus.config.texts import text
from custom_components.habitus.core.contradictions import Flaw
from tests.shell.flows.test_activity import define
from tests.shell.flows.test_home import start, tick
from tests.shell.house import BED, HOUR, KETTLE, MINUTE, TEA, activity, subentry, tagged
from tests.shell.test_repairs import REMOVE, REPLACE, fix

RADIO = "binary_sensor.radio"


def translations(language):
    return json.loads((Path(habitus.__file__).parent / f"translations/{language}.json").read_text())


@pytest.mark.parametrize("is_saved", [False, True])
async def test_a_lower_preview_says_why(recorder_mock, house, is_saved):
    for entity_id in KETTLE, RADIO:
        await house.set(entity_id, "off")
    await house.set_up(*[TEA] * is_saved)
    await house.wait(HOUR)
    for _ in range(3):
        await house.use(KETTLE, 5 * MINUTE)
        await house.use(RADIO, 30 * MINUTE)
        await house.use(KETTLE, 5 * MINUTE, then=3 * HOUR)
    typed = {"name": "Tea", "objects": [KETTLE], "more": {"end_delay": {"minutes": 1}}}
    form = await house.start_flow("activity", "TEA" if is_saved else None)
    if not is_saved:
        first = await house.submit(form, typed)
        assert first["description_placeholders"]["notes"] == ""
        form = await house.submit(first, next_step_id="define")
    shown = (await house.submit(form, typed | {"objects": [KETTLE, RADIO]}))[
        "description_placeholders"
    ]
    assert shown["count"] == "3"
    assert shown["notes"] == text(house.hass, "preview_fewer", before=6, merged=3, lost=0)


async def test_a_renamed_suggestion_is_not_offered_again_until_it_is_deleted(house):
    house.register(BED)
    await tick(house, "Sleeping")
    key = house.subentry_named("Sleeping").subentry_id
    await house.edit(key, name="Night", objects=[BED])
    await house.restart()
    assert (await start(house.hass))["reason"] == "no_suggestions"
    house.hass.config_entries.async_remove_subentry(house.entry, key)
    assert (await start(house.hass))["type"] == "form"


@pytest.mark.parametrize("whole_home", [False, True])
@pytest.mark.parametrize(
    ("kind", "key", "answers"),
    [
        ("activity", "TEA", [{"name": "Tea", "objects": [KETTLE]}]),
        ("activity", "TEA", [{"name": "Tea", "objects": [KETTLE]}, {"next_step_id": "save"}]),
        ("object", "POT", [{"name": "Pot", "entity": KETTLE}, {"states": ["on"]}]),
        ("object", "MUG", [{"next_step_id": "tags"}, {"name": "Mug", "kind": "handheld"}]),
    ],
)
async def test_the_form_of_something_deleted_says_so(house, kind, key, answers, whole_home):
    pot = subentry("object", "Pot", entity=KETTLE, states=["on"])
    await house.set_up(TEA, pot, tagged("Mug", "00ff"))
    step = await house.start_flow(kind, key)
    for answer in answers[:-1]:
        step = await house.submit(step, answer)
    if whole_home:
        await house.hass.config_entries.async_remove(house.entry.entry_id)
    else:
        house.hass.config_entries.async_remove_subentry(house.entry, key)
    assert (await house.submit(step, answers[-1]))["reason"] == "deleted"


async def test_the_settings_of_a_deleted_home_say_so(house):
    await house.set_up(TEA)
    entries = house.hass.config_entries
    form = await entries.options.async_init(house.entry.entry_id)
    await entries.async_remove(house.entry.entry_id)
    result = await entries.options.async_configure(form["flow_id"], {"keep_days": 31})
    assert result["reason"] == "deleted"


@pytest.mark.parametrize("answers", [[REMOVE], [REPLACE, {"entity": BED}]])
async def test_the_repair_of_something_deleted_says_so(house, answers):
    await house.set_up(activity("Tea", KETTLE, "switch.gone"))
    await house.wait(2 * MINUTE)
    step = await fix(house, *answers[:-1])
    house.hass.config_entries.async_remove_subentry(house.entry, "TEA")
    await house.settle()
    step = await repairs_flow_manager(house.hass).async_configure(step["flow_id"], answers[-1])
    assert step["reason"] == "outdated"


@pytest.mark.parametrize("is_deleted", [False, True])
async def test_a_repair_calls_an_entity_by_its_name(house, is_deleted):
    await house.set(KETTLE, "off", friendly_name="Red kettle")
    await house.set_up(TEA)
    await house.set(KETTLE, "unavailable", friendly_name="Red kettle")
    if is_deleted:
        house.hass.states.async_remove(KETTLE)
    await house.restart()
    await house.wait(26 * HOUR)
    assert (await fix(house))["description_placeholders"]["entity"] == "Red kettle"


async def test_errors_call_an_entity_by_its_name(house):
    await house.set_up(TEA)
    await house.set(BED, "off", friendly_name="Big bed")
    form = await define(house, "TEA", name="Tea", objects=["binary_sensor.tea"])
    assert form["description_placeholders"]["subject"] == "Tea"
    with pytest.raises(ServiceValidationError, match=r"^Big bed is not an object of Tea"):
        await house.call("remove_object", activity="binary_sensor.tea", object=BED)


async def test_carrying_on_without_a_condition_adds_episodes_and_says_so(house):
    await house.set_up(activity("Tea", KETTLE, only_while=[BED], end_delay=60))
    await house.wait(HOUR)
    await house.use(KETTLE, 5 * MINUTE, then=HOUR)
    house.hass.states.async_remove(BED)
    await house.wait(7 * HOUR)
    assert await house.log() == []
    await fix(house, REMOVE)
    assert len(await house.log()) == 1
    for repair in "missing_source", "unavailable_source", "silent_tag":
        step = translations("en")["issues"][repair]["fix_flow"]["step"]["init"]
        assert "adds the episodes" in step["description"]


@pytest.mark.parametrize(
    ("language", "state", "shown"),
    [
        ("en", "2.5", r"2\.5 W"),
        ("de", "2.5", r"2\,5 W"),
        ("de", "unavailable", "nicht verfügbar"),
        ("nl", "unknown", "niet beschikbaar"),
        ("fr", "0.25", r"0\,25 W"),
    ],
)
async def test_a_reading_is_in_the_homes_language(house, language, state, shown):
    house.hass.config.language = language
    await house.set("sensor.plug", state, unit_of_measurement="W", device_class="power")
    await house.set_up()
    form = await house.submit(await house.start_flow("object"), name="TV", entity="sensor.plug")
    assert form["description_placeholders"]["value"] == shown
    figure = text(house.hass, "and_more", names="a.b", count=1.5)
    assert figure.startswith("a.b")
    assert ("1.5" if language == "en" else "1,5") in figure


@pytest.mark.parametrize("language", ["de", "fr", "nl"])
def test_the_learning_switch_is_not_named_like_the_routines_state(language):
    entities = translations(language)["entity"]
    state = entities["sensor"]["routine"]["state"]["learning"]
    assert entities["switch"]["learning"]["name"] != state


def test_every_flaw_has_its_words():
    assert translations("en")["config_subentries"]["activity"]["error"].keys() >= set(Flaw)
