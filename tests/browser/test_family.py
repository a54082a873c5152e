"""A German family sets Habitus up, with no English name in the house."""

import asyncio
import time

from playwright.async_api import expect

from simulation.family.furnishing import add_family, script
from simulation.home_assistant.client import eventually
from simulation.home_assistant.instance import Instance
from tests.browser.pages import MARKS, ZONE, button, clean_tab, complaints

pytestmark = MARKS
PAST_DAYS = 3


async def offered(instance):
    """Return each suggestion's key and label, once the recorder has the whole past."""
    async with instance.client() as client:

        async def recorded():
            return (await client.command("recorder/info"))["backlog"] == 0

        await eventually(recorded)
        (field,) = (await client.flow("habitus"))["data_schema"]
    return {option["value"]: option["label"] for option in field["selector"]["select"]["options"]}


async def test_german_names_give_what_english_ones_do(browser, tmp_path):
    now, homes = time.time(), {}
    for language in ("en", "de"):
        (folder := tmp_path / language).mkdir()
        homes[language] = Instance(folder, language=language)
        add_family(folder, script(now, ZONE, language, PAST_DAYS))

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
            assert list(german) == list(await english)
            assert len(german) >= 15
            # Only the past tells that the beds are sat on, which gives the five minutes.
            beds = "Bett links Belegung, Bett rechts Belegung, Kinderbett Belegung"
            assert german["Sleeping"] == f"Schlafen (≥ 5 min): {beds}"
            assert german["Doing laundry"] == "Wäsche waschen: Waschmaschine Betriebszustand"
            for key in ("Sleeping", "Showering", "Cooking", "Doing laundry", "Watching TV"):
                await page.get_by_text(german[key], exact=True).click()
            await page.screenshot(path=tmp_path / "suggestions.png")
            await button(page, "OK").click()
            await button(page, "Überspringen und fertigstellen").click()
            await expect(button(page, "Aktivität ändern")).to_have_count(5)
            await page.screenshot(path=tmp_path / "activities.png")

            await page.get_by_role("link", name="Habitus").click()
            lane = page.get_by_role("group", name="Schlafen", exact=True)
            await page.get_by_role("button", name="Woche").click()
            await expect(lane.get_by_role("button").first).to_be_visible()
            await page.screenshot(path=tmp_path / "timeline.png")
    assert complaints(home) == []
