"""Looking after someone who has lived alone for twelve weeks, and now lies in the bathroom."""

import re
import time
from datetime import UTC, datetime

import pytest_asyncio
from playwright.async_api import expect

from custom_components.habitus.core.history import History, Mode
from custom_components.habitus.core.model import DAY, Episode
from simulation.home_assistant.browser import PHONE
from simulation.home_assistant.configuration import write_entry, write_store
from simulation.home_assistant.furnishing import add_devices
from simulation.home_assistant.instance import Instance
from simulation.home_assistant.phones import PushServer
from simulation.household import Thing
from tests.browser.pages import MARKS, MARKUP, button, clean_tab, complaints, overflowing, speak
from tests.core.care.flat import MIDNIGHT, days
from tests.live.steps import leap_until

pytestmark = MARKS

SENSOR = "binary_sensor.habitus_no_sign_of_life"
ROOMS = {
    "bed": "Bedroom",
    "chair": "Lounge",
    "hall": "Hall",
    "bathroom": "Bathroom",
    "kitchen": "Kitchen",
}
ACTIVITIES = {"Sleeping": "bed", "Cooking": "kitchen", "Washing": "bathroom", MARKUP: "chair"}


def furnish(folder):
    """Store a life with a holiday in it, whose last two weeks have more trips and fewer meals."""
    add_devices(folder, [Thing(key, key.title(), area, "occupancy") for key, area in ROOMS.items()])
    identity = {"subentry_type": "activity", "unique_id": None}
    subentries = [
        identity
        | {"subentry_id": key, "title": name, "data": {"objects": [f"binary_sensor.{key}"]}}
        for name, key in ACTIVITIES.items()
    ]
    write_entry(folder, "habitus", "Habitus", subentries)
    history, shift = History(), (time.time() // DAY - 84) * DAY - MIDNIGHT
    uses = days([*range(30), *range(35, 70)]) + days(range(70, 84), trips=3, meals=(12.5,))
    for key, start, end in uses:
        history.uses.add(f"binary_sensor.{key}", start + shift, end + shift)
    named = (use for use in uses if use.key in ACTIVITIES.values())
    history.log.add(Episode(key, start + shift, end + shift) for key, start, end in named)
    history.modes.add(Mode.AWAY.value, *(MIDNIGHT + shift + day * DAY for day in (30, 35)))
    for day in history.days:
        name = f"habitus/days/{datetime.fromtimestamp(day * DAY, UTC).date()}"
        write_store(folder, name, history.dump_day(day))


async def move(client, room):
    for in_use in True, False:
        await client.action("household.use", entity_id=f"binary_sensor.{room}", in_use=in_use)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def server(browser):
    async with PushServer() as running:
        yield running


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def instance(browser, server, tmp_path_factory):
    """Its clock can leap, and is at first the real one."""
    folder = tmp_path_factory.mktemp("home")
    home = Instance(folder, time_zone="UTC", configuration={"mobile_app": {}}, copy=True)
    furnish(folder)
    await home.start(time.time())
    try:
        async with home.client() as client:
            await client.until_state(SENSOR, "off")
            await client.action("clock.leap", to=0)
        yield home
    finally:
        await home.stop()
    assert complaints(home) == []


async def test_trends_mark_what_changed_fit_a_phone_and_print_on_a_page(browser, instance):
    async with clean_tab(browser, instance, **PHONE) as page:
        await page.goto("/habitus/trends")
        changes = page.get_by_role("region", name="What has changed")
        await expect(
            changes.get_by_text(
                re.compile(r"Times up in the night\s*3\.0 in the last 14 days, against 1\.0")
            )
        ).to_be_visible()
        await expect(changes.get_by_text("Away (5)")).to_be_visible()
        await expect(
            page.get_by_role("region", name="Cooking").get_by_text("Changed")
        ).to_have_count(2)
        await expect(page.get_by_role("region", name="Sleeping")).to_contain_text("Times a day")
        await expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
        assert await overflowing(page) == []

        paper = page.locator("habitus-trends-view iframe")
        await paper.evaluate(
            "frame => { frame.contentWindow.print = () => frame.dataset.printed = 1 }"
        )
        await button(page, "Print").click()
        await expect(paper).to_have_attribute("data-printed", "1")
        printed = await page.context.new_page()
        await printed.set_content(
            await paper.evaluate("frame => frame.contentDocument.body.innerHTML")
        )
        await expect(printed.get_by_role("heading", name=MARKUP)).to_be_visible()
        assert len(re.findall(rb"/Type /Page\b", await printed.pdf(format="A4"))) == 1

        await speak(page, "de")
        await expect(page.get_by_role("region", name="Nacht und Tag")).to_be_visible()
        assert await overflowing(page) == []


async def test_from_the_settings_to_a_notice_its_acknowledgement_and_the_all_clear(
    browser, instance, server
):
    async with clean_tab(browser, instance) as page, instance.client() as client:
        phone = await server.register(client, "Ada's phone")
        await page.goto("/config/integrations/integration/habitus")
        await button(page, "Configure").click()
        dialog = page.locator("dialog-data-entry-flow")
        await dialog.get_by_text("Looking after someone: signs of life").click()
        await expect(dialog.get_by_text("Bathroom, Bed, Chair, Hall, Kitchen")).to_be_visible()
        await dialog.get_by_text("Looking after someone: who to tell").click()
        await dialog.get_by_role("textbox", name="Their name").fill(MARKUP)
        await dialog.locator("ha-selector-device").first.get_by_role("button").first.click()
        await page.get_by_text("Ada's phone").last.click()
        send_test = dialog.locator("ha-selector-boolean").filter(has_text="Send a test")
        await send_test.locator("ha-switch").click()
        await button(dialog, "Submit").click()
        await expect(dialog.get_by_text("Ada's phone: Sent.")).to_be_visible()
        assert (await phone.next_push())["message"].startswith("Test: ")
        await page.goto("about:blank")

        await move(client, "bathroom")
        await leap_until(client, lambda states: states[SENSOR]["state"] == "on")

    # The leap has outlasted the first tab's access token.
    async with clean_tab(browser, instance) as page, instance.client() as client:
        await page.goto("/habitus")
        await page.locator("#sidebar-notifications").click()
        drawer = page.locator("notification-drawer")
        await expect(drawer.get_by_text(f"No sign of life: {MARKUP} has been")).to_be_visible()

        await page.goto("/habitus?more-info-entity-id=button.habitus_acknowledge_notice")
        await button(page.locator("ha-more-info-dialog"), "Press").click()
        await page.goto("/habitus")
        await page.locator("#sidebar-notifications").click()
        await expect(drawer.get_by_text("Answered: someone will see to it.")).to_be_visible()

        await move(client, "hall")
        await expect(drawer.get_by_text("There is a sign of life again: Hall")).to_be_visible()
        await expect(drawer.get_by_text("No sign of life:")).to_have_count(0)
