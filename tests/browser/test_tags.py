"""The first evening with a reader: thirty stickers, and no object yet."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest_asyncio
from playwright.async_api import expect

from simulation.home_assistant.browser import PHONE
from simulation.home_assistant.furnishing import add_home
from simulation.home_assistant.instance import Instance
from simulation.household import FLAT
from simulation.reader import SimulatedReader
from tests.browser.pages import MARKS, MARKUP, button, clean_tab, complaints, overflowing

pytestmark = MARKS
EPCS = [f"e280116060000209{number:08x}" for number in range(30)]
SPARES = [f"e280116060000209{number:08x}" for number in range(100, 103)]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def reader(browser):
    async with SimulatedReader(plugged=(1, 2), tag_rate=70) as simulated:
        for epc in EPCS:
            simulated.room.add_tag(epc, loss=-3)
        yield simulated


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def instance(reader, tmp_path_factory):
    home = Instance(folder := tmp_path_factory.mktemp("home"), copy=True)
    add_home(folder, replace(FLAT, things=(), habits=()), [], reader.port)
    async with home:
        yield home
    assert [
        line for line in complaints(home) if f"Reader {reader.host} is unavail" not in line
    ] == []


def rows(page):
    return page.locator("habitus-tags-view").get_by_role("region")


def field(page, epc):
    return page.get_by_role("textbox", name=f"Name for tag …{epc[-6:]}")


async def at_rest(page, epc):
    """Wait until a tag has drawn some seconds of its line."""
    trace = rows(page).filter(has_text=epc[-6:]).locator(".trace path")
    await expect(trace).to_have_attribute("d", re.compile(r"^M-([5-9]|\d\d)"))


async def test_thirty_tags_take_one_typed_name_each(browser, instance, reader):
    # In an order that is not the page's.
    names = {EPCS[number * 7 % 30]: f"Thing {number}" for number in range(30)}
    async with clean_tab(browser, instance) as page:
        await page.goto("/habitus/tags")
        await expect(rows(page)).to_have_count(30)
        await expect(rows(page).first).to_contain_text(
            re.compile(r"Antenna 1\s+[\d.]+ reads/s, -\d+ dBm\s+Antenna 2\s+[\d.]+ reads/s")
        )
        await at_rest(page, EPCS[0])
        reader.room.pick_up(next(iter(names)))
        for epc, following in pairwise([*names, None]):
            await field(rows(page).first, epc).and_(page.locator(":focus")).wait_for()
            await page.keyboard.type(names[epc])
            reader.room.put_down(epc)
            # The other hand is already on the next thing.
            if following:
                reader.room.pick_up(following)
            await page.keyboard.press("Enter")
        await expect(page.get_by_role("textbox")).to_have_count(0)
    async with instance.client() as client:
        listed = (await client.command("habitus/signals", limit=40))["objects"]
        assert {row["tags"][0]["epc"]: row["name"] for row in listed} == names
        assert {row["entity_id"] for row in listed} <= (await client.states()).keys()


async def test_the_row_that_is_typed_in_stays_where_it_is(browser, instance, reader):
    first, second = SPARES[:2]
    for epc in (first, second):
        reader.room.add_tag(epc, loss=-3)
    async with clean_tab(browser, instance) as page:
        await page.goto("/habitus/tags")
        await at_rest(page, second)
        reader.room.pick_up(first)
        await expect(field(rows(page).first, first)).to_be_focused()
        await page.keyboard.type(MARKUP[:5])
        box = await field(page, first).bounding_box()
        reader.room.pick_up(second)
        await expect(rows(page).nth(1)).to_contain_text(
            re.compile(f"Picked up.*{second[-6:]}", re.DOTALL)
        )
        assert await field(page, first).bounding_box() == box
        await page.keyboard.type(f"{MARKUP[5:]}\n")
        await expect(page.get_by_role("region", name=MARKUP)).to_contain_text(first[-6:])

        await expect(field(rows(page).first, second)).to_be_focused()
        await page.keyboard.type(f"{MARKUP}\n")
        await expect(rows(page).first.get_by_role("alert")).to_contain_text("is already in use")
        await expect(field(page, second)).to_have_value(MARKUP)
        await button(page, "Add as another tag").dblclick()
        await expect(page.get_by_role("region", name=MARKUP)).to_contain_text(second[-6:])
        await expect(field(page, second)).to_have_count(0)
        for epc in (first, second):
            reader.room.put_down(epc)


async def test_a_phone_pastes_a_list_and_begins_a_check(browser, instance, reader):
    async with clean_tab(browser, instance, **PHONE) as page:
        await page.goto("/habitus/tags")
        await expect(rows(page).first).to_be_visible()
        assert await overflowing(page) == []
        await button(page, "Paste a list").tap()
        dialog, box = page.get_by_role("dialog"), page.get_by_role("textbox", name="EPCs and names")
        await box.fill(f"EPC;Name\n{SPARES[2]};Sofa\n{SPARES[2][:-1]};Chair")
        await dialog.get_by_role("combobox").select_option("covered")
        await page.mouse.click(5, 5)
        await button(dialog, "Preview").tap()
        await expect(dialog.get_by_role("alert")).to_contain_text("Line 3 has no EPC")
        # The line is selected.
        await page.keyboard.press("Delete")
        await button(dialog, "Preview").dblclick()
        await expect(dialog.get_by_role("status")).to_have_text("1 tag will be added.")
        await expect(dialog.get_by_role("cell")).to_have_text(
            ["Sofa", "Seat or bed", f"…{SPARES[2][-6:]}"]
        )
        assert await overflowing(page) == []
        await button(dialog, "Add").dblclick()
        await expect(dialog.get_by_role("status")).to_have_text("Added 1 object.")
        await button(dialog, "Close").tap()

        await button(page, "Check Sofa").tap()
        await button(dialog, "Start").dblclick()
        await expect(dialog.get_by_role("alert")).to_contain_text("Leave it alone")
        await expect(dialog.get_by_role("timer")).not_to_contain_text("30")
        assert await overflowing(page) == []
        await page.mouse.click(5, 5)
        await reader.close()
        await expect(dialog.get_by_role("alert")).to_contain_text("a reader was lost")
        await page.mouse.click(5, 5)
        await expect(dialog).to_have_count(0)
        await expect(page.get_by_text("Nothing answers at its address")).to_be_visible()
