"""From a home without Habitus to a first automation, through the dialogs that a user sees."""

import re
import time
from datetime import datetime

from playwright.async_api import expect

from simulation.home_assistant.client import eventually
from simulation.home_assistant.furnishing import add_devices
from simulation.home_assistant.instance import Instance
from simulation.household import FLAT
from simulation.reader import SimulatedReader
from tests.browser.pages import (
    DAY,
    MARKS,
    ZONE,
    button,
    clean_tab,
    complaints,
    episodes,
    logged,
    past_wednesday,
    show_day,
)

pytestmark = MARKS
EPC = "e2801160600002090000aaaa"


async def test_from_install_to_a_first_automation(browser, tmp_path):
    radio = {"input_boolean": {"radio": {"name": "Radio"}}}
    instance = Instance(tmp_path, configuration=radio, copy=True)
    end = time.time() - 3600
    life = FLAT.live(end - 9.5 * DAY, end, ZONE)
    add_devices(tmp_path, FLAT.things, life.uses)
    async with (
        SimulatedReader() as reader,
        instance,
        instance.client() as client,
        clean_tab(browser, instance) as page,
    ):
        reader.room.add_tag(EPC, (2, 2, 1))
        await add_the_integration_with_two_activities(page)
        await add_the_reader(page, client, reader)
        await enrol_the_mug(page, client, reader.room)
        await define_tea(page)
        await correct_the_back_filled_timeline(page, client, life)
        await make_an_automation(page, client)

        await client.until_state("binary_sensor.mug", "off")
        assert (await client.states())["input_boolean.radio"]["state"] == "off"
        await open_the_timeline(page)
        reader.room.pick_up(EPC)
        await expect(page.get_by_role("region", name="Now")).to_contain_text("Making tea")
        await client.until_state("input_boolean.radio", "on")

        await repair_a_lost_sensor(page, client)
        await redo_the_past(page, client)
    assert complaints(instance) == []


async def dialog(page, title):
    await expect(page.get_by_role("dialog", name=title, exact=True)).to_be_visible()


async def finish(page):
    await button(page, "Finish").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def add_the_integration_with_two_activities(page):
    """Three dialogs, of which Home Assistant's own are the first and the last."""
    await page.goto("/config/integrations/dashboard")
    await button(page, "Add integration").click()
    await page.get_by_placeholder("Search all brands").last.fill("Habitus")
    await button(page, "Habitus").click()

    await dialog(page, "Choose activities")
    await expect(page.get_by_role("spinbutton")).to_have_count(0)
    await expect(page.get_by_role("checkbox", name="Showering: Shower")).to_be_checked()
    for box in await page.get_by_role("checkbox").all():
        label = await box.aria_snapshot()
        if await box.is_checked() != ("Showering:" in label or "Cooking:" in label):
            await box.press("Space")
    await button(page, "Submit").click()

    await dialog(page, "Name and assign")
    await button(page, "Skip and finish").click()
    await expect(button(page, "Change activity")).to_have_count(2)


async def add_the_reader(page, client, reader):
    await button(page, "Add reader").click()
    await page.get_by_role("textbox", name="Host").fill(reader.host)
    await page.get_by_role("spinbutton", name="Port").fill(str(reader.port))
    await button(page, "Submit").click()
    await finish(page)
    await client.until_state("binary_sensor.reader_connection", "on")


async def enrol_the_mug(page, client, room):
    await button(page, "Add object").click()
    await button(page, "Pick up a tagged object").click()
    await dialog(page, "Find the tag")
    room.pick_up(EPC)
    await expect(button(page, EPC)).to_be_visible()
    room.put_down(EPC)
    await page.get_by_role("textbox", name="Name").fill("Mug")
    await button(page, "Submit").click()
    await finish(page)
    await client.until_state("binary_sensor.mug", "off")


async def pick(page, opener, option, title="Select option"):
    await button(page, opener).click()
    picker = page.get_by_role("dialog", name=title)
    await picker.get_by_placeholder("Search").last.fill(option)
    await page.get_by_role("option", name=re.compile(f"^{option}.*Binary sensor")).click()
    await expect(picker).to_have_count(0)


async def define_tea(page):
    """Three dialogs again: the form, its preview and Home Assistant's "Success"."""
    await button(page, "Add activity").click()
    await page.get_by_role("textbox", name="Name").fill("Making tea")
    await pick(page, "Select an entity", "Mug")
    await pick(page, "Add entity", "Kettle")
    await button(page, "Next").click()
    await expect(page.get_by_text(re.compile(r"\d\d times in the last \d+ days"))).to_be_visible()
    await button(page, "Save").click()
    await finish(page)


async def open_the_timeline(page):
    await page.get_by_role("link", name="Habitus").click()
    await page.get_by_role("link", name="Timeline").click()


async def correct_the_back_filled_timeline(page, client, life):
    day = past_wednesday()
    await open_the_timeline(page)
    await show_day(page, day)
    for key, name in (("showering", "Showering"), ("making_tea", "Making tea")):
        starts = [e.start for e in life.episodes if e.key == key]
        happened = [start for start in starts if datetime.fromtimestamp(start, ZONE).date() == day]
        await expect(episodes(page, name)).to_have_count(len(happened))
    await episodes(page, "Showering").click()
    await expect(page.locator("habitus-episode-dialog")).to_contain_text("Shower")
    await page.get_by_label("Activity", exact=True).select_option(label="Cooking")
    await button(page, "Save").click()
    await expect(episodes(page, "Showering")).to_have_count(0)
    assert (await logged(client, "cooking", day))[0]["confirmed"]


async def make_an_automation(page, client):
    await page.goto("/config/automation/edit/new")
    search = page.locator("add-automation-element-dialog").get_by_placeholder("Search").last
    await button(page, "Add trigger").click()
    await search.fill("Activity started")
    await page.get_by_role("button", name="Activity started").click()
    await pick(page, "Add target", "Making tea")
    await button(page, "Add action").click()
    await search.fill("Radio")
    await button(page, "Radio Input boolean").click()
    await page.get_by_role("button", name="Turn on input boolean").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await button(page, "Save").click()
    await dialog(page, "Save")
    await button(page.locator("ha-dialog-automation-save"), "Save").click()

    async def armed():
        return (await client.states()).get("automation.new_automation", {}).get("state") == "on"

    await eventually(armed)
    await expect(page).not_to_have_url(re.compile("/new$"))


async def count_of(client, activity):
    period = {"start": datetime.fromtimestamp(time.time() - 30 * DAY, ZONE).isoformat()}
    sensor = f"binary_sensor.{activity}"
    log = await client.action("habitus.get_log", response=True, activity=sensor, **period)
    return len(log["episodes"])


async def repair_a_lost_sensor(page, client):
    before = await count_of(client, "showering")
    await client.command("config/entity_registry/remove", entity_id="binary_sensor.shower")
    await page.goto("/config/repairs")
    repair = page.get_by_role("button", name="Showering has lost Shower")
    await repair.click()
    await expect(page.get_by_text("Shower no longer exists")).to_be_visible()
    await button(page, "Carry on without it").click()
    await expect(page.get_by_text("Showering would have no object left")).to_be_visible()
    await button(page, "Close").last.click()
    await expect(page.get_by_role("dialog")).to_have_count(0)

    await repair.click()
    await button(page, "Choose a replacement").click()
    await pick(page, "Entity Select an entity *", "Mug", title="Entity")
    await button(page, "Submit").click()
    await finish(page)
    await expect(repair).to_have_count(0)
    assert await count_of(client, "showering") == before > 5


async def redo_the_past(page, client):
    before = await count_of(client, "showering")
    await page.goto("/config/integrations/integration/habitus")
    row = page.locator("ha-config-sub-entry-row", has_text="Showering")
    await row.get_by_role("button", name="Change activity").click()
    await page.get_by_text("More options").click()
    await button(page, "Next").click()
    await expect(page.get_by_text(f"Episodes that would go: {before}.")).to_be_visible()
    await page.get_by_role("button", name="Save and redo the past").click()

    async def redone():
        return await count_of(client, "showering") <= 1

    await eventually(redone)
