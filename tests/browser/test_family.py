"""A German family sets Habitus up, with no English name in the house."""

import asyncio
import re
import time

from playwright.async_api import expect

from simulation.family.furnishing import add_family, script
from simulation.home_assistant.instance import Instance
from tests.browser.pages import MARKS, MARKUP, ZONE, button, clean_tab, complaints, toast

pytestmark = MARKS
PAST_DAYS = 5


async def offered(instance):
    """Return each suggestion's key and label, once the recorder has the whole past."""
    async with instance.client() as client:
        await client.until_recorded()
        (field,) = (await client.flow("habitus"))["data_schema"]
    return {option["value"]: option["label"] for option in field["selector"]["select"]["options"]}


async def answer_on_a_phone(page, folder):
    """Decline one further suggestion, and add the plug that has no name under one of markup."""
    await page.set_viewport_size({"width": 360, "height": 740})
    await page.get_by_role("link", name="Vorschläge").click()
    plug = page.get_by_role("region", name="Tee kochen (Tasmota 4)")
    cooking = page.get_by_role("region", name="Kochen", exact=True)
    await expect(plug).to_contain_text(re.compile(r"Diese Steckdose zieht 2(,1)? kW"))
    await expect(plug.locator(".track i").first).to_be_visible()
    await page.screenshot(path=folder / "further.png")
    await cooking.get_by_role("checkbox").uncheck()
    await expect(button(cooking, "Hinzufügen")).to_be_disabled()
    await button(cooking, "Nein danke").dblclick()
    await expect(cooking).to_have_count(0)
    await plug.get_by_role("textbox").fill(MARKUP)
    await button(plug, "Hinzufügen").dblclick()
    await expect(toast(page)).to_contain_text(f"{MARKUP} hinzugefügt")
    await expect(plug).to_have_count(0)
    await page.screenshot(path=folder / "answered.png")
    await button(page, "Abgelehnte erneut vorschlagen").click()
    await expect(cooking).to_be_visible()


async def test_german_names_give_what_english_ones_do(browser, tmp_path):
    now, homes = time.time(), {}
    for language in ("en", "de"):
        (folder := tmp_path / language).mkdir()
        homes[language] = Instance(folder, language=language)
        played = script(now, ZONE, language, PAST_DAYS)
        (kettle,) = (one for one in played["entities"] if one["id"] == "sensor.kettle_power")
        kettle["device"] = "Tasmota 4"
        add_family(folder, played)

    async def in_english():
        async with homes["en"]:
            return await offered(homes["en"])

    async with asyncio.TaskGroup() as tasks, homes["de"] as home:
        english, german = tasks.create_task(in_english()), await offered(home)
        async with clean_tab(browser, home, locale="de-DE") as page:
            await page.goto("/config/integrations/dashboard")
            await button(page, "Integration hinzufügen").click()
            await page.get_by_role("dialog").wait_for()
            await page.locator("dialog-add-integration input").fill("Habitus")
            await button(page, "Habitus").click()
            await expect(page.get_by_role("dialog", name="Aktivitäten auswählen")).to_be_visible()
            await expect(page.get_by_role("checkbox")).to_have_count(len(await english))
            assert len(german) == len(await english) >= 15
            # Only the past tells that the beds are sat on, which gives the five minutes.
            assert "Schlafen (Kinderbett) (≥ 5 min): Kinderbett Belegung" in german.values()
            assert german["Wäsche waschen"] == "Wäsche waschen: Waschmaschine Betriebszustand"
            await expect(page.get_by_role("checkbox", name=german["Duschen"])).to_be_checked()
            ticked = await page.get_by_role("checkbox", checked=True).count()
            await page.screenshot(path=tmp_path / "suggestions.png")
            await button(page, "OK").click()
            await button(page, "Überspringen und fertigstellen").click()
            await expect(button(page, "Aktivität ändern")).to_have_count(ticked)
            await page.screenshot(path=tmp_path / "activities.png")

            await page.get_by_role("link", name="Habitus").click()
            await expect(page.locator("[data-part=rooms]")).to_contain_text("Küche")
            await expect(page.get_by_role("link", name="Tags")).to_have_count(0)
            await page.get_by_role("link", name="Zeitleiste").click()
            lane = page.get_by_role("group", name="Alle im Bett", exact=True)
            await page.get_by_role("button", name="Woche").click()
            await expect(lane.get_by_role("button").first).to_be_visible()
            await page.screenshot(path=tmp_path / "timeline.png")
            await answer_on_a_phone(page, tmp_path)
    assert complaints(home) == []
