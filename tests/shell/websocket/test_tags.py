"""The commands of the Tags page."""

import asyncio
import csv
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest

from custom_components.habitus.core.cli import main
from custom_components.habitus.core.sources.rfid.check import Outcome, Step, assess
from custom_components.habitus.core.sources.rfid.guide import Prompt
from simulation.home_assistant.client import eventually
from tests.shell.house import TEA, reader_subentry, subentry, tagged

MUG, TIN, LEFT, RIGHT = (f"e2801160{number:016x}" for number in range(1, 5))
CHECK = "custom_components.habitus.websocket.check"
LEARNER = "custom_components.habitus.runtime.learner"


@pytest.fixture
async def mug(reader, live_house, connect):
    """An administrator's connection to a home with a tagged mug, and a new tag beside it."""
    reader.room.add_tag(MUG, (1.8, 1.6, 0.9))
    reader.room.add_tag(TIN, (1.6, 2.6, 0.9))
    await live_house.set_up(reader_subentry(reader), tagged("Mug", MUG))
    await live_house.until_state("binary_sensor.mug", "off")
    return await connect(owner=True)


@pytest.fixture
def short_check():
    with patch(f"{CHECK}.prompts", return_value=[Prompt(Step.USE, 0.3, 1)]) as prompts:
        yield prompts.return_value


def objects(house):
    subentries = house.entry.subentries.values()
    return {s.title: (s.data["tags"], s.data["kind"]) for s in subentries if "tags" in s.data}


async def begin(socket, house):
    await socket.result("check", object=house.subentry_named("Mug").subentry_id)
    return await socket.event()


async def test_a_new_tag_is_listed_and_named_and_what_is_picked_up_rises(mug, reader, live_house):
    async def rows(**question):
        return (await mug.result("signals", **question))["objects"]

    async def lead_is(epc):
        first, *others = await rows()
        return others and first["tags"][0]["epc"] == epc and first

    new = await eventually(lambda: lead_is(TIN))
    assert (new["id"], new["kind"]) == (None, "handheld")
    (antenna,) = new["tags"][0]["antennas"]
    assert (antenna["reader"], antenna["port"]) == (0, 1)
    assert -70 < antenna["rssi"] < -30
    assert [row["id"] for row in await rows(search="0000 0002")] == [None]

    await mug.result("add_tag", epc=TIN.upper(), name=" Caddy ")
    assert live_house.state("binary_sensor.caddy") in ("on", "off")
    assert [row["name"] for row in await rows(search="CAD")] == ["Caddy"]
    reader.room.pick_up(MUG)
    assert (await eventually(lambda: lead_is(MUG)))["handled"]


async def test_a_tag_is_added_once_under_a_name_of_its_own(live_house, connect):
    await live_house.set_up(tagged("Mug", MUG))
    socket = await connect(owner=True)
    for epc, name, error in (
        (TIN, " ", "invalid_name"),
        (TIN, "x" * 101, "invalid_name"),
        (MUG, "Tin", "duplicate_tag"),
        ("tin", "Tin", "invalid_format"),
    ):
        assert await socket.error("add_tag", epc=epc, name=name) == error
    twice = {"type": "habitus/add_tag", "epc": TIN, "name": "Seat", "kind": "covered"}
    for _ in range(2):
        await socket.client.send_json_auto_id(dict(twice))
    answers = [(await socket.client.receive_json())["result"]["objects"] for _ in range(2)]
    assert answers == [1, 0]
    await live_house.restart()
    assert objects(live_house) == {"Mug": ([MUG], "handheld"), "Seat": ([TIN], "covered")}


async def test_a_list_is_added_whole_or_not_at_all(live_house, connect):
    await live_house.set_up(tagged("Mug", MUG))
    socket, before = await connect(owner=True), objects(live_house)
    good = f"EPC\tName\tKind\n{MUG}\tmug\n{TIN}\tTin\n{LEFT}\tSofa\tcovered\n"
    for last, problem in (
        ("e28\tCup", "no_epc"),
        ("3.1E+23\tCup", "rounded"),
        (f"{RIGHT}\t", "no_name"),
        (f"{RIGHT}\tA\tB\tC", "unclear"),
        (f"{RIGHT}\t{'x' * 101}", "invalid_name"),
        (f"{RIGHT}\tCup\tcoverd", "unknown_kind"),
        (f"{RIGHT}\tSofa\tswitch", "other_kind"),
        (f"{RIGHT}\tMug\tcovered", "other_kind"),
        (f"{TIN}\tCup", "duplicate_tag"),
    ):
        error = (await socket.send("add_tags", text=good + last))["error"]
        assert error["translation_key"] == f"line_{problem}"
        assert error["translation_placeholders"]["line"] == "5"
        assert "Line 5" in error["message"]
    assert await socket.error("add_tags", text="EPC,Name\n") == "list_is_empty"
    crowd = "\n".join(f"{number:024x},Box {number}" for number in range(500))
    assert await socket.error("add_tags", text=crowd) == "too_many_objects"
    alike = "\n".join(f"{number:024x},reader-1" for number in range(17))
    assert await socket.error("add_tags", text=alike) == "line_too_many_tags"
    assert objects(live_house) == before

    added = await socket.result("add_tags", text=f"{good}{RIGHT}\tSOFA", kind="switch")
    assert added == {"objects": 2, "tags": 3, "known": 1}
    assert objects(live_house) == before | {
        "Tin": ([TIN], "switch"),
        "Sofa": ([LEFT, RIGHT], "covered"),
    }
    assert live_house.state("binary_sensor.sofa") == "unavailable"


async def test_a_preview_shows_what_would_be_added_and_adds_nothing(live_house, connect):
    await live_house.set_up(tagged("Mug", MUG))
    socket, before = await connect(owner=True), objects(live_house)
    text = f"{MUG},Mug\n{TIN},mug\n{LEFT},Sofa\n{RIGHT},Sofa"
    assert await socket.result("add_tags", text=text, kind="covered", preview=True) == {
        "additions": [
            {"name": "Mug", "kind": "handheld", "epcs": [TIN], "exists": True},
            {"name": "Sofa", "kind": "covered", "epcs": [LEFT, RIGHT], "exists": False},
        ],
        "known": 1,
    }
    assert objects(live_house) == before


async def test_a_row_or_a_list_gives_an_object_another_tag(mug, reader, live_house):
    for expected in (1, 0):
        added = await mug.result("add_tag", epc=TIN, name="MUG", kind="covered")
        assert (added["objects"], added["tags"]) == (0, expected)
    reader.room.pick_up(TIN)
    await live_house.until_state("binary_sensor.mug", "on")
    await mug.result("add_tags", text=f"{LEFT},mug\n{RIGHT},Tin")
    await live_house.restart()
    assert objects(live_house) == {
        "Mug": ([MUG, TIN, LEFT], "handheld"),
        "Tin": ([RIGHT], "handheld"),
    }


async def test_a_tag_cannot_take_the_name_of_an_object_without_tags(live_house, connect):
    await live_house.set_up(subentry("object", "Kettle", entity="sensor.plug", above=500))
    socket = await connect(owner=True)
    assert await socket.error("add_tag", epc=TIN, name="kettle") == "duplicate_name"


async def test_a_reader_that_is_not_connected_says_why(mug, reader):
    async def problem_is(expected):
        return (await mug.result("signals"))["readers"][0]["problem"] == expected

    assert await problem_is(None)
    await reader.close()
    await eventually(lambda: problem_is("cannot_connect"))


async def test_new_tags_cause_no_training_and_a_list_takes_few_edits(live_house, connect):
    await live_house.set_up(TEA)
    socket, home = await connect(owner=True), live_house.home
    await home.learner.async_wait()
    with (
        patch(f"{LEARNER}.train") as train,
        patch(f"{LEARNER}.async_recorded_past") as read,
        patch.object(home.engine, "configure", wraps=home.engine.configure) as configure,
    ):
        for number in range(30):
            await socket.result("add_tag", epc=f"{number:024x}", name=f"Thing {number}")
        configure.reset_mock()
        text = "\n".join(f"{number:024x},Thing {number}" for number in range(30, 60))
        await socket.result("add_tags", text=text)
        await home.learner.async_wait()
    assert (train.call_count, read.call_count, configure.call_count) == (0, 0, 2)
    assert len(home.definitions.tagged.keys() & home.engine.objects) == 60


async def test_a_list_is_added_whole_though_the_home_is_reloaded_meanwhile(live_house, connect):
    await live_house.set_up(TEA)
    socket, hass, home = await connect(owner=True), live_house.hass, live_house.home

    async def reload_once():
        home.entity_adders.clear()
        await hass.config_entries.async_reload(home.entry.entry_id)

    home.entity_adders.append(reload_once)
    text = "\n".join(f"{number:024x},Thing {number}" for number in range(40))
    assert (await socket.result("add_tags", text=text))["objects"] == 40
    await live_house.settle()
    assert len(live_house.home.definitions.tagged) == 40
    assert live_house.state("binary_sensor.thing_39") == "unavailable"
    assert len(home.definitions.tagged) < 40


async def test_only_an_administrator_changes_anything(mug, connect, live_house):
    socket = await connect()
    assert (await socket.result("signals"))["total"]
    for command, fields in (
        ("add_tag", {"epc": TIN, "name": "Tin"}),
        ("add_tags", {"text": f"{TIN},Tin"}),
        ("check", {"object": live_house.subentry_named("Mug").subentry_id}),
        ("save_check", {"check": 1}),
    ):
        assert await socket.error(command, **fields) == "unauthorized"


async def test_a_check_is_saved_for_the_command_line(
    mug, reader, live_house, short_check, tmp_path
):
    short_check[0] = Prompt(Step.USE, 2, 1)
    reader.room.pick_up(MUG)
    await live_house.until_state("binary_sensor.mug", "on")
    news = await begin(mug, live_house)
    assert (news["prompt"]["step"], news["prompt"]["remaining"]) == ("use", 2)
    assert await mug.error("save_check", check=news["check"]) == "no_check"
    result = (await mug.event())["result"]
    assert (result["sensitivity"], result["changed"]) == ("medium", False)
    assert [outcome["found"] for outcome in result["outcomes"]] == [1, 1, 1]

    saved = await mug.result("save_check", check=news["check"])
    assert saved["links"].keys() == {"reads.csv", "truth.csv"}
    folder, out = Path(saved["folder"]), tmp_path / "uses.csv"
    await asyncio.to_thread(main, ["detect", str(folder / "reads.csv"), "--out", str(out)])
    (use,), (truth,) = (
        csv.DictReader(path.read_text().splitlines()) for path in (out, folder / "truth.csv")
    )
    assert (Path(use["file"]).name, use["epc"], "use") == (
        truth["file"],
        truth["epc"],
        truth["expect"],
    )
    assert float(use["start"]) < float(truth["end"])


@pytest.mark.parametrize(("found", "chosen"), [(0, "medium"), (1, "high")])
async def test_only_a_better_sensitivity_is_set(mug, live_house, short_check, found, chosen):
    def favour_high(*given):
        assessed = assess(*given)
        low, medium, high = assessed.outcomes
        outcomes = {low: Outcome(0, 1, 0), medium: Outcome(0, 1, 0), high: Outcome(found, 1, 0)}
        return replace(assessed, outcomes=outcomes, sensitivity=high)

    with patch(f"{CHECK}.assess", favour_high):
        await begin(mug, live_house)
        result = (await mug.event())["result"]
    assert (result["sensitivity"], result["changed"]) == (chosen, bool(found))
    assert [item.sensitivity for item in live_house.home.definitions.tagged.values()] == [chosen]


async def test_a_check_says_why_it_has_no_result(mug, reader, live_house, short_check):
    hass, key = live_house.hass, live_house.subentry_named("Mug").subentry_id
    assert await mug.error("check", object="nothing") == "not_tagged"
    short_check[0] = Prompt(Step.USE, 1000, 1)
    await begin(mug, live_house)
    await live_house.restart()
    assert (await mug.event())["failure"] == "stopped"

    await live_house.until_state("binary_sensor.reader_connection", "on")
    await begin(mug, live_house)
    await reader.close()
    assert (await mug.event())["failure"] == "reader_lost"
    assert await mug.error("check", object=key) == "no_reader"

    await reader.start()
    await live_house.until_state("binary_sensor.reader_connection", "on")
    short_check[0] = Prompt(Step.USE, 0.3, 1)

    async def delete():
        hass.config_entries.async_remove_subentry(live_house.entry, key)

    def delete_meanwhile(*given):
        asyncio.run_coroutine_threadsafe(delete(), hass.loop).result()
        return assess(*given)

    with patch(f"{CHECK}.assess", delete_meanwhile):
        await begin(mug, live_house)
        assert (await mug.event())["failure"] == "edited"


async def test_closing_the_dialog_ends_the_check(mug, live_house, short_check):
    short_check[0] = Prompt(Step.USE, 1000, 1)
    news = await begin(mug, live_house)
    (task,) = (task for task in asyncio.all_tasks() if task.get_name().startswith("habitus check"))
    await mug.client.send_json_auto_id(
        {"type": "unsubscribe_events", "subscription": news["check"]}
    )
    assert (await mug.client.receive_json())["success"]
    await asyncio.wait([task])
    assert task.cancelled()
    assert await mug.error("save_check", check=news["check"]) == "no_check"
