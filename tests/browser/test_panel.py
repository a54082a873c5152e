"""The panel and the card, in a home with three weeks of history."""

import json
import re
import time
from contextlib import asynccontextmanager
from datetime import date, timedelta

from playwright.async_api import expect

from simulation.home_assistant.browser import PHONE, tab
from tests.browser.pages import (
    DAY,
    MARKS,
    MARKUP,
    MUG,
    WEDNESDAY,
    button,
    clean_tab,
    episodes,
    logged,
    moment,
    overflowing,
    show_day,
    speak,
)

pytestmark = MARKS


async def test_a_week_shows_every_day_and_names_stay_text(page):
    await button(page, "Week").click()
    await expect(episodes(page, "Sleeping")).to_have_count(8)
    await expect(page.get_by_role("img", name="Use of Kettle")).to_be_visible()
    await episodes(page, MARKUP).first.click()
    await expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
    await expect(page.locator("habitus-panel img")).to_have_count(0)


async def test_times_follow_the_users_format_and_the_changes_of_the_clocks(page, client):
    (shower,) = await logged(client, "showering", WEDNESDAY)
    start = moment(shower, "start")
    bar, labels = episodes(page, "Showering"), page.locator(".axis").first.locator("span")
    await expect(bar).to_have_accessible_name(re.compile(f"{start.hour}:{start:%M} \N{EN DASH}"))
    for day, hours in ((date(2025, 3, 30), "0 2 3 4"), (date(2025, 10, 26), "0 1 1 2")):
        await show_day(page, day)
        await button(page, "Zoom in").click()
        await expect(labels.nth(22)).to_be_attached()
        assert [int(t[:-3]) for t in await labels.all_inner_texts() if t][:4] == [
            *map(int, hours.split())
        ]
        await button(page, "Zoom out").click()

    await show_day(page, WEDNESDAY)
    await page.locator("habitus-panel").evaluate(
        "panel => panel.hass = {...panel.hass, locale: {...panel.hass.locale, time_format: '12'}}"
    )
    await expect(bar).to_have_accessible_name(re.compile(rf"{start.hour}:{start:%M}\sam"))


async def test_the_day_and_the_tab_outlive_back_and_a_reload(page):
    heading = page.get_by_role("heading", name=re.compile(f" {WEDNESDAY.day} .* {WEDNESDAY.year}"))
    await page.get_by_role("link", name="Routines").click()
    await page.get_by_role("link", name="Habitus settings").click()
    await expect(page).to_have_url(re.compile("/config/"))
    await page.go_back()
    await expect(page.get_by_role("region", name="Showering")).to_be_visible()
    await page.go_back()
    await expect(heading).to_be_visible()
    await button(page, "Week").click()
    await page.reload()
    await expect(episodes(page, "Sleeping")).to_have_count(8)
    await expect(page.get_by_label("Date", exact=True)).to_have_value(str(WEDNESDAY))


async def test_a_date_is_typed_digit_by_digit_and_a_wrong_address_shows_today(page):
    field = page.get_by_label("Date", exact=True)
    await field.focus()
    # The same digits for day and month, whichever the browser puts first.
    for digit in "11112024":
        await page.keyboard.press(digit)
        await expect(page.locator("habitus-timeline-view [aria-busy=false]")).to_be_visible()
        await expect(page.locator("habitus-panel").get_by_role("alert")).to_have_count(0)
    await expect(page.get_by_role("heading", name="11 Nov 2024")).to_be_attached()
    await page.goto("/habitus/timeline?date=0002-13-45&days=x")
    await expect(button(page, "Today")).to_be_disabled()
    await expect(page.locator("habitus-timeline-view [aria-busy=false]")).to_be_visible()


async def test_what_is_unmonitored_or_unknown_never_looks_fine(browser, instance):
    def relay(socket):
        def alter(found):
            if "routine" in found:
                altered = {"showering": "unmonitored", "cooking": "from_a_later_release"}
                found["routine"] = altered.get(found["id"], found["routine"])
            if "modes" in found:
                start = found["start"]
                found["modes"] = [
                    {
                        "mode": mode,
                        "start": start + part * DAY / 2,
                        "end": start + (part + 0.4) * DAY / 2,
                    }
                    for part, mode in enumerate(("unusual", "from_a_later_release"))
                ]
            return found

        socket.connect_to_server().on_message(
            lambda text: socket.send(json.dumps(json.loads(text, object_hook=alter)))
        )

    async with clean_tab(browser, instance) as page:
        await page.route_web_socket("**/api/websocket", relay)
        await page.goto("/habitus/timeline")
        warning = page.get_by_text("Not monitored: Showering.")
        await expect(warning).to_be_visible()
        now = page.get_by_role("region", name="Now")
        await expect(now).to_contain_text(re.compile(r"Cooking\s*Status unknown"))
        await expect(now).not_to_contain_text("Nothing in progress")
        for label in ("Marked as unusual", "Not counted"):
            await expect(page.get_by_role("img", name=label)).to_be_visible()
        await page.get_by_role("link", name="Routines").click()
        await expect(page.get_by_role("region", name="Showering")).to_contain_text("Not monitored")
        await page.goto("/lovelace/1")
        for title in ("Low", "Bare"):
            await expect(
                page.locator("habitus-card", has_text=title).locator(warning)
            ).to_be_visible()


async def test_a_card_keeps_to_its_height_and_names_a_missing_entity(page):
    await page.goto("/lovelace/1")
    low, lost = (page.locator("habitus-card ha-card", has_text=title) for title in ("Low", "Lost"))
    await expect(lost).to_contain_text("binary_sensor.gone is not the sensor of a Habitus activity")
    await expect(low.get_by_role("img", name="Use of Bed")).to_be_attached()
    await expect(lost).not_to_contain_text("No episodes")
    content, beneath = await low.locator(".card-content").bounding_box(), await lost.bounding_box()
    assert content["y"] + content["height"] <= beneath["y"]
    await episodes(low, "Sleeping").first.click()
    await expect(page.get_by_role("dialog", name="Sleeping")).to_be_visible()


async def test_a_routine_is_pictured(page):
    await page.get_by_role("link", name="Routines").click()
    await expect(page.get_by_role("region", name="Showering")).to_contain_text(
        re.compile(r"Weekdays\s+around 0?6:[345]\d, for \d+ min")
    )


async def test_a_tag_is_traced_live_and_its_activity_can_be_ended(page, reader, client):
    await page.get_by_role("link", name="Tags").click()
    await page.get_by_role("searchbox").fill("mug")
    mug = page.get_by_role("region", name="Mug")
    await expect(page.get_by_role("region")).to_have_count(1)
    await expect(mug).to_contain_text(re.compile(r"Still\s+[1-9][\d.]+ reads/s"))
    await expect(mug.locator(".trace path")).to_have_attribute("d", re.compile("(M.*){20}"))
    reader.room.pick_up(MUG)
    await expect(mug).to_contain_text("Picked up")

    await page.get_by_role("link", name="Timeline").click()
    await client.until_state("binary_sensor.making_tea", "on")
    reader.room.put_down(MUG)
    await button(page, "End Making tea").click()
    await expect(page.get_by_role("region", name="Now")).to_contain_text("Nothing in progress")


async def test_a_phone_in_the_dark_fits_the_page_and_can_add_an_episode(browser, instance, client):
    async with clean_tab(browser, instance, color_scheme="dark", **PHONE) as page:
        await page.goto("/habitus/timeline")
        await show_day(page, WEDNESDAY)
        main = page.locator("habitus-panel main")
        assert await main.evaluate("main => main.scrollWidth") == PHONE["viewport"]["width"]
        await expect(page.locator("habitus-panel .card").first).to_have_css(
            "background-color", "rgb(28, 28, 28)"
        )
        sliver = await episodes(page, "Showering").bounding_box()
        await page.touchscreen.tap(sliver["x"] + sliver["width"] + 10, sliver["y"])
        await expect(page.get_by_role("dialog", name="Showering")).to_be_visible()
        await button(page, "Close").tap()
        await button(page, "Add episode").tap()
        await page.get_by_label("Activity", exact=True).select_option(label="Showering")
        await button(page, "Add").tap()
        await expect(episodes(page, "Showering")).to_have_count(2)


async def test_each_language_fits_a_small_phone_and_others_get_english(browser, instance, client):
    await client.action("habitus.confirm_day", date=str(WEDNESDAY))
    small = PHONE | {"viewport": {"width": 360, "height": 740}, "locale": "de-DE"}
    async with clean_tab(browser, instance, **small) as page:
        await page.goto(f"/habitus/timeline?date={WEDNESDAY}")
        await expect(page.get_by_role("heading", name="Mi., ")).to_be_visible()
        for opener, text in (
            (episodes(page, "Sleeping").first, re.compile(r"· \d+\sStd\..*Löschen", re.DOTALL)),
            (button(page, "Tag markieren"), "Niemand war zu Hause."),
        ):
            await opener.tap()
            await expect(page.get_by_role("dialog")).to_contain_text(text)
            assert await overflowing(page) == []
            await button(page, "Schließen").tap()
        for name, text in (("Routinen", r"gegen 0?6:\d\d, für"), ("Tags", r"\d,\d Lesungen/s")):
            await page.get_by_role("link", name=name).tap()
            await expect(page.locator("habitus-panel main")).to_contain_text(re.compile(text))
            assert await overflowing(page) == []

        await page.get_by_role("link", name="Zeitleiste").tap()
        for language, today in (("nl", "Vandaag"), ("fr", "Aujourd'hui"), ("es", "Today")):
            await speak(page, language)
            await expect(button(page, today)).to_be_visible()
            assert await overflowing(page) == []


async def test_the_card_needs_no_resource_and_has_a_visual_editor(page):
    await page.goto("/lovelace/0?edit=1")
    await expect(episodes(page, "Sleeping").first).to_be_visible()
    await page.locator("hui-card-edit-mode").click()
    await page.get_by_role("textbox", name="Title").fill("At home")
    await page.locator("ha-selector-boolean", has_text="Show object use").click()
    preview = page.locator("hui-dialog-edit-card habitus-card")
    await expect(preview).to_contain_text("At home")
    await expect(preview.get_by_role("img", name="Use of Bed")).to_be_visible()
    await button(page, "Save").click()
    await expect(page.locator("hui-view habitus-card")).to_contain_text("At home")


async def test_the_card_picker_offers_today_for_an_entity_of_habitus(blank):
    await blank.goto("/lovelace/2?edit=1")
    await blank.locator("hui-grid-section button.add").click()
    picker = blank.locator("hui-suggestion-picker")
    await picker.get_by_role("textbox").fill("No sign of life")
    await picker.get_by_text("No sign of life").first.click()
    await picker.locator("hui-suggestion-card", has=blank.locator("habitus-today")).click()
    card = blank.locator("hui-view habitus-card")
    await expect(card.locator("[data-part=headline]")).not_to_be_empty()
    await expect(card.locator("habitus-now-next, habitus-lanes")).to_have_count(0)


async def test_today_steps_to_earlier_days_and_is_withheld_without_a_connection(blank):
    headline, night = (blank.locator(f"[data-part={part}]") for part in ("headline", "night"))
    await blank.goto(f"/habitus?date={WEDNESDAY + timedelta(days=1)}")
    await button(blank, "Previous day").click()
    await expect(blank).to_have_url(re.compile(f"date={WEDNESDAY}"))
    await expect(night).to_contain_text("Up at 06:")
    await expect(headline).to_have_count(0)
    await blank.get_by_role("link", name="Today").click()
    await expect(blank.locator("[data-part=last-seen]")).to_be_visible()

    application = blank.locator("home-assistant")
    await application.evaluate("""({ hass: { connection } }) => {
      connection.suspendReconnectUntil(new Promise((resolve) => (window.reconnect = resolve)));
      connection.suspend();
    }""")
    await expect(blank.locator("[data-part]")).to_have_text(["Not up to date."])
    await blank.evaluate("reconnect()")
    await expect(blank.locator("[data-part=last-seen]")).to_be_visible()

    # A phone that has slept with the page open.
    await blank.clock.set_system_time(time.time() + 600)
    shown = await blank.locator("habitus-today").evaluate("""async (today) => {
      document.dispatchEvent(new Event("visibilitychange"));
      await today.updateComplete;
      return today.shadowRoot.querySelector("[data-part=headline]").textContent;
    }""")
    assert shown.strip() == "Not up to date."


async def test_the_printout_has_a_name_and_scales(blank):
    await blank.goto("/habitus/trends")
    await blank.locator("habitus-trends-view iframe").evaluate(
        "frame => { frame.contentWindow.print = () => {} }"
    )
    await button(blank, "Print").click()
    paper = blank.frame_locator("habitus-trends-view iframe")
    await expect(paper.locator("h1")).to_have_text("Home: daily habits over twelve weeks")
    showers = paper.locator("section[aria-label=Showering] .weeks").first
    await expect(showers).to_have_text(re.compile(r"^\s*[12] 0\s.*\d+ \w+ \d+ \w+\s*$", re.DOTALL))


@asynccontextmanager
async def guest_tab(browser, instance, client, group, path):
    """Open a page as a user who is no administrator."""
    guest = await client.command("config/auth/create", name=group, group_ids=[group])
    try:
        async with clean_tab(browser, instance) as page:
            await page.goto(path)
            await page.get_by_role("radio", name=group).click()
            await button(page, "Log in").click()
            yield page
    finally:
        await client.command("config/auth/delete", user_id=guest["user"]["id"])


@asynccontextmanager
async def running_long(client, name):
    """Add an activity for the while, and have it last longer than it should."""
    form = {"name": name, "objects": ["binary_sensor.shower"], "more": {}}
    form["notices"] = {"at_most": {"seconds": 1}}
    await client.flow(["habitus", "activity"], form, {"next_step_id": "save"})
    listed = await client.command("config_entries/subentries/list", entry_id="habitus")
    (added,) = (found["subentry_id"] for found in listed if found["title"] == name)
    try:
        await client.until_state(sensor := f"binary_sensor.{name.lower()}", "off")
        await client.action("habitus.start_activity", activity=sensor)
        yield
    finally:
        await client.command(
            "config_entries/subentries/delete", entry_id="habitus", subentry_id=added
        )


async def test_a_relative_answers_on_the_card_and_a_reader_only_sees(browser, instance, client):
    async with (
        guest_tab(browser, instance, client, "system-read-only", "/habitus") as reader,
        guest_tab(browser, instance, client, "system-users", "/lovelace/0") as relative,
    ):
        read, answerable = (p.get_by_role("region", name="Bathing") for p in (reader, relative))
        await expect(reader.locator("[data-part=last-seen]")).to_be_visible()
        await expect(relative.get_by_role("region", name="Next")).to_contain_text("likely")
        async with running_long(client, "Bathing"):
            await expect(read).to_contain_text("Bathing is taking longer than it should")
            await expect(read.get_by_role("button")).to_have_count(0)
            await button(answerable, "I will see to it").dblclick()
            await expect(button(answerable, "Answered")).to_be_disabled()
            await expect(read).to_contain_text("Somebody is seeing to it.")
        await expect(read).to_have_count(0)


async def test_a_user_who_is_no_administrator_gets_no_controls(browser, instance, client):
    async with guest_tab(browser, instance, client, "system-users", "/habitus/timeline") as page:
        await show_day(page, WEDNESDAY)
        await episodes(page, "Showering").click()
        await expect(page.get_by_role("img", name="Use of Shower")).to_have_count(2)
        panel = page.locator("habitus-panel")
        controls = re.compile("Add|Confirm|Delete|Mark|Undo")
        await expect(panel.get_by_role("button", name=controls)).to_have_count(0)
        await expect(panel.locator("nav a", has_text="Review")).to_have_count(0)
        await expect(
            panel.locator("select, [type=range], [type=datetime-local], .drawable")
        ).to_have_count(0)


async def test_an_open_panel_outlives_a_reload(page, client):
    await client.rest("POST", "config/config_entries/entry/habitus/reload")
    await client.action("habitus.start_activity", activity="binary_sensor.working")
    await button(page, "End Working").click()
    await client.until_state("binary_sensor.working", "off")


async def test_an_open_panel_outlives_a_restart(browser, instance):
    # A browser reports the connections that it tries meanwhile, so this tab is not a clean one.
    async with tab(browser, instance.url, []) as page:
        await page.goto("/habitus/timeline")
        await expect(page.get_by_role("region", name="Next")).to_contain_text("likely")
        await instance.stop()
        await instance.start()
        async with instance.client() as client:
            await client.action("household.use", entity_id="binary_sensor.shower", in_use=True)
            await expect(page.get_by_role("region", name="Now")).to_contain_text("Showering")
